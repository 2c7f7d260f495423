"""Thousands of frames of seeded nonsense raise nothing, and never clip or overlap any text."""

import random

import pytest
import pyxel

from games.catalog import CATALOG
from tools.driver import button

ACTIONS = ["confirm"] * 8 + ["up", "down", "left", "right"] * 2 + ["hint"]
BUTTONS = [button(name, device) for name in ACTIONS for device in ("keyboard", "pad")]
BUTTONS += [pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE, pyxel.KEY_F5, pyxel.GAMEPAD2_BUTTON_START]


@pytest.mark.parametrize("game", [None, *CATALOG])
def test_random_input(start, game, monkeypatch):
    monkeypatch.setattr(pyxel, "quit", lambda: None)
    rng = random.Random(f"monkey {game}")
    driver = start(game)
    scenes = set()
    while driver.console.frame < 5000:
        luck = rng.random()
        if luck < 0.6:
            driver.press_together(*rng.choices(BUTTONS, k=rng.choice((1, 1, 1, 3))))
        elif luck < 0.85:
            driver.tap((rng.randint(-20, 340), rng.randint(-20, 212)))
        elif luck < 0.95:
            driver.type(rng.choice("236Wñé {漢"))
        else:
            driver.wait(rng.randint(1, 20))
        scenes.add(driver.scene_name)
    assert len(scenes) >= 5
