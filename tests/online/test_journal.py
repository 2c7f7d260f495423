"""What a server has after a restart, and what it does when it cannot keep its journal."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from games.core.record import Result
from games.online.protocol import Find, Join, Play, Start
from games.online.server.journal import FILE_NAME
from tests.online.parties import only_match, party, play_out, play_until, playing, wait
from tests.online.sockets import running
from tests.online.test_server import soon
from tools.art import ROOT
from tools.fake_network import Line, Network, Rival


@pytest.fixture
def network(tmp_path):
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        yield network


@pytest.mark.parametrize("game", ["cinco-dados", "rps-battle"])
def test_a_game_goes_on_through_many_crashes_and_the_downtime_is_on_no_clock(network, game):
    guests = playing(network, game, options={"mode": "rpsls-onslaught"})
    while not guests[0].session.result:
        for guest in guests * 3:
            guest.move_if_awaited()
        wait(network, guests, 0)
        before = [(each.session, each.session.latest, each.session.match.stage) for each in guests]
        network.crash(5000)
        wait(network, guests, 3)
        assert [
            (each.session, each.session.latest, each.session.match.stage) for each in guests
        ] == before
        assert all(each.connected and each.session.match.seconds_left > 55 for each in guests)
    assert guests[0].session.match.ending is None


def test_a_room_keeps_its_code_its_owner_and_its_choices(network):
    guests = _, bo = party(network, "handlords", options={"arena": "ring"}, computers=2)
    before = bo.room
    network.crash(5000)
    wait(network, guests, 3)
    assert replace(bo.room, seconds_to_take_over=120) == before


def test_a_duel_from_a_queue_comes_back(network):
    ana, bo = (Rival(network.lobby, name) for name in ("Ana", "Bo"))
    for player in (ana, bo):
        player.ask(Find("rpsls"))
    for player in (ana, bo) * 8:
        player.move_if_awaited()
    ana.listen()
    network.crash(5000)
    back = Rival(network.lobby, token=ana.token)
    assert (back.view, back.match.stage, back.opponent.name) == (ana.view, ana.match.stage, "Bo")
    assert back.listen().duel


def test_a_loss_on_time_stands(network):
    guests = ana, _ = playing(network, "rps-battle")
    ana.move_if_awaited()
    wait(network, guests, 121)
    network.crash()
    assert only_match(network).result == Result((0,))


def test_finished_games_are_dropped_and_an_empty_journal_leaves_no_file(network, tmp_path):
    guests = playing(network, "cinco-dados", 6)
    play_out(network, guests)
    network.crash()
    full = (tmp_path / FILE_NAME).stat().st_size
    wait(network, guests, 301)
    network.crash()
    assert (tmp_path / FILE_NAME).stat().st_size < full / 2
    network.pass_time(600)
    network.lobby.say_goodbye()
    assert list(tmp_path.iterdir()) == []


def test_a_move_is_written_before_anyone_is_told(network):
    ana, bo = playing(network, "cinco-dados")
    database, written = network.lobby.journal._database, []

    def note(text):
        written.append((database.in_transaction, len([*database.execute("SELECT * FROM moves")])))

    network.lines[ana.url].tell = network.lines[bo.url].tell = note
    ana.request(Play("roll", 1))
    assert written == [(False, 1)] * 2


def refuse_writes(network, refuses=True):
    network.lobby.journal._database.execute(f"PRAGMA query_only = {refuses}")


def play_a_little(network, guests):
    (match,) = (match for room in network.lobby.rooms for match in room.matches)
    wanted = len(match.moves) + 5
    play_until(network, guests, lambda: len(match.moves) >= wanted)


def test_with_a_full_disk_it_says_so_once_and_plays_on(network, caplog):
    guests = playing(network, "cinco-dados", 4)
    network.lobby.journal._database.execute("PRAGMA max_page_count = 1")
    play_out(network, guests)
    assert caplog.text.count("disk is full") == 1 and "from memory" in caplog.text
    assert not network.lobby.health()["journal"]


@pytest.mark.parametrize("can_mark", [True, False])
def test_after_an_outage_every_room_is_written_whole(network, tmp_path, monkeypatch, can_mark):
    (leaver,) = party(network, "handlords", 1)
    guests = playing(network, "cinco-dados")
    refuse_writes(network)
    with monkeypatch.context() as disk:
        if not can_mark:
            disk.setattr(Path, "touch", Mock(side_effect=OSError("No space left")))
        leaver.leave()
        play_a_little(network, guests)
        assert not network.lobby.health()["journal"]
    if can_mark:
        refuse_writes(network, False)
    wait(network, guests, 1)
    assert network.lobby.health()["journal"] and not list(tmp_path.glob("*behind*"))
    play_a_little(network, guests)
    moves = only_match(network).moves
    network.crash()
    assert len(network.lobby.rooms) == 1 and only_match(network).moves == moves


def test_a_restart_in_an_outage_ends_only_the_games_that_moved_on(network, tmp_path, caplog):
    (idle,) = party(network, "handlords", 1)
    guests = playing(network, "cinco-dados")
    refuse_writes(network)
    play_a_little(network, guests)
    for _restart in range(2):
        network.crash()
        assert [room.code for room in network.lobby.rooms] == [idle.room.code]
    wait(network, guests, 3)
    assert "the game is gone" in guests[0].ending and "had moved on" in caplog.text
    assert network.lobby.health()["journal"] and not list(tmp_path.glob("*behind*"))


def test_with_no_way_to_mark_a_room_no_stale_journal_is_left(network, monkeypatch):
    guests = playing(network, "cinco-dados")
    refuse_writes(network)
    with monkeypatch.context() as disk:
        disk.setattr(Path, "touch", Mock(side_effect=OSError("No space left")))
        play_a_little(network, guests)
        network.lobby.journal.close()
    network.crash()
    assert not network.lobby.rooms


def test_a_real_server_tries_again_with_nobody_moving(tmp_path, monkeypatch):
    monkeypatch.setattr("games.online.server.process.RETRY_SECONDS", 0.01, raising=False)
    with running() as server:
        journal = server.lobby.journal

        def fail_once():
            server.lobby.restore(tmp_path)
            journal._database.execute("PRAGMA query_only = TRUE")
            journal.remove(1)
            journal._database.execute("PRAGMA query_only = FALSE")
            seen.append(journal.is_kept)

        seen = []
        server.loop.call_soon_threadsafe(fail_once)
        soon(lambda: seen == [False] and journal.is_kept)


def test_a_start_on_a_full_disk_still_brings_the_games_back(tmp_path, monkeypatch, caplog):
    from_sample(tmp_path)
    no_room = "PRAGMA max_page_count = 1; CREATE TABLE more (anything)"
    monkeypatch.setattr("games.online.server.journal_tables.CREATE", no_room)
    assert len(Network(folder=tmp_path).lobby.rooms) == 3 and "disk is full" in caplog.text


def test_a_folder_that_cannot_be_made_is_reported(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert not Network(folder=tmp_path / "file" / "data").lobby.journal.is_kept
    assert "from memory" in caplog.text


def test_a_second_server_leaves_the_first_ones_journal_alone(network, tmp_path, caplog):
    party(network, "handlords")
    second = Network(folder=tmp_path)
    assert (second.lobby.rooms, "locked" in caplog.text) == (set(), True)
    second.lobby.say_goodbye()
    network.crash()
    assert len(network.lobby.rooms) == 1


def from_sample(folder, *changes, name="v1/journal.sql"):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((ROOT / "tests/samples" / name).read_text(encoding="utf-8"))
        database.executescript(";".join(changes))
    return (folder / FILE_NAME).read_bytes()


@pytest.mark.parametrize("name", ["v1/journal.sql", "v2/journal.sql"])
def test_the_sample_of_each_format_opens_whole(tmp_path, name):
    from_sample(tmp_path, name=name)
    rooms = sorted(Network(folder=tmp_path).lobby.rooms, key=lambda room: room.number)
    battle, dice, skirmish = (room.matches[0] for room in rooms)
    assert (len(battle.moves), battle.state.phase) == (8, "play")
    assert (dice.state.game.turns_played, len(dice.players)) == (4, 3)
    assert (skirmish.state.number, skirmish.state.round.ticks_played) == (2, 0)


def test_the_sample_of_format_2_has_a_result_for_someone_who_lost_their_place(tmp_path):
    from_sample(tmp_path, name="v2/journal.sql")
    lobby = Network(folder=tmp_path).lobby
    [token] = lobby.journal.unclaimed
    [missed] = Rival(lobby, token=token, knows=("results",)).heard[1:-1]
    assert (missed.token, missed.match.result is None) == (token, False)


def test_rooms_that_protocol_1_clients_opened_come_back_as_ordinary_rooms(tmp_path):
    from_sample(tmp_path, name="v1/journal-protocol-1.sql")
    network = Network(folder=tmp_path)
    tokens = {each.name: each.token for room in network.lobby.rooms for each in room.members}
    ana, bo, cy = (Rival(network.lobby, token=tokens[name]) for name in ("Ana", "Bo", "Cy"))
    assert (len(ana.view.events), ana.opponent.name, ana.listen().code) == (6, "Bo", "QRCL")
    ana.move_if_awaited()
    network.crash()
    assert len(Rival(network.lobby, token=bo.token).view.events) == 7
    cy = Rival(network.lobby, token=cy.token)
    Rival(network.lobby).ask(Join("QMTP"))
    assert cy.ask(Start()).playing


def test_a_newer_format_is_left_untouched(tmp_path, caplog):
    content = from_sample(tmp_path, "PRAGMA user_version = 3")
    Network(folder=tmp_path).lobby.say_goodbye()
    assert (tmp_path / FILE_NAME).read_bytes() == content and "newer version" in caplog.text


def test_one_room_that_makes_no_sense_costs_only_that_room(tmp_path, caplog):
    from_sample(tmp_path, "UPDATE moves SET move = 'chance' WHERE room = 2")
    assert len(Network(folder=tmp_path).lobby.rooms) == 2 and "room 2 could not" in caplog.text


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_file_is_never_lost_and_never_stops_the_server(tmp_path, seed, caplog):
    rng, content = random.Random(seed), bytearray(from_sample(tmp_path))
    at = rng.randrange(len(content)) if seed else 0
    if seed % 4 == 1:
        del content[at:]
    else:
        content[at : at + 600] = rng.randbytes(600)
    (tmp_path / FILE_NAME).write_bytes(content)
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        assert len(network.lobby.rooms) == 3 or "WARNING" in caplog.text
        guests = playing(network, "cinco-dados")
        play_until(network, guests, lambda: guests[1].session.match.your_turn)
    assert all(path.read_bytes() == content for path in tmp_path.glob("*.damaged-*[0-9]"))
    assert seed or "set aside" in caplog.text


def test_a_message_that_crosses_the_servers_goodbye_is_not_refused():
    lobby = Network().lobby
    line = Line(lobby)
    line.send('{"type": "hello", "version": 2, "name": "Ana"}')
    lobby.say_goodbye()
    line.send('{"type": "status"}')
    assert "shutting down" in line.inbox[-1]
