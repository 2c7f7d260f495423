"""A link over a non-blocking socket. Threads barely run beside Pyxel, so it is polled."""

import errno
import select
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from games.core.language import N_
from games.online.client.link import LOST, UNREACHABLE, LinkError

SECONDS_AN_ADDRESS = 4
READ_BYTES = 1 << 16
SYSTEM_CERTIFICATES = "/etc/ssl/cert.pem"
_NOT_YET = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)
_UNDER_WAY = (0, errno.EINPROGRESS, errno.EWOULDBLOCK)


class SocketLink:
    def __init__(self, url: str) -> None:
        self._uri = parse_uri(url)
        self._protocol = ClientProtocol(self._uri)
        self._socket: socket.socket | None = None
        self._to_send: deque[str] = deque()
        self._received: deque[str] = deque()
        self._unwritten, self._fragments = b"", b""
        self._trouble = UNREACHABLE
        self._life = self._live()

    def send(self, text: str) -> None:
        self._to_send.append(text)
        # Writing now saves the frame's wait until the next poll.
        if self._socket and self._protocol.state is State.OPEN:
            with suppress(OSError):
                self._write(self._socket)

    def receive(self) -> str | None:
        ended = not self._received and next(self._life, True)
        if self._received:
            return self._received.popleft()
        if ended:
            raise LinkError(self._trouble)
        return None

    def close(self) -> None:
        if self._socket and self._protocol.state is State.OPEN:
            with suppress(OSError):
                self._write(self._socket)
                self._protocol.send_close(CloseCode.GOING_AWAY)  # With this, our place is kept.
                self._write(self._socket)
        self._life.close()

    def _live(self) -> Generator[None, None, None]:
        """Run the connection from start to end, yielding wherever it would block."""
        try:
            places, tls = yield from self._look_up()
            opened = yield from self._connect(places)
            if tls:
                opened = self._socket = tls.wrap_socket(
                    opened, server_hostname=self._uri.host, do_handshake_on_connect=False
                )
                yield from _secure(opened)
            self._trouble = N_("Something answered there, but it is not a Mano a Mano server.")
            self._protocol.send_request(self._protocol.connect())
            while not (self._protocol.handshake_exc or self._protocol.close_expected()):
                self._write(opened)
                if not self._read(opened):
                    break
                yield
        except ssl.SSLCertVerificationError:
            self._trouble = N_("That server's certificate cannot be trusted.")
        except (OSError, UnicodeError):
            pass
        finally:
            if self._socket:
                self._socket.close()

    def _look_up(self) -> Generator[None, None, tuple[list[Any], ssl.SSLContext | None]]:
        answer: Future[tuple[list[Any], ssl.SSLContext | None]] = Future()

        def block() -> None:
            try:
                host, port = self._uri.host.encode(), self._uri.port
                places = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
                answer.set_result((places, _tls_context() if secure else None))
            except OSError as error:
                answer.set_exception(error)

        secure = self._uri.secure
        threading.Thread(target=block, daemon=True).start()
        while not answer.done():
            yield
        return answer.result()

    def _connect(self, places: list[Any]) -> Generator[None, None, socket.socket]:
        for family, *_, place in places:
            with suppress(OSError):
                trying = self._socket = socket.socket(family)
                trying.setblocking(False)
                trying.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                give_up_at = time.monotonic() + SECONDS_AN_ADDRESS
                if trying.connect_ex(place) in _UNDER_WAY:
                    while not any(select.select([], [trying], [trying], 0)):
                        if time.monotonic() > give_up_at:
                            break
                        yield
                    with suppress(OSError):
                        trying.getpeername()  # Fails unless it is connected.
                        return trying
                trying.close()
        raise ConnectionError

    def _write(self, opened: socket.socket) -> None:
        while self._to_send and self._protocol.state is State.OPEN:
            self._protocol.send_text(self._to_send.popleft().encode())
        self._unwritten += b"".join(self._protocol.data_to_send())
        if len(self._unwritten) > READ_BYTES:
            raise ConnectionError("the server has stopped reading")
        # If the server has hung up, what it said last must still be read.
        with suppress(*_NOT_YET, ConnectionError):
            if self._unwritten:
                self._unwritten = self._unwritten[opened.send(self._unwritten) :]

    def _read(self, opened: socket.socket) -> bool:
        """Read what has arrived. Return False once the server has closed the socket."""
        try:
            data = opened.recv(READ_BYTES)
        except _NOT_YET:
            return True
        if data:
            self._protocol.receive_data(data)
        if self._protocol.state is not State.CONNECTING:
            self._trouble = LOST
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode in (
                Opcode.TEXT,
                Opcode.BINARY,
                Opcode.CONT,
            ):
                self._fragments += event.data
                if event.fin:
                    self._received.append(self._fragments.decode(errors="replace"))
                    self._fragments = b""
        return bool(data)


def _tls_context() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # python.org's Python for macOS has no root certificates of its own, but the system has.
    if not context.cert_store_stats()["x509_ca"]:
        with suppress(OSError):
            context.load_verify_locations(SYSTEM_CERTIFICATES)
    return context


def _secure(opened: ssl.SSLSocket) -> Iterator[None]:
    while True:
        try:
            opened.do_handshake()
        except _NOT_YET:
            yield
        else:
            return
