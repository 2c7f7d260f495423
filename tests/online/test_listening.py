"""Which of this machine's addresses is shared, and a port that stays the server's own."""

import socket
import sys
from unittest.mock import Mock

import pytest

from games.online import address, interfaces
from games.online.interfaces import Interface
from games.online.server import process, service
from tests.online.sockets import running
from tests.online.test_server import soon

LOOPBACK = Interface("127.0.0.1")


@pytest.mark.parametrize(
    ("routed", "listed", "wanted"),
    [
        ("10.8.0.2", [Interface("10.8.0.2", True), Interface("10.0.0.5")], "10.0.0.5 10.8.0.2"),
        ("10.8.0.2", [Interface("192.168.1.5")], "192.168.1.5 10.8.0.2"),
        ("100.64.0.7", [Interface("172.20.10.2")], "172.20.10.2 100.64.0.7"),
        (None, [LOOPBACK, Interface("10.42.0.1")], "10.42.0.1"),
        ("10.0.0.5", [Interface("192.168.56.1")], "10.0.0.5 192.168.56.1"),
        ("10.0.0.5", [Interface("10.0.0.4"), Interface("10.0.0.5")], "10.0.0.5 10.0.0.4"),
        ("203.0.113.9", [Interface("172.17.0.1", True)], "203.0.113.9 172.17.0.1"),
        (None, [Interface("169.254.3.4"), Interface("10.0.0.5")], "10.0.0.5 169.254.3.4"),
        (None, [LOOPBACK], "127.0.0.1"),
    ],
    ids=[
        "a VPN",
        "a VPN that is not known for one",
        "a mesh",
        "no gateway",
        "a virtual machine",
        "two cards",
        "a rented server",
        "a dead cable",
        "no network",
    ],
)
def test_the_address_that_friends_can_reach_comes_first(monkeypatch, routed, listed, wanted):
    monkeypatch.setattr(interfaces, "routed_address", lambda family: routed)
    monkeypatch.setattr(interfaces, "listed", lambda: listed)
    assert address.links_to("0.0.0.0", 80) == [f"http://{each}:80/" for each in wanted.split()]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it may ask a name server")
def test_the_system_lists_its_interfaces():
    assert LOOPBACK in interfaces.listed()


def test_serve_prints_the_other_addresses(capsys):
    process._invite("http://192.168.1.5:80/", "http://10.8.0.2:80/")
    first, *_code, last = capsys.readouterr().out.splitlines()
    assert first.endswith("192.168.1.5:80/") and last.endswith("try: http://10.8.0.2:80/")


def test_a_listening_socket_that_the_loop_has_closed_is_opened_again(monkeypatch):
    def serve(*arguments, **options):
        servers.append(real(*arguments, **options))
        return servers[-1]

    def close_as_windows_does():
        (listener,) = servers[-1].sockets
        server.loop.remove_reader(listener.fileno())
        listener._sock.close()

    real, servers = service.serve, []
    monkeypatch.setattr(service, "serve", serve)
    with running() as server:
        early = server.player("Ana")
        for count in (2, 3):
            server.loop.call_soon_threadsafe(close_as_windows_does)
            soon(lambda count=count: len(servers) == count and hasattr(servers[-1], "server"))
            assert server.player("Bo").ask("status", "queues") and early.ask("status", "queues")


def test_a_port_that_is_held_on_loopback_is_not_shared(monkeypatch):
    """As on Windows and macOS, the system is made to have no objection."""
    monkeypatch.setattr(service, "SHARES_PORTS", True, raising=False)
    monkeypatch.setattr(service, "serve", Mock(side_effect=AssertionError("it went ahead")))
    with socket.create_server(("127.0.0.1", 0)) as held:
        listening = service.Service(Mock(), Mock(), Mock()).listening("", held.getsockname()[1])
        with pytest.raises(OSError, match=r"in use|one usage"):
            listening.__aenter__().send(None)


def test_a_server_on_one_address_has_one_link():
    assert address.links_to("::1", 80) == ["http://[::1]:80/"]
