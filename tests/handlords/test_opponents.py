from dataclasses import astuple, replace
from itertools import pairwise

import pytest

from games.handlords.campaign import LEVELS
from games.handlords.generator import Generator, xorshift
from games.handlords.match import Turned
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI, TUNINGS, Difficulty
from games.handlords.player import Army, Symbol

pytestmark = pytest.mark.parametrize("first_tick", [0, 65500])


def turns(opponent, first_tick, ticks, difficulty=Difficulty.NORMAL, losses=0):
    """The ticks since the start at which an opponent turns, and which way."""
    generator, tuning = Generator(9), TUNINGS[difficulty]
    me = Army(last_rot=first_tick, rot_period=opponent.first_period(generator, tuning))
    found = {}
    for elapsed in range(1, ticks + 1):
        tick, me.tick_losses = (first_tick + elapsed) % 65536, losses
        if steps := opponent.decide(me, tick, generator, tuning):
            me.turn(tick, steps)
            found[elapsed] = steps
            assert me.last_rot == tick
            assert all(0 <= byte < 256 for byte in astuple(replace(me, last_rot=0)))
    return found


def waits(found):
    return [later - earlier for earlier, later in pairwise([0, *found])]


def test_albert_waits_from_15_to_100_ticks(first_tick):
    found = turns(ALBERT, first_tick, 70_000)
    assert set(waits(found)) == set(range(15, 101))
    assert set(found.values()) == {1}


def test_beatrix_turns_every_60_ticks(first_tick):
    assert turns(BEATRIX, first_tick, 200) == {60: 1, 120: 1, 180: 1}


@pytest.mark.parametrize(
    ("difficulty", "losses", "threshold"),
    [("normal", 0, 0), ("normal", 4, 4), ("normal", 200, 15), ("hard", 0, 1), ("hard", 16, 16)],
)
def test_chloe_turns_back_when_a_fresh_draw_is_under_her_losses(
    first_tick, difficulty, losses, threshold
):
    state, expected = Generator(9).rng16, {}
    for elapsed in range(1, 1001):
        state = xorshift(state)
        if state & 0x3F < threshold:
            expected[elapsed] = -1
    assert turns(CHLOE, first_tick, 1000, difficulty, losses) == expected


def test_chloe_rests_on_easy_but_only_after_a_turn(first_tick):
    first, *later = waits(turns(CHLOE, first_tick, 3000, "easy", losses=15))
    assert first < 30
    assert min(later) == 30


@pytest.mark.parametrize(
    ("difficulty", "expected"),
    [
        ("easy", [48, 40, 32, 24, 20, 20]),
        ("normal", [30, 18, 12, 12, 12, 12]),
        ("hard", [26, 19, 14, 10, 10, 10]),
    ],
)
def test_dimitri_speeds_up_to_his_limit(first_tick, difficulty, expected):
    found = turns(DIMITRI, first_tick, 300, difficulty)
    assert waits(found)[:6] == expected
    assert set(found.values()) == {1}


def test_only_living_opponents_turn(first_tick):
    match = LEVELS[4].start(Difficulty.NORMAL, 1)
    match.tick = match.players[3].last_rot = first_tick
    match.cells[match.cells.index(1)] = 0
    events = [event for _ in range(65) for event in match.step()]
    assert Turned(3) in events
    assert Turned(1) not in events
    assert match.symbol(1) is Symbol.ROCK
