"""The Cup, on a fake network, with guests who play as each game's Easy computer does."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.record import Result
from games.online.cup import ROUNDS, points_for
from games.online.protocol import (
    CupPhase,
    GiveSeat,
    Join,
    Pick,
    Ready,
    Remove,
    Start,
    Stop,
    WatchMatch,
)
from tests.online.parties import CUP_STEP, cut, play_to, play_until, playing, wait
from tools.fake_network import Network


def room_of(network):
    (room,) = network.lobby.rooms
    return room


def skip_to_event(network, guests, event):
    room_of(network).cup._brief(event)
    return play_to(network, guests, CupPhase.PLAYING)


@given(st.lists(st.integers(0, 3), min_size=2, max_size=6))
def test_a_better_place_earns_more_from_two_points_to_ten(scores):
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    points = points_for(Result(winners, tuple(scores)), len(scores))
    for score, earned in zip(scores, points, strict=True):
        assert all((score > b) == (earned > p) for b, p in zip(scores, points, strict=True))
    assert 2 <= min(points) <= max(points) <= 10


def test_a_duel_pays_ten_and_two_or_six_each():
    assert [points_for(Result(each), 2) for each in ((1,), ())] == [[2, 10], [6, 6]]


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (5, 0), (1, 3)])
def test_everyone_plays_five_rounds_over_three_games_and_keeps_the_result(
    network, people, computers
):
    guests, saved = playing(network, "cup", people, computers=computers), []
    guests[0].on_finish = lambda record, result: saved.append((record.game, result))
    for number in range(ROUNDS):
        play_to(network, guests, CupPhase.PLAYING, number)
        assert all(each.session and not each.session.result for each in guests)
        if number < ROUNDS - 1:
            cup = play_to(network, guests, CupPhase.CHOOSING)
            assert len(set(cup.choices)) == 2
            assert cup.entrants[cup.chooser].points == min(each.points for each in cup.entrants)
    cup, rounds = play_to(network, guests, CupPhase.OVER), room_of(network).cup.saved.rounds
    games = [each.event.split()[0] for each in rounds]
    assert len(games) == ROUNDS and len(set(games)) == 3
    assert max(rounds[-1].points) > 10 >= max(max(each.points) for each in rounds[:-1])
    assert [game for game, _ in saved] == [*games, "cup"]
    assert saved[-1][1].scores == tuple(each.points for each in cup.entrants)
    assert not (guests[0].room.playing or any(each.trouble for each in guests))


@pytest.mark.parametrize(
    ("event", "people", "sizes", "partners"),
    [
        ("handlords open", 4, [4], 0),
        ("handlords open", 5, [3, 2], 0),
        ("handlords maze", 6, [3, 3], 0),
        ("rps-battle classic", 5, [2, 2, 2], 1),
        ("cinco-dados four", 6, [6], 0),
    ],
)
def test_tables(network, event, people, sizes, partners):
    skip_to_event(network, playing(network, "cup", people), event)
    matches = room_of(network).matches
    assert [len(each.players) for each in matches] == sizes
    assert sum(len(each.players) - len(each.people) for each in matches) == partners


def test_it_begins_once_all_are_ready_and_only_the_last_may_choose(network):
    guests = playing(network, "cup", 3)
    for guest in guests:
        assert guest.room.cup.phase is CupPhase.BRIEFING
        guest.ask(Ready())
    assert guests[-1].room.cup.phase is CupPhase.PLAYING
    cup = play_to(network, guests, CupPhase.CHOOSING)
    for guest in sorted(guests, key=lambda each: each.room.cup.you == cup.chooser):
        guest.ask(Pick(1))
        assert guest.refusals == (guest.room.cup.you != cup.chooser)
    assert guest.room.cup.event == cup.choices[1]


@pytest.mark.parametrize("event", ["rps-battle classic", "handlords open"])
def test_whoever_has_finished_watches_and_can_move_between_tables(network, event):
    guests = playing(network, "cup", 6)
    late = network.guest("Late")
    late.ask(Join(guests[0].room.code))
    cup = skip_to_event(network, [*guests, late], event)
    guests[0].ask(WatchMatch(cup.tables[-1].number))
    assert guests[0].refusals == 1
    for table in cup.tables[::-1]:
        play_until(network, [*guests, late], iter([False] * 9 + [True]).__next__, CUP_STEP)
        late.ask(WatchMatch(table.number))
        assert late.watched.match.number == table.number
    play_until(network, [*guests, late], lambda: any(each.watched for each in guests), CUP_STEP)
    done = next(each for each in guests if each.watched)
    assert done.session.result and not done.watched.result
    play_to(network, [*guests, late], CupPhase.CHOOSING)
    assert not any(each.trouble for each in (*guests, late))


def test_it_survives_crashes_drops_a_new_device_and_a_leaver(tmp_path):
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        guests, rng = playing(network, "cup", 5), random.Random(1)
        play_to(network, guests, CupPhase.PLAYING, 1)
        guests.pop().leave()
        lost, phone = guests.pop(), network.guest("New")
        phone.ask(Join(guests[0].room.code))
        cut(network, lost)
        guests[0].ask(GiveSeat(*(each.room.people[each.room.you].id for each in (lost, phone))))
        guests.append(phone)
        while guests[0].room.cup.phase is not CupPhase.OVER:
            play_until(network, guests, lambda: rng.random() < 0.004, CUP_STEP)
            room = room_of(network)
            before = room.cup.saved, [each.moves[: each.lasting_moves] for each in room.matches]
            network.crash()
            room = room_of(network)
            assert (room.cup.saved, [each.moves for each in room.matches]) == before
            wait(network, guests, 3)
        cup = phone.room.cup
        assert cup.rounds_played == ROUNDS and cup.you == 3 and cup.entrants[4].place == 5
        assert not any(each.trouble for each in guests)


def test_it_waits_while_everyone_is_away_and_the_owner_can_stop_it(network):
    guests = playing(network, "cup")
    for guest in guests:
        cut(network, guest)
    for _ in range(60):
        network.pass_time(1)
    assert room_of(network).cup.saved.phase is CupPhase.BRIEFING
    play_to(network, guests, CupPhase.PLAYING)
    owner = next(each for each in guests if each.room.you == each.room.owner)
    owner.ask(Stop())
    assert owner.room.cup is None and not owner.room.playing and network.lobby.load.total == 0
    owner.ask(Start())
    assert owner.room.cup.rounds_played == 0


def test_someone_removed_comes_back_only_to_watch(network):
    owner, _bo, cy = playing(network, "cup", 3)
    owner.ask(Remove(cy.room.people[cy.room.you].id))
    cy.ask(Join(owner.room.code))
    assert cy.room.cup.you is None
