"""Shortcuts, previews, hints, drills, and the other ways to play."""

import re
from dataclasses import replace

import pytest
import pyxel

from games.cinco_dados import coach
from games.cinco_dados.contract import Position
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box, Card
from games.cinco_dados.screens import buttons, card, sheet
from games.cinco_dados.screens.cursor import ROLL
from games.cinco_dados.screens.hints import Hint
from games.cinco_dados.screens.names import short_names
from games.console.drawing import text
from games.console.drawing.colors import PINE
from games.core.players import Player, Strength
from tools.driver import button
from tools.tours.cinco_dados import enter_roll, play_move, play_out, seat_players, select

HINT, ERASE, SPACE = map(button, ("hint", "erase", "confirm"))
BOLT = Player("Bolt", "easy")
ALL_BUT_ONE = " ".join(f"12346 {box.key}" for box in Box).removesuffix(" chance")


@pytest.mark.parametrize("width", [12, 17, 31])
def test_alike_names_are_told_apart(width):
    names = ["Maximilian", "Maxime", "Max", "Ana María", "Ana Mora", "Al"]
    shorts = short_names(names, width)
    assert len(set(shorts)) == 6 and max(map(text.width, shorts)) <= width


def test_open_boxes_show_their_scores_and_the_cursor_starts_on_the_richest(resume):
    driver = resume("66662 sixes 55552 fives 12346 12346 44442")
    assert driver.scene.cursor.box is Box.THREE_KIND
    assert "Fours 16" in driver.text and driver.color_of("16") == PINE
    assert "Bonus needs 19" in driver.text
    driver = resume("66662 sixes 55552 fives 33332 threes 12346 12346 44442")
    assert driver.scene.cursor.box is Box.FOURS
    assert all(gain in driver.text for gain in ("Subtotal +16", "Bonus earned! +35 35", "+51"))


def test_digits_lock_and_r_rolls_without_waiting_but_not_twice(resume):
    driver = resume("12346")
    driver.wait(12)
    for key in (pyxel.KEY_1, pyxel.KEY_KP_5, pyxel.KEY_R, pyxel.KEY_R, pyxel.KEY_R):
        driver.press_together(key)
    assert (driver.scene.local.state.locked, driver.scene.local.state.game.rolls_left) == (
        {0, 4},
        1,
    )


def test_a_first_hint_asks_and_a_second_press_carries_it_out(resume):
    driver = resume("11666")
    driver.press(pyxel.KEY_1, HINT)
    assert "gets a *" in driver.text
    driver.choose("no")
    assert not driver.scene.position.hinted
    driver.press(HINT)
    driver.choose("hint")
    for words in (
        "Unlock 1, and lock 6 6 6.",
        "Aim: Sixes",
        "% to end there",
        "Next best: ",
    ):
        assert words in driver.text
    driver.press(HINT)
    assert (driver.scene.position.locked, driver.scene.cursor.place) == ({2, 3, 4}, ROLL)


def test_a_hint_to_take_a_zero_says_so_and_leads_to_the_box(resume):
    driver = resume("12346 chance 12346 12346 22356", hinted=True)
    best = coach.advise(driver.scene.position.game.card, (2, 2, 3, 5, 6), 0)[0].choice
    driver.press(HINT, HINT)
    assert driver.scene.cursor.box is best
    driver = resume("22346 twos 12346 chance 12346 12346 22456", hinted=True)
    driver.press(HINT)
    assert "Take a zero in Ones." in driver.text


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_a_box_can_be_taken_back_before_a_computer_rolls_and_not_after(resume, device):
    driver = resume("12346", ["Ana", BOLT])
    before = driver.scene.position
    select(driver, Box.CHANCE, device)
    driver.wait(15)
    if device == "pointer":
        driver.click(buttons.TAKE_BACK.center)
    else:
        driver.press(button("erase", device))
    assert driver.scene.position == before
    select(driver, Box.ONES, device)
    driver.wait(60)
    driver.press(ERASE)
    assert driver.scene.local.state.game.cards[0].boxes[Box.ONES] == 1


def test_the_computers_pace_is_saved_and_obeyed(resume):
    def frames_for_a_turn(pace):
        driver = resume("12346 chance", ["Ana", BOLT])
        driver.press(button("back"))
        driver.choose("pace")
        driver.choose(pace or driver.scene.menu.selected)
        began = driver.console.frame
        driver.wait_until(lambda: driver.scene.position.game.turns_played == 2)
        return driver.console.frame - began

    assert frames_for_a_turn("slow") > frames_for_a_turn("normal") > frames_for_a_turn("quick")
    assert frames_for_a_turn(None) == frames_for_a_turn("quick")


def test_the_summary_has_the_card_and_arrows_reach_the_review_and_a_rematch(resume):
    driver = resume(ALL_BUT_ONE)
    select(driver, Box.CHANCE)
    driver.wait(30)
    assert "1. Ana 1 2 3 4 0 6 0 0 0 30 0 0 16 0 62" in driver.text
    driver.choose("review")
    driver.press(button("back"))
    driver.choose("rematch")
    assert "Round 1/13" in driver.text and driver.scene.players[0].name == "Ana"


def test_a_game_left_before_its_summary_is_still_reviewed_and_reopens(resume, start, saves):
    select(resume(ALL_BUT_ONE), Box.CHANCE)
    driver = start("cinco-dados")
    driver.wait(40)
    for control in ("high-scores", "players", "games", "game-0", "review", "review"):
        driver.choose(control)
    driver.wait_until(lambda: driver.scene.review)
    assert f"Decisions -{saves.dice.careers['Ana'].given_up[0]}" in driver.text


def answer(driver, choice):
    if isinstance(choice, Box):
        while driver.scene_name == "Drill":
            select(driver, choice)
    else:
        places = coach.places_of(choice, driver.scene.position.game.dice)
        driver.press(*(pyxel.KEY_1 + place for place in places), pyxel.KEY_R)


def test_a_new_player_gets_the_starter_set_and_a_wrong_answer_comes_back(start):
    driver = start("cinco-dados")
    driver.choose("high-scores")
    driver.choose("drills")
    driver.wait_until(lambda: driver.scene_name == "Drill")
    asked = []
    while driver.scene_name == "Drill":
        asked.append(driver.scene.question)
        game = asked[-1].game
        ranked = coach.advise(game.card, game.dice, game.rolls_left)
        answer(driver, ranked[-1 if len(asked) == 1 else 0].choice)
        assert ("Not the best" if len(asked) == 1 else "Right!") in driver.text
        driver.push()
    assert (len(asked), asked[-1], driver.scene_name) == (11, asked[0], "ScoresPage")


def test_in_duplicate_nobody_sees_anothers_dice_or_card(start):
    driver = start("cinco-dados")
    seat_players(driver, [Strength.HARD, "Ana", "Bo"], "duplicate")
    table, firsts = driver.scene, []
    for name in ("Ana", "Bo"):
        driver.wait_until(lambda: driver.scene_name == "Curtain" or "ROLL" in driver.text)
        assert f"I am {name}" in driver.text
        driver.choose("begin")
        assert not re.search(
            "[1-9]",
            driver.text.partition("Round")[0]
            .replace("63", "")
            .replace("3 of", "")
            .replace("4 of", ""),
        )
        play_move(driver, Strength.EASY)
        firsts.append(table.position.game.dice)
        play_out(driver, Strength.EASY)
    assert firsts[0] == firsts[1] and driver.scene_name == "Summary"
    driver.choose("rematch")
    assert driver.scene.local.state.luck != table.local.state.luck


@pytest.mark.parametrize("variant", ["usual", "duplicate", "real"])
def test_last_times_table_starts_again_in_one_press(start, variant):
    driver = start("cinco-dados")
    seat_players(driver, ["Ana"], variant)
    while "Summary" not in driver.scene_name:
        if variant == "real" and driver.scene.is_entering:
            enter_roll(driver, "12346")
        else:
            cursor = driver.scene.cursor
            select(driver, cursor.richest_box if cursor.choices else ROLL)
        driver.wait(50)
    driver = start("cinco-dados")
    assert driver.scene.menu.selected == "play-again"
    driver.push()
    assert (driver.scene.players[0].name, driver.scene.position.game.variant) == ("Ana", variant)


def test_names_that_begin_alike_keep_letters_of_their_own(start):
    start()
    assert short_names(["Margarita", "Maria", "Mario", "Marta"], 18) == [
        "Mg",
        "Ma",
        "Mo",
        "Mt",
    ]
    assert short_names(["Ana", "Gizmo"], card.cell_area(Box.ONES, 0, 2).w - 1)[1] == "Gizmo"
    assert short_names(["Ana", "Gizmo"], 18) == ["Ana", "Giz"]


@pytest.mark.parametrize("players", range(2, 7))
def test_each_total_stands_in_its_own_column(start, players):
    driver = start("cinco-dados")
    seat_players(driver, [f"P{number}" for number in range(players)])
    game = driver.scene.position.game
    boxes = (5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 50, None)
    cards = tuple(Card(boxes, extra_bonuses=11 - seat) for seat in range(players))
    driver.scene.cursor.position = Position(replace(game, cards=cards, dice=(6, 6, 6, 6, 5)))
    driver.scene.cursor.put(ROLL, Box.CHANCE)
    driver.wait()
    if players > 2:
        assert all(f"P{seat} {each.total}" in driver.text for seat, each in enumerate(cards))
        driver.press(ord("s"))
    for seat, each in enumerate(cards):
        if players > 2:
            total, cell = each.total, sheet.columns(sheet.LINES[-1], players)[1 + seat]
        else:
            total = each.total + (29 if seat == 0 else 0)
            cell = card.cell_area(card.GRAND_TOTAL, seat, players)
        assert [words for words, area, _ in driver.shown if cell.holds(area.center)] == [str(total)]


def test_a_hint_calls_an_equal_move_equal_and_knows_of_the_extra_bonus():
    game = Game((Card((None,) * 11 + (50, None)),), 1, (4, 4, 4, 4, 2), 2)
    assert "100 extra" in Hint(game).extra_bonus()
    assert Hint(replace(game, cards=(Card(),))).extra_bonus() == ""
    only_ones = Game((Card((None,) + (0,) * 12),), 12, (1, 1, 1, 1, 1), 0)
    assert Hint(only_ones).runner_up() == "There is no other move."
    only_five = Game((Card((0,) * 11 + (None, 5)),), 12, (2, 2, 5, 5, 6), 2)
    assert Hint(only_five).runner_up() == "About as good: Keep 5 5."


def at_the_players(start):
    driver = start("cinco-dados")
    for control in ("high-scores", "players"):
        driver.choose(control)
    return driver


def rename(driver, name):
    driver.choose("rename")
    driver.press(*[button("erase")] * 10)
    driver.type(name)
    driver.press(button("enter"))
    driver.wait(2)


def test_a_player_is_renamed_joined_to_another_and_made_the_owner(start, saves):
    for name in ("Ana", "Tú"):
        saves.finish_dice({name: 200})
    driver = at_the_players(start)
    rename(driver, "Bo")
    assert "Bo" in driver.text and "Games 1" in driver.text
    rename(driver, "Ana")
    assert "Join them?" in driver.text
    driver.choose("join")
    driver.wait(2)
    assert "Games 2" in driver.text
    driver.choose("owner")
    assert (list(saves.dice.careers), saves.results.owner) == (["Ana"], "Ana")


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_past_games_are_paged_and_deleted_down_to_the_last(start, saves, device):
    for score in range(100, 108):
        saves.finish_dice({"Ana": score})
    driver = at_the_players(start)
    driver.choose("games", device)
    assert "107 points" in driver.text and "100 points" not in driver.text
    driver.choose("page", device)
    assert "100 points" in driver.text
    for left in reversed(range(8)):
        for control in ("game-0", "delete", "delete"):
            driver.choose(control, device)
        driver.wait(2)
        assert len(saves.dice.games) == left
    assert "No game is kept" in driver.text
    driver.choose("back", device)
    driver.wait(5)
    assert "Games 8" not in driver.text
