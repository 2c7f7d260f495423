import pytest
import pyxel

from games.console.drawing.colors import SALMON
from games.console.input.devices import Devices
from games.console.input.holds import Holds
from games.console.input.presses import Action


@pytest.fixture
def driver(start):
    return start("handlords")


def test_a_held_arrow_repeats(driver):
    with driver.holding(pyxel.KEY_DOWN):
        driver.wait(5)
        assert driver.scene.menu.selected == "gauntlet"
        driver.wait(2)
        assert driver.scene.menu.selected == "campaign"


def test_any_pads_stick_moves_the_cursor_once_a_tilt(driver):
    pyxel.set_btnv(pyxel.GAMEPAD3_AXIS_LEFTY, 30_000)
    driver.wait(3)
    pyxel.set_btnv(pyxel.GAMEPAD3_AXIS_LEFTY, 0)
    assert driver.scene.menu.selected == "gauntlet"
    driver.press(pyxel.GAMEPAD1_BUTTON_DPAD_UP)
    assert "select with A" in driver.text


def test_a_key_that_does_nothing_says_so_briefly(driver):
    driver.press(pyxel.KEY_LSHIFT)
    assert "Incorrect" not in driver.text
    driver.press(pyxel.KEY_Q)
    assert driver.color_of("Incorrect Key Press") == SALMON
    driver.wait(20)
    assert "Incorrect" not in driver.text


def test_typing_keeps_its_order_inside_a_frame(driver):
    for key in (pyxel.KEY_H, pyxel.KEY_BACKSPACE, pyxel.KEY_SPACE, pyxel.KEY_RETURN):
        pyxel.set_btn(key, True)
        pyxel.set_btn(key, False)
    pyxel.set_input_text("H ")
    presses = Devices(Holds()).poll(typing=True)
    pyxel.flip()
    assert [p.character or p.action for p in presses] == ["H", Action.ERASE, " ", Action.CONFIRM]


@pytest.mark.parametrize("key", [0x4000_0000, pyxel.KEY_KP_PERIOD])
def test_a_dead_key_and_the_keypads_dot_are_no_mistake_while_typing(start, key):
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.choose("ok")
    driver.wait(10)
    driver.press_together(key)
    assert "Incorrect" not in driver.text


def test_a_mouse_outside_the_window_or_barely_bumped_changes_nothing(driver):
    for place in ((400, 50), (-30, 90), (400, 80)):
        pyxel.set_mouse_pos(*place)
        driver.wait()
        assert "Tap" not in driver.text
    driver.choose("skirmish", "pointer")
    driver.press(pyxel.KEY_ESCAPE, pyxel.KEY_DOWN)
    pyxel.set_mouse_pos(pyxel.mouse_x + 2, pyxel.mouse_y)
    driver.wait()
    assert driver.scene.menu.selected == "past-games"
