"""Backgrounds that several screens share."""

from functools import cache

from games.console.drawing import motion, paint, sprites, tiles
from games.console.drawing.colors import (
    AMBER,
    BLUE,
    DUSK,
    INK,
    MAGENTA,
    MIST,
    NAVY,
    NIGHT,
    ORANGE,
    PINK,
    PLUM,
    SALMON,
    SILVER,
    STEEL,
    Ramp,
)
from games.console.drawing.geometry import STAGE, Rect

_STARS = [((n * n * 37 + n * 71) % 320, (n * n * 11 + n * 29) % 64) for n in range(44)]


def sunset(frame: int) -> None:
    paint.gradient(STAGE, (NIGHT, DUSK, PLUM, MAGENTA, PINK, SALMON, ORANGE, AMBER))
    _stars(frame)
    frame = motion.unless_reduced(frame)
    sprites.draw_centered("sun", (160, 132))
    for y, start, pace in ((70, 30, 9), (96, 220, 6), (84, 130, 12)):
        sprites.draw("cloud", (start + frame // pace) % 384 - 64, y, mirrored=pace == 6)
    sprites.draw_strip("mountains", 124, 20)
    sprites.draw_strip("hills", 148, 60)


def night(frame: int) -> None:
    paint.gradient(STAGE, (INK, NIGHT, DUSK, NAVY, BLUE, BLUE))
    _stars(frame)
    sprites.draw("moon", 278, 14)
    sprites.draw_strip("forest", 124)


def _stars(frame: int) -> None:
    for number, (x, y) in enumerate(_STARS):
        paint.fill(
            Rect(x, y, 1, 1),
            MIST if (motion.unless_reduced(frame) // 8 + number) % 5 == 0 else STEEL,
        )


def wallpaper(name: str, ramp: Ramp, frame: int) -> None:
    """A pattern that drifts sideways."""
    grid = _papered(name, ramp)
    scroll = motion.unless_reduced(frame) // 2 % STAGE.w
    for x in (-scroll, STAGE.w - scroll):
        tiles.draw(grid, x, 0, opaque=True)


@cache
def _papered(name: str, ramp: Ramp) -> tiles.Grid:
    return tiles.repeated(name, 24, 40, ramp)


def menu_backdrop(frame: int) -> None:
    wallpaper("wallpaper", SILVER, frame)
