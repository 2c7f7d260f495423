"""Rooms and queues, with the game's client and a clock that is turned by hand."""

import json
import random

import pytest

from games.core import codec
from games.core.players import Strength
from games.core.record import Result
from games.online import protocol
from games.online.client.client import REFUSALS
from games.online.protocol import (
    AskQr,
    CallOff,
    Choose,
    Create,
    Emote,
    Ending,
    Fault,
    Find,
    Hello,
    Join,
    Leave,
    Person,
    Phrase,
    Play,
    Presence,
    PressButton,
    Ready,
    Rematch,
    Rename,
    RoomSettings,
    Start,
    Status,
)
from tests.online.nonsense import mutated
from tests.online.parties import cut, only_match, party, play_out, playing, wait
from tools.fake_network import Guest, Line, Network, Rival

GAMES = ["handlords", "cinco-dados", "rps-battle"]


def refused(guest, request):
    """The fault that a request meets."""
    before = guest.refusals
    guest.ask(request)
    assert guest.refusals == before + 1
    return next(fault for fault, words in REFUSALS.items() if words == guest.refusal)


def test_the_same_people_play_each_game_in_turn_and_again(network):
    guests = ana, bo = party(network, "cinco-dados")
    for number, game in enumerate(GAMES, 1):
        ana.ask(Choose(RoomSettings(game, {"best-of": "1", "mode": "classic-onslaught"})))
        ana.ask(Start())
        wait(network, guests, 0)
        assert (bo.session.match.number, bo.session.match.settings.game) == (number, game)
        play_out(network, guests, 1 / 15)
        assert ana.session.result == bo.session.result == only_match(network).result
    bo.ask(Rematch())
    assert bo.session.result
    ana.ask(Rematch())
    assert (ana.session.match.number, ana.session.result) == (4, None)


@pytest.mark.parametrize("game", GAMES)
def test_computers_fill_seats_and_play_to_the_end(network, game):
    options = {"best-of": "1", "mode": "classic-onslaught"}
    (ana,) = party(network, game, 1, options=options)
    assert refused(ana, Start()) is Fault.OUT_OF_PLACE
    ana.ask(Choose(RoomSettings(game, options, computers=1, level=Strength.EASY)))
    ana.ask(Start())
    play_out(network, [ana], 0.4)
    assert (ana.session.match.ending, bool(ana.session.players[1].computer)) == (None, True)


def test_only_the_owner_chooses_and_only_between_games(network):
    ana, bo = party(network, "cinco-dados")
    assert (
        refused(bo, Start()) is refused(bo, Choose(RoomSettings("handlords"))) is Fault.OUT_OF_PLACE
    )
    for settings in (
        RoomSettings("chess"),
        RoomSettings("handlords", {"arena": "../campaign/halves"}),
        RoomSettings("handlords", computers=4),
        RoomSettings("handlords", computers=-1),
    ):
        assert refused(ana, Choose(settings)) is Fault.MALFORMED
    ana.ask(Start())
    assert refused(ana, Start()) is refused(ana, Choose(RoomSettings("handlords")))


def test_a_room_seats_six_and_tells_namesakes_apart(network):
    (ana,) = party(network, "cinco-dados", 1, computers=5)
    for name in ("Ana", "Ana", "Maximilian", "Maximilian"):
        network.guest(name).ask(Join(ana.room.code))
    ana.ask(Rename("Gizmo"))
    ana.ask(Start())
    assert [each.name for each in ana.session.players] == [
        *("Gizmo", "Ana", "Ana 2", "Maximilian", "Maximili 2", "Gizmo 2")
    ]
    latecomer = network.guest()
    latecomer.ask(Join(ana.room.code))
    assert (latecomer.room.playing, latecomer.session) == (True, None)
    seventh = network.guest()
    seventh.ask(Join(ana.room.code))
    watching = [at for at, each in enumerate(seventh.room.people) if each.watches]
    assert watching == [seventh.room.you]
    seventh.leave()
    ana.poll()


def test_whoever_sits_out_plays_next(network):
    guests = ana, bo, cy = playing(network, "rps-battle", 3)
    assert cy.session is None and refused(cy, Play("resign", 1)) is Fault.OUT_OF_PLACE
    bo.ask(Play("resign", 1))
    ana.ask(Start())
    wait(network, guests, 0)
    assert ([each.name for each in cy.session.players], bo.session) == (["Cy", "Ana"], None)


def test_a_room_outlives_its_owners_connection_and_passes_on_after_a_minute(network):
    (ana,) = party(network, "handlords", 1)
    cut(network, ana)
    network.pass_time(50)
    bo = network.guest()
    bo.ask(Join(ana.room.code))
    assert bo.room.people[bo.room.owner] == Person("Ana", Presence.AWAY, 1)
    wait(network, [bo], 11)
    assert bo.room.owner == bo.room.you
    wait(network, [ana, bo], 3)
    assert [each.presence for each in ana.room.people] == [Presence.HERE] * 2


def test_a_room_ends_with_its_last_person_or_when_long_idle(network):
    ana, bo = party(network, "handlords")
    ana.leave()
    wait(network, [ana, bo], 0)
    assert bo.room.people == (Person("Bo", Presence.HERE, 2),)
    network.pass_time(600)
    bo.poll()
    assert (bo.room, "expired" in bo.ending, network.lobby.rooms) == (None, True, set())


def test_leaving_while_offline_is_told_to_the_server_later(network):
    guests = ana, bo = party(network, "handlords")
    cut(network, bo)
    network.up = False
    wait(network, guests, 3)
    bo.leave()
    network.up = True
    bo.try_again()
    wait(network, guests, 3)
    assert (bo.room, len(ana.room.people)) == (None, 1)


@pytest.mark.parametrize("mode", ["dice-duel", "handlords-duel", "rpsls"])
def test_a_queue_pairs_two_and_a_rival_who_never_starts_can_be_called_off(network, mode):
    guests = ana, bo = network.guest("Ana"), network.guest("Bo")
    bo.find(mode)
    assert network.lobby.health()["all_queues"][mode] == 1
    ana.find(mode)
    ana.move_if_awaited()
    wait(network, guests, 29)
    assert refused(ana, CallOff()) is Fault.OUT_OF_PLACE
    wait(network, guests, 1)
    assert refused(bo, CallOff()) is Fault.OUT_OF_PLACE
    ana.ask(CallOff())
    assert (ana.session.result, ana.session.match.ending) == (Result(()), Ending.CALLED_OFF)


def test_a_game_that_the_rival_has_started_cannot_be_called_off(network):
    guests = ana, bo = playing(network, "cinco-dados")
    ana.move_if_awaited()
    wait(network, guests, 40)
    assert refused(bo, CallOff()) is Fault.OUT_OF_PLACE


def test_a_silent_drop_in_a_queue_pairs_nobody_with_their_own_ghost(network):
    ana = network.guest()
    ana.find("classic")
    network.lines[ana.url].tell = network.lines[ana.url].send = lambda text: None
    network.lines[ana.url].close = lambda: None
    wait(network, [ana], 20)
    assert (ana.queued_for, ana.room, network.lobby.queues()["classic"]) == ("classic", None, 1)


def test_a_drop_during_pairing_keeps_the_seat(network):
    ana, bo = network.guest("Ana"), network.guest("Bo")
    ana.find("dice-duel")
    bo.find("dice-duel")
    network.lines[ana.url].inbox.clear()
    cut(network, ana)
    wait(network, [ana, bo], 3)
    assert ana.session.match.your_turn


def test_someone_who_comes_back_too_late_is_told_that_they_lost(network):
    ana, bo = network.guest("Ana"), network.guest("Bo")
    for guest in (bo, ana):
        guest.ask(Find("classic"))
    cut(network, ana)
    bo.move_if_awaited()
    wait(network, [bo], 121)
    wait(network, [ana], 3)
    assert "lost that game" in ana.ending


def test_someone_who_ran_out_of_time_while_away_is_told_that_they_lost(network):
    ana, bo = network.guest("Ana"), network.guest("Bo")
    for guest in (bo, ana):
        guest.ask(Find("classic"))
    bo.move_if_awaited()
    wait(network, [ana, bo], 100)
    cut(network, ana)
    wait(network, [bo], 61)
    wait(network, [ana], 3)
    assert "lost that game" in ana.ending


def test_a_late_arrival_plays_next(network):
    ana, bo = playing(network, "rps-battle")
    cy = network.guest("Cy")
    cy.ask(Join(ana.room.code))
    bo.ask(Play("resign", 1))
    ana.ask(Start())
    cy.poll()
    assert cy.session.seat == 0


@pytest.mark.parametrize("goes", [Guest.leave, Guest.close])
def test_a_rematch_does_not_wait_for_someone_who_has_gone(network, goes):
    guests = ana, bo, cy = playing(network, "cinco-dados", 3)
    play_out(network, guests)
    for guest in (ana, bo):
        guest.ask(Rematch())
    goes(cy)
    ana.poll()
    assert (ana.session.match.number, len(ana.session.players)) == (2, 2)


def test_a_dice_rival_who_drops_without_starting_can_be_called_off(network):
    ana, bo = playing(network, "cinco-dados")
    cut(network, ana)
    wait(network, [bo], 31)
    bo.ask(CallOff())
    assert bo.session.match.ending is Ending.CALLED_OFF


def test_those_who_sit_out_wait_only_a_minute_for_a_game_that_everyone_dropped_from(network):
    guests = playing(network, "cinco-dados")
    cy = network.guest("Cy")
    cy.ask(Join(guests[0].room.code))
    for guest in guests:
        cut(network, guest)
    wait(network, [cy], 61)
    assert (cy.room.playing, cy.room.owner) == (False, cy.room.you)


def test_a_leave_and_a_search_that_a_dead_line_swallowed_are_sent_again(network):
    _, bo = party(network, "handlords")
    network.lines[bo.url].send = lambda text: None
    bo.leave()
    bo.find("classic")
    wait(network, [bo], 20)
    assert (bo.room, network.lobby.queues()["classic"]) == (None, 1)


def test_a_qr_code_is_only_for_a_room_and_not_too_often(network):
    assert refused(network.guest(), AskQr("http://a/")) is Fault.OUT_OF_PLACE
    (ana,) = party(network, "handlords", 1)
    assert refused(ana, AskQr("é")) is refused(ana, AskQr("a" * 161)) is Fault.MALFORMED
    ana.ask(AskQr("http://a/"))
    assert (len(ana.qr.rows), refused(ana, AskQr("http://a/"))) == (21, Fault.TOO_MANY)


def test_one_address_cannot_fill_the_server_with_empty_matches(network):
    def pair_and_drop(address):
        pair = [Rival(network.lobby, address=address) for _ in range(2)]
        replies = [each.ask(Find("classic")) for each in pair]
        for each in pair:
            each.line.close()
        return replies[1]

    for _ in range(100):
        pair_and_drop("10.0.0.1")
    assert len(network.lobby.rooms) == 32 and pair_and_drop("10.0.0.1").fault is Fault.FULL
    assert pair_and_drop("10.0.0.2").playing
    network.pass_time(120)
    network.pass_time(1)
    assert pair_and_drop("10.0.0.1").playing


REQUESTS = [
    Hello(2, "Cy", "token"),
    Status(),
    Rename("Di"),
    *(Find(mode) for mode in ("dice-duel", "handlords-duel")),
    *(Create(RoomSettings(game, computers=1)) for game in GAMES),
    *(Choose(RoomSettings(game, {"arena": "ring", "hints": "on"}, 1)) for game in GAMES),
    *(Play(move, 1) for move in ("roll", "lock 2", "fill chance", "hint", "resign", "pick R")),
    *(Join("BCDF"), AskQr("http://a/"), Emote(Phrase.OOPS), Leave()),
    *(Start(), PressButton(), Ready(), CallOff(), Rematch()) * 2,
]


@pytest.mark.parametrize("seed", range(6))
def test_random_messages_break_nothing_and_the_journal_follows(tmp_path, seed, caplog):
    rng = random.Random(seed)
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        bystanders = playing(network, "cinco-dados", computers=1)
        lines = [network.lines[each.url] for each in party(network, GAMES[seed % 3], 3)]
        for _ in range(2500):
            at, message = rng.randrange(3), codec.encode(rng.choice(REQUESTS))
            member = network.lobby.members.get(lines[at])
            room = next((each for each in network.lobby.rooms if member in each.members), None)
            if room and room.matches and "stage" in message:
                message["stage"] = room.matches[0].stage
            if "code" in message:
                message["code"] = rng.choice([*network.lobby.matchmaker._by_code][1:] or ["BCDF"])
            if rng.random() < 0.02:
                lines[at].close()
                lines[at] = Line(network.lobby)
                message = codec.encode(Hello(2, "Ed", member and member.token))
            elif rng.random() < 0.3:
                message = mutated(message, rng)
            before = (room.settings, [len(each.moves) for each in room.matches]) if room else None
            if not network.lobby.receive(lines[at], json.dumps(message)) and room:
                assert (room.settings, [len(each.moves) for each in room.matches]) == before
            network.pass_time(rng.choice((0, 0, 0, 0.1, 2)))
            for guest in bystanders:
                guest.move_if_awaited()
        assert all(guest.session is None or not guest.session.match.ending for guest in bystanders)
        rooms = {room.number: room.writer.written for room in network.lobby.rooms}
        network.crash()
        assert {room.number: room.writer.written for room in network.lobby.rooms} == rooms
    assert [record for record in caplog.records if record.levelname != "INFO"] == []


def test_messages_survive_the_wire():
    assert [protocol.read_request(json.loads(codec.dumps(each))) for each in REQUESTS] == REQUESTS
