"""A real server and real sockets, on loopback."""

import http.client
import json
import socket
import time
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage

from games.online.server.limits import Allowance
from games.online.server.match import CHANCE
from games.rps_battle.pieces import MODES
from tests.online.sockets import PATIENCE, move, play_until, running

NO_QUEUES = dict.fromkeys([*MODES, "dice-duel", "handlords-duel"], 0)


@pytest.fixture
def server():
    with running() as server:
        yield server


def get(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def soon(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def closes(websocket):
    with pytest.raises(ConnectionClosed):
        while True:
            websocket.recv(PATIENCE)
    return True


def cut(player):
    player.socket.socket.shutdown(socket.SHUT_RDWR)


def test_six_queues_never_pair_with_each_other_and_each_plays_a_match(server):
    waiters = {key: server.player("Ana") for key in MODES}
    for key, player in waiters.items():
        player.ask("find", "waiting", mode=key)
    assert json.loads(get(server, "/healthz")[1]) == {
        "players": 6,
        "rooms": 0,
        "matches": 0,
        "all_queues": NO_QUEUES | dict.fromkeys(MODES, 1),
        "versions": [2],
        "journal": False,
    }
    for key, waiter in waiters.items():
        players = [waiter, server.player("Bo")]
        assert players[1].ask("find", "room", mode=key)["match"]["news"]["mode"] == key
        assert waiter.updated().news["mode"] == key
        play_until(players, "over")
        assert players[0].news["result"] == players[1].news["result"]


def test_no_path_reaches_anything_but_the_page(server):
    assert get(server, "/") == get(server, "/?from=chat") == (200, "<p>The page</p>")
    for path in ("/main.py", "/../pyproject.toml", "//games/cli.py", "/%2e%2e/", "/ws/x"):
        assert get(server, path) == (404, "Nothing is here.\n")


@pytest.mark.parametrize("phase", ["set-up", "play", "tie-breaker", "over"])
def test_a_cut_connection_is_restored_to_the_game_as_it_was(server, phase):
    players = server.pair("classic-onslaught")
    play_until(players, phase)
    if phase in ("set-up", "tie-breaker"):  # With a secret pending.
        move(players, players[1], players[1].some_move())
    before, match_before = players[0].news, players[0].match
    cut(players[0])
    assert players[1].updated().opponent == "away"
    players[0] = server.player(token=players[0].token)
    after, all_events = players[0].updated().news, before["events_before"] + len(before["events"])
    assert len(after["events"]) == all_events
    assert after == {**before, "events": after["events"], "events_before": 0}
    assert players[0].match == {**match_before, "news": after}
    assert players[1].updated().opponent == "here"
    play_until(players, "over")


def all_that_ana_is_sent(key, bos_army, bos_pick):
    """Through set-up, a drop, and a tie of two front-row Rocks, up to her own pick."""
    mode = MODES[key]
    with running() as server, patch.object(CHANCE, "randrange", lambda _: 0):
        players = ana, bo = server.pair(key)
        connections = [ana]

        def reconnect():
            cut(players[0])
            bo.expect("room")
            players[0] = server.player(token=ana.token)
            connections.append(players[0])
            for player in players:
                player.expect("room")

        move(players, bo, f"arrange {bos_army}")
        reconnect()
        army = list(mode.army[1:])
        army.insert(mode.columns - 1, "R")
        move(players, players[0], f"arrange {''.join(army)}")
        ours, theirs = mode.home(0)[mode.columns - 1], mode.home(1)[0]
        while players[0].news["phase"] == "play":
            if players[0].awaited:
                move(players, players[0], f"step {ours} {(ours := ours - mode.columns)}")
            else:
                move(players, bo, f"step {theirs} {(theirs := theirs + mode.columns)}")
        assert bo.news["phase"] == "tie-breaker"
        move(players, bo, f"pick {bos_pick}")
        reconnect()
        return [text.replace(ana.token, "") for each in connections for text in each.texts]


@pytest.mark.parametrize("key", [key for key in MODES if "clearday" not in key])
def test_the_bytes_sent_to_a_player_do_not_depend_on_the_others_secrets(key):
    first, *rest = "".join(MODES[key].army)
    one = all_that_ana_is_sent(key, first + "".join(rest), "P")
    assert one == all_that_ana_is_sent(key, first + "".join(reversed(rest)), "S")


@pytest.mark.parametrize("key", MODES)
def test_until_the_end_no_message_names_a_hidden_piece(server, key):
    players = server.pair(key)
    play_until(players, "over")
    for player in players:
        states = [
            each["match"]["news"] for each in map(json.loads, player.texts) if "match" in each
        ]
        assert len(states) > 2
        for state in states[:-1]:
            theirs = [cell for cell in state["board"] if cell.startswith(str(1 - state["seat"]))]
            assert all((cell[1] == "?") == ("r" not in cell) for cell in theirs)
            assert state["phase"] != "set-up" or all(cell[1] == "?" for cell in theirs)
            assert (state["log"], state["unseen"]) == ([], "".join(sorted(state["unseen"])))


def test_two_picks_at_once_both_count_and_a_repeated_one_does_not(server):
    players = ana, bo = server.pair("classic-onslaught")
    play_until(players, "tie-breaker")
    stage = ana.match["stage"]
    ana.play("pick R")
    bo.play("pick R")
    for player in players * 2:
        player.expect("room")
    assert ana.news["events"] == [{"type": "picks-shown", "picks": ["R", "R"], "winner": None}]
    assert ana.ask("play", "error", move="pick R", stage=stage)["fault"] == "illegal"
    for words in ("pick K", "pick O", "pick L"):
        ana.play(words)
        assert ana.expect("error")["fault"] == "illegal"
    move(players, ana, "pick P")


def test_a_draw_offer_cannot_be_accepted_after_the_end(server):
    players = ana, bo = server.pair()
    play_until(players, "play")
    move(players, ana, "offer-draw")
    move(players, ana, "resign")
    bo.play("accept-draw")
    assert bo.expect("error")["message"] == "The game is over"


@pytest.mark.parametrize("kind", ["find", "create"])
def test_nobody_is_paired_with_someone_who_has_just_left(server, kind):
    leaver, comer = server.player(), server.player("Bo")
    answer = {"find": "waiting", "create": "room"}[kind]
    code = leaver.ask(kind, answer, mode="rpsls", settings={"game": "rps-battle"}).get("code")
    leaver.socket.close()
    if code:
        soon(lambda: not server.lobby.rooms)
        assert comer.ask("join", "error", code=code)["fault"] == "no-room"
    assert comer.ask("find", "waiting", mode="rpsls")


def test_the_clock_of_an_earlier_game_does_not_end_the_rematch(server):
    players = ana, _ = server.pair()
    server.skew = 110
    move(players, ana, "resign")
    play_until(players, "play")
    server.skew = 229
    server.loop.call_soon_threadsafe(server.lobby.scheduler.check_time)
    move(players, ana, "offer-draw")
    assert (ana.match["number"], ana.match["seconds_left"], ana.news["result"]) == (2, 1, None)
    server.skew = 230
    assert ana.updated().news["result"]["reason"] == "out-of-time"


def test_when_the_opponent_leaves_a_player_is_queued_nowhere(server):
    ana, bo = server.pair("rpsls-onslaught")
    bo.ask("leave", "idle")
    assert (ana.updated().news["result"]["reason"], ana.opponent) == ("left", "gone")
    assert ana.ask("status", "queues")["queues"] == NO_QUEUES


@pytest.mark.parametrize("text", ["", "{", "[" * 1000, b"\x00", '{"type": "find", "mode": 7}'])
def test_a_malformed_message_gets_an_error_and_play_goes_on(server, text):
    players = ana, _ = server.pair()
    ana.socket.send(text)
    assert ana.expect("error")["fault"] == "malformed"
    play_until(players, "play")


def test_oversized_silent_and_hopeless_clients_are_closed_and_others_play_on():
    with running(hello_seconds=2) as server:
        players, silent = server.pair(), server.open()
        oversized, hopeless = server.player().socket, server.player().socket
        oversized.send(" " * 1025)
        for _ in range(20):
            hopeless.send("?")
        assert closes(oversized) and closes(hopeless) and closes(silent)
        play_until(players, "over")


def test_page_downloads_are_limited():
    with running(page_downloads=Allowance(0, 0)) as server:
        assert (get(server, "/")[0], get(server, "/healthz")[0]) == (503, 200)


def test_connections_are_limited():
    with running(connections=Allowance(2, 2)) as server:
        players = server.pair()
        with pytest.raises((OSError, InvalidMessage, ConnectionClosed)):
            server.open()
        play_until(players, "play")


def test_a_flood_is_left_unread_while_others_play():
    with running(messages_a_second=0.001, burst=5) as server:
        flooder = server.player()
        for _ in range(50):
            flooder.send("status")
        for _ in range(5):
            flooder.expect("queues")
        play_until(server.pair(), "play")
        with pytest.raises(TimeoutError):
            flooder.socket.recv(0.05)


def test_a_client_that_stops_reading_is_cut_off(server):
    players = server.pair()
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as deaf:
        deaf.sendall(
            b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        assert b" 101 " in deaf.recv(1000)

        def frame(text):
            return bytes([0x81, 0x80 + len(text), 0, 0, 0, 0]) + text

        deaf.sendall(frame(b'{"type":"hello","version":2}'))
        with pytest.raises(ConnectionError):
            for _ in range(10_000):
                deaf.sendall(frame(b'{"type":"status"}') * 1000)
    soon(lambda: len(server.lobby.members) == 2)
    play_until(players, "over")
