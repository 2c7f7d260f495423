import random
from dataclasses import replace

import pytest

from games.rps_battle import ladder
from games.rps_battle.choice import HELPED, Choice
from games.rps_battle.coach import Fault
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind
from games.rps_battle.puzzles.books import PUZZLES
from games.rps_battle.screens.review import WORDS
from tools.driver import button
from tools.tours.rps_battle import (
    fail_puzzle,
    play_move,
    play_out,
    play_until,
    solve_puzzle,
    start_game,
    win,
)

DEVICES = ["keyboard", "pad", "pointer"]
EASY = Choice("classic", "easy")


def after_one_step(start):
    driver, rng = start("rps-battle"), random.Random(1)
    start_game(driver, EASY)
    play_until(driver, rng, "Stepper")
    before = driver.scene.view
    play_move(driver, rng)
    play_until(driver, rng, "Stepper")
    return driver, before


def resign(driver):
    driver.press(button("back"))
    driver.choose("resign")
    driver.choose("resign")
    driver.wait_until(lambda: driver.scene_name == "ResultPage" and not driver.scene.animating)


def test_a_hint_asks_first_and_marks_the_game_even_across_a_restart(start, saves):
    driver, _ = after_one_step(start)
    driver.press(button("hint"))
    driver.choose("no")
    assert HELPED not in saves.battles.unfinished().setup.options
    driver.press(button("hint"))
    driver.choose("yes")
    driver.wait_until(lambda: driver.scene.tools.advice)
    assert driver.scene.tools.advice in driver.scene.view.steps
    driver = start("rps-battle")
    driver.choose("continue")
    resign(driver)
    assert saves.battle.tally(EASY) == {"lost": 1, "helped": 1}


def test_a_take_back_returns_to_the_players_last_turn(start, saves):
    driver, before = after_one_step(start)
    driver.press(button("hint"))
    driver.choose("yes")
    driver.wait_until(lambda: driver.scene.tools.advice)
    driver.press(button("erase"))
    driver.wait(3)
    assert driver.scene.tools.advice is None
    assert driver.scene.view == before
    assert driver.scene.control.view == before
    assert HELPED in saves.battles.unfinished().setup.options


def test_abandoning_a_game_under_way_says_so_and_counts_as_a_loss(start, saves):
    after_one_step(start)
    driver = start("rps-battle")
    driver.choose("new-game")
    assert "count as a loss" in driver.scene.message
    driver.choose("new-game")
    assert saves.battle.tally(EASY) == {}
    driver.choose("start")
    assert saves.battle.tally(EASY) == {"lost": 1}
    driver = start("rps-battle")
    driver.choose("new-game")  # No step has been made in this one.
    driver.choose("new-game")
    driver.choose("start")
    assert saves.battle.tally(EASY) == {"lost": 1}


@pytest.mark.parametrize("device", DEVICES)
def test_a_finished_game_is_reviewed_and_played_on(start, saves, device):
    driver = start("rps-battle")
    start_game(driver, Choice("classic-onslaught", "easy"))
    play_out(driver)
    driver = start("rps-battle")
    driver.choose("past-games", device)
    driver.choose("game-0", device)
    driver.choose("review", device)
    review = driver.scene.review
    driver.wait_until(lambda: len(review.judgements) > 2)
    driver.choose("move", device)
    driver.choose("play-on", device)
    assert driver.scene.view == review.turns[1].view
    before = saves.report()
    play_out(driver, device)
    assert (saves.report(), saves.battles.unfinished()) == (before, None)


def test_a_game_with_no_step_has_no_review(start):
    driver = start("rps-battle")
    start_game(driver, EASY)
    resign(driver)
    driver.choose("review")
    driver.wait(3)
    assert driver.scene_name == "ResultPage"


@pytest.mark.parametrize("device", DEVICES)
def test_puzzles_are_solved_in_turn_and_remembered(start, saves, device):
    driver = start("rps-battle")
    driver.choose("puzzles", device)
    driver.choose("1", device)
    for _ in range(3):
        solve_puzzle(driver, device)
        driver.choose("next", device)
    assert saves.battle.solved[PUZZLES] == {1, 2, 3}


def test_a_wrong_move_in_a_puzzle_can_be_tried_again_in_one_press(start, saves):
    driver = start("rps-battle")
    driver.choose("puzzles")
    driver.choose("1")
    driver.wait(2)
    play_move(driver, None, player=lambda view, rng: Step(10, 11))
    driver.wait_until(lambda: driver.scene_name == "PuzzleResult")
    driver.push()
    assert driver.scene.attempt.moves_left == 1
    assert not saves.battle.solved[PUZZLES]


def test_a_move_in_a_puzzle_can_be_undone(start):
    driver = start("rps-battle")
    driver.choose("puzzles")
    driver.choose("3")
    driver.wait(2)
    before = driver.scene.view
    play_move(driver, None, player=lambda view, rng: view.steps[-1])
    driver.wait_until(lambda: driver.scene.control)
    driver.press(button("erase"))
    driver.wait(2)
    assert (driver.scene.control.view, driver.scene.attempt.moves_left) == (before, 4)


def test_the_ladder_opens_a_rung_for_each_win_without_help(start, saves):
    saves.finish_battle("rpsls", "easy")
    saves.finish_battle("classic", "bluffer", **{HELPED: "yes"})
    driver = start("rps-battle")
    driver.choose("ladder")
    assert driver.scene.menu.selected == "bluffer"
    driver.choose(ladder.RUNGS[2])
    assert driver.scene_name == "LadderScreen"
    driver.choose("bluffer")
    play_out(driver)
    assert driver.scene.names.name(1) == "Jinx"


def test_formations_are_sensible_saved_and_remembered_but_not_on_a_shared_device(start):
    def arranger(choice):
        driver = start("rps-battle", seed=len(seen))
        if driver.scene.menu.controls[0].id == "continue":
            driver.scene.games.discard(driver.scene.games.unfinished())
            driver.scene.refresh()
        start_game(driver, choice)
        play_until(driver, random.Random(1), "Arranger")
        seen.append(list(driver.scene.control.kinds))
        return driver, driver.scene.control

    seen = []
    driver, control = arranger(EASY)
    driver.choose_from(control.menu, "formations", "keyboard")
    driver.choose("save-2")
    driver.press(button("back"))
    for _ in range(12):
        driver.choose_from(control.menu, "shuffle", "keyboard")
        assert control.kinds.index(Kind.KING) >= 7
    last = list(control.kinds)
    driver.choose_from(control.menu, "confirm", "keyboard")
    driver, control = arranger(Choice("classic-clearday", "easy"))
    assert control.kinds == last
    driver.choose_from(control.menu, "formations", "pointer")
    driver.choose("use-2", "pointer")
    assert control.kinds == seen[0]
    driver, control = arranger(Choice("classic", "friend"))
    assert control.kinds != last
    assert "Saved" not in driver.text


def test_a_tie_breaker_leaves_the_whole_board_in_view(start):
    driver = start("rps-battle")
    start_game(driver, Choice("classic", "normal"))
    play_until(driver, random.Random(2), "Picker")
    assert driver.scene.control.PLATE.x >= driver.scene.animator.board.area.right


def at_puzzle(start, number):
    driver = start("rps-battle")
    driver.choose("puzzles")
    driver.choose(str(number), "pointer")
    driver.wait(2)
    return driver


def test_a_lesson_is_not_hidden_by_the_warning_that_it_is_about(start):
    assert "Look to your own King first" in at_puzzle(start, 5).text


def test_a_failure_is_explained_beside_the_board_and_then_on_it(start):
    driver = at_puzzle(start, 5)
    fail_puzzle(driver)
    board = driver.scene.animator.board.area
    assert "They got there first" in driver.text
    assert not any(board.holds(area.center) for _words, area, _color in driver.shown)
    driver.wait(40)
    assert "Move 1 let the win slip" in driver.text and "The red one stops it" in driver.text


def test_a_tie_in_a_puzzle_is_played_out_with_no_pick_asked_for(start):
    driver = at_puzzle(start, 8)
    screen, seen = driver.scene, set()
    tie = next(
        each
        for each in screen.view.steps
        if screen.view.board[each.target]
        and screen.view.board[each.target].kind is screen.view.board[each.origin].kind
    )
    screen.send(tie)
    for _ in range(150):
        driver.wait()
        seen.add(type(screen.control).__name__)
        seen.add("worst way" in driver.text)
    assert True in seen and "Picker" not in seen and not screen.attempt.game.tie


def test_each_win_leads_to_the_next_rival_and_the_last_to_the_ending(start):
    driver, met = start("rps-battle"), []
    driver.push()
    driver.push()
    while driver.scene_name == "LocalBattle":
        met.append(driver.scene.names.computer)
        win(driver)
        driver.push()
    assert (met, driver.scene_name) == (list(ladder.RUNGS), "Ending")
    driver.press_together(button("confirm"))  # The second half of a double click.
    assert driver.scene.animating
    driver.push()
    assert "The crown is yours" in driver.text


def test_a_win_with_help_leads_to_no_next_rival(start):
    driver = start("rps-battle")
    start_game(driver, EASY)
    driver.scene.local.mark("helped", "yes")
    win(driver)
    assert driver.scene.menu.selected == "rematch"


def test_playing_on_keeps_your_colour(start):
    driver = start("rps-battle")
    start_game(driver, Choice("classic-onslaught", "friend"))
    play_out(driver)
    driver.wait(40)
    for control in ("review", "other-side"):
        driver.choose(control)
    driver.wait_until(lambda: driver.scene.review.turns)
    seen = driver.scene.review.turns[0].view
    driver.choose("play-on")
    driver.wait_until(lambda: driver.scene.control)
    assert (driver.scene.view.seat, driver.scene.view.board) == (1, seen.board)
    play_out(driver)
    assert driver.scene.names.you == 1


@pytest.mark.parametrize("locale", ["en", "es"])
def test_each_reason_for_a_turning_point_is_said_in_the_room_that_there_is(start, locale):
    driver = start("rps-battle", locale=locale)
    start_game(driver, Choice("classic-onslaught", "easy"))
    play_out(driver)
    driver.choose("review")
    judgements, said = driver.scene.review.judgements, set()
    driver.wait_until(lambda: judgements)
    for fault in Fault:
        judgements[0] = replace(judgements[0], chance=0.8, cost=0.25, fault=fault, odds=0.33)
        driver.wait()
        lines = [(words, area) for words, area, _color in driver.shown if WORDS.holds(area.center)]
        assert "55%" in lines[-1][0] and lines[-1][1].bottom <= WORDS.bottom
        said.add(tuple(words for words, _area in lines))
    assert len(said) == len(Fault)
