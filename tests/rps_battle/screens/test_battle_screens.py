import random
import shutil

import pytest

from games.core.record import Record
from games.rps_battle.choice import Choice
from games.rps_battle.events import Reason
from games.rps_battle.pieces import MODES
from tests.devices import Device
from tools.art import ROOT
from tools.driver import button
from tools.tours.rps_battle import lift_curtain, play_out, play_until, start_game

DEVICES = ("keyboard", "pad", "pointer")


def unfinished(driver):
    return Device.at(driver.home).battles.unfinished()


def tallies(driver):
    return Device.at(driver.home).report()["rps-battle"]["tallies"]


def playing(start, mode="classic", opponent="easy", control="Stepper", lost=0):
    driver = start("rps-battle")
    start_game(driver, Choice(mode, opponent))
    play_until(driver, random.Random(1), control, lost)
    return driver


def pause_and(driver, *labels):
    driver.press(button("back"))
    for label in labels:
        driver.choose(label)


@pytest.mark.parametrize(("mode", "device"), list(zip(MODES, DEVICES * 2, strict=True)))
def test_a_game_against_the_computer_then_its_replay_and_a_rematch(start, mode, device):
    driver = start("rps-battle")
    start_game(driver, Choice(mode, "easy"), device)
    play_out(driver, device)
    page = driver.scene
    driver.wait(40)
    driver.wait_until(
        lambda: page.names.reason(page.result) in driver.text
    )  # A trophy may be told first.
    assert all(piece.kind for piece in page.view.board if piece)
    tally = {"won": 0, "lost": 0, "drawn": 0}
    tally[{0: "won", 1: "lost", None: "drawn"}[page.result.winner]] = 1
    assert (unfinished(driver), tallies(driver)) == (None, {f"{mode} easy": tally})

    driver.choose("review", device)
    driver.choose("replay", device)
    driver.press(*[button("right")] * len(driver.scene.replay))
    assert "That was the last move" in driver.text
    assert driver.scene.animator.view.board == page.view.board
    driver.press(button("back"), button("back"))
    driver.choose("rematch", device)
    assert (driver.scene.view.mode.key, driver.scene.view.events) == (mode, ())


def test_any_two_pieces_swap_and_the_army_is_placed_as_shown(start):
    driver = playing(start, control="Arranger")
    arranger = driver.scene.control
    before = list(arranger.kinds)
    driver.choose_from(arranger.menu, "shuffle", "pad")
    shuffled = list(arranger.kinds)
    assert shuffled != before
    other = next(at for at, kind in enumerate(shuffled) if kind != shuffled[0])
    driver.choose_from(arranger.menu, "piece-0", "keyboard")
    driver.choose_from(arranger.menu, f"piece-{other}", "pointer")
    driver.choose_from(arranger.menu, "confirm", "keyboard")
    shuffled[0], shuffled[other] = shuffled[other], shuffled[0]
    assert f"0 arrange {''.join(shuffled)}" in unfinished(driver).moves


@pytest.mark.parametrize("control", ["Stepper", "Picker"])
def test_a_killed_game_goes_on_exactly_as_it_would_have(start, control):
    driver = playing(start, opponent="normal", control=control, lost=1)
    driver.wait(30)
    view, kept = driver.scene.view, (driver.home / "unfinished-rps-battle.json").read_bytes()
    play_out(driver)
    ending = driver.scene.view
    shutil.rmtree(driver.home / "results")
    (driver.home / "unfinished-rps-battle.json").write_bytes(kept)
    driver = start("rps-battle", seed=99)
    driver.choose("continue")
    assert driver.scene.view == view
    play_out(driver)
    assert driver.scene.view.events == ending.events


@pytest.mark.parametrize(("gap", "scene"), [(2, "ResultPage"), (3, "LocalBattle")])
def test_a_double_click_on_the_banner_does_not_start_a_rematch(start, gap, scene):
    driver = playing(start, "classic-onslaught")
    play_out(driver)
    driver.wait(5)
    driver.press_together(button("confirm"))
    driver.wait(gap - 1)
    driver.press_together(button("confirm"))
    assert driver.scene_name == scene


def test_a_piece_is_lifted_and_moved_in_the_first_moments_of_a_turn(start):
    driver = playing(start)
    step = driver.scene.view.steps[0]
    for square in (step.origin, step.target):
        driver.click(driver.scene.control.board.place(square).center)
    driver.wait_until(lambda: driver.scene.control)
    step = driver.scene.view.steps[0]
    for square in (step.origin, step.target):
        driver.click(driver.scene.control.board.place(square).center)
    assert f"0 step {step.origin} {step.target}" in driver.scene.local.record.moves[-2:]


def moving(start):
    """Just after a quiet step, with the answer still to come."""
    driver = playing(start)
    step = next(
        each for each in driver.scene.view.steps if not driver.scene.view.board[each.target]
    )
    driver.scene.send(step)
    driver.wait()
    return driver, step


@pytest.mark.parametrize("just_moved", [False, True])
def test_a_piece_that_is_tapped_before_the_turn_comes_is_lifted_unless_it_has_just_moved(
    start, just_moved
):
    driver, step = moving(start)
    square = step.target if just_moved else step.origin + 1
    driver.click(driver.scene.animator.board.place(square).center)
    driver.wait_until(lambda: driver.scene.control)
    assert driver.scene.control.held == (None if just_moved else square)


def test_arrows_before_the_turn_comes_move_the_cursor_and_no_piece(start):
    driver, step = moving(start)
    driver.press_together(button("down"), button("down"))
    driver.wait_until(lambda: driver.scene.control)
    assert (driver.scene.control.cursor, driver.scene.control.held) == (step.target + 14, None)


def test_an_undo_before_the_turn_comes_is_not_thrown_away(start):
    driver, _step = moving(start)
    driver.press_together(button("erase"))
    driver.wait(60)
    assert "Take help?" in driver.text


@pytest.mark.parametrize(
    ("mode", "goal", "page"),
    [
        ("classic", "take their King", "Find their King"),
        ("rpsls-onslaught", "wipe them out", "Wipe them out"),
    ],
)
def test_the_board_and_its_guide_state_the_modes_goal(start, mode, goal, page):
    driver = playing(start, mode)
    assert f"Your turn: {goal}" in driver.text
    pause_and(driver, "how-to-play")
    assert page in driver.text


def test_resigning_asks_first(start):
    driver = playing(start)
    pause_and(driver, "resign", "no")
    assert driver.scene_name == "LocalBattle"
    pause_and(driver, "resign", "resign")
    assert "You resigned." in driver.text


def test_the_computer_declines_an_early_draw(start):
    driver = playing(start)
    pause_and(driver, "offer-a-draw")
    driver.wait_until(lambda: "Bolt declined the draw" in driver.text)
    driver.wait(25)
    assert type(driver.scene.control).__name__ == "Stepper"


def test_friends_agree_a_draw(start):
    driver = playing(start, opponent="friend")
    pause_and(driver, "offer-a-draw")
    lift_curtain(driver)
    driver.wait_until(lambda: "offers a draw" in driver.text)
    driver.press_together(button("down"), button("confirm"))  # Meant for a piece.
    driver.wait(12)
    assert "offers a draw" in driver.text
    driver.choose("accept")
    assert driver.scene.result.reason is Reason.AGREED


def test_a_piece_that_cannot_move_says_why(start):
    driver = playing(start)
    view, board = driver.scene.view, driver.scene.control.board
    king = next(at for at, piece in enumerate(view.board) if piece and piece.kind == "K")
    driver.tap(board.place(king).center)
    assert "That King never moves" in driver.text


def test_the_last_ten_quiet_moves_are_counted_down(start, saves):
    shuffle = ["0 step 9 6", "1 step 5 8", "0 step 6 9", "1 step 8 5"]
    moves = ["0 arrange RRPPSS", "1 arrange RRPPSS", *shuffle * 13]
    setup = Choice("classic-onslaught").setup(first=0)
    saves.battles.open(Record("rps-battle", "g", 1, setup, tuple(moves)))
    driver = start("rps-battle")
    driver.choose("continue")
    assert "Draw in 8" in driver.text


def test_a_new_game_asks_before_replacing_an_unfinished_one(start):
    driver = playing(start)
    pause_and(driver, "quit-to-menu", "new-game", "no")
    assert unfinished(driver).moves


def test_pausing_in_set_up_does_not_call_the_arrangement_saved(start):
    driver = playing(start, control="Arranger")
    driver.press(button("back"), button("up"))
    assert "set-up is lost unless" in driver.text and "is saved" not in driver.text


def test_a_battle_finished_in_another_window_is_not_revived(start):
    first = playing(start)
    second = start("rps-battle")
    pause_and(first, "resign", "resign")
    second.choose("continue")
    assert "finished in another window" in second.text
    assert (unfinished(first), tallies(first)["classic easy"]["lost"]) == (None, 1)


def test_the_last_game_can_be_watched_from_the_menu(start):
    driver = playing(start, lost=1)
    lost = driver.scene.view.lost
    pause_and(driver, "resign", "resign")
    driver = start("rps-battle")
    driver.choose("past-games")
    driver.choose("game-0")
    driver.choose("review")
    driver.choose("replay")
    driver.press(button("down"))
    assert driver.scene.animator.view.lost == lost


def test_an_edited_game_in_the_history_gets_a_message(start, tmp_path):
    sample = (ROOT / "tests/samples/v1/history.json").read_text()
    (tmp_path / "history.json").write_text(sample.replace("0 arrange", "0 step"))
    driver = start("rps-battle")
    driver.choose("past-games")
    driver.choose("game-0")
    driver.choose("review")
    driver.wait(2)
    assert "cannot be replayed" in driver.text
