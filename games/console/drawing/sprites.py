"""Named art, in every player's palette."""

from functools import cache

import numpy as np
import pyxel
from numpy.typing import NDArray

from games.console import resources
from games.console.drawing.colors import CLEAR, NEUTRAL, SILVER, TINTS, Ramp
from games.console.drawing.geometry import Point, Rect
from games.core import language

BANKS, BANK_SIZE = 6, 256
Pixels = NDArray[np.uint8]


def pixels(image: pyxel.Image) -> Pixels:
    """A writable view of an image."""
    return np.frombuffer(image.data_ptr(), np.uint8).reshape(image.height, image.width)


@cache
def sheet() -> pyxel.Image:
    """The image banks stacked, and repeated side by side once for each tint."""
    return pyxel.Image(BANK_SIZE * len(TINTS), BANK_SIZE * BANKS)


def fill_sheet(banks: Pixels) -> None:
    neutral = banks.tobytes()
    for copy, ramp in zip(np.hsplit(pixels(sheet()), len(TINTS)), TINTS, strict=True):
        tinted = neutral.translate(bytes.maketrans(bytes(NEUTRAL), bytes(ramp)))
        copy[:] = np.frombuffer(tinted, np.uint8).reshape(banks.shape)


@cache
def locate(name: str, ramp: Ramp = SILVER) -> Rect:
    """Where a sprite is on the sheet."""
    return Rect(*resources.index()["sprites"][name]).moved(BANK_SIZE * TINTS.index(ramp), 0)


def draw(name: str, x: int, y: int, ramp: Ramp = SILVER, *, mirrored: bool = False) -> None:
    u, v, w, h = locate(name, ramp)
    pyxel.blt(x, y, sheet(), u, v, -w if mirrored else w, h, CLEAR)


def draw_centered(name: str, at: Point, ramp: Ramp = SILVER, *, mirrored: bool = False) -> None:
    place = locate(name)
    draw(name, at[0] - place.w // 2, at[1] - place.h // 2, ramp, mirrored=mirrored)


def draw_enlarged(name: str, at: Point, ramp: Ramp, *, mirrored: bool, degrees: int = 0) -> None:
    """Draw a sprite at twice its size, turned about its middle, which is at this point."""
    u, v, w, h = locate(name, ramp)
    x, y = at[0] - w // 2, at[1] - h // 2
    pyxel.blt(x, y, sheet(), u, v, -w if mirrored else w, h, CLEAR, rotate=degrees, scale=2)


def translated(name: str) -> str:
    """A drawn banner has a sprite for each language but English, as in `you-won-es`."""
    return name if language.current() == "en" else f"{name}-{language.current()}"


def draw_strip(name: str, y: int, scroll: int = 0, ramp: Ramp = SILVER) -> None:
    """Repeat a sprite across the screen."""
    width = locate(name).w
    for x in range(-(scroll % width), pyxel.width, width):
        draw(name, x, y, ramp)
