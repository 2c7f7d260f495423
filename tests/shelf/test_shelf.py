import shutil

import pytest
import pyxel

from games.catalog import CATALOG
from games.console.drawing import paint
from games.console.drawing.colors import PLAYERS
from games.shelf.settings import Settings
from tools.art import ROOT
from tools.driver import button


def at_settings(start, device="keyboard"):
    driver = start()
    driver.press(pyxel.KEY_RETURN)
    driver.choose("settings", device)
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
    for label in ("music", "effects", "fullscreen"):
        driver.choose(label, device)
    played = []
    monkeypatch.setattr(pyxel, "play", lambda *what, loop=False: played.append(what))
    assert at_settings(start).scene.settings == Settings(0, 0, True)
    assert (fullscreen, played) == ([True, True], [])


def test_version_1_settings_open(start, tmp_path):
    shutil.copy(ROOT / "tests/samples/v1/settings.json", tmp_path)
    assert at_settings(start).scene.settings == Settings(0, 5, False, True, True)


def test_version_2_settings_open(start, tmp_path):
    shutil.copy(ROOT / "tests/samples/v2/settings.json", tmp_path)
    assert at_settings(start).scene.settings == Settings(2, 4, False, True, False, language="es")


def test_music_and_effects_have_a_volume_each(start):
    driver = at_settings(start)
    full = [channel.gain for channel in pyxel.channels]
    driver.press(pyxel.KEY_LEFT, pyxel.KEY_LEFT)
    assert "60%" in driver.text
    at_settings(start)
    shares = [channel.gain / before for channel, before in zip(pyxel.channels, full, strict=True)]
    assert 0.3 < shares[0] == shares[1] == shares[2] < 0.6
    assert shares[3] == 1


def test_a_damaged_file_is_announced_and_the_game_starts(start, tmp_path):
    (tmp_path / "settings.json").write_text("{oops")
    driver = start()
    assert "settings.json was damaged" in driver.text and "line 1, column 2" in driver.text
    driver.wait(120)
    assert "damaged" not in driver.text


def test_escape_never_quits(start, monkeypatch):
    quits = []
    monkeypatch.setattr(pyxel, "quit", lambda: quits.append(True))
    driver = start("handlords")
    driver.press(*[pyxel.KEY_ESCAPE] * 3)
    assert quits == []
    driver.choose("quit")
    assert quits == [True]


def test_left_alone_the_title_plays_each_game_and_saves_nothing(start, tmp_path):
    driver = start()
    for game in CATALOG.values():
        driver.wait_until(lambda: driver.scene_name == "Attract")
        assert f"{game.title}, played by the computer." in driver.text
        pictures = set()
        while driver.scene_name == "Attract":
            pictures.add(hash(paint.screen().tobytes()))
            driver.wait()
        assert len(pictures) > 30
    assert not list(tmp_path.iterdir())


def test_safe_colours_change_only_the_players_ramps_and_are_saved(start):
    driver = at_settings(start)
    standard = list(pyxel.colors)
    driver.choose("colorblind_safe")
    start()
    changed = [at for at, rgb in enumerate(pyxel.colors) if rgb != standard[at]]
    assert changed == [shade for ramp in PLAYERS for shade in ramp]
    at_settings(start).choose("colorblind_safe")
    assert list(pyxel.colors) == standard


@pytest.mark.parametrize("game", [None, *CATALOG])
def test_with_less_motion_a_screen_that_is_left_alone_stands_still(start, game):
    at_settings(start).choose("reduced_motion")
    driver = start(game)
    for _ in range(2):
        picture = paint.screen().tobytes()
        for _ in range(40):
            driver.wait(5)
            still = paint.screen().tobytes() == picture
            assert still, driver.scene_name
        driver.push()


@pytest.mark.parametrize("game", CATALOG)
def test_opening_a_game_writes_nothing(start, game, tmp_path):
    start(game).wait(40)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("game", CATALOG)
def test_with_less_motion_the_guides_pictures_stand_still(start, game):
    at_settings(start).choose("reduced_motion")
    driver = start(game)
    for _ in driver.read_guide():
        picture = paint.screen().tobytes()
        for _ in range(10):
            driver.wait(7)
            still = paint.screen().tobytes() == picture
            assert still


def test_alt_enter_keeps_the_fullscreen_setting_in_step(start, tmp_path):
    driver = at_settings(start)
    with driver.holding(pyxel.KEY_ALT):
        driver.press_together(pyxel.KEY_RETURN)
    driver.wait(15)
    assert "Fullscreen ◀ ▶ On" in driver.text
    assert '"fullscreen":true' in (tmp_path / "settings.json").read_text()


def test_settings_that_could_not_be_read_at_first_take_effect_later(start, tmp_path, monkeypatch):
    def refused(*_):
        raise PermissionError(13, "Permission denied")

    shutil.copy(ROOT / "tests/samples/v1/settings.json", tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr("games.storage.backends.Folder.read", refused)
        driver = at_settings(start)
        assert driver.scene.settings == Settings()
    driver.wait(15)
    assert driver.scene.settings == Settings(0, 5, False, True, True)


def test_a_tune_is_started_part_by_part_since_playm_can_freeze(start, monkeypatch):
    played = []
    monkeypatch.setattr(pyxel, "playm", lambda *_, **__: pytest.fail("playm was called"))
    monkeypatch.setattr(pyxel, "play", lambda channel, _sound, loop: played.append((channel, loop)))
    start()
    assert played == [(0, True), (1, True), (2, True)]
