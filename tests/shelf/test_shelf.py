import shutil

import pytest
import pyxel

from games.catalog import CATALOG
from games.shelf.settings import Settings
from tools.art import ROOT
from tools.driver import button


def at_settings(start, device="keyboard"):
    driver = start()
    driver.press(pyxel.KEY_RETURN)
    driver.choose("Settings", device)
    return driver


def test_the_shelf_pitches_each_game(start):
    driver = start()
    driver.press(pyxel.KEY_RETURN)
    for game in CATALOG.values():
        assert game.title in driver.text
        assert game.pitch in driver.text
        driver.press(button("right"))


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_settings_take_effect_and_are_saved(start, device, monkeypatch):
    fullscreen = []
    monkeypatch.setattr(pyxel, "fullscreen", fullscreen.append)
    driver = at_settings(start, device)
    for label in ("Music", "Effects", "Fullscreen"):
        driver.choose(label, device)
    played = []
    monkeypatch.setattr(pyxel, "play", lambda *what: played.append(what))
    monkeypatch.setattr(pyxel, "playm", lambda *what, loop: played.append(what))
    assert at_settings(start).scene.settings == Settings(False, False, True)
    assert (fullscreen, played) == ([True, True], [])


def test_version_1_settings_open(start, tmp_path):
    shutil.copy(ROOT / "tests/samples/v1/settings.json", tmp_path)
    assert at_settings(start).scene.settings == Settings(music=False)


def test_a_damaged_file_is_announced_and_the_game_starts(start, tmp_path):
    (tmp_path / "settings.json").write_text("{oops")
    driver = start()
    assert "settings.json was damaged" in driver.text
    driver.wait(120)
    assert "damaged" not in driver.text


def test_escape_never_quits(start, monkeypatch):
    quits = []
    monkeypatch.setattr(pyxel, "quit", lambda: quits.append(True))
    driver = start("handlords")
    driver.press(*[pyxel.KEY_ESCAPE] * 3)
    assert quits == []
    driver.choose("Quit")
    assert quits == [True]
