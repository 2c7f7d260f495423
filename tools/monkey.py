"""Presses buttons at random."""

import random
from unittest.mock import patch

import pyxel

from tools.driver import Driver, button

ACTIONS = ["confirm"] * 8 + ["up", "down", "left", "right"] * 2 + ["hint"]
BUTTONS = [button(name, device) for name in ACTIONS for device in ("keyboard", "pad")]
BUTTONS += [pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE, pyxel.KEY_F5, pyxel.GAMEPAD2_BUTTON_START]


def mash(driver: Driver, rng: random.Random, frames: int) -> set[str]:
    """Gives the names of the scenes that it saw. Use it only on a fake network."""
    scenes, last_frame = set(), driver.console.frame + frames
    with patch("pyxel.quit"):
        while driver.console.frame < last_frame:
            luck = rng.random()
            if luck < 0.6:
                driver.press_together(*rng.choices(BUTTONS, k=rng.choice((1, 1, 1, 3))))
            elif luck < 0.85:
                driver.click((rng.randint(-20, 340), rng.randint(-20, 212)))
            elif luck < 0.9:
                driver.type(rng.choice("236Wñé {漢"))
            else:
                driver.wait(rng.randint(1, 20))
            scenes.add(driver.scene_name)
    return scenes
