"""The lobby on a port: the page at /, the WebSocket at /ws, and /healthz."""

import asyncio
import gc
import json
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State

from games.rps_battle.online import address, protocol
from games.rps_battle.online.limits import Limits
from games.rps_battle.online.lobby import Lobby
from games.rps_battle.online.match import log
from games.rps_battle.online.output import OutputHandler
from games.rps_battle.online.protocol import Error, Fault, Reply
from games.shipping import webpage

TICK_SECONDS = 0.25
REQUEST_SECONDS = 30  # For a new connection to say what it wants.
DOWNLOAD_SECONDS = 600
CLOSE_SECONDS = 2

# The library would log a traceback for each stray or broken connection.
_unheard = logging.Logger("unheard")
_unheard.disabled = True


class Connection(ServerConnection):
    """A `Peer`. Writing never waits: a client that falls too far behind is cut off."""

    def __init__(self, service: "Service", *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._service = service
        self._closing: asyncio.Task[None] | None = None
        self.address = ""
        self.opened_at = time.monotonic()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (self.remote_address or ["nowhere"])[0]
        self._service.connections.add(self)
        if len(self._service.connections) > self._service.limits.connections:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._service.connections.discard(self)
        self._service.downloading.discard(self)
        self._service.ended += 1
        self.response = None  # It may be the whole page.

    def pause_writing(self) -> None:
        super().pause_writing()
        if self not in self._service.downloading:
            log.info("cut off %s, which stopped reading", self.address)
            self.transport.abort()

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN and not (self._closing or self.transport.is_closing())

    def tell(self, reply: Reply) -> None:
        if self.is_open:
            broadcast([self], protocol.write(reply))

    def hang_up(self) -> None:
        self._closing = self._closing or asyncio.create_task(self.close())


class Service:
    def __init__(self, lobby: Lobby, page: str) -> None:
        self.lobby, self.limits, self._page = lobby, lobby.limits, page
        self.connections: set[Connection] = set()
        self.downloading: set[ServerConnection] = set()
        self.ended = 0

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[int]:
        """Gives the port, which is chosen by the system if 0 was asked for."""
        async with serve(
            self._converse,
            host,
            port,
            process_request=self._answer,
            create_connection=cast(Any, lambda *a, **options: Connection(self, *a, **options)),
            compression=None,
            server_header=None,
            logger=_unheard,
            max_size=self.limits.message_bytes,
            write_limit=self.limits.unread_bytes,
            open_timeout=DOWNLOAD_SECONDS,
            close_timeout=CLOSE_SECONDS,
            ping_interval=self.limits.ping_seconds,
            ping_timeout=self.limits.pong_seconds,
        ) as server:
            ticking = asyncio.create_task(self._keep_time())
            try:
                yield next(iter(server.sockets)).getsockname()[1]
            finally:
                ticking.cancel()
                for connection in list(self.connections):
                    if connection.is_open:
                        connection.tell(Error(Fault.SHUTDOWN, "The server is shutting down"))
                    else:  # An unfinished handshake would hold up the exit.
                        connection.transport.abort()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                self.lobby.tick()
            except Exception:  # Or no clock would ever run out again.
                log.exception("the clocks could not be checked")
            self._close_idle_connections()

    def _close_idle_connections(self) -> None:
        too_old = time.monotonic() - REQUEST_SECONDS
        for connection in list(self.connections):
            silent = connection.request is None and connection.opened_at < too_old
            sent = (
                connection in self.downloading and not connection.transport.get_write_buffer_size()
            )
            if silent or sent:  # The system still delivers whatever it has been given.
                connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path == "/ws":
            return None
        if path == "/healthz":
            lobby = self.lobby
            counts = {"players": len(lobby.players), "matches": len(lobby.matches)}
            health = {"version": protocol.VERSION, "queues": lobby.queues(), **counts}
            return _found(connection, json.dumps(health), "application/json")
        if path not in ("/", "/index.html"):
            return connection.respond(HTTPStatus.NOT_FOUND, "Nothing is here.\n")
        if len(self.downloading) >= self.limits.page_downloads:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Busy. Please reload.\n")
        self.downloading.add(connection)
        connection.close_timeout = DOWNLOAD_SECONDS  # After this, the library cuts a reply short.
        return _found(connection, self._page, "text/html; charset=utf-8")

    async def _converse(self, opened: ServerConnection) -> None:
        connection, limits = cast(Connection, opened), self.limits
        refusals, caught_up_at = 0, 0.0
        try:
            async with asyncio.timeout(limits.hello_seconds) as patience:
                async for message in connection:
                    refusals = 0 if self.lobby.receive(connection, message) else refusals + 1
                    if connection in self.lobby.players and patience.when():
                        patience.reschedule(None)
                    if refusals >= limits.refusals_in_a_row:
                        log.info("cut off %s, after %d refusals", connection.address, refusals)
                        break
                    # Past its burst a client is not read for a while, which slows only itself.
                    now = time.monotonic()
                    caught_up_at = max(caught_up_at, now) + 1 / limits.messages_a_second
                    if (wait := caught_up_at - now - limits.burst / limits.messages_a_second) > 0:
                        with suppress(TimeoutError):
                            await asyncio.wait_for(connection.wait_closed(), wait)
                            break
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:
            log.exception("a message from %s could not be handled", connection.address)
        finally:
            self.lobby.drop(connection)


def _found(connection: ServerConnection, body: str, kind: str) -> Response:
    response = connection.respond(HTTPStatus.OK, body)
    del response.headers["Content-Type"]
    response.headers.update({"Content-Type": kind, "Cache-Control": "no-cache"})
    return response


def allow_many_sockets(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


async def _collect_garbage(service: Service) -> None:
    """Python's own schedule stops a full server for a quarter of a second, and finds nothing.

    Old garbage comes only from connections that have ended, so look for it when enough have.
    """
    gc.disable()
    while True:
        await asyncio.sleep(TICK_SECONDS / 2)
        if service.ended > max(len(service.connections), 32):
            service.ended = 0
            gc.collect()
        else:
            gc.collect(generation=1)


def _invitation(host: str, port: int) -> str:
    link = address.link_to(host, port)
    if address.is_loopback(link):
        return f"For this machine only (--host 0.0.0.0 lets others in): {link}"
    return f"Share this link: {link}"


async def _serve_until_stopped(host: str, port: int, *, for_parent: bool) -> None:
    stop, loop, limits = asyncio.Event(), asyncio.get_running_loop(), Limits()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    allow_many_sockets(limits.connections + 256)
    service = Service(Lobby(limits), webpage.served())
    async with service.listening(host, port) as port:
        collecting = asyncio.create_task(_collect_garbage(service))
        print(_invitation(host, port), flush=True)
        if for_parent:
            # The pipe closes however the parent ends, even if it is killed.
            threading.Thread(
                target=lambda: (os.read(0, 1), loop.call_soon_threadsafe(stop.set)), daemon=True
            ).start()
        await stop.wait()
        collecting.cancel()
        log.info("shutting down")


def run(host: str, port: int) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises OSError if the port cannot be opened."""
    logging.basicConfig(handlers=[OutputHandler()], format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    asyncio.run(_serve_until_stopped(host, port, for_parent=False))


def run_for_parent(host: str, port: int) -> None:
    """Serve silently, on any port if this one is taken, until standard input closes."""
    try:
        asyncio.run(_serve_until_stopped(host, port, for_parent=True))
    except OSError:
        asyncio.run(_serve_until_stopped(host, 0, for_parent=True))
