import shutil

import pytest
import pyxel

from games.console.input.guard import Guard
from games.console.input.presses import Action, Device, Press
from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from tools.art import ROOT
from tools.driver import button

ENTER, R = Press(Action.CONFIRM), Press(Action.OTHER, button="R")


def tap(x):
    return Press(Action.TAP, Device.POINTER, (x, 50))


def admitted(guard, presses, gap, final=True):
    answers = []
    for press in presses:
        for _ in range(gap):
            guard.update()
        answers.append(guard.admits(press, final=final))
    return answers


@pytest.mark.parametrize(
    ("presses", "gap", "second_counts"),
    [
        ([ENTER, ENTER], 2, False),
        ([ENTER, ENTER], 3, True),
        ([R, R], 1, False),
        ([Press(Action.OTHER, button="1"), R], 0, True),
        ([ENTER, R], 1, True),
        ([tap(50), tap(55)], 2, False),
        ([tap(50), tap(74)], 1, True),
        ([ENTER, Press(Action.UP, held=True)], 30, False),
    ],
)
def test_only_the_second_half_of_a_double_click_is_ignored(presses, gap, second_counts):
    assert admitted(Guard(), presses, gap) == [True, second_counts]


def test_what_can_be_undone_never_waits():
    guard = Guard()
    guard.note_surprise()
    assert all(admitted(guard, [ENTER] * 5, gap=0, final=False))


def test_an_ignored_press_does_not_start_the_wait_again():
    assert admitted(Guard(), [ENTER] * 4, gap=2) == [True, False, True, False]
    guard = Guard()
    guard.note_surprise()
    assert admitted(guard, [ENTER] * 4, gap=1) == [False, False, False, True]


def test_after_a_fight_only_calm_hands_get_through():
    guard = Guard()
    admitted(guard, [ENTER], gap=1, final=False)
    guard.note_end_of_fight()
    assert not any(admitted(guard, [ENTER] * 20, gap=7))
    assert admitted(guard, [ENTER], gap=9) + admitted(guard, [ENTER], gap=3) == [True, True]


@pytest.mark.parametrize("gap", [3, 5, 7])
def test_a_steady_space_goes_from_the_title_into_a_fight(start, gap):
    driver, scenes = start(), []
    for _ in range(5):
        driver.wait(gap - 1)
        driver.press_together(button("confirm"))
        scenes.append(driver.scene_name)
    assert scenes == ["Shelf", "MainMenu", "WorldMap", "Briefing", "ConquestFight"]
    for key, scene in ((pyxel.KEY_P, "Pause"), (pyxel.KEY_P, "ConquestFight")):
        driver.press_together(key)
        assert driver.scene_name == scene


def test_three_quick_taps_on_back_go_back_three_times(start):
    driver = start("handlords")
    driver.choose("skirmish")
    for _ in range(3):
        driver.click(driver.scene.corner.center)
    assert driver.scene_name == "Title"


def test_a_question_never_puts_its_final_answer_under_the_pointer(start):
    console = start("handlords").console
    for y in range(40, 170):
        console.device, console.pointer = Device.POINTER, (160, y)
        dialogs.ask(console, "Resign?", "It counts.", Button("yes", "Yes", pytest.fail), "No")
        assert console.scene.menu.selected == "no"
        assert not console.scene.menu.area("yes").inset(-4).holds(console.pointer)


def slowly(scene, monkeypatch):
    monkeypatch.setattr("games.console.widgets.loading.SECONDS_PER_FRAME", 0)
    yield from [None] * 10
    return scene


def test_presses_during_a_load_go_to_the_screen_that_it_brings(start, monkeypatch):
    driver = start("handlords")
    menu = driver.scene
    driver.console.pop()
    open_when_loaded(driver.console, slowly(menu, monkeypatch))
    driver.press(button("down"), button("confirm"))
    assert driver.scene_name == "Loading"
    driver.wait(10)
    assert driver.scene_name == "GauntletMenu"


def test_a_final_press_during_a_load_does_nothing_and_esc_calls_the_load_off(start, monkeypatch):
    driver = start("handlords")
    question = dialogs.question(
        driver.console, "Sure?", "", Button("no", "No", print), Button("yes", "Yes", pytest.fail)
    )
    open_when_loaded(driver.console, slowly(question, monkeypatch))
    driver.press(button("down"), button("confirm"))
    driver.wait(10)
    assert driver.scene is question
    driver.press(button("back"))
    open_when_loaded(driver.console, slowly(question, monkeypatch))
    driver.press(button("back"))
    driver.wait(15)
    assert driver.scene_name == "MainMenu"


def test_a_notice_gives_way_to_a_newer_one_and_stays_behind_but_a_warning_follows(start):
    driver = start("handlords")
    driver.console.warn("Not saved.")
    for words in ("Older.", "Newer."):
        driver.console.notify(words)
        driver.wait()
    assert "Not saved. Newer." in driver.text and "Older." not in driver.text
    driver.choose("campaign")
    assert "Not saved." in driver.text and "Newer." not in driver.text


@pytest.mark.parametrize("game", ["handlords", "cinco-dados", "rps-battle"])
def test_a_main_menu_is_short_even_with_every_kind_of_save(start, tmp_path, game):
    for sample in (ROOT / "tests/samples/v1").glob("*.json"):
        shutil.copy(sample, tmp_path)
    items = [each.id for each in start(game).scene.menu.controls if each.id != "quit"]
    assert len(items) <= 6 and "online" not in items
    assert game == "handlords" or items[0] == "continue"
