"""Wires the games, the page and the saves' folder to a server."""

import shutil
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from games.app import NoHomeError, saves_folder
from games.catalog import CATALOG
from games.online.server import journal, process
from games.online.server.limits import Limits
from games.online.server.lobby import Lobby
from games.online.server.site import Site
from games.shipping import runtime, webpage


def new_lobby(limits: Limits, now: Callable[[], float] = time.monotonic) -> Lobby:
    games = []
    for listing in CATALOG.values():
        with suppress(ModuleNotFoundError):  # Without numpy, RPS Battle can still be served.
            if listing.online:
                games.append(listing.load_online())
    return Lobby(games, limits, now)


def new_site() -> Site:
    """Return the page to serve, with the web runtime's files if they have been downloaded."""
    try:
        files = runtime.files_in(runtime.folder_in(saves_folder()))
    except NoHomeError:
        files = {}
    return Site(webpage.for_a_server(runtime.SCRIPT if files else None), files)


def serve(
    host: str, port: int, data: Path | None, proxies: Collection[str], link: str | None
) -> None:
    folder = data or saves_folder()  # This may raise, so it comes before a link is printed.

    def folder_for(opened: int) -> Path:
        return data or folder / f"server-{opened}"

    lobby = new_lobby(Limits())
    process.log_to_output()
    process.run(lobby, new_site(), process.Options(host, port, folder_for, proxies, link))


def serve_for_parent(host: str, port: int, data: str = "") -> None:
    """Serve silently, on any port if this one is taken, until input ends.

    `data` is a folder that only this server uses. It is deleted unless a journal is left in it.
    """
    lobby, site = new_lobby(Limits()), new_site()
    folder_for = (lambda _port: Path(data)) if data else None
    options = process.Options(host, port, folder_for, until_input_ends=True)
    try:
        process.run(lobby, site, options)
    except OSError:
        process.run(lobby, site, options._replace(port=0))
    if data and not Path(data, journal.FILE_NAME).exists():
        shutil.rmtree(data, ignore_errors=True)
