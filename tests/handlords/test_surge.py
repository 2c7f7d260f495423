"""Surges, in a round between two people."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core import real_time
from games.core.contract import Gesture, Signal
from games.handlords import arena
from games.handlords.match import Fizzled, Landed, LetGo, Round
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol
from games.handlords.surge import ARMED, FLIGHT, FULL, LANDING, SurgeRound

HOLD, LET_GO, DROP = (Signal(0, gesture) for gesture in Gesture)
INPUTS = st.integers(0, 1) | st.builds(Signal, st.integers(0, 1), st.sampled_from(Gesture))


def duel(mine=Symbol.PAPER, kind=SurgeRound, seed=1):
    fought = kind(arena.built_in("campaign/halves"), (None, None), Difficulty.NORMAL, seed)
    fought.players[0].player_symbol = mine
    return fought


def hold(fought, ticks):
    for tick in range(ticks):
        fought.step([] if tick else [HOLD])


def won_by_a_surge(mine, ticks=FULL, taps=0):
    won = 0
    for seed in range(20):
        fought = duel(Symbol.PAPER, seed=1000 * seed)
        hold(fought, ticks)
        fought.players[0].player_symbol = mine.turned(-taps)
        fought.step([LET_GO, *[0] * taps])
        wave = fought.surges[0].wave
        while fought.surges[0].wave:
            fought.step()
        won += wave.hands_won / 20
    return won


def test_a_surge_wins_as_much_when_ahead_as_it_loses_when_answered():
    ahead, level, behind = map(won_by_a_surge, (Symbol.PAPER, Symbol.ROCK, Symbol.SCISSORS))
    assert ahead > 100 and abs(level) < 10 and behind == pytest.approx(-ahead, rel=0.1)


def test_a_longer_charge_lands_harder_and_each_turn_costs_a_third():
    full = won_by_a_surge(Symbol.PAPER)
    assert won_by_a_surge(Symbol.PAPER, ARMED) < full / 3
    assert won_by_a_surge(Symbol.PAPER, 10 * FULL) == pytest.approx(full, rel=0.1)
    shares = [won_by_a_surge(Symbol.PAPER, taps=taps) / full for taps in (1, 2, 3)]
    assert shares == pytest.approx([2 / 3, 1 / 3, 0], abs=0.1)


def test_a_charging_army_can_neither_turn_nor_advance():
    fought = duel()
    hold(fought, 1)
    held = fought.territory()
    for _ in range(30):
        assert fought.step([0]) == []
    assert fought.territory() == held and fought.symbol(0) is Symbol.PAPER


@pytest.mark.parametrize(
    ("ticks", "end", "events"),
    [(ARMED - 1, LET_GO, [Fizzled(0)]), (ARMED, LET_GO, [LetGo(0), Landed(0)]), (FULL, DROP, [])],
)
def test_only_an_armed_charge_that_is_let_go_lands(ticks, end, events):
    fought = duel()
    hold(fought, ticks)
    seen = [fought.step([] if tick else [end]) for tick in range(FLIGHT + LANDING)]
    assert seen[0] + seen[FLIGHT] == [each for tick in seen for each in tick] == events


@given(st.integers(0, 99_999), st.lists(st.lists(st.integers(0, 1), max_size=2), max_size=60))
def test_with_no_surge_the_fight_is_the_usual_one(seed, ticks):
    usual, surging = (duel(kind=kind, seed=seed) for kind in (Round, SurgeRound))
    for presses in ticks:
        assert usual.step([*presses, HOLD, LET_GO]) == surging.step(presses)
    assert usual.cells == surging.cells


@given(st.lists(st.lists(INPUTS, max_size=3), max_size=40))
def test_inputs_come_back_from_their_moves_in_order(ticks):
    moves = [real_time.notation(at, each) for at, tick in enumerate(ticks) for each in tick]
    assert real_time.inputs_by_tick(moves) == {at: tick for at, tick in enumerate(ticks) if tick}
