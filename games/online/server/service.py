"""Listens on one port, and serves a site at /, the WebSocket at /ws, and /healthz."""

import asyncio
import ipaddress
import json
import logging
import socket
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any, Protocol, cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State

from games.online.server.limits import THIS_MACHINE, Limits
from games.online.server.member import Peer, log
from games.online.server.site import Site, found

CHECK_SECONDS = 0.25
REQUEST_SECONDS = 30  # For a new connection to say what it wants.
DOWNLOAD_SECONDS = 600
CLOSE_SECONDS = 2
BACKLOG = 1024  # After a restart, everyone reconnects at once.
# Windows and macOS let one program listen on every address while another has the same port on
# 127.0.0.1. The host's own game would then join the other program.
SHARES_PORTS = sys.platform != "linux"
_OVERLAPPING = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "127.0.0.1": "0.0.0.0"}

# The library would log a traceback for each stray or broken connection.
_unheard = logging.Logger("unheard")
_unheard.disabled = True


class MessageHandler(Protocol):
    """What a `Service` passes its WebSockets' messages to: the lobby, or the phones."""

    def receive(self, peer: Peer, text: str | bytes) -> bool:
        """Act on a message. Return False if it was refused, and changed nothing."""

    def drop(self, peer: Peer, *, on_purpose: bool = False) -> None:
        """Act on the end of a connection. `on_purpose` means that its client closed with 1000."""

    def has_greeted(self, peer: Peer) -> bool: ...

    def has_place(self, peer: Peer) -> bool:
        """Return whether this connection must be kept when there are too many."""

    def health(self) -> dict[str, object]:
        """Return the answer to /healthz."""

    def say_goodbye(self) -> None:
        """Tell the clients that the server is stopping."""


@lru_cache(maxsize=1)
def _frame_of(text: str) -> bytes:
    """A tick goes to everyone in its match, one after another, so it is framed only once."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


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
        self._service.admit(self, (self.remote_address or ["nowhere"])[0])

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._service.forget(self)
        self._service.ended += 1
        self.response = None  # Frees memory: the response may hold the whole page.

    def pause_writing(self) -> None:
        super().pause_writing()
        if self not in self._service.downloading:
            log.info("cut off %s, which stopped reading", self.address)
            self.transport.abort()

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN and not (self._closing or self.transport.is_closing())

    def tell(self, text: str) -> None:
        if self.is_open:
            self.transport.write(_frame_of(text))

    def hang_up(self) -> None:
        self._closing = self._closing or asyncio.create_task(self.close())


class Service:
    def __init__(
        self, handler: MessageHandler, limits: Limits, site: Site, proxies: Collection[str] = ()
    ) -> None:
        """`proxies` are the IP addresses whose X-Forwarded-For header is trusted."""
        self.handler, self.limits, self._site, self._proxies = handler, limits, site, proxies
        self.connections: dict[Connection, None] = {}  # The oldest first.
        self.downloading: set[Connection] = set()
        self.ended = 0  # Connections closed since the last full garbage collection.
        self._unanswered: set[Connection] = set()
        self._by_address: Counter[str] = Counter()

    def admit(self, connection: Connection, ip: str) -> None:
        """Count a new connection. Over a limit, cut off the oldest that is in no queue or room."""
        allowance, connection.address = self.limits.connections, _counted_as(ip)
        self.connections[connection] = None
        self._unanswered.add(connection)
        self._by_address[connection.address] += 1
        crowded = self._by_address[connection.address] > allowance.for_address(connection.address)
        if crowded and ip not in self._proxies:
            self._cut_off_oldest(lambda each: each.address == connection.address)
        elif len(self.connections) > allowance.in_all:
            self._cut_off_oldest(lambda each: True)

    def _cut_off_oldest(self, among: Callable[[Connection], bool]) -> None:
        placeless = (each for each in self.connections if not self.handler.has_place(each))
        oldest = next(filter(among, placeless))  # This may be the new connection itself.
        self.forget(oldest)
        oldest.transport.abort()

    def forget(self, connection: Connection) -> None:
        self.downloading.discard(connection)
        self._unanswered.discard(connection)
        if connection in self.connections:
            del self.connections[connection]
            self._by_address[connection.address] -= 1
            if not self._by_address[connection.address]:
                del self._by_address[connection.address]

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[int]:
        """Listen, and yield the port. Port 0 lets the system choose one."""
        if SHARES_PORTS and port and host in _OVERLAPPING:
            _check_free(_OVERLAPPING[host], port)
        servers = [await self._open(host, port)]
        port = next(iter(servers[0].sockets)).getsockname()[1]
        tasks = [
            asyncio.create_task(repeat(self._close_idle_connections, CHECK_SECONDS)),
            asyncio.create_task(self._keep_listening(servers, host, port)),
        ]
        try:
            yield port
        finally:
            for task in tasks:
                task.cancel()
            self.handler.say_goodbye()
            for connection in list(self.connections):
                if not connection.is_open:  # An unfinished handshake would hold up the exit.
                    connection.transport.abort()
            for server in servers:
                server.close()
            for server in servers:
                await server.wait_closed()

    async def _open(self, host: str, port: int) -> Server:
        return await serve(
            self._converse,
            host,
            port,
            process_request=self._answer,
            create_connection=cast(Any, lambda *a, **options: Connection(self, *a, **options)),
            compression=None,
            server_header=None,
            logger=_unheard,
            backlog=BACKLOG,
            max_size=self.limits.message_bytes,
            write_limit=self.limits.unread_bytes,
            open_timeout=DOWNLOAD_SECONDS,
            close_timeout=CLOSE_SECONDS,
            ping_interval=self.limits.ping_seconds,
            ping_timeout=self.limits.pong_seconds,
        )

    async def _keep_listening(self, servers: list[Server], host: str, port: int) -> None:
        """Open the port again whenever asyncio has closed it.

        On Windows it does so if a client resets before it is accepted (CPython's bug 93821).
        """
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if all(each.fileno() == -1 for each in servers[-1].sockets):
                with suppress(OSError):
                    latest = await self._open(host, port)
                    # The earlier ones still carry the connections that they accepted.
                    servers[:] = [*{each.server for each in self.connections} - {latest}, latest]
                    log.warning("the port had been closed, and is open again")

    def _close_idle_connections(self) -> None:
        too_old = time.monotonic() - REQUEST_SECONDS
        silent = [each for each in self._unanswered if each.opened_at < too_old]
        sent = [each for each in self.downloading if not each.transport.get_write_buffer_size()]
        for connection in silent + sent:  # The system still delivers whatever it has been given.
            connection.transport.abort()

    def _answer(self, opened: ServerConnection, request: Request) -> Response | None:
        connection, path = cast(Connection, opened), request.path.partition("?")[0]
        if (connection.remote_address or [""])[0] in self._proxies:
            self._believe_proxy(connection, request)
        self._unanswered.discard(connection)
        if path == "/ws":
            return None
        if path == "/healthz":
            return found(json.dumps(self.handler.health()).encode(), "application/json")
        if not self._site.has(path):
            return connection.respond(HTTPStatus.NOT_FOUND, "Nothing is here.\n")
        downloads = Counter(each.address for each in self.downloading)
        if self.limits.page_downloads.is_used_up(downloads, connection.address):
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Busy. Please reload.\n")
        self.downloading.add(connection)
        connection.close_timeout = DOWNLOAD_SECONDS  # After this, the library cuts a reply short.
        return self._site.answer(path, request)

    def _believe_proxy(self, connection: Connection, request: Request) -> None:
        # Only the last entry was written by the proxy. The client may have written the others.
        claimed = ",".join(request.headers.get_all("X-Forwarded-For")).rpartition(",")[2]
        with suppress(ValueError):
            ip = ipaddress.ip_address(claimed.strip().partition("%")[0])
            self.forget(connection)
            self.admit(connection, str(ip))

    async def _converse(self, opened: ServerConnection) -> None:
        connection, limits = cast(Connection, opened), self.limits
        refusals, caught_up_at = 0, 0.0
        try:
            async with asyncio.timeout(limits.hello_seconds) as patience:
                async for message in connection:
                    refusals = 0 if self.handler.receive(connection, message) else refusals + 1
                    if patience.when() and self.handler.has_greeted(connection):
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
            goodbye = connection.protocol.close_rcvd
            on_purpose = goodbye is not None and goodbye.code == CloseCode.NORMAL_CLOSURE
            self.handler.drop(connection, on_purpose=on_purpose)


async def repeat(task: Callable[[], None], seconds: float) -> None:
    """Run a task every so many seconds. Its own time counts, or a busy server would fall behind."""
    took = 0.0
    while True:
        await asyncio.sleep(max(seconds - took, seconds / 10))
        began = time.monotonic()
        try:
            task()
        except Exception:  # An exception would end the loop for good.
            log.exception("%s has failed", task.__name__)
        took = time.monotonic() - began


def _check_free(host: str, port: int) -> None:
    """Raise OSError if another program listens there."""
    with socket.socket() as probe:
        if sys.platform != "win32":  # Or connections that have just ended would count.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))


def _counted_as(ip: str) -> str:
    """Return the address that limits count against. For IPv6 it is the /64, as one home has."""
    if ":" not in ip or ip in THIS_MACHINE:
        return ip
    parsed = ipaddress.IPv6Address(ip.partition("%")[0])
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))
