"""Shapes, panels and shading."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

import numpy as np
import pyxel

from games.console import resources
from games.console.drawing import sprites
from games.console.drawing.colors import DUSK, INK, NEUTRAL, NIGHT, PLAYERS, SLATE, STRAW, SWELL
from games.console.drawing.geometry import SCREEN, Point, Rect
from games.console.drawing.sprites import Pixels

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def fill(area: Rect, color: int) -> None:
    pyxel.rect(*area, color)


def rounded(area: Rect, color: int) -> None:
    fill(Rect(area.x + 1, area.y, area.w - 2, area.h), color)
    fill(Rect(area.x, area.y + 1, area.w, area.h - 2), color)


def outline(area: Rect, color: int) -> None:
    pyxel.rectb(*area, color)


def line(start: Point, end: Point, color: int) -> None:
    pyxel.line(*start, *end, color)


def triangle(a: Sequence[float], b: Sequence[float], c: Sequence[float], color: int) -> None:
    pyxel.tri(a[0], a[1], b[0], b[1], c[0], c[1], color)


def disc(center: Point, radius: int, color: int) -> None:
    pyxel.circ(*center, radius, color)


def ring(center: Point, radius: int, color: int) -> None:
    pyxel.circb(*center, radius, color)


def panel(area: Rect, edge: int = SLATE, face: int = NIGHT) -> None:
    """A solid plate for text to sit on."""
    rounded(area._replace(h=area.h + 1), INK)
    rounded(area.inset(1), edge)
    rounded(area.inset(2), face)
    if face == NIGHT:
        fill(Rect(area.x + 3, area.y + 2, area.w - 6, 1), DUSK)


def gradient(area: Rect, colors: tuple[int, ...]) -> None:
    """Bands of colour from top to bottom, dithered where they meet."""
    pyxel.blt(area.x, area.y, _gradient_image(area.w, area.h, colors), 0, 0, area.w, area.h)


@cache
def _gradient_image(w: int, h: int, colors: tuple[int, ...]) -> pyxel.Image:
    band, part = np.divmod(np.linspace(0, len(colors) - 1, h)[:, None], 1)
    thresholds = np.tile(_BAYER, (h // 4 + 1, w // 4 + 1))[:h, :w]
    image = pyxel.Image(w, h)
    chosen = band.astype(int) + (part * 2 - 0.5 > thresholds)
    sprites.pixels(image)[:] = np.array(colors, np.uint8)[chosen]
    return image


@cache
def screen() -> Pixels:
    return sprites.pixels(pyxel.screen)


def cells(grid: bytes, columns: int, colors: Sequence[int], x: int, y: int, scale: int) -> None:
    """A small map, wholly on the screen: a square for each cell, in the colour that it indexes."""
    small = np.take(colors, np.frombuffer(grid, np.uint8)).reshape(-1, columns)
    picture(small.repeat(scale, axis=0).repeat(scale, axis=1), x, y)


def picture(pixels: Pixels, x: int, y: int) -> None:
    """It must lie wholly on the screen."""
    screen()[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels


def color_players(*, colorblind_safe: bool) -> None:
    """Art is stored as palette numbers, so changing the players' entries changes it everywhere."""
    rgbs = resources.index()["player_colors"]["safe" if colorblind_safe else "standard"]
    for number, rgb in enumerate(rgbs, PLAYERS[0].shadow):
        pyxel.colors[number] = int(rgb, 16)
    _shadows.cache_clear()


def css(color: int) -> str:
    return f"#{pyxel.colors[color]:06x}"


def dim(area: Rect = SCREEN) -> None:
    """Put what is already drawn in shadow."""
    view = screen()[area.y : area.bottom, area.x : area.right]
    view[:] = _shadows().take(view)


@cache
def _shadows() -> Pixels:
    """For each colour, the palette's nearest match for it in dim, blue light."""
    packed = np.array(list(pyxel.colors))
    rgb = np.column_stack([packed >> 16, packed >> 8 & 255, packed & 255])
    wanted = rgb * 0.3 + (8, 6, 20)
    distances = ((wanted[:, None] - rgb[None, INK : NEUTRAL.shadow]) ** 2).sum(axis=2)
    distances[:, STRAW - INK : SWELL - INK + 1] = np.inf  # Shadows are blue, and terrain is not.
    nearest: Pixels = (distances.argmin(axis=1) + INK).astype(np.uint8)
    return nearest


@contextmanager
def clipped(area: Rect) -> Iterator[None]:
    pyxel.clip(*area)
    yield
    pyxel.clip()


@contextmanager
def recolored(swaps: Mapping[int, int]) -> Iterator[None]:
    for old, new in swaps.items():
        pyxel.pal(old, new)
    yield
    pyxel.pal()
