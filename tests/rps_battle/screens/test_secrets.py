"""Between two people on one device, the screen tells no secret."""

import random

import pytest
import pyxel

from games.console.drawing import paint
from games.core.record import Record
from games.progress.local_games import Unfinished
from games.rps_battle.choice import Choice
from games.rps_battle.moves import Pick
from tests.devices import Device
from tools.driver import button
from tools.tours.rps_battle import lift_curtain, play_move, play_until, start_game

DEVICES = ("keyboard", "pad", "pointer")
ARMIES = ["0 arrange RRRRPPPPSSSSKO", "1 arrange PPPRRRRPSSSSKO"]
TIE = [*ARMIES, "0 step 31 24", "1 step 10 17", "0 step 24 17"]


def resumed(start, tmp_path, mode, moves):
    game = Record("rps-battle", "g", 1, Choice(mode, "friend").setup(first=0), tuple(moves))
    saves = Device.at(tmp_path)
    saves.store.update(saves.battles.document, lambda _: Unfinished((game,)))
    driver = start("rps-battle")
    driver.choose("continue")
    return driver


def filming(driver):
    pictures = []
    driver.after_frame = lambda: pictures.append(hash(paint.screen().tobytes()))
    return pictures


def choose(driver, entry, device):
    """Everything but the press that makes the pick, in the same number of frames for each."""
    until, picker = driver.console.frame + 40, driver.scene.control
    if device == "pointer":
        driver.tap(picker.menu.area(picker.kinds[entry]).center)
    else:
        driver.move_to(picker.menu, picker.kinds[entry], device)
    driver.wait(until - driver.console.frame)


def confirm(driver, device):
    driver.tap(driver.scene.control.DONE.center) if device == "pointer" else driver.push(device)


def nudge_mouse(driver):
    for step in (1, 12, -13):
        pyxel.set_mouse_pos(pyxel.mouse_x + step, pyxel.mouse_y)
        driver.wait(3)


@pytest.mark.parametrize("mode", ["classic", "classic-clearday"])
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("second_device", ["keyboard", "pointer"])
def test_two_games_that_differ_in_a_pick_look_the_same(
    start, tmp_path, mode, device, second_device
):
    def film(entry):
        pyxel.set_mouse_pos(160, 20)
        driver = resumed(start, tmp_path, mode, TIE)
        lift_curtain(driver, device)
        choose(driver, entry, device)
        pictures = filming(driver)
        confirm(driver, device)
        nudge_mouse(driver)
        lift_curtain(driver, second_device)
        nudge_mouse(driver)
        choose(driver, 0, second_device)
        secret = len(pictures)
        confirm(driver, second_device)
        if driver.scene_name == "Curtain":
            lift_curtain(driver)
        driver.wait(20)
        return pictures[:secret], pictures[secret:]

    (rock, rock_shown), (paper, paper_shown) = film(0), film(1)
    assert rock == paper and len(rock) > 60
    assert rock_shown != paper_shown


@pytest.mark.parametrize("device", DEVICES)
def test_two_games_that_differ_in_a_set_up_look_the_same(start, tmp_path, device):
    def film(other):
        driver = resumed(start, tmp_path, "classic-clearday", [])
        lift_curtain(driver, device)
        until, arranger = driver.console.frame + 80, driver.scene.control
        for entry in (0, other):
            driver.choose_from(arranger.menu, f"piece-{entry}", device)
        driver.move_to(arranger.menu, "confirm", "keyboard")
        driver.wait(until - driver.console.frame)
        pictures = filming(driver)
        driver.choose_from(arranger.menu, "confirm", device)
        lift_curtain(driver, device)
        driver.wait(20)
        return pictures, arranger.kinds

    (first, one_army), (second, another) = film(1), film(5)
    assert first == second and one_army != another


def test_a_pick_chosen_by_mouse_cannot_be_made_with_the_mouse_left_on_it(start, tmp_path):
    driver = resumed(start, tmp_path, "classic", TIE)
    lift_curtain(driver)
    choose(driver, 1, "pointer")
    driver.push()
    assert "Click Done" in driver.text


@pytest.mark.parametrize("gap", [2, 5, 11, 20])
def test_no_amount_of_skipping_lifts_the_curtain(start, tmp_path, gap):
    driver = resumed(start, tmp_path, "classic", ARMIES)
    lift_curtain(driver)
    board = driver.scene.control.board
    play_move(driver, random.Random(1))
    for square in board.mode.squares:
        driver.click(board.place(square).center)
        driver.wait(gap)
        driver.press_together(button("confirm"))
        driver.wait(gap)
    assert "Over to Red" in driver.text


def test_in_clear_day_both_see_a_drawn_round_and_nobody_picks_unhidden(start, tmp_path):
    driver = resumed(start, tmp_path, "classic-clearday", TIE[:-1])
    for square in (24, 17):
        driver.tap(driver.scene.control.board.place(square).center)
    for name in ("Blue", "Red"):
        driver.wait_until(lambda: driver.scene_name == "Curtain")
        assert f"Over to {name}" in driver.text
        lift_curtain(driver)
        choose(driver, 2, "keyboard")
        confirm(driver, "keyboard")
    assert "you may both look" in driver.text
    lift_curtain(driver)
    driver.wait_until(lambda: "Scissors and Scissors: a tie!" in driver.text)
    play_until(driver, random.Random(1), "Picker")
    assert "Both picked Scissors" in driver.text


@pytest.mark.parametrize("mode", ["rpsls", "classic-clearday", "classic-onslaught"])
def test_a_curtain_falls_before_anothers_secrets_show(start, mode):
    driver = start("rps-battle")
    start_game(driver, Choice(mode, "friend"), "pointer")
    rng, on_show, curtains = random.Random(1), None, 0
    while driver.scene_name != "ResultPage":
        if driver.scene_name == "Curtain":
            curtains, on_show = curtains + 1, None
            assert "Lost" not in driver.text
        else:
            view = driver.scene.view
            assert on_show in (None, view.seat) or (view.mode.clear_day and view.steps)
            on_show = view.seat
        play_move(driver, rng, "pointer")
    picks = sum(isinstance(move, Pick) for _, move in driver.scene.view.log)
    assert curtains <= 2 * picks + 2 if "clearday" in mode else curtains > picks


def test_a_thumb_that_skips_on_the_curtains_button_does_not_lift_it(start, tmp_path):
    driver = resumed(start, tmp_path, "classic", [*ARMIES, "0 step 31 24"])
    for _ in range(5):
        driver.wait(20)
        driver.click(driver.scene.button.center)
    assert "Over to Red" in driver.text


def test_a_window_that_waits_at_the_curtain_leaves_a_game_that_has_gone_on(start, tmp_path):
    behind, ahead = resumed(start, tmp_path, "classic", ARMIES), start("rps-battle")
    ahead.choose("continue")
    lift_curtain(ahead)
    play_move(ahead, random.Random(1))
    behind.wait(15)
    assert (behind.scene_name, "another window" in behind.text) == ("MainMenu", True)
