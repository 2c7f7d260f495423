"""What a glance at a fight shows."""

from itertools import pairwise

import numpy as np
import pytest

from games.console.drawing import colors, paint, tiles
from games.console.drawing.colors import PLAYERS
from games.handlords.conquest.stage import Region
from games.handlords.player import Symbol
from games.handlords.screens import armies
from games.handlords.screens.armies import Armies
from games.handlords.screens.terrain import KEEP, Terrain
from tests.test_safe_colors import VISIONS, lab
from tools.art import pictures
from tools.tours.conquest import open_every_stage

ROCK, PAPER, SCISSORS = Symbol


def armies_in(diagram, *symbols):
    cells = np.array([["ABCD.#".index(mark) for mark in row] for row in diagram.split()], np.uint8)
    return Armies(cells, symbols, PLAYERS[: len(symbols)])


def test_only_hands_that_touch_a_rival_or_open_ground_are_the_front(start):
    start()
    shown = armies_in("AAAABB# AAA#BB.", PAPER, ROCK)
    assert shown.front.astype(int).tolist() == [[0, 0, 0, 1, 1, 0, 0], [0, 0, 0, 0, 0, 1, 0]]
    assert shown.hands()[0, 3] == tiles.block("army-paper", PLAYERS[0])[0, armies.ADVANCING]
    assert shown.hands()[0, 4] == tiles.block("army-rock", PLAYERS[1])[0, armies.FALLING_BACK]
    faint = tiles.block("army-paper", PLAYERS[0])[0, armies.FAINT]
    assert shown.ground(Terrain(shown.cells).ground)[0, 0] == faint


@pytest.mark.parametrize(
    ("diagram", "standing"), [("BAC BA#", 1), ("BAC #AC", -1), ("BAC", 0), ("B.A.C", 0)]
)
def test_the_longer_border_decides_who_is_winning(start, diagram, standing):
    start()
    assert armies_in(diagram, PAPER, ROCK, SCISSORS).standing(0, [1, 2]) == standing


def in_a_level(start):
    driver = start("handlords")
    driver.choose("campaign")
    driver.choose("start")
    driver.push()
    return driver


def test_the_arrow_answers_a_press_on_the_next_frame(start):
    driver = in_a_level(start)
    for color in (colors.GREEN, colors.RED):
        assert (paint.screen()[8:184, 8:312] == color).sum() == 0
        driver.push()
        assert (paint.screen()[8:184, 8:312] == color).sum() > 900


def test_hammering_does_not_flash_the_side_walls(start):
    driver, seen = in_a_level(start), []
    for _ in range(30):
        driver.push()
        seen.append(frozenset(paint.screen()[40:48, :8].flat))
    assert 1 < sum(first != second for first, second in pairwise(seen)) <= 6


@pytest.mark.parametrize("which", ["standard", "safe"])
@pytest.mark.parametrize("region", [KEEP, *Region])
def test_no_army_looks_like_a_floor_or_a_wall(region, which):
    art, palette = pictures.sprites(), [rgb for _, rgb, _ in pictures.palette()]
    floor, wall = art[f"floor-{region}"], art[f"wall-{region}"]
    for ground in pictures.player_colors()[which][1::5]:
        for vision in VISIONS:
            usual = palette[np.bincount(floor.flat).argmax()]
            assert lab(usual, vision)[0] > lab(ground, vision)[0] + 15
    assert wall.max() < PLAYERS[0].shadow and len(set(wall.flat)) > 2


def test_a_region_and_a_boss_have_their_tunes_and_the_last_seconds_another(start):
    for key, tune in (("the-hill", "meadow"), ("the-pass", "boss")):
        driver = start("handlords")
        driver.choose("conquest")
        open_every_stage(driver, but=key)
        driver.choose(key, "pointer")
        driver.push()
        assert driver.scene.tune == tune
    driver.scene.round.ticks_played = (driver.scene.stage.seconds - 9) * 15
    driver.wait(40)
    assert driver.scene.tune == "last-stand"
