"""The desktop's link and client, over real sockets on loopback."""

import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.sync.server import serve
from websockets.uri import parse_uri

from games.core import codec
from games.online import protocol
from games.online.address import socket_url
from games.online.client import connection, link
from games.online.client.client import Client
from games.online.profile import Profile, Ticket
from games.online.server.limits import Limits
from games.rps_battle.online.game import ONLINE
from games.storage.backends import Folder
from games.storage.store import Store
from tests.online.sockets import PATIENCE, running


@pytest.fixture
def connect(tmp_path):
    clients = []

    def connect(url):
        clients.append(Client(Store(Folder(tmp_path), pytest.fail), {ONLINE.key: ONLINE}, url))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


def polled(client, until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline, client.trouble
        client.poll()
        time.sleep(0.002)
    return client


def trouble(client):
    return polled(client, lambda: client.trouble).trouble


def in_a_game(client, server):
    polled(client, lambda: client.connected).find("rpsls")
    polled(client, lambda: server.lobby.queues()["rpsls"])
    rival = server.player("Bo")
    rival.ask("find", "room", mode="rpsls")
    polled(client, lambda: client.session)
    return rival


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("Kitchen", "ws://kitchen:8765/ws"),
        (" 10.0.0.2:99 ", "ws://10.0.0.2:99/ws"),
        ("[::1]", "ws://[::1]:8765/ws"),
        ("http://10.0.0.2:8765/", "ws://10.0.0.2:8765/ws"),
        ("HTTPS://example.org", "wss://example.org/ws"),
        ("https://example.org/mano/index.html?a=1#b", "wss://example.org/mano/ws"),
        ("ws://example.org:81/ws", "ws://example.org:81/ws"),
        ("wss://example.org/mano/ws/", "wss://example.org/mano/ws"),
    ],
)
def test_addresses(typed, url):
    assert socket_url(typed) == url


@pytest.mark.parametrize("typed", ["", "a b", "a:b", "a:0", "a:70000", "ftp://a", "a..b", "é", "["])
def test_wrong_addresses(typed):
    with pytest.raises(ValueError, match="address"):
        socket_url(typed)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"a1.:/[]@?#;%- ", "ws", "http://", "::1"]), max_size=9).map("".join)
)
def test_whatever_passes_for_an_address_can_be_dialled_and_saved(typed):
    try:
        url = socket_url(typed)
    except ValueError:
        return
    assert parse_uri(url).path.endswith("/ws")
    assert Ticket(url, "token").url == url


def test_each_window_is_offered_its_own_ticket_or_one_whose_window_has_gone(tmp_path):
    first, second, third = (Folder(tmp_path) for _ in range(3))
    a, b = (Ticket("ws://a/ws", token, int(time.time())) for token in "ab")
    profile = Profile().holding(first.own_name, a).holding(second.own_name, b)
    assert [profile.ticket_for(each) for each in (first, second, third)] == [a, b, None]
    first.release()
    assert profile.ticket_for(third) == a
    assert (
        Profile().holding(third.own_name, Ticket("ws://a/ws", "old", 0)).ticket_for(third) is None
    )


def test_a_game_that_runs_no_frames_is_dropped_and_then_finds_its_way_back(connect):
    assert Limits().pong_seconds > 30
    with running(ping_seconds=0.2, pong_seconds=1) as server:
        client = connect(server.url)
        rival, seat = in_a_game(client, server), client.session
        assert rival.updated().opponent == "away"
        rival.play(rival.some_move())
        assert polled(client, lambda: not seat.latest.awaited[1]).session is seat


def test_a_phone_that_wakes_at_the_menu_to_a_dead_line_reconnects_by_itself(connect, monkeypatch):
    with running() as server:
        client = connect(server.url)
        polled(client, lambda: client.connected)
        dialled, dial = [], connection.dialler.dial
        monkeypatch.setattr(
            connection.dialler, "dial", lambda url: dialled.append(url) or dial(url)
        )
        monkeypatch.setattr(client.connection._link, "receive", lambda: None)
        monkeypatch.setattr(connection, "monotonic", lambda: time.monotonic() + 600)
        polled(client, lambda: dialled and client.connected)
        assert client.trouble is None


def test_a_refused_connection(connect):
    with socket.socket() as unopened:
        unopened.bind(("127.0.0.1", 0))
        url = f"ws://127.0.0.1:{unopened.getsockname()[1]}/ws"
        assert trouble(connect(url)) == link.UNREACHABLE


def test_something_else_on_the_port(connect):
    with running() as server:
        assert "not a Mano a Mano server" in trouble(connect(server.url.replace("/ws", "/x/ws")))


def test_another_version(connect, monkeypatch):
    monkeypatch.setattr("games.online.client.connection.Hello", lambda *_: protocol.Hello(99))
    with running() as server:
        assert "different version" in trouble(connect(server.url))


def test_a_cut_line_mends_itself_and_a_shutdown_is_explained(connect):
    with running() as server:
        client = connect(server.url)
        rival, seat = in_a_game(client, server), client.session
        client.connection._link._socket.shutdown(socket.SHUT_RDWR)
        assert rival.updated().opponent == "away"
        rival.play(rival.some_move())
        polled(client, lambda: not seat.latest.awaited[1])
        assert client.session is seat
    assert "shut down" in trouble(client)


@contextmanager
def impostor(handler, tls=None):
    with serve(handler, "127.0.0.1", 0, ssl=tls) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"{'wss' if tls else 'ws'}://localhost:{server.socket.getsockname()[1]}/ws"


def test_a_server_that_talks_nonsense(connect):
    with impostor(lambda websocket: websocket.send(b"\xff")) as url:
        assert trouble(connect(url)) == link.NONSENSE


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_tls_is_spoken_and_certificates_are_checked(connect, tmp_path, monkeypatch):
    def welcome_in_pieces(websocket):
        websocket.send(iter(codec.dumps(protocol.Welcome(2, "token", (ONLINE.key,)))))
        with suppress(Exception):
            list(websocket)

    make = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost"
    subprocess.run(["openssl", *make.split()], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with impostor(welcome_in_pieces, tls) as url:
        assert "certificate" in trouble(connect(url))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
        client = connect(url)
        polled(client, lambda: client.connected).close()
