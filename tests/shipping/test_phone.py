"""The page on a phone, as Chromium imitates one. `make test-web` runs these."""

import time

import pytest

from tests.shipping.browser import UPRIGHT, at_shelf, needs_runtime

pytestmark = [pytest.mark.web, needs_runtime]

COUNTING_BUZZES = "window.buzzes = 0; navigator.vibrate = () => { buzzes++ };"
PHONES = [(320, 454), (360, 560), (390, 664), (430, 932), (820, 1106)]
ARMS = {"up": (0.5, 0.15), "down": (0.5, 0.85), "left": (0.15, 0.5), "right": (0.85, 0.5)}


def box(tab, name):
    return tab.page.locator(f"#{name}").bounding_box()


def place(tab, name):
    """The middle of a button, or of an arm of the D-pad."""
    across, down = ARMS.get(name, (0.5, 0.5))
    area = box(tab, "d-pad" if name in ARMS else f"button-{name}")
    return {"x": area["x"] + across * area["width"], "y": area["y"] + down * area["height"]}


def thumb(tab, *names):
    for name in names:
        tab.wait_for_guard()
        tab.click(**place(tab, name))
        tab.wait()


def touch(tab, step, *fingers):
    if not hasattr(tab, "touches"):
        tab.touches = tab.page.context.new_cdp_session(tab.page)
    points = [{"id": number, **finger} for number, finger in enumerate(fingers)]
    tab.touches.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points})


def test_the_handheld_fits_every_phone_with_controls_that_fit_a_thumb(open_tab):
    tab = at_shelf(open_tab(touch=True, size=UPRIGHT))
    for width, height in PHONES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.screenshot(f"upright-{width}")
        top, bottom = tab.on_page(0, 0), tab.on_page(320, 192)
        assert top["y"] >= 0 and bottom["x"] - top["x"] > 0.98 * width
        assert box(tab, "d-pad")["width"] >= 3 * 44
        for name in ("d-pad", *(f"button-{each}" for each in ("a", "b", "x", "y", "start"))):
            area = box(tab, name)
            assert min(area["width"], area["height"]) >= 44
            assert 0 <= area["x"] <= width - area["width"]
            assert bottom["y"] <= area["y"] <= height - area["height"]
    tab.page.set_viewport_size({"width": 844, "height": 390})
    assert not tab.page.is_visible("#handheld")


def test_the_buttons_and_the_screen_both_work_and_the_line_names_the_last_used(open_tab):
    tab = open_tab(touch=True, size=UPRIGHT, before_loading=COUNTING_BUZZES)
    assert tab.read("console.device.name") == "PAD"
    thumb(tab, "a", "right")
    assert tab.read("scene.menu.selected") == "cinco-dados"
    assert tab.script("buzzes") == 2
    tab.choose("settings")
    assert tab.read("[type(scene).__name__, console.device.name]") == ["SettingsPage", "POINTER"]
    first = tab.read("scene.menu.selected")
    touch(tab, "Start", place(tab, "down"))
    tab.wait_until("scene.menu.controls.index(scene.menu.control(scene.menu.selected)) >= 3")
    touch(tab, "End")
    assert tab.read("scene.menu.selected") != first
    thumb(tab, "b")
    assert tab.read("[type(scene).__name__, console.device.name]") == ["Shelf", "PAD"]


def test_in_a_fight_the_whole_lower_part_is_the_button(open_tab):
    tab = at_shelf(open_tab(touch=True, size=UPRIGHT))
    for label in ("handlords", "campaign", "start"):
        tab.choose(label)
    thumb(tab, "a")
    assert box(tab, "fight-buttons") == box(tab, "handheld")
    tab.screenshot("upright-fight")
    presses = "len(scene.session.record.moves)"
    thumb(tab, "left")
    assert tab.read(f"[{presses}, console.device.name]") == [1, "POINTER"]
    touch(tab, "Start", place(tab, "b"))
    time.sleep(1)  # Long enough for a phone to take it for a long press.
    assert tab.script("element('fight-buttons').firstChild.classList.contains('pressed')")
    assert tab.read(presses) == 2
    touch(tab, "End")
    tab.tap(319, 0)
    assert tab.read("scene.title") == "Paused"
    tab.page.wait_for_selector("#fight-buttons", state="hidden")


@pytest.mark.parametrize("where", ["button", "screen"])
def test_a_held_finger_surges_when_it_lifts_and_not_when_it_is_cancelled(open_tab, where):
    tab = at_shelf(open_tab(touch=True, size=UPRIGHT))
    for label in ("handlords", "gauntlet", "new-run", "route-0"):
        tab.choose(label)
    tab.wait_until("not scene.counting_down")
    for end in ("Cancel", "End"):
        touch(tab, "Start", place(tab, "b") if where == "button" else tab.on_page(160, 100))
        tab.wait_until("scene.bout.you.surge.charge >= 10")
        touch(tab, end)
        tab.wait_until("not scene.bout.you.surge.is_held")
        assert tab.read("scene.bout.has_surged") == (end == "End")


def test_a_name_is_typed_with_the_phones_keyboard(open_tab):
    tab = at_shelf(open_tab(touch=True, size=UPRIGHT))
    for label in ("cinco-dados", "new-game", "ok"):
        tab.choose(label)
    assert box(tab, "keyboard")["height"] >= 44
    tab.page.tap("#keyboard")
    assert tab.script("document.activeElement.id") == "keyboard"
    tab.page.keyboard.insert_text("José")  # As a suggested word comes, with no keys.
    tab.screenshot("upright-typing")
    tab.page.keyboard.insert_text("😀")
    tab.wait_for(lambda: tab.page.input_value("#keyboard") == "José")
    tab.wait_for_guard()
    tab.page.keyboard.press("Enter")
    tab.wait_until("hasattr(scene, 'position')")
    assert tab.read("scene.players[0].name") == "José"
    assert not tab.page.is_visible("#keyboard")
    tab.screenshot("upright-dice")


def test_sideways_a_small_control_is_hit_from_a_fingertip_away(open_tab):
    tab = at_shelf(open_tab(touch=True))
    for label in ("handlords", "campaign", "start"):
        tab.choose(label)
    tab.push()
    corner = tab.on_page(320, 0)
    tab.click(corner["x"] - 42, corner["y"] + 42)
    tab.wait_until("getattr(scene, 'title', '') == 'Paused'")


def test_a_sideways_phone_goes_fullscreen_once_and_off_stays_off(open_tab):
    tab = at_shelf(open_tab(touch=True))
    is_fullscreen = "Boolean(document.fullscreenElement)"
    tab.wait_for(lambda: tab.script(is_fullscreen))
    tab.choose("settings")
    tab.wait_until("scene.settings.fullscreen")
    tab.choose("fullscreen")
    tab.reload()
    tab.choose("music")
    tab.wait(45)
    assert not tab.script(is_fullscreen)
    assert not tab.read("scene.settings.fullscreen")


def test_sound_comes_back_with_the_page(open_tab):
    tab = open_tab(touch=True)
    audio = "pyxelContext.pyodide._module.SDL2.audioContext"
    tab.script(f"{audio}.suspend()")
    tab.script("document.dispatchEvent(new Event('visibilitychange'))")
    tab.page.wait_for_function(f"{audio}.state == 'running'")


COUNTING_LOCKS = """
window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = new EventTarget();
    lock.release = () => { locks.pop(); lock.dispatchEvent(new Event("release")); };
    locks.push(lock);
    return lock;
};
"""


def test_the_screen_is_kept_on_while_online(open_tab, served_link):
    tab = open_tab(touch=True, url=served_link, before_loading=COUNTING_LOCKS)
    tab.give_name()
    tab.wait_until("hasattr(scene, 'client') and scene.client.connected")
    tab.choose("find-a-match")
    tab.choose("classic-onslaught")
    tab.wait_for(lambda: tab.script("locks.length == 1"))
    tab.script("locks[0].release()")  # As the browser does when another app comes to the front.
    tab.script("document.dispatchEvent(new Event('visibilitychange'))")
    tab.wait_for(lambda: tab.script("locks.length == 1"))
    tab.repeat(tab.back, until="Shelf")
    assert tab.script("locks.length") == 0
