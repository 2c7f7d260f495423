"""Wires the console, storage, the shelf and the games together."""

import os
import random
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from games.catalog import CATALOG
from games.play.listing import Services
from games.storage.backends import Backend, Folder, MemoryBackend
from games.storage.browser import LocalStorage
from games.storage.store import Store

if TYPE_CHECKING:
    from games.console.console import Console
    from games.shelf.picker import Shelf

NAME = "mano-a-mano"


class NoHomeError(Exception):
    """This user has no home folder, as a service's may not."""

    def __init__(self) -> None:
        super().__init__("there is no home folder. Set MANO_A_MANO_HOME to a folder for the saves")


def chosen_home() -> Path | None:
    home = os.environ.get("MANO_A_MANO_HOME")
    try:
        return Path(home).expanduser().resolve() if home else None
    except RuntimeError:
        raise NoHomeError from None


def saves_folder() -> Path:
    """Return the saves' folder without importing Pyxel, by the rule that Pyxel uses."""
    try:
        return chosen_home() or Path.home() / ".pyxel" / NAME / "saves"
    except RuntimeError:
        raise NoHomeError from None


def run(
    game: str | None = None, seed: int | None = None, file: Path | None = None, link: str = ""
) -> None:
    """Open the cartridge at its title, at one game, or online at a server's or a room's link.

    Exits with a message if it cannot.
    """
    for package in ("pyxel", "numpy"):
        if package not in sys.modules and find_spec(package) is None:
            sys.exit(f"{NAME}: {package} is missing. Install it with: pip install {package}")
    from games.console import window
    from games.console.platform.current import IN_BROWSER

    # Opening the window changes the working directory, so resolve this first.
    folder = chosen_home()
    try:
        window.open_window("Mano a Mano")
    except window.WindowError as error:
        sys.exit(f"{NAME}: {error}")
    backend = LocalStorage() if IN_BROWSER else Folder(folder or window.data_folder(NAME))
    console = _assemble(backend, game, random.Random(seed), link)
    if file:
        console.scene.open_file(file)
    if IN_BROWSER:
        from games.console.handheld import Handheld

        handheld = Handheld(console)
        window.run(handheld.update, handheld.draw)
    else:
        window.run(console.update, console.draw)


def _assemble(backend: Backend, first_game: str | None, rng: random.Random, link: str) -> "Console":
    from games.console.console import Console
    from games.console.platform.current import IN_BROWSER
    from games.progress.results import Results
    from games.shelf import settings
    from games.shelf.loader import GameLoader
    from games.shelf.title import Title

    console = Console()
    store = Store(backend, console.warn)
    live_settings = settings.LiveSettings(console, store)
    console.each_second += [store.retry, live_settings.refresh]

    results = Results(store)
    loader = GameLoader(list(CATALOG.values()), results)
    services = Services(console, store, rng, loader, results)

    @cache
    def shelf() -> "Shelf":
        """Made after the title's first frame, so that the cartridge starts sooner."""
        from games.shelf.picker import Shelf

        return Shelf(services, live_settings, loader)

    # Demos have saves and chance of their own, so that waiting does not change a seeded game.
    demo_store, demo_rng = Store(MemoryBackend(), console.warn), random.Random(str(rng.getstate()))
    console.push(Title(shelf, Services(console, demo_store, demo_rng, loader, Results(demo_store))))
    place = None
    if IN_BROWSER:
        from games.shelf import on_the_page

        place = on_the_page.saved_bookmark()
        on_the_page.watch(services, shelf)
    if first_game:
        console.push(shelf())
        shelf().open_at_once(CATALOG[first_game])
    elif place and not place.gives_way_to(link):
        from games.play import bookmark

        console.push(shelf())
        bookmark.follow(services, place)
    elif link:
        console.push(shelf())
        shelf().follow_link(link)
    return console
