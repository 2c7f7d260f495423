"""Each habit does what the collection says of it, and gives itself away."""

from itertools import pairwise

import pytest

from games.handlords.gauntlet import arenas
from games.handlords.gauntlet.bout import Bout, Rival
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.run import SIEGE_PACE
from games.handlords.goals import Goal
from games.handlords.match import Fizzled, LetGo
from games.handlords.surge import ARMED, FLIGHT, FULL
from tests.handlords.gauntlet.bouts import (
    BEAT,
    HOLD,
    LET_GO,
    PAPER,
    ROCK,
    SCISSORS,
    WARNING,
    bout,
    wait,
)


def until(fight, done, *inputs):
    """Return the ticks that it took, with the events of each."""
    ticks, cells = [], bytes(fight.round.cells)
    while not ticks or not done():
        ticks.append(fight.step(() if ticks else inputs))
        fight.round.cells[:] = cells
        assert len(ticks) < 500
    return ticks


def next_turn(fight, *inputs):
    theirs = fight.other.symbol
    return len(until(fight, lambda: fight.other.symbol is not theirs, *inputs))


def next_tell(fight, *inputs):
    return len(until(fight, lambda: fight.other.coming is not None, *inputs))


def answer(fight):
    return [0] * ((fight.other.symbol.turned() - fight.you.symbol) % 3)


def gaps(fight, count):
    return [next_turn(fight, *answer(fight)) for _ in range(count)]


@pytest.mark.parametrize("habit", HABITS)
def test_every_habit_shows_its_tell_to_someone_who_only_answers(habit):
    fight = bout(habit=habit, mine=ROCK)
    told = 0
    for tick in range(300):
        wait(fight, 1, *answer(fight) * (tick % 7 == 0))
        told += fight.other.coming is not None
    assert 0 < told < 200


@pytest.mark.parametrize("step", [1, -1])
def test_the_clock_keeps_its_beat_and_its_way_round(step):
    fight = bout(habit="clock", step=step)
    assert len(set(gaps(fight, 4))) == 1 and fight.other.symbol is ROCK.turned(4 * step)


def test_the_dozer_keeps_no_beat_and_the_hastener_speeds_up_five_times():
    assert len(set(gaps(bout(habit="dozer"), 6))) > 3
    found = gaps(bout(habit="hastener"), 6)
    assert all(a > b for a, b in pairwise(found[:5])) and found[5] == found[0]


def test_the_hothead_turns_back_as_soon_as_it_is_hurt_and_in_the_end_anyway():
    assert next_turn(bout(habit="hothead", havens=dict.fromkeys(range(960), ROCK))) == 3 * BEAT + 1
    fight = bout(habit="hothead", mine=SCISSORS)
    wait(fight, 2 * BEAT)
    assert fight.other.symbol is ROCK and fight.other.coming is not None
    assert next_turn(fight, 0, 0) < 20 and fight.other.symbol is SCISSORS


@pytest.mark.parametrize(("step", "reply"), [(1, SCISSORS), (-1, ROCK)])
def test_the_echo_replies_always_as_late(step, reply):
    fight = bout(habit="echo", step=step)
    wait(fight, 100)
    delay = next_turn(fight, 0)
    assert fight.other.symbol is reply and next_turn(fight, 0) == delay > 15


def test_the_winder_beats_what_you_held_when_it_began():
    fight = bout(habit="winder")
    next_tell(fight)
    assert next_turn(fight, 0, 0) == 2 * WARNING and fight.other.symbol is SCISSORS


@pytest.mark.parametrize(("presses", "then"), [(0, ROCK), (1, ROCK), (2, PAPER)])
def test_the_feinter_goes_back_unless_you_press(presses, then):
    fight = bout(habit="feinter")
    next_turn(fight)
    assert fight.you.standing == 0 and fight.other.coming is not None
    until(fight, lambda: fight.other.coming is None, *[0] * presses)
    assert fight.other.symbol is then and fight.you.standing == (-1 if presses else 1)


def test_the_listener_parries_only_an_answer_as_slow_as_the_last():
    def rest_after(fight, ticks):
        wait(fight, ticks)
        return next_turn(fight, 0, 0)

    fight = bout(habit="listener")
    next_turn(fight)
    first, same, slower = (rest_after(fight, ticks) for ticks in (6, 6, 10))
    assert same == 1 and min(first, slower) > 2 * BEAT


def test_the_sentry_answers_a_charge_and_then_rests():
    fight = bout(habit="sentry")
    wait(fight, BEAT // 2)
    assert next_turn(fight, HOLD) < ARMED + WARNING and fight.you.standing == -1
    assert next_turn(fight, LET_GO, 0, 0, HOLD) > BEAT + WARNING


@pytest.mark.parametrize(("taps", "standing"), [(0, -1), (2, 1)])
def test_the_ambusher_beats_what_you_charged(taps, standing):
    fight = bout(habit="ambusher")
    wait(fight, FULL, HOLD)
    wait(fight, FLIGHT, LET_GO, *[0] * taps)
    assert fight.you.standing == standing and fight.other.symbol is SCISSORS


def test_the_brute_turns_as_it_lets_go_and_the_trickster_as_its_second_charge_lands():
    brute, trickster = bout(habit="brute"), bout(habit="trickster")
    assert LetGo(1) in until(brute, lambda: brute.you.standing < 0)[-1]
    ticks = until(trickster, lambda: trickster.you.standing < 0)
    assert any(Fizzled(1) in events for events in ticks) and LetGo(1) in ticks[-FLIGHT]


def test_a_slowed_tricksters_first_charge_is_still_empty():
    fight = bout("molasses", habit="trickster")
    ticks = until(fight, lambda: fight.you.standing < 0)
    assert any(Fizzled(1) in events for events in ticks)


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("inputs", [[], [0], [0, HOLD]])
def test_no_boon_guards_a_flag_for_someone_who_then_does_nothing(habit, inputs):
    site = arenas.generate(3, Goal.GUARD)
    rival = Rival("bram", (habit,), ((),), 200, SIEGE_PACE, BEAT, WARNING, -1)
    fight = Bout(site, rival, ("anchor", "origami", "parry"), 1)
    while not fight.result:
        fight.step([] if fight.round.tick else inputs)
    assert fight.defeat
