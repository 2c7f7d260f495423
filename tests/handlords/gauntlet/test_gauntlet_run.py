"""The Gauntlet's arenas, its run and what is kept of it."""

import random
from datetime import date
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.session import LocalSession
from games.core.thinking import finish
from games.handlords import arena
from games.handlords.arena import EMPTY, WALL, WIDTH
from games.handlords.gauntlet import arenas, contract
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout, Rallied, Rival
from games.handlords.gauntlet.contract import DAILY, GAUNTLET
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.gauntlet.run import FIGHTS, Step
from games.handlords.gauntlet.session import BoutSession
from games.handlords.goals import Goal
from games.handlords.progress import PROGRESS, runs
from games.progress.local_games import LocalGames
from tests.devices import Device
from tools.gauntlet_players import EVERY_FEAT, Thinker, fight, play
from tools.human_timing import Masher

SEEDS = st.integers(0, 2**32)


def new_run(seed=1, level=1, feats=EVERY_FEAT):
    return LocalSession(GAUNTLET, contract.new_record(seed, level, feats))


def settle(session, *outcomes, route=0):
    for outcome in outcomes:
        session.send(0, f"go {route}")
        session.send(0, f"{outcome} 300 40")
        if session.state.step is Step.BOON:
            session.send(0, "take 0")
    return session.state


@given(SEEDS, st.sampled_from(arenas.GOALS), st.booleans())
def test_an_arena_is_connected_the_same_from_both_ends_and_can_be_won(seed, goal, is_boss):
    site = arenas.generate(seed, goal, is_boss=is_boss)
    shut = bytes(WALL if cell == EMPTY else cell for cell in site.arena.cells)
    floor = {at for at, cell in enumerate(shut) if cell != WALL}
    assert arena.reachable(shut, shut.index(0)) == floor >= {*site.flag, *site.havens}
    assert {22 * WIDTH - 1 - at for at in floor} == floor
    assert {shut[at] for at in site.flag} == {Goal.GROUND: set(), Goal.GUARD: {0}}.get(goal, {1})
    assert 20 <= site.seconds <= 60 and site.gate_seconds < site.seconds
    # By the first rival's measure, and with taps alone.
    rival = Rival("bram", ("clock",), ((),), 105, 65, 38, 9, -1)
    bout = Bout(site, rival, (), seed)
    assert not fight(bout, Thinker(bout, random.Random(1), surges=False)).defeat


@given(SEEDS, st.sampled_from([*HABITS]), st.sets(st.sampled_from([*BOONS])))
def test_any_boons_against_any_habit_end_in_time_and_leave_the_walls_alone(seed, habit, boons):
    site, rng = arenas.generate(seed, Goal.GROUND), random.Random(seed)
    bout = Bout(site, Rival("bram", (habit, "brute"), ((), ()), 200, 65, 24, 5, -1), boons, seed)
    fight(bout, rng.choice([Thinker, Masher])(bout, rng))
    walls = {at for at, cell in enumerate(bout.round.cells) if cell == WALL} - {*site.gate}
    assert walls == {at for at, cell in enumerate(site.arena.cells) if cell == WALL}
    assert bout.ticks_left >= 0


@given(SEEDS, st.lists(st.booleans(), min_size=30, max_size=30), st.booleans())
def test_a_run_always_offers_two_fights_and_three_new_boons(seed, outcomes, is_all_open):
    session = new_run(seed, feats=EVERY_FEAT if is_all_open else ())
    for is_won in [True, True, *outcomes]:
        if session.state.is_over:
            break
        first, second = session.state.routes()
        assert first.rival != second.rival and first.reward != second.reward
        assert (first.rival in BOSSES) == (session.state.wins % 3 == 2)
        session.send(0, "go 1")
        session.send(0, "won 300 0" if is_won else "lost 300 0")
        if (run := session.state).step is Step.BOON:
            offers = run.offers()
            assert len({*offers} - {*run.boons}) == 3
            assert all(BOONS[key].is_open(run.feats) for key in offers)
            session.send(0, "take 0")
    assert session.state.is_over == (session.state.wins == FIGHTS or not session.state.lives)


def test_a_loss_costs_a_life_and_a_fierce_rival_gives_one_back():
    session = new_run()
    before = session.state.routes()
    run = settle(session, "lost")
    assert (run.lives, run.wins) == (2, 0) and not {*run.routes()} & {*before}
    assert [route.is_fierce for route in run.routes()] == [False, True]
    assert settle(session, "won", route=1).lives == 3
    assert settle(session, "lost", "lost", "lost").step is Step.LOST


def test_each_level_adds_its_hardship():
    def terms(level):
        run = new_run(level=level).state
        rival = run.rival_on(run.routes()[0])
        return rival.warning, rival.boons, run.lives, rival.might

    for level in range(2, 6):
        changed = [a != b for a, b in zip(terms(level - 1), terms(level), strict=True)]
        assert changed == [each == level for each in range(2, 6)]


def test_a_boss_rallies_once_with_a_new_habit_and_boon():
    session = new_run()
    settle(session, "won", "won")
    session.send(0, "go 0")
    bout, events = session.state.bout(), []
    player, (first, second) = Thinker(bout, random.Random(1)), BOSSES["garza"].phases
    while not bout.result:
        events += bout.step(player())
    assert events.count(Rallied()) == 1 and bout.habit.key == second.habit
    assert [boon.key for boon in bout.round.boons[1]] == [first.boon, second.boon]


@pytest.mark.parametrize("ticks", [7, 100, 131])
def test_a_fight_that_is_cut_off_comes_back_as_it_was_under_a_second_ago(ticks):
    device, record, seen = Device(), contract.new_record(5, 1, ()), []
    session = LocalGames(device.results, GAUNTLET, PROGRESS).open(record)
    session.send(0, "go 0")
    played = BoutSession(session.state, session.play)
    player, last_input = Thinker(played.state, random.Random(1)), 0
    for tick in range(ticks):
        played.step(inputs := player())
        seen.append(bytes(played.state.round.cells))
        last_input = tick + 1 if inputs else last_input
    later = Device(device.backend.documents)
    saved = LocalGames(later.results, GAUNTLET, PROGRESS).unfinished()
    again = BoutSession(GAUNTLET.replay(saved), print)
    finish(again.catching_up())
    reached = again.state.round.ticks_played
    assert max(last_input, ticks - 14) <= reached and again.state.round.cells == seen[reached - 1]


@pytest.mark.parametrize(
    "moves",
    ["take fuse", "go bram", "go nobody clock hold wit 0 1", "GO;at 0", "GO;at 5;at 5",
     "GO;at 9999", "GO;at 5 jump", "GO;won 0 0", "GO;won 5 0;take nothing", "GO;won x 0",
     "quit;quit"],
)  # fmt: skip
def test_an_impossible_move_is_refused(moves):
    moves = moves.replace("GO", "go bram clock hold wit 0 1").split(";")
    record = contract.new_record(1, 1, ())
    GAUNTLET.replay(record.plus(*moves[:-1]))
    with pytest.raises(ValueError):
        GAUNTLET.replay(record.plus(*moves))


def test_a_win_opens_a_level_boons_and_the_habits_that_were_beaten():
    device = Device()
    session = LocalGames(device.results, GAUNTLET, PROGRESS).open(contract.new_record(1, 1, ()))
    run = settle(session, "lost", *["won"] * FIGHTS)
    career = Device().take(device).handlords.gauntlet
    beaten = {habit for each in run.fought[1:] for habit in each.route.habits}
    assert career.level_open == 2 and "gauntlet" in device.handlords.trophies
    assert {key for key, habit in HABITS.items() if habit.is_open(career.feats)} == beaten
    assert BOONS["daredevil"].is_open(career.feats) and not BOONS["boots"].is_open(career.feats)


def test_half_of_the_boons_are_there_at_first_and_play_can_open_the_rest():
    assert sum(boon.is_open(()) for boon in BOONS.values()) == len(BOONS) // 2
    unseen = set(EVERY_FEAT)
    players = (("thinker", 2), ("thinker_no_surge", 2), ("eager", 1))
    for seed, (name, level) in product(range(20), players):
        if unseen:
            unseen -= {*runs.summary_of(play(name, seed, level)).feats}
    assert not unseen


def test_the_daily_is_three_fights_which_score_and_open_no_level():
    device, day = Device(), date(2027, 3, 14)
    record = contract.daily_record(day)
    assert record.setup == contract.daily_record(day).setup
    assert record.seed != contract.daily_record(date(2027, 3, 15)).seed
    session = LocalGames(device.results, DAILY, PROGRESS).open(record)
    session.mark(runs.COUNTS, "yes")
    run = settle(session, "won", "lost", "won", "won")
    seconds_left = sum(each.route.site.seconds - 20 for each in run.fought if each.is_won)
    assert device.handlords.daily.tries[day].score == 300 + seconds_left + 2 * 50
    assert device.handlords.gauntlet.level_open == 1 and not device.handlords.trophies
