"""Handlords on a server, over lines that are slow and uneven."""

import random
from itertools import pairwise

import pytest

from games.core.contract import Gesture
from games.handlords.surge import ARMED, Surge
from games.online.protocol import (
    Choose,
    Ending,
    HoldButton,
    PressButton,
    Ready,
    RoomSettings,
    Start,
)
from tests.online.parties import cut, only_match, party, play_until, playing, wait
from tools.fake_network import Network

LONG = {"arena": "spiral", "best-of": "3"}


def has_caught_up(guests):
    return all(each.session.result and each.session.played == each.session.heard for each in guests)


def assert_all_on_the_servers_arena(network, guests):
    play_until(network, guests, lambda: has_caught_up(guests))
    state = only_match(network).state
    assert state.result and only_match(network).moves
    for guest in guests:
        assert (guest.session.state.round.cells, guest.session.state.wins) == (
            state.round.cells,
            state.wins,
        )


def running(network, people=2):
    guests = playing(network, "handlords", people, options=LONG)
    play_until(network, guests, lambda: guests[0].session.played > 30)
    return guests


@pytest.mark.parametrize("seed", range(3))
def test_with_slow_round_trips_and_jitter_play_is_smooth_and_ends_on_the_servers_arena(
    network, seed
):
    guests, rng = party(network, "handlords", 4, options=LONG), random.Random(seed)
    network.delay = lambda: 0.075 + rng.uniform(-0.05, 0.05)
    for guest in guests:
        cut(network, guest)
    wait(network, guests, 4)
    guests[0].request(Start())
    wait(network, guests, 1)
    frames = {guest: [] for guest in guests}
    while not has_caught_up(guests):
        for guest in guests:  # Each has its frames at another moment.
            network.pass_time(1 / 60)
            guest.move_if_awaited()
            session = guest.session
            frames[guest].append((session.played, session.is_running, only_match(network).ticks))
    for seen in frames.values():
        steps = [after[0] - before[0] for before, after in pairwise(seen) if before[1]]
        assert steps.count(1) > 0.995 * len(steps) > 500 and max(steps) <= 2
        assert max(server - played for played, _, server in seen) <= 5
    assert_all_on_the_servers_arena(network, guests)


def test_what_is_sent_is_presses_and_not_arenas(network):
    ana, bo = running(network)
    ana.session.press()
    network.pass_time()
    assert network.lines[bo.url].inbox[-1].replace(str(bo.session.heard), "N", 1) == (
        '{"type":"tick","tick":N,"presses":[0]}'
    )


def test_someone_who_drops_catches_up_and_a_stalled_line_recovers(network):
    guests = ana, bo, cy = running(network, 3)
    cut(network, bo)
    play_until(network, [ana], lambda: ana.session.played > 200)
    play_until(network, guests, lambda: ana.session.played > 260)
    assert all(each.session.heard - each.session.played < 5 for each in (bo, cy))
    assert_all_on_the_servers_arena(network, guests)


def test_the_last_one_left_wins(network):
    guests = ana, bo, cy = running(network, 3)
    ana.leave()
    wait(network, guests, 1)
    assert cy.session.result is None
    bo.leave()
    cy.poll()
    assert (cy.session.result.winners, cy.session.match.ending) == ((2,), Ending.LEFT)


def test_two_who_are_ready_wait_half_a_minute_for_a_third(network):
    guests = ana, bo, _ = playing(network, "handlords", 3)
    for guest in (ana, bo):
        guest.ask(Ready())
        guest.ask(PressButton())
    wait(network, guests, 32)
    assert ana.session.heard == 0
    wait(network, guests, 2)
    assert ana.session.heard and only_match(network).moves == []


def test_after_a_crash_the_round_is_played_again_and_earlier_ones_stand(tmp_path):
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        guests = ana, _ = running(network)
        play_until(network, guests, lambda: ana.session.state.number == 2)
        play_until(network, guests, lambda: ana.session.state.round.ticks_played > 40)
        wins = list(ana.session.state.wins)
        network.crash(1000)
        wait(network, guests, 3)
        play_until(network, guests, lambda: not ana.session.is_catching_up)
        assert (ana.session.state.wins, ana.session.state.round.ticks_played) == (wins, 0)
        assert_all_on_the_servers_arena(network, guests)


SURGES = {"arena": "spiral", "best-of": "1", "surges": "on"}


def test_surges_reach_everyone_in_order_and_a_dropped_line_fires_none(network):
    guests = playing(network, "handlords", options=SURGES)
    play_until(network, guests, lambda: guests[0].session.played > 30)
    surges = only_match(network).state.round.surges
    for guest in guests:
        guest.request(HoldButton(Gesture.HOLD))
    wait(network, guests, 1)
    network.pass_time(0.5)
    assert all(surge.charge >= ARMED for surge in surges)
    cut(network, guests[1])
    for request in (HoldButton(Gesture.LET_GO), PressButton()):
        guests[0].request(request)
    network.pass_time(0.1)
    assert surges[0].wave.thirds == 2 and surges[1] == Surge()
    assert_all_on_the_servers_arena(network, guests)


def test_a_game_with_surges_does_not_start_for_a_client_that_cannot_follow_it(network, monkeypatch):
    monkeypatch.setattr("games.online.protocol.FEATURES", ("big-rooms",))
    guests = playing(network, "handlords", options=SURGES)
    assert not guests[0].room.playing and "too old" in guests[0].refusal
    guests[0].ask(Choose(RoomSettings("handlords")))
    guests[0].ask(Start())
    assert guests[0].room.playing
