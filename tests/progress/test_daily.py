from datetime import date, timedelta

import pytest

from games.core.thinking import finish
from games.handlords.conquest.daily import stage_for
from games.handlords.conquest.rules import Attempt
from games.handlords.conquest.stage import stages
from games.progress.daily import Diary, Try
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import puzzle_for

DAY = date(2027, 3, 14)


def days(count, step=1):
    return [DAY + timedelta(days=step * number) for number in range(count)]


def played_on(*offsets):
    diary = Diary()
    for offset in offsets:
        diary = diary.finished(DAY + timedelta(days=offset), "game", Try("a", 1))
    return diary


def test_only_the_first_try_counts_even_if_it_is_given_up():
    diary = Diary().begun(DAY, "game", "first").begun(DAY, "game", "second")
    assert diary.finished(DAY, "game", Try("second", 9)) == diary
    done = diary.finished(DAY, "game", Try("first", 2))
    assert done.finished(DAY, "game", Try("first", 3)).try_at(DAY, "game") == Try("first", 2)


@pytest.mark.parametrize(
    ("offsets", "streak"),
    [
        ((-2, -1, 0), 3),
        ((-2, -1), 2),  # Today is not over.
        ((-3, -2), 0),
        ((-3, -2, 0), 1),  # One missed day ends it.
        ((0, -2, -1), 3),  # Yesterday's game was finished late.
        ((3, 4, 5), 3),  # The clock has been set back.
        ((-1, 0, 900), 2),  # It was once far ahead.
    ],
)
def test_the_streak(offsets, streak):
    assert played_on(*offsets).streak(DAY) == streak


def test_years_of_play_keep_the_streak_and_stay_small():
    diary = played_on(*range(-999, 1))
    assert (diary.streak(DAY), len(diary.runs), len(diary.tries)) == (1000, 1, 120)


def test_the_newest_tries_survive_an_import_and_so_does_one_with_the_clock_set_back():
    full = played_on(*range(-200, -10))
    assert played_on(0).joined(full).try_at(DAY, "game")
    assert full.begun(date(2001, 1, 1), "game", "a").try_at(date(2001, 1, 1), "game")


def test_every_days_puzzle_can_be_solved_and_few_come_twice():
    for day in days(40, step=37):
        puzzle = puzzle_for(day)
        assert finish(Prover(puzzle.mode).fewest_moves(puzzle.board, 5)) == puzzle.moves
    assert len(set(map(puzzle_for, days(720)))) == 720


def test_the_days_stage_goes_round_them_all_and_is_turned_as_a_whole():
    originals = {stage.name: stage for stage in stages().values() if not stage.is_coached}
    assert {stage_for(day).name for day in days(len(originals))} == set(originals)
    for stage in map(stage_for, days(63)):
        original = originals[stage.name]
        assert sorted(stage.arena.cells) == sorted(original.arena.cells)
        assert Attempt(stage, 1).hands_on_flag == Attempt(original, 1).hands_on_flag
        assert [stage.arena.cells[at] for at in stage.gate] == [
            original.arena.cells[at] for at in original.gate
        ]
