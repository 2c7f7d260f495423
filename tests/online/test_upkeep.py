"""What the server does by itself: sending the page, and keeping time."""

import socket
import time

from games.online.server import service as server_module
from games.online.server.site import Site
from tests.online.sockets import PATIENCE, running


def test_a_slow_reader_gets_the_whole_page(monkeypatch):
    monkeypatch.setattr(server_module, "CLOSE_SECONDS", 0.1)
    page = "x" * 400_000
    with running() as server, socket.socket() as reader:
        server.service._site = Site({"index.html": page.encode()})
        reader.settimeout(PATIENCE)
        # Small buffers at both ends keep the page waiting in the server, as a slow link does.
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", server.port))
        while not server.service.connections:
            time.sleep(0.01)
        (connection,) = server.service.connections
        connection.transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
        )
        reader.sendall(b"GET /index.html HTTP/1.1\r\nHost: here\r\n\r\n")
        time.sleep(0.8)
        body = reader.makefile("rb").read().partition(b"\r\n\r\n")[2]
    assert len(body) == len(page)


def test_a_connection_that_asks_for_nothing_is_closed(monkeypatch):
    monkeypatch.setattr(server_module, "REQUEST_SECONDS", 0)
    with (
        running() as server,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as idle,
    ):
        assert idle.recv(1) == b""


def test_a_fault_in_one_matchs_clock_stops_no_other():
    with running() as server:
        server.pair()
        server.player("Cy")  # Once this is answered, the lobby has finished filing the match.
        (broken,) = server.lobby.rooms
        broken.matches[0].check_time = lambda: 1 / 0
        late, _ = server.pair()
        server.skew += 121
        assert late.updated().news["result"]["reason"] == "out-of-time"
