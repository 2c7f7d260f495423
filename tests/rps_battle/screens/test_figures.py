"""The pieces as characters, and the panels beside them."""

from itertools import combinations

import pytest

from games.console.drawing import motion, paint
from games.rps_battle.pieces import Kind
from tests.rps_battle.screens.test_secrets import ARMIES, resumed
from tools.art import pictures
from tools.tours.rps_battle import lift_curtain


def test_every_piece_has_a_silhouette_of_its_own():
    art = pictures.sprites()
    shapes = [art[f"figure-{name.lower()}"] > 0 for name in ("hidden", *Kind.__members__)]
    assert min((first ^ second).sum() for first, second in combinations(shapes, 2)) > 70


def test_hidden_enemies_look_and_move_alike(start, tmp_path):
    def film(army):
        driver = resumed(start, tmp_path, "classic", [ARMIES[0], f"1 arrange {army}"])
        lift_curtain(driver, "keyboard")
        driver.wait(5)
        frames = []
        driver.after_frame = lambda: frames.append(paint.screen().tobytes())
        driver.wait(30)
        return frames

    frames = film("PPPRRRRPSSSSKO")
    assert len(set(frames)) > 2 and frames == film("KOSSSSPRRRRPPP")


@pytest.mark.parametrize(("mode", "is_shown"), [("classic", True), ("classic-clearday", False)])
def test_a_panel_shows_only_with_something_to_say(start, tmp_path, mode, is_shown):
    driver = resumed(start, tmp_path, mode, ARMIES)
    if driver.scene_name == "Curtain":
        lift_curtain(driver, "keyboard")
    assert ("Still hidden" in driver.text) == is_shown
    assert "take their King" in driver.text and driver.text.split().count("12") == 2


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize(
    ("army", "caption"),
    [("SSSSRRRRPPPPKO", "Rock beats Scissors"), ("SSSOSRRRRPPPPK", "Pit beats Rock")],
)
def test_a_fight_is_told_in_words_too(start, tmp_path, monkeypatch, army, caption, reduced):
    steps = ["0 step 31 24", "1 step 11 18", "0 step 24 17", "1 step 18 19"]
    driver = resumed(start, tmp_path, "classic", [ARMIES[0], f"1 arrange {army}", *steps])
    monkeypatch.setattr(motion, "reduced", reduced)
    lift_curtain(driver, "keyboard")
    driver.wait_until(lambda: driver.scene.control)
    for square in (17, 10):
        driver.tap(driver.scene.animator.board.place(square).center)
    driver.wait_until(lambda: caption in driver.text)
    driver.wait(12)
    assert caption in driver.text
