import itertools
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.real_time import replay
from games.handlords import sessions
from games.handlords.arena import WALL
from games.handlords.conquest import rivals
from games.handlords.conquest import stage as stage_files
from games.handlords.conquest.rules import Attempt, ConquestRules
from games.handlords.conquest.stage import Measure, Region, Star, stages
from games.handlords.conquest.stars import Conquered
from games.handlords.goals import Defeat, Goal
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol
from tests.devices import Device
from tools.bench.conquest import played

ROCK, PAPER, SCISSORS = Symbol
STAGES = stages()


def test_there_are_four_regions_each_ending_in_a_boss_and_each_with_a_way_round_a_stage():
    assert len(STAGES) >= 24
    for region in Region:
        own = [stage for stage in STAGES.values() if stage.region is region]
        assert [stage.is_boss for stage in own] == [False] * (len(own) - 1) + [True]
        assert len(own[-1].after) == 2


def test_winning_whatever_comes_next_opens_every_stage():
    conquered = Conquered()
    assert [key for key, stage in STAGES.items() if conquered.is_open(stage)] == ["first-turn"]
    while stage := conquered.next_stage():
        conquered = conquered.plus(stage, [0])
    assert conquered.total == len(STAGES)


def test_stars_from_several_attempts_add_up_and_none_is_lost():
    stage = STAGES["thrift"]
    assert Conquered().plus(stage, (0, 2)).plus(stage, (0, 1)).plus(stage, (0,)).total == 3
    with pytest.raises(ValueError, match="star"):
        Conquered({"thrift": (0, 3)})


@pytest.mark.parametrize("key", STAGES)
def test_the_thinker_can_earn_each_star(key):
    rng, earned = random.Random(key), set()
    for _ in range(60):
        earned.update(played(STAGES[key], "thinker", rng).stars)
        if len(earned) == 3:
            break
    assert earned == {0, 1, 2}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("goal: win", "goal: dance"), "dance"),
        (("goal: win", "goal: reach"), "flag"),
        (("rivals: albert", "rivals: albert chloe"), "a start for"),
        (("rivals: albert", "rivals: nobody"), "nobody"),
        (("seconds: 40", "second: 40"), "'seconds' is missing"),
        (("coach:", "couch:"), "'couch' is no field"),
        (("#A", "#?"), "unknown character"),
    ],
)
def test_a_fault_in_a_stages_file_is_named(change, fault):
    text = stage_files.paths()[0].read_text(encoding="utf-8").replace(*change)
    with pytest.raises(ValueError, match=f"stage mine: .*{fault}"):
        stage_files.parse("mine", text)


def to_the_end(attempt, presses=()):
    while attempt.result is None:
        attempt.step([0] * presses.count(attempt.round.ticks_played))
    return attempt


def test_presses_past_the_budget_do_nothing():
    attempt = Attempt(STAGES["breakout"], 1)
    attempt.step([0, 0, 0, 0])
    assert (attempt.round.symbol(0), attempt.presses, attempt.presses_left) == (SCISSORS, 2, 0)


def test_a_gate_is_wall_until_its_second():
    stage = STAGES["floodgate"]
    attempt = Attempt(stage, 1)
    for _ in range(stage.gate_seconds * 15):
        assert {attempt.round.cells[cell] for cell in stage.gate} == {WALL}
        attempt.step([])
    assert WALL not in {attempt.round.cells[cell] for cell in stage.gate} and attempt.losses == 0


@pytest.mark.parametrize(
    ("goal", "defeat"),
    [
        (Goal.WIN, Defeat.OUT_OF_TIME),
        (Goal.LAST, None),
        (Goal.REACH, Defeat.OUT_OF_TIME),
        (Goal.HOLD, Defeat.OUT_OF_TIME),
        (Goal.GUARD, Defeat.FLAG_LOST),
    ],
)
def test_doing_nothing_behind_a_gate_only_lasts(goal, defeat):
    attempt = to_the_end(
        Attempt(replace(STAGES["floodgate"], goal=goal, seconds=2, hold_seconds=1), 1)
    )
    assert (attempt.defeat, bool(attempt.stars)) == (defeat, defeat is None)


def test_a_flag_of_ones_own_is_held_for_just_as_long_as_is_asked_and_stars_are_exact():
    stage = STAGES["floodgate"]
    own = (stage.arena.cells.index(0),)
    stars = (Star(Measure.SECONDS, 2), Star(Measure.PRESSES, 1))
    holding = replace(stage, goal=Goal.HOLD, hold_seconds=2, flag=own, stars=stars)
    attempt = to_the_end(Attempt(holding, 1), presses=[3, 9])
    assert (attempt.round.ticks_played, attempt.stars) == (30, (0, 1))


@given(st.sampled_from(list(STAGES)), st.sets(st.integers(0, 300), max_size=12))
def test_an_attempt_ends_in_time_and_its_record_plays_the_same_again(key, presses):
    device = Device()
    session = sessions.begin_stage(device.results, random.Random(1), STAGES[key])
    while session.result is None:
        session.step([0] if session.ticks in presses else [])
    *_, again = replay(ConquestRules(), session.record)
    assert session.ticks <= 15 * STAGES[key].seconds
    assert (again.round.cells, again.stars) == (session.state.round.cells, session.state.stars)
    assert device.handlords.conquered.stars_of(STAGES[key]) == again.stars


class Duel:
    def __init__(self, mind):
        self.mind, self.theirs = mind(Difficulty.NORMAL), ROCK

    def hold(self, yours, ticks):
        """What the rival shows after each of these ticks."""
        shown = []
        for _ in range(ticks):
            self.theirs = self.mind.choose(self.theirs, yours)
            shown.append(self.theirs)
        return shown

    def hold_until_they_turn(self, yours):
        before = self.theirs
        return next(tick for tick in range(1, 200) if self.hold(yours, 1) != [before])


def test_echo_takes_your_symbol_a_second_later():
    duel = Duel(rivals.Copier)
    assert (
        duel.hold(PAPER, 5) + duel.hold(SCISSORS, 20) == [ROCK] * 14 + [PAPER] * 5 + [SCISSORS] * 6
    )


def test_fausto_pounces_on_an_answer_to_his_feint():
    duel = Duel(rivals.Feinter)
    duel.hold_until_they_turn(PAPER)
    assert (duel.theirs, duel.hold(SCISSORS, 1)) == (PAPER, [ROCK])


def test_ignored_fausto_goes_back_twice_and_then_goes_on():
    shown = [symbol for symbol, _ in itertools.groupby(Duel(rivals.Feinter).hold(PAPER, 200))]
    assert shown == [ROCK, PAPER, ROCK, PAPER, ROCK, PAPER, SCISSORS]


def test_greta_shows_her_turn_coming_and_cannot_change_her_mind():
    duel = Duel(rivals.WinderUp)
    while not duel.mind.wind_up:
        duel.hold(ROCK, 1)
    assert (duel.hold_until_they_turn(SCISSORS), duel.theirs) == (rivals.WIND_UP_TICKS - 1, PAPER)


@pytest.mark.parametrize(
    ("second_answer", "is_parried"), [(9, True), (11, True), (12, False), (6, False)]
)
def test_hugo_parries_only_an_answer_as_fast_as_the_last(second_answer, is_parried):
    duel = Duel(rivals.Listener)
    duel.hold_until_they_turn(ROCK)
    duel.hold(ROCK, 9)
    assert duel.hold_until_they_turn(SCISSORS) > rivals.FOOLED_TICKS
    duel.hold(SCISSORS, second_answer)
    assert (duel.hold_until_they_turn(PAPER) == 1) == is_parried


def test_a_rival_who_starts_asleep_first_turns_when_the_stage_says():
    stage = STAGES["first-turn"]
    attempt = Attempt(stage, 1)
    first = attempt.round.symbol(1)
    while attempt.round.symbol(1) is first:
        attempt.round.step([])
    assert attempt.used(Measure.SECONDS) in (stage.asleep_seconds, stage.asleep_seconds + 1)
