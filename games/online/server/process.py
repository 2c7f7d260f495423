"""Runs the server as a process: timers, signals, garbage collection and start-up messages."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from games.online import address, qr
from games.online.server.journal import RETRY_SECONDS
from games.online.server.lobby import Lobby
from games.online.server.member import log
from games.online.server.output import OutputHandler
from games.online.server.service import CHECK_SECONDS, Service, repeat
from games.online.server.site import Site

STEP_SECONDS = 0.01


class Options(NamedTuple):
    host: str
    port: int
    # Returns the journal's folder for the port that was opened. If None, no journal is kept.
    folder_for: Callable[[int], Path] | None = None
    proxies: Collection[str] = ()
    link: str | None = None  # The link to share, if the server is behind a proxy.
    until_input_ends: bool = False


@asynccontextmanager
async def keeping_time(lobby: Lobby) -> AsyncIterator[None]:
    tasks = [
        asyncio.create_task(repeat(lobby.scheduler.check_time, CHECK_SECONDS)),
        asyncio.create_task(repeat(lobby.scheduler.step, STEP_SECONDS)),
        asyncio.create_task(repeat(lobby.journal.retry, RETRY_SECONDS)),
    ]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()


def allow_many_sockets(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


async def _collect_garbage(service: Service) -> None:
    """Collect garbage in place of Python, whose full collections pause a busy server for 250 ms.

    Only ended connections leave long-lived garbage, so a full collection waits until many have.
    """
    gc.disable()
    while True:
        await asyncio.sleep(CHECK_SECONDS / 2)
        if service.ended > max(len(service.connections), 32):
            service.ended = 0
            gc.collect()
        else:
            gc.collect(generation=1)


def _invite(link: str, *others: str) -> None:
    if address.is_loopback(link):
        print(f"For this machine only (--host 0.0.0.0 lets others in): {link}", flush=True)
    else:
        print(f"Share this link: {link}", flush=True)
    if rows := qr.rows_of(link):
        print(qr.as_text(rows, colored=sys.stdout.isatty()), flush=True)
    for other in others:
        print(f"If friends cannot reach it, try: {other}", flush=True)


def _await_parent(loop: asyncio.AbstractEventLoop, lobby: Lobby, stop: asyncio.Event) -> None:
    """The pipe closes however the parent ends. Only one that stops on purpose writes to it."""
    if os.read(0, 1):
        loop.call_soon_threadsafe(lobby.journal.discard)
    loop.call_soon_threadsafe(stop.set)


async def _serve(lobby: Lobby, site: Site, options: Options) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    allow_many_sockets(lobby.limits.connections.in_all + 256)
    service = Service(lobby, lobby.limits, site, options.proxies)
    async with service.listening(options.host, options.port) as port, keeping_time(lobby):
        links = [options.link] if options.link else address.links_to(options.host, port)
        lobby.link = links[0]
        with suppress(OSError, UnicodeEncodeError):  # Its output may be on a full disk.
            _invite(*links)
        log.info("serving %s", ", ".join(lobby.games))
        # Not before the port is ours, or a second server would disturb the first one's file.
        if options.folder_for:
            lobby.restore(options.folder_for(port))
        collecting = asyncio.create_task(_collect_garbage(service))
        if options.until_input_ends:
            threading.Thread(target=_await_parent, args=[loop, lobby, stop], daemon=True).start()
        await stop.wait()
        collecting.cancel()
        lobby.journal.retry()
        log.info("shutting down")


def run(lobby: Lobby, site: Site, options: Options) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises OSError if the port cannot be opened."""
    asyncio.run(_serve(lobby, site, options))


def log_to_output() -> None:
    logging.basicConfig(handlers=[OutputHandler()], format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
