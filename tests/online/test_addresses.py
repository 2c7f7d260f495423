"""Limits by address, over real sockets on loopback."""

import pytest

from games.online.server.limits import Allowance
from games.online.server.service import _counted_as
from tests.online.sockets import Raw, play_until, running
from tests.online.test_server import closes, cut


def forwarded(server, header):
    return Raw(server.open(additional_headers={"X-Forwarded-For": header}), "Ana", None)


@pytest.mark.parametrize(
    ("proxies", "seen"),
    [((), "127.0.0.1"), (["10.9.9.9"], "127.0.0.1"), (["127.0.0.1"], "10.0.0.2")],
)
def test_only_a_trusted_proxys_own_word_is_believed(proxies, seen):
    with running(proxies=proxies) as server:
        forwarded(server, "10.0.0.1, 10.0.0.2")
        forwarded(server, "nonsense")
        assert [each.address for each in server.lobby.members.values()] == [seen, "127.0.0.1"]


def test_a_flood_of_connections_from_one_address_pushes_out_only_its_own():
    with running(proxies=["127.0.0.1"], connections=Allowance(20, 3)) as server:
        other = forwarded(server, "10.0.0.2")
        flood = [forwarded(server, "10.0.0.1") for _ in range(30)]
        assert closes(flood[0].socket) and other.ask("status", "queues")
        assert len(server.service.connections) == 4


def test_at_the_connection_limit_a_seated_player_can_come_back():
    with running(connections=Allowance(4, 4)) as server:
        players = server.pair()
        cut(players[0])
        players[1].expect("room")
        for _ in range(10):
            server.player("Idler")
        players[0] = server.player(token=players[0].token)
        for player in players:
            player.expect("room")
        play_until(players, "play")


def test_a_room_outlives_a_drop():
    with running() as server:
        owner = server.player()
        room = owner.ask("create", "room", settings={"game": "rps-battle"})
        cut(owner)
        assert server.player(token=owner.token).expect("room") == room


def test_an_ipv6_network_counts_as_one_address():
    assert (
        _counted_as("2001:db8::1") == _counted_as("2001:db8::2%eth0") != _counted_as("2001:db9::1")
    )
    assert [_counted_as(ip) for ip in ("::ffff:10.0.0.1", "::1")] == ["10.0.0.1", "::1"]
