from datetime import date, timedelta

import pytest

from games.rps_battle.puzzles.books import CASES, PUZZLES, puzzle_for
from games.rps_battle.screens.daily import DailyPuzzle
from games.rps_battle.screens.puzzle_books import IDEAS
from games.rps_battle.screens.tools import UNDO
from games.rps_battle.view import view_of
from tools.driver import button
from tools.tours.rps_battle import fail_puzzle, solve_puzzle


def at_case(start, number):
    driver = start("rps-battle")
    driver.choose("puzzles")
    driver.choose("cases")
    driver.choose(str(number), "pointer")
    return driver


def boards_shown(driver):
    boards = []
    while not driver.scene.control:
        if driver.scene.view.board not in boards:
            boards.append(driver.scene.view.board)
        driver.wait()
    return boards


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_cases_are_solved_in_turn_and_kept_apart_from_puzzles(start, saves, device):
    driver = at_case(start, 4)
    for _ in range(3):
        solve_puzzle(driver, device)
        driver.choose("next", device)
    assert (saves.battle.solved[CASES], saves.battle.solved[PUZZLES]) == ({4, 5, 6}, set())


@pytest.mark.parametrize("device", ["keyboard", "pointer"])
def test_the_story_is_told_step_by_step_and_again_when_asked_for(start, device):
    driver, games = at_case(start, 3), CASES.puzzles[2].games()
    story = [view_of(game, 0).board for game in games[:-1]]
    assert boards_shown(driver)[:3] == story
    assert driver.scene.view == view_of(games[-1], 0)
    assert "Still hidden" in driver.text and "Take the King in 2" in driver.text
    driver.tap(UNDO.center) if device == "pointer" else driver.press(button("erase"))
    assert boards_shown(driver)[:3] == story
    assert driver.scene.control.view == view_of(games[-1], 0)


def test_a_hint_is_explained_in_a_lesson_too(start):
    driver = at_case(start, 1)
    driver.wait_until(lambda: driver.scene.control)
    driver.press(button("hint"))
    driver.wait(3)
    assert "follow the green arrow" in driver.text


def test_a_hurried_story_makes_no_move(start):
    driver = at_case(start, 1)
    while not driver.scene.control:
        driver.press_together(button("confirm"), button("up"))
    assert not driver.scene.attempt.steps and driver.scene.control.held is None


def test_a_failure_uncovers_the_arrangement_that_beat_it(start):
    driver = at_case(start, 22)
    fail_puzzle(driver)
    driver.wait_until(lambda: driver.scene.slip)
    driver.wait(5)
    assert "They could stand like this" in driver.text
    assert all(piece.kind for piece in driver.scene.animator.pieces if piece)


def test_a_solved_case_names_its_idea(start):
    driver = at_case(start, 22)
    solve_puzzle(driver)
    assert IDEAS[CASES.puzzles[21].ideas[0]] in driver.text
    assert {idea for case in CASES.puzzles for idea in case.ideas} <= set(IDEAS)


def test_a_daily_case_can_be_retold_and_its_solution_watched(start):
    days = (date(2027, 1, 1) + timedelta(days) for days in range(3))
    day, driver = next(day for day in days if puzzle_for(day).is_case), start("rps-battle")
    driver.scene.console.push(DailyPuzzle(driver.scene.services, day))
    first = boards_shown(driver)
    driver.press(button("erase"))
    assert boards_shown(driver) == first
    fail_puzzle(driver)
    driver.choose("solution")
    solution = driver.scene
    driver.repeat(driver.push, lambda: driver.scene is not solution)
    assert solution.attempt.ending.name == "SOLVED"
