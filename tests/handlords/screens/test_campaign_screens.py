import pytest
import pyxel

from games.handlords.player import Symbol
from tools.driver import button
from tools.handlords_players import Reactor, idle
from tools.tours.handlords import play


def at_level_one(start, device="keyboard"):
    driver = start()
    driver.push(device)
    driver.choose("handlords", device)
    driver.choose("campaign", device)
    driver.choose("start", device)
    return driver


def lose(driver):
    while driver.scene_name == "Ready":
        driver.push()
        play(driver, idle)


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_winning_the_campaign(start, saves, device):
    driver = at_level_one(start, device)
    ticks = []
    for level in range(1, 6):
        assert f"Level {level}" in driver.text
        driver.push(device)
        match = driver.scene.round
        play(driver, Reactor(0.2), device)
        ticks.append(match.ticks_played)
    driver.wait(20)
    assert "You Won" in driver.text
    driver.wait_until(lambda: "a trophy: Five for five" in driver.text)
    assert saves.handlords.fastest_win == {"normal": ticks}
    assert not any(character.isdigit() for character in driver.text.replace("level 1", ""))
    driver.choose("play-again", device)
    assert "Level 1" in driver.text


@pytest.mark.parametrize("level", [2, 3])
def test_losing_twice_mentions_easy_where_it_would_help(start, level):
    driver = at_level_one(start)
    for mentioned in (False, level == 3):
        for _ in range(level - 1):
            driver.push()
            play(driver, Reactor(0.2))
        lose(driver)
        driver.wait(20)
        assert "You Lost" in driver.text
        assert ("Easy" in driver.text) == mentioned
        driver.press(pyxel.KEY_RETURN)
        assert "Level 1" in driver.text


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_hammering_skips_nothing(start, ending):
    driver = at_level_one(start)
    if ending == "lost":
        lose(driver)
    else:
        driver.push()
        play(driver, Reactor(0.2))
    screen = driver.scene
    for _ in range(30):
        driver.press_together(pyxel.KEY_SPACE)
        driver.wait(4)
    assert driver.scene is screen


def test_the_starting_key_does_not_turn_and_a_double_tap_turns_twice(start):
    driver = at_level_one(start)
    driver.press(pyxel.KEY_SPACE)
    assert driver.scene.round.symbol(0) is Symbol.ROCK
    driver.press_together(pyxel.KEY_SPACE, pyxel.KEY_SPACE)
    assert driver.scene.round.symbol(0) is Symbol.SCISSORS
    assert "SCISSORS LOSES TO ROCK" in driver.text


def test_status_stays_on_the_walls(start):
    driver = at_level_one(start)
    driver.press(pyxel.KEY_X)
    assert {area.y // 8 for words, area, _ in driver.shown if words not in "▲=▼"} == {0, 23}


def test_pause_stops_time_and_quitting_asks(start):
    driver = at_level_one(start)
    driver.push()
    match = driver.scene.round
    driver.tap((314, 4))
    tick = match.tick
    driver.wait(10)
    driver.choose("quit-to-menu")
    assert (match.tick, "Give up?" in driver.text) == (tick, True)
    driver.press(button("confirm"))
    driver.wait(25)
    assert ("Get ready 1" in driver.text, match.tick) == (True, tick)
    driver.wait(5)
    assert match.tick == tick + 1


def test_the_guide_returns_to_the_pause_menu(start):
    driver = at_level_one(start)
    driver.push()
    driver.press(pyxel.KEY_P)
    assert "Esc or P" in driver.text
    driver.choose("how-to-play")
    driver.press(button("back"))
    assert "Paused" in driver.text


@pytest.mark.parametrize("cause", ["focus", "hidden"])
def test_a_fight_pauses_when_the_player_cannot_be_playing(start, monkeypatch, cause):
    monkeypatch.setattr("games.console.platform.desktop.has_focus", lambda: True)
    driver = at_level_one(start)
    driver.push()
    match = driver.scene.round
    tick = match.tick
    if cause == "focus":
        monkeypatch.setattr("games.console.platform.desktop.has_focus", lambda: False)
    else:
        monkeypatch.setattr("games.console.console.monotonic", lambda: 5.0)
    driver.wait(20)
    assert ("Paused" in driver.text, match.tick) == (True, tick)


def test_a_near_miss_on_the_pause_icon_turns_no_hands(start):
    driver = at_level_one(start)
    driver.push()
    for at in ((292, 6), (310, 24), (324, 4)):
        driver.click(at)
        assert driver.scene.round.symbol(0) is Symbol.ROCK


def test_the_difficulty_is_remembered(start):
    for last in ("difficulty", "start"):
        driver = start("handlords")
        driver.choose("campaign")
        driver.choose(last)
    assert driver.scene.session.state.difficulty == "hard"
