from datetime import date, timedelta

import pytest

from games.core.thinking import finish
from games.progress import daily
from games.rps_battle.puzzles.books import puzzle_for
from games.rps_battle.puzzles.proof import Prover
from tests.devices import HANDLORDS, Device

DAY = date(2027, 3, 14)


def days(count, step=1):
    return [DAY + timedelta(days=step * number) for number in range(count)]


def play(device, offset=0, score=1):
    day = DAY + timedelta(days=offset)
    device.results.note("handlords", "stage", daily.facts_for(day, score))


def streaks(*offsets):
    device = Device()
    for offset in offsets:
        play(device, offset)
    return daily.streaks([device.handlords.daily], DAY)


def test_only_the_first_try_counts_even_if_it_is_given_up():
    results = Device().results
    counts = [results.begin_daily(HANDLORDS, DAY, each) for each in ("first", "second", "first")]
    assert counts == [True, False, True]


def test_of_two_devices_first_tries_the_one_finished_first_stands():
    ours, theirs = Device(), Device()
    play(theirs, score=1)
    play(ours, score=3)
    assert ours.take(theirs).handlords.daily.tries[DAY].score == 1


@pytest.mark.parametrize(
    ("offsets", "streak"),
    [
        ((-2, -1, 0), 3),
        ((-2, -1), 2),  # Today is not over.
        ((-3, -2), 0),
        ((-3, -2, 0), 1),  # One missed day ends it.
        ((0, -2, -1), 3),  # Yesterday's game was finished late.
        ((-1, 0, 1), 3),  # It is tomorrow already on another device.
        ((3, 4, 5), 0),  # A clock was wrong.
        ((-1, 0, 900), 2),  # It was once far ahead.
    ],
)
def test_the_streak(offsets, streak):
    assert streaks(*offsets).current == streak


def test_the_longest_streak_leaves_out_days_that_have_not_come():
    assert streaks(*range(-400, -100), 0, *range(50, 450)) == (1, 300)


def test_every_days_puzzle_can_be_solved_and_few_come_twice():
    for day in days(40, step=37):
        puzzle = puzzle_for(day)
        assert finish(Prover(puzzle.mode).fewest_moves(puzzle.position, 5)) == puzzle.moves
    assert len(set(map(puzzle_for, days(720)))) == 720
    assert [puzzle_for(day).is_case for day in days(9)].count(True) == 3
