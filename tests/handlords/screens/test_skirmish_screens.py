import json

import pytest
import pyxel

from games import cli
from games.handlords import arena
from games.handlords.player import Symbol
from games.handlords.skirmish import arena_names, named_arena
from tools.driver import button
from tools.handlords_players import Reactor
from tools.tours.handlords import play, set_up

PEOPLE = {f"seat-{number}": "person" for number in (1, 2, 3, 4)}
DUEL = {"seat-3": "nobody", "seat-4": "nobody"}
TWO_STARTS = arena.MAPS / "campaign/halves.txt"


def skirmish(start, choices, device="keyboard"):
    driver = start("handlords")
    driver.choose("skirmish", device)
    set_up(driver, choices, device)
    driver.choose("start", device)
    driver.wait_until(lambda: driver.scene.round.ticks_played)
    return driver


def symbols(driver):
    return [player.player_symbol for player in driver.scene.round.players]


def test_four_people_each_have_a_key_a_pad_and_a_place_to_tap(start):
    driver = skirmish(start, PEOPLE | {"arena": "trenches"})
    driver.press_together(pyxel.KEY_M, pyxel.KEY_O, pyxel.KEY_O, pyxel.KEY_X)
    assert symbols(driver) == [0, 1, 0, 2]
    driver.press_together(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD3_BUTTON_A, pyxel.KEY_Q)
    assert symbols(driver) == [1, 1, 2, 2]
    driver.tap((300, 30))
    driver.press(pyxel.KEY_Z)
    assert symbols(driver) == [2, 2, 2, 2]


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_one_person_wins_two_of_three_and_has_a_rematch_in_one_press(start, device):
    driver = skirmish(start, DUEL | {"arena": "meadow"}, device)
    while driver.scene_name == "SkirmishFight":
        match = driver.scene.round
        driver.wait() if match.symbol(0).against(match.symbol(1)) > 0 else driver.push(device)
    assert "You won!" in driver.text and driver.scene.skirmish.wins == [2, 0]
    for _ in range(30):
        driver.click((1, 1)) if device == "pointer" else driver.press_together(
            button("confirm", device)
        )
    assert driver.scene_name == "Standings"
    driver.choose("rematch", device)
    assert (driver.scene_name, driver.scene.skirmish.wins) == ("SkirmishFight", [0, 0])
    assert symbols(driver) == [Symbol.ROCK] * 2


def test_the_keys_are_shown_even_when_the_mouse_set_it_up(start):
    assert "Z M Q O: TURN" in skirmish(start, PEOPLE, "pointer").text


def test_the_line_up_is_remembered_and_leaving_asks(start):
    driver = skirmish(start, {"seat-1": "chloe", "best-of": "5"})
    driver.press(button("back"))
    driver.choose("quit-to-menu")
    driver.choose("give-up")
    driver = start("handlords")
    driver.choose("skirmish")
    assert (driver.scene.lineup.seats[0], driver.scene.lineup.best_of) == ("chloe", 5)


@pytest.mark.parametrize("name", arena_names())
def test_the_countdowns_labels_fit_in_every_arena(start, name):
    driver = skirmish(start, PEOPLE | {"arena": name})
    assert driver.scene.skirmish.arena == named_arena(name)


@pytest.mark.parametrize("game", [None, "handlords"])
def test_a_dropped_map_is_played_by_as_many_as_it_has_room_for(start, game):
    driver = start(game)
    driver.drop(TWO_STARTS)
    assert "Halves" in driver.text and "No room" in driver.text
    driver.choose("start")
    assert driver.scene.round.cells == arena.load(TWO_STARTS).cells


def test_a_map_from_the_command_line(start, monkeypatch):
    start()
    consoles = []
    monkeypatch.setattr(pyxel, "init", lambda *size, **options: None)
    monkeypatch.setattr(pyxel, "run", lambda update, draw: consoles.append(update.__self__))
    monkeypatch.setenv("MANO_A_MANO_HOME", str(start().home))
    monkeypatch.chdir(TWO_STARTS.parent)
    cli.main(["play", "handlords", "--arena", TWO_STARTS.name])
    assert consoles[0].scene.arenas == [arena.load(TWO_STARTS)]


def test_a_wrong_dropped_map_is_located_and_one_dropped_in_play_loses_nothing(start, tmp_path):
    (tmp_path / "map.txt").write_text(TWO_STARTS.read_text().replace("A", "x", 1))
    driver = start("handlords")
    driver.drop(tmp_path / "map.txt")
    assert "line 2, column 2" in driver.text
    driver.choose("start")
    driver.drop(TWO_STARTS)
    assert driver.scene_name == "SkirmishFight"


def test_only_levels_reached_can_be_practised_and_practice_is_not_recorded(start, tmp_path):
    saved = json.dumps({"version": 1, "level_reached": 2})
    (tmp_path / "handlords.json").write_text(saved)
    driver = start("handlords")
    driver.choose("campaign")
    driver.choose("level-3")
    assert "Reach it in the campaign first" in driver.text
    driver.choose("level-2")
    driver.push()
    play(driver, Reactor(0.2))
    assert "Level 2 on Normal, in practice." in driver.text
    driver.choose("play-again")
    assert driver.scene.level.number == 2
    assert (tmp_path / "handlords.json").read_text() == saved


def test_people_claim_a_key_and_a_pad_which_are_remembered(start):
    driver = start("handlords")
    driver.choose("skirmish")
    set_up(driver, PEOPLE | DUEL)
    driver.choose("buttons")
    driver.press(pyxel.KEY_M, pyxel.KEY_M)
    assert "P1 has that one" in driver.text
    driver.press(pyxel.GAMEPAD1_BUTTON_A)
    driver = skirmish(start, {})
    driver.press_together(pyxel.KEY_M, pyxel.KEY_M, pyxel.GAMEPAD1_BUTTON_A)
    assert symbols(driver) == [2, 1]
    driver.press_together(pyxel.KEY_Z)  # The key for P2, should the pad be missing.
    assert symbols(driver) == [2, 2]


@pytest.mark.parametrize("place", [2, 4])
def test_a_pad_plugged_in_late_plays_in_a_duel(start, place):
    driver = skirmish(start, PEOPLE | DUEL)
    driver.press_together(
        pyxel.GAMEPAD1_BUTTON_A + place * (pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A)
    )
    assert symbols(driver) == [0, 1]
    driver.press_together(pyxel.GAMEPAD1_BUTTON_A)
    assert symbols(driver) == [1, 1]


@pytest.mark.parametrize("name", arena_names())
def test_every_person_has_a_part_of_the_screen_in_every_arena(start, name):
    driver = skirmish(start, PEOPLE | {"arena": name}, "pointer")
    for seat, zone in driver.scene.zones.items():
        driver.click(zone.center)
        assert symbols(driver) == [1] * (seat + 1) + [0] * (3 - seat)


def test_once_you_are_out_the_line_offers_no_turn(start):
    driver = skirmish(start, {"arena": "meadow"})
    assert "SPACE: TURN" in driver.text
    driver.wait_until(lambda: 0 not in driver.scene.round.alive)
    assert "TURN" not in driver.text


def test_one_persons_pause_is_not_answered_by_anothers_turning(start):
    driver = skirmish(start, PEOPLE | DUEL)
    driver.press_together(pyxel.KEY_ESCAPE)
    for _ in range(3):
        driver.press_together(pyxel.KEY_SPACE)
    assert driver.scene.title == "Paused"
