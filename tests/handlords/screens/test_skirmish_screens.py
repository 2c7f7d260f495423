import json

import pytest
import pyxel

from games import cli
from games.handlords import arena
from games.handlords.player import Symbol
from games.handlords.skirmish import arena_names, named_arena
from tools.driver import button
from tools.handlords_players import Reactor
from tools.tours.handlords import begin, play, set_up, skirmish_tour

PEOPLE = {f"Seat {number}": "Person" for number in (1, 2, 3, 4)}
DUEL = {"Seat 3": "Nobody", "Seat 4": "Nobody"}
TWO_STARTS = arena.MAPS / "campaign/halves.txt"


def skirmish(start, choices, device="keyboard"):
    driver = start("handlords")
    driver.choose("Skirmish", device)
    set_up(driver, choices, device)
    driver.choose("Start", device)
    driver.wait_until(lambda: not driver.scene.countdown)
    return driver


def symbols(driver):
    return [player.player_symbol for player in driver.scene.match.players]


def test_every_screen_fits(start):
    driver = start()
    driver.push()
    assert list(skirmish_tour(driver))[-1] == "champion"


def test_four_people_each_have_a_key_a_pad_and_a_place_to_tap(start):
    driver = skirmish(start, PEOPLE | {"Arena": "Trenches"})
    driver.press_together(pyxel.KEY_M, pyxel.KEY_O, pyxel.KEY_O, pyxel.KEY_X)
    assert symbols(driver) == [0, 1, 0, 2]
    driver.press_together(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD3_BUTTON_A, pyxel.KEY_Q)
    assert symbols(driver) == [1, 1, 2, 2]
    driver.tap((300, 30))
    driver.press(pyxel.KEY_Z)
    assert symbols(driver) == [2, 2, 2, 2]


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_one_person_wins_two_of_three_and_has_a_rematch_in_one_press(start, device):
    driver = skirmish(start, DUEL | {"Arena": "Meadow"}, device)
    while driver.scene_name == "Round":
        match = driver.scene.match
        driver.wait() if match.symbol(0).against(match.symbol(1)) > 0 else driver.push(device)
    assert "You won!" in driver.text and driver.scene.series.wins == [2, 0]
    for _ in range(30):
        driver.click((1, 1)) if device == "pointer" else driver.press_together(
            button("confirm", device)
        )
    assert driver.scene_name == "Standings"
    begin(driver, device)
    assert (driver.scene_name, driver.scene.series.wins) == ("Round", [0, 0])
    assert symbols(driver) == [Symbol.ROCK] * 2


def test_the_keys_are_shown_even_when_the_mouse_set_it_up(start):
    assert "Z M Q O: TURN" in skirmish(start, PEOPLE, "pointer").text


def test_the_line_up_is_remembered_and_leaving_asks(start):
    driver = skirmish(start, {"Seat 1": "Chloe", "Best of": "5"})
    driver.press(button("back"))
    driver.choose("Quit to menu")
    driver.choose("Give up")
    driver = start("handlords")
    driver.choose("Skirmish")
    assert (driver.scene.setup.seats[0], driver.scene.setup.best_of) == ("chloe", 5)


@pytest.mark.parametrize("name", arena_names())
def test_the_countdowns_labels_fit_in_every_arena(start, name):
    driver = skirmish(start, PEOPLE | {"Arena": name.title()})
    assert driver.scene.series.arena == named_arena(name)


@pytest.mark.parametrize("game", [None, "handlords"])
def test_a_dropped_map_is_played_by_as_many_as_it_has_room_for(start, game):
    driver = start(game)
    driver.drop(TWO_STARTS)
    assert "Halves" in driver.text and "No room" in driver.text
    driver.choose("Start")
    assert driver.scene.match.cells == arena.load(TWO_STARTS).cells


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
    driver.choose("Start")
    driver.drop(TWO_STARTS)
    assert driver.scene_name == "Round"


def test_only_levels_reached_can_be_practised_and_practice_is_not_recorded(start, tmp_path):
    saved = json.dumps({"version": 1, "level_reached": 2})
    (tmp_path / "handlords.json").write_text(saved)
    driver = start("handlords")
    driver.choose("Practice")
    driver.choose("Level 3")
    assert "Reach it in the campaign first" in driver.text
    driver.choose("Level 2")
    begin(driver)
    play(driver, Reactor(0.2))
    assert "Level 2 on Normal, in practice." in driver.text
    begin(driver)
    assert driver.scene.run.level.number == 2
    assert (tmp_path / "handlords.json").read_text() == saved


def test_people_claim_a_key_and_a_pad_which_are_remembered(start):
    driver = start("handlords")
    driver.choose("Skirmish")
    set_up(driver, PEOPLE | DUEL)
    driver.choose("Buttons")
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
    driver = skirmish(start, PEOPLE | {"Arena": name.title()}, "pointer")
    for seat, zone in driver.scene.zones.items():
        driver.click(zone.center)
        assert symbols(driver) == [1] * (seat + 1) + [0] * (3 - seat)


def test_once_you_are_out_the_line_offers_no_turn(start):
    driver = skirmish(start, {"Arena": "Meadow"})
    assert "SPACE: TURN" in driver.text
    driver.wait_until(lambda: 0 not in driver.scene.match.alive)
    assert "TURN" not in driver.text
