import pytest
import pyxel

from games.cinco_dados.rules import Box
from games.cinco_dados.screens import buttons, card, rail, tray
from games.cinco_dados.screens.cursor import ROLL
from games.console.drawing import paint
from games.console.drawing.colors import GREEN, LIME, ORANGE, SALMON, WHITE, YELLOW
from games.core.players import Player, Strength
from games.storage.backends import Folder
from tools.driver import button
from tools.tours.cinco_dados import play_out, seat_players, select

UP, DOWN, LEFT, SPACE, ENTER = map(button, ("up", "down", "left", "confirm", "enter"))


def row_color(box):
    return paint.screen()[card.row_area(box).y + 1, card.row_area(box).x + 50]


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_a_whole_game_alone(start, saves, device):
    driver = start("cinco-dados")
    for label in ("new-game", "1", "accents", "é", "accents", "l", "x", "erase", "ok"):
        driver.choose(label, device)
    assert "Select the ROLL button to roll the dice" in driver.text
    play_out(driver, Strength.HARD, device)
    (entry,) = saves.dice.top_ten
    assert entry.name == "Él"
    assert f"Congratulations! Final score: {entry.score} You made the top ten!" in driver.text
    driver.choose("main-menu", device)
    assert "New game" in driver.text
    assert "Continue" not in driver.text


def test_computers_play_by_themselves_and_stay_out_of_the_high_scores(start, saves):
    driver = start("cinco-dados")
    seat_players(driver, [Strength.EASY, "José", Strength.EASY])
    driver.wait_until(lambda: driver.scene.position.game.seat == 1)
    assert driver.scene.age > 10
    play_out(driver, Strength.HARD)
    assert "Bolt 2" in driver.text
    assert [entry.name for entry in saves.dice.top_ten] == ["José"]
    driver.press(button("hint"), button("right"))
    driver.wait_until(lambda: driver.scene.review)
    assert "Review: José" in driver.text
    assert "Flawless" in driver.text
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.press(*[ENTER] * 4)
    assert [seat.name for seat in driver.scene.players] == ["Bolt", "José", "Bolt 2"]


def test_set_up_refuses_wrong_input(start):
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.type("x")
    assert "Please enter a number only" in driver.text
    for wrong in ("7", "0", "12"):
        driver.type(wrong)
        driver.press(ENTER)
        assert "from 1 to 6" in driver.text
    driver.type("3")
    driver.press(ENTER)
    driver.type("Hugo Muñoz@")
    assert "Invalid character" in driver.text
    driver.type("s")
    assert "at most 10" in driver.text
    driver.press(ENTER, ENTER)
    driver.type("hugo muñoz")
    driver.press(ENTER)
    assert "already playing" in driver.text
    driver.press(pyxel.KEY_BACKSPACE, ENTER)
    names = [seat.name for seat in driver.scene.players]
    assert names == ["Hugo Muñoz", "Player 2", "hugo muño"]


def test_a_wrong_key_leaves_the_cursor_alone(resume):
    driver = resume("12346")
    driver.press(pyxel.KEY_LEFT, pyxel.KEY_LEFT, pyxel.KEY_Z)
    assert (driver.scene.cursor.place, driver.color_of("Incorrect Key Press")) == (4, SALMON)


def test_a_zero_is_asked_about(resume):
    driver = resume("12346 twos 11111 11111 23345")
    assert "Please select an open spot on your score card" in driver.text
    driver.press(*[UP] * 8)
    assert row_color(Box.ONES) == ORANGE
    driver.press(SPACE)
    assert "Are you sure you want to enter a score of 0?" in driver.text
    driver.press(DOWN)
    assert (driver.scene.cursor.box, row_color(Box.THREES)) == (Box.THREES, GREEN)
    for cells in ("Twos 2 Threes 6", "Subtotal +6 8 Bonus needs 55 0", "GRAND TOTAL +6 8"):
        assert cells in driver.text  # The column, as it would become.
    driver.press(UP, SPACE)
    assert driver.scene.position.game.card.boxes[Box.ONES] is None
    driver.press(ENTER)
    assert driver.scene.position.game.card.boxes[Box.ONES] == 0


def test_rolling_with_all_five_locked_spends_no_roll(resume):
    driver = resume("12345")
    for place in (0, 1, 2, 3, 4, ROLL):
        select(driver, place)
    assert (driver.scene.cursor.box, driver.scene.position.game.rolls_left) == (
        Box.LARGE_STRAIGHT,
        2,
    )


def test_the_cursor_skips_what_a_joker_forbids(resume):
    driver = resume("55555 five_kind 33333")
    driver.press(LEFT, DOWN, DOWN)
    assert driver.scene.cursor.box is Box.THREES


def test_a_finger_previews_a_box_before_filling_it(resume):
    driver = resume("12346")
    driver.tap(card.row_area(Box.CHANCE).center)
    assert (driver.scene.cursor.box, driver.scene.position.game.turns_played) == (Box.CHANCE, 0)


def test_five_alike_is_an_event(resume, monkeypatch):
    driver = resume("55555 five_kind")
    monkeypatch.setattr("random.Random.randint", lambda *_: 6)
    driver.press(SPACE)
    driver.wait(20)
    assert "100 extra points!" in driver.text


def test_continue_resumes_exactly_and_a_hint_marks_the_score(resume, start, saves):
    driver = resume("11666")
    select(driver, 2)
    driver.press(button("hint"))
    driver.choose("hint")
    assert "Expected final 265.1" in driver.text
    select(driver, ROLL)
    before = driver.scene.position
    driver = start("cinco-dados", seed=99)
    driver.choose("continue")
    assert (driver.scene.position.game, driver.scene.position.locked) == (before.game, {2})
    play_out(driver, Strength.EASY)
    assert saves.dice.top_ten[0].hinted
    assert "* with hints" in driver.text


def test_six_long_names_tie_on_four_digits_beside_a_full_table(resume, saves):
    for score in [1575] * 6 + [200] * 4:
        saves.finish_dice({"W" * 10: score})
    names = ["W" * 9 + letter for letter in "ÆMVXYW"]
    boxes = sorted(Box, key=lambda box: box is not Box.FIVE_KIND)
    moves = " ".join(f"{str(min(box + 1, 6)) * 5} {box.key} " * 6 for box in boxes).split()
    driver = resume(" ".join(moves[:-1]), names)
    select(driver, Box.CHANCE)
    driver.wait(30)
    assert "A shared win!" in driver.text
    assert (driver.text.count("1. "), driver.text.count("Top ten!")) == (6, 4)
    assert sum(color == LIME and words in names for words, _, color in driver.shown) == 4
    assert "Press Enter/Space to return to the main menu" in driver.text
    driver.press(pyxel.KEY_Z)
    assert "Incorrect Key Press" in driver.text
    driver.press(button("hint"))
    assert "1575.0" in driver.text


def test_a_new_game_asks_before_replacing_one(resume, saves):
    driver = resume("12346")
    driver.press(button("back"))
    driver.choose("quit-to-menu")
    driver.choose("new-game")
    driver.choose("no")
    assert saves.dice_games.unfinished().moves == ("12346",)


def test_the_dice_above_the_numbers_of_players_can_be_tapped(start):
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.tap((140, 80))
    assert driver.scene.players == 3


def test_no_die_is_shown_before_a_turns_first_roll(start):
    def white_in_the_slots():
        return [WHITE in paint.screen()[y : y + h, x : x + w] for x, y, w, h in tray.SLOTS]

    driver = start("cinco-dados")
    seat_players(driver, ["Ana"])
    driver.wait(5)
    assert white_in_the_slots() == [False] * 5
    driver.push()
    driver.wait(20)
    assert white_in_the_slots() == [True] * 5


@pytest.mark.parametrize("moves", ["12346", "12346 12346 12346"])
def test_one_click_never_fills_a_box(resume, moves):
    driver, at = resume(moves), card.row_area(Box.ONES).center
    pyxel.set_mouse_pos(*at)
    driver.wait(20)
    driver.click(at)
    driver.wait(20)
    assert driver.scene.position.game.turns_played == 0 and "Tap it again" in driver.text
    driver.click(at)
    assert driver.scene.position.game.turns_played == 1


@pytest.mark.parametrize(("late", "rolls_left"), [(1, 3), (3, 3), (4, 2)])
def test_a_press_as_the_turn_arrives_rolls_only_if_it_can_be_an_answer(start, late, rolls_left):
    driver = start("cinco-dados")
    seat_players(driver, [Strength.EASY, "Ana"])
    driver.wait_until(lambda: driver.scene.position.game.seat == 1)
    driver.wait(late - 1)
    driver.press_together(ENTER)
    assert driver.scene.position.game.rolls_left == rolls_left


@pytest.mark.parametrize("late", [1, 4, 8, 30])
def test_a_skip_that_is_late_only_locks_a_die(resume, late):
    driver = resume("")
    driver.push()
    driver.wait_until(lambda: not driver.scene.animating)
    driver.wait(late - 1)
    driver.press_together(ENTER)
    assert (driver.scene.position.locked, driver.scene.position.game.rolls_left) == ({0}, 2)


@pytest.mark.parametrize("gap", range(3, 16))
def test_the_next_roll_counts_during_and_after_the_scoring(resume, gap):
    driver = resume("12346 12346 12346")
    driver.push()
    driver.wait(gap - 1)
    driver.press_together(ENTER)
    assert (driver.scene.position.game.round, driver.scene.position.game.rolls_left) == (2, 2)


@pytest.mark.parametrize("gap", [1, 3, 6])
def test_a_prompt_second_tap_fills_the_box(resume, gap):
    driver, at = resume("12346"), card.row_area(Box.ONES).center
    driver.click(at)
    driver.wait(gap - 1)
    driver.click(at)
    assert driver.scene.position.game.turns_played == 1


def test_a_die_that_has_settled_can_be_tapped_while_the_rest_tumble(resume):
    driver = resume("")
    driver.push()
    driver.wait_until(lambda: 0 not in driver.scene.tray.airborne)
    assert driver.scene.animating
    driver.click(tray.SLOTS[0].center)
    assert driver.scene.position.locked == {0}


def test_roll_looks_live_only_on_your_turn(start):
    driver = start("cinco-dados")
    seat_players(driver, [Strength.EASY, "Ana"])

    def is_lit():
        x, y, w, h = buttons.ROLL
        return YELLOW in paint.screen()[y : y + h, x : x + w]

    driver.wait(4)
    while driver.scene.position.game.seat == 0:
        assert not is_lit()
        driver.wait()
    driver.wait(3)
    assert not is_lit()
    driver.wait()
    assert is_lit()


def test_a_quick_player_locks_and_rolls_without_waiting(resume):
    driver = resume("")
    driver.push()
    driver.wait_until(lambda: not driver.scene.timeline.busy)
    for key in (SPACE, pyxel.KEY_RIGHT, SPACE, pyxel.KEY_LEFT, pyxel.KEY_LEFT, SPACE):
        driver.press_together(key)
    assert (driver.scene.position.locked, driver.scene.position.game.rolls_left) == ({0, 1}, 1)


def test_only_the_drawn_hint_button_gives_a_hint(resume):
    driver = resume("12346")
    driver.tap((305, 110))
    assert driver.scene_name == "LocalDice"
    driver.tap(buttons.HINT_BUTTON.center)
    driver.choose("hint", "pointer")
    assert driver.scene.position.hinted


@pytest.mark.parametrize("nudge", [1, 30])
def test_enter_finishes_a_typed_name_wherever_the_mouse_drifts(start, nudge):
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.choose("2", "pointer")
    driver.type("Bea")
    pyxel.set_mouse_pos(pyxel.mouse_x + nudge, pyxel.mouse_y)
    driver.wait()
    driver.press(ENTER)
    assert [seat.name for seat in driver.scene.seated] == ["Bea"]


def test_a_tap_on_the_high_scores_keeps_the_summary(resume):
    driver = resume(" ".join(f"12346 {box.key}" for box in Box).removesuffix(" chance"))
    select(driver, Box.CHANCE)
    driver.press(button("back"))  # There is nothing left to pause, so this shows the result.
    driver.wait(20)
    driver.tap((160, 120))
    assert driver.scene_name == "Summary"


def test_a_computers_win_is_not_celebrated(start, save_game, monkeypatch):
    moves = " ".join(f"12235 {box.key} 66666 {box.key}" for box in Box).split()[:-1]
    save_game(" ".join(moves), ["Ana", Player("Bolt", "easy")])
    driver, jingles = start("cinco-dados"), []
    monkeypatch.setattr(driver.console.audio, "jingle", jingles.append)
    driver.choose("continue")
    driver.wait_until(lambda: "Bolt wins!" in driver.text)
    assert jingles == ["defeat"]


def test_a_box_that_a_joker_forbids_says_why(resume):
    driver = resume("55555 five_kind 33333")
    driver.tap(card.row_area(Box.CHANCE).center)
    assert "A joker must go in Threes" in driver.text


def test_continue_in_a_second_window_takes_up_the_latest_game_and_writes_nothing(resume, start):
    first = resume("12346")
    second = start("cinco-dados")
    select(first, Box.CHANCE)
    before = (first.home / "unfinished-cinco-dados.json").stat()
    second.choose("continue")
    assert second.scene.position.game.turns_played == 1
    assert (first.home / "unfinished-cinco-dados.json").stat().st_mtime_ns == before.st_mtime_ns
    second.push()
    first.wait(15)
    assert (first.scene_name, "another window" in first.text) == ("MainMenu", True)


def test_pause_says_saved_only_when_it_is(resume, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    driver = resume("12346")
    with monkeypatch.context() as patched:
        patched.setattr(Folder, "write", full)
        select(driver, 0)
        driver.press(button("back"), UP)
        assert "could not be saved" in driver.text
        driver.press(button("back"))
    driver.wait(15)
    assert "lock 0" in (driver.home / "unfinished-cinco-dados.json").read_text()
    driver.press(button("back"), UP)
    assert "The game is saved" in driver.text


@pytest.mark.parametrize("late", [1, 6])
def test_a_skip_that_comes_just_after_the_dice_settle_rolls_nothing(resume, late):
    driver = resume("")
    driver.push()
    driver.wait_until(lambda: not driver.scene.animating)
    driver.wait(late - 1)
    driver.press_together(ENTER)
    assert driver.scene.position.game.rolls_left == 2


def test_a_paused_game_that_another_window_replaces_is_still_saved(resume, start, saves):
    paused = resume("12346")
    paused.press(button("back"), UP)
    other = start("cinco-dados")
    other.choose("new-game")
    seat_players(other, ["Bo"])
    paused.choose("quit-to-menu")
    assert paused.scene_name == "MainMenu"
    games = saves.store.load(saves.dice_games.document).games
    assert [record.setup.players[0].name for record in games] == ["Ana", "Bo"]


def test_down_alone_goes_through_the_whole_menu_as_its_line_says(start):
    driver = start("cinco-dados")
    menu, reached = driver.scene.menu, set()
    assert "Choose with ↑/↓ and select with Enter or Space" in driver.text
    for _ in menu.controls:
        driver.press(button("down"))
        reached.add(menu.selected)
    assert reached == {control.id for control in menu.controls}


def test_the_dice_lie_in_one_row_and_the_arrows_follow_it(resume):
    assert len({slot.y for slot in tray.SLOTS}) == 1 and sorted(tray.SLOTS) == tray.SLOTS
    driver = resume("12346")
    driver.press(pyxel.KEY_RIGHT, pyxel.KEY_RIGHT, pyxel.KEY_SPACE)
    assert driver.scene.position.locked == {2}
    driver.press(pyxel.KEY_UP)
    assert driver.scene.cursor.box is Box.SMALL_STRAIGHT


@pytest.mark.parametrize(
    ("moves", "box", "banner"),
    [
        ("12346", Box.SMALL_STRAIGHT, "Small straight!"),
        ("62345", Box.LARGE_STRAIGHT, "Large straight!"),
        ("66661 sixes 55551 fives 44441 fours 33312", Box.THREES, "Bonus +35!"),
    ],
)
def test_points_fly_and_an_occasion_holds_nobody_up(resume, moves, box, banner):
    driver = resume(moves)
    before = driver.scene.position.game.card
    select(driver, box)
    points = driver.scene.position.game.card.boxes[box]
    assert f"+{points} " in driver.text and driver.scene.before_score.card == before
    driver.wait(8)
    assert banner in driver.text
    driver.press_together(pyxel.KEY_R)
    assert driver.scene.position.game.dice and banner not in driver.text


@pytest.mark.parametrize("how", ["key", "pad", "tap"])
def test_the_whole_sheet_is_one_press_away(start, how):
    driver = start("cinco-dados")
    seat_players(driver, ["Ana", "Bo", "Cy"])
    if how == "tap":
        driver.tap(rail.SEATS.center)
    else:
        driver.press(pyxel.KEY_S if how == "key" else pyxel.GAMEPAD1_BUTTON_BACK)
    assert driver.scene_name == "Sheet" and "Ana Bo Cy" in driver.text
    driver.push()
    assert driver.scene.position.game.dice == ()
