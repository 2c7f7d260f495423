"""Real dice: entering rolls, undoing, and correcting any box."""

import pytest

from games.cinco_dados.rules import Box
from games.cinco_dados.screens import buttons, card, face_pad, tray
from tools.driver import button
from tools.tours.cinco_dados import enter_roll, seat_players, select

DEVICES = ["keyboard", "pad", "pointer"]
ERASE = button("erase")
ALL_BUT_ONE = " ".join(f"12346 {box.key}" for box in Box).removesuffix(" 12346 chance")


def on_pad(driver, controls, device):
    for control in controls:
        driver.choose_from(driver.scene.pad.menu, control, device)


def boxes(driver, seat=0):
    return driver.scene.position.game.cards[seat].boxes


@pytest.mark.parametrize("device", DEVICES)
def test_a_roll_takes_five_presses_and_a_box_can_be_undone(resume, device):
    driver = resume("", variant="real")
    on_pad(driver, [*"2343", "erase", *"56"], device)
    assert driver.scene.position.game.dice == (2, 3, 4, 5, 6)
    select(driver, Box.LARGE_STRAIGHT, device)
    on_pad(driver, ["erase"], device)
    game = driver.scene.position.game
    assert (game.turns_played, game.dice) == (0, (2, 3, 4, 5, 6))


@pytest.mark.parametrize("gap", [1, 5, 30])
@pytest.mark.parametrize("by_finger", [False, True])
def test_every_undo_erases_one_thing_that_shows(resume, gap, by_finger):
    driver, left = resume("", variant="real"), []
    enter_roll(driver, "31524")
    for _ in range(5):
        driver.wait(gap - 1)
        driver.click(buttons.UNDO.center) if by_finger else driver.press_together(ERASE)
        left.append("".join(map(str, driver.scene.pad.entered)))
    assert left == ["3152", "315", "31", "3", ""]


def test_a_held_backspace_stops_at_the_turn_before(resume):
    driver = resume("12346 chance", variant="real")
    enter_roll(driver, "315")
    with driver.holding(ERASE):
        driver.wait(60)
    assert (driver.scene.pad.entered, driver.scene.position.game.turns_played) == ((), 1)


def test_a_tapped_die_is_entered_again_even_after_the_third_roll(resume):
    driver = resume("12346 12346 12346", variant="real")
    driver.tap(tray.SLOTS[4].center)
    on_pad(driver, "5", "pointer")
    game = driver.scene.position.game
    assert (sorted(game.dice), game.rolls_left) == ([1, 2, 3, 4, 5], 0)


def test_five_quick_taps_on_one_face_all_count_and_a_sixth_undoes_nothing(resume):
    driver = resume("", variant="real")
    for key in (face_pad.FACE_KEYS[1], *[face_pad.FACE_KEYS[0]] * 5):
        driver.click(key.center)
        driver.wait()
    assert driver.scene.position.game.dice == (2, 1, 1, 1, 1)


def test_real_dice_get_a_hint_with_no_star(resume):
    driver = resume("", variant="real")
    enter_roll(driver, "66612")
    driver.press(button("hint"))
    assert "Keep 6 6 6, and roll again." in driver.text
    enter_roll(driver, "36666")
    assert driver.scene.position.game.dice[:3] == (6, 6, 6)


def test_a_continued_game_with_a_hint_in_it_can_be_undone_to_its_start(resume, start):
    driver = resume("", variant="real")
    enter_roll(driver, "66612")
    driver.press(button("hint"))
    driver = start("cinco-dados")
    driver.choose("continue")
    driver.press(*[ERASE] * 7)
    assert "There is nothing to undo" in driver.text
    assert driver.scene.position.game.rolls_left == 3


def test_an_early_box_is_corrected_by_a_finger_and_later_turns_stay(start):
    driver = start("cinco-dados")
    seat_players(driver, ["Ana", "Bo"], "real")
    for faces, box in (("11234", Box.ONES), ("66612", Box.SIXES), ("23456", Box.LARGE_STRAIGHT)):
        enter_roll(driver, faces)
        select(driver, box, "pointer")
    driver.tap(card.cell_area(Box.SIXES, 1, 2).center)
    on_pad(driver, "66662", "pointer")
    driver.tap(card.row_area(Box.FOUR_KIND).center)
    driver.tap(buttons.ROLL.center)
    driver = start("cinco-dados")
    driver.choose("continue")
    filled = [{Box(at): n for at, n in enumerate(boxes(driver, seat)) if n} for seat in (0, 1)]
    assert filled == [{Box.ONES: 2, Box.LARGE_STRAIGHT: 40}, {Box.FOUR_KIND: 26}]


def test_going_back_from_a_correction_changes_nothing(resume):
    driver = resume("12346 ones 12346 chance", variant="real")
    before = driver.scene.local.record
    on_pad(driver, ["correct"], "pad")
    driver.push("pad")
    enter_roll(driver, "66665")
    driver.press(*[button("back")] * 3)
    assert driver.scene.local.record == before


@pytest.mark.parametrize("leaving", ["main-menu", "rematch", "closing the window"])
def test_the_last_box_is_corrected_from_the_summary_and_counts_once(resume, start, saves, leaving):
    driver = resume(ALL_BUT_ONE, variant="real")
    enter_roll(driver, "11112")
    select(driver, Box.CHANCE)
    driver.wait_until(lambda: driver.scene_name == "RealSummary")
    wrong = driver.scene.game.cards[0].total
    driver.choose("correct")
    driver.push()
    enter_roll(driver, "66665")
    driver.push()
    assert f"Final score: {wrong + 23}" in driver.text
    start("cinco-dados") if leaving == "closing the window" else driver.choose(leaving)
    career = saves.dice.careers["Ana"]
    assert (career.games, career.points) == (1, wrong + 23)


def test_a_correction_that_would_misplace_a_joker_is_refused(resume):
    driver = resume("66666 five_kind 12346 chance", variant="real")
    before = driver.scene.local.record
    on_pad(driver, ["correct"], "keyboard")
    driver.push()
    enter_roll(driver, "22222")
    driver.push()
    assert "joker" in driver.text and driver.scene.session.record == before


def double_click(driver, area):
    driver.wait(5)
    for _ in range(2):
        driver.click(area.center)
        driver.wait()


def test_a_double_click_on_a_die_enters_no_face(resume):
    driver = resume("12345", variant="real")
    double_click(driver, tray.SLOTS[2])
    assert driver.scene.pad.entered == (1, 2, 4, 5)


def test_a_double_click_on_a_box_saves_no_correction(resume):
    driver = resume("11123 ones 22333 full_house", variant="real")
    before = driver.scene.local.record
    driver.tap(card.cell_area(Box.ONES, 0, 1).center)
    on_pad(driver, ["same"], "pointer")
    double_click(driver, card.row_area(Box.FULL_HOUSE))
    assert driver.scene.session.record == before
