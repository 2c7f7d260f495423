"""A small picture of an arena."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.console.drawing import paint, sprites, tiles
from games.console.drawing.colors import WHITE, Ramp
from games.console.drawing.geometry import Rect
from games.console.drawing.sprites import Pixels
from games.handlords.arena import HEIGHT, WIDTH
from games.handlords.goals import Task
from games.handlords.screens.armies import grown
from games.handlords.screens.terrain import KEEP, Terrain


def draw(cells: bytes, ramps: Sequence[Ramp], area: Rect, region: str = KEEP) -> Rect:
    """Draw an arena as large as fits, and return its rectangle. Unused starts look empty."""
    scale = min(area.w // WIDTH, area.h // HEIGHT)
    place = area.middle(WIDTH * scale, HEIGHT * scale)
    paint.picture(_picture(bytes(cells), tuple(ramps), region, scale), place.x, place.y)
    return place


@lru_cache(maxsize=4)
def _picture(cells: bytes, ramps: tuple[Ramp, ...], region: str, scale: int) -> Pixels:
    grid = np.frombuffer(cells, np.uint8).reshape(HEIGHT, WIDTH)
    picture = tiles.shrunk(Terrain(grid, region).ground, scale)
    owners = grid.repeat(scale, axis=0).repeat(scale, axis=1)
    for seat, ramp in enumerate(ramps):
        army = owners == seat
        picture[army] = np.where(grown(~army, 1), ramp.light, ramp.dark)[army]
    return picture


def draw_gate_and_flag(task: Task, place: Rect) -> None:
    scale = place.w // WIDTH
    for gate in blocks(task.gate, place):
        bars = tiles.repeated("gate", gate.h // scale, gate.w // scale)
        paint.picture(tiles.shrunk(bars, scale), gate.x, gate.y)
    if task.flag:
        paint.outline(flag := around(task.flag, place), WHITE)
        x, y = flag.center
        sprites.draw("flag", x - 1, max(y - 10, place.y))


def blocks(cells: Sequence[int], place: Rect) -> list[Rect]:
    """Return the rectangles that these cells make, which must not touch each other."""
    inside, found = {*cells}, []
    for first in cells:
        if inside.isdisjoint((first - 1, first - WIDTH)):
            last = first
            for step in (1, WIDTH):
                while last + step in inside:
                    last += step
            found.append(around((first, last), place))
    return found


def around(cells: Sequence[int], place: Rect) -> Rect:
    """The rectangle from the first of these cells to the last, in an arena drawn in that place."""
    scale = place.w // WIDTH
    (top, left), (bottom, right) = divmod(cells[0], WIDTH), divmod(cells[-1], WIDTH)
    size = (right - left + 1) * scale, (bottom - top + 1) * scale
    return Rect(place.x + left * scale, place.y + top * scale, *size)
