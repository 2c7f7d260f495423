"""A small picture of an arena."""

from collections.abc import Sequence

from games.console.drawing import paint
from games.console.drawing.colors import INK, STEEL, Ramp
from games.console.drawing.geometry import Rect
from games.handlords.arena import HEIGHT, MAX_SEATS, WIDTH


def draw(cells: bytes, ramps: Sequence[Ramp], area: Rect) -> Rect:
    """Draw an arena as large as fits, and return its rectangle. Unused starts look empty."""
    scale = min(area.w // WIDTH, area.h // HEIGHT)
    place = area.middle(WIDTH * scale, HEIGHT * scale)
    starts = [ramps[seat].mid if seat < len(ramps) else INK for seat in range(MAX_SEATS)]
    paint.cells(cells, WIDTH, [*starts, INK, STEEL], place.x, place.y, scale)
    return place


def around(cells: Sequence[int], place: Rect) -> Rect:
    """The rectangle from the first of these cells to the last, in an arena drawn in that place."""
    scale = place.w // WIDTH
    (top, left), (bottom, right) = divmod(cells[0], WIDTH), divmod(cells[-1], WIDTH)
    size = (right - left + 1) * scale, (bottom - top + 1) * scale
    return Rect(place.x + left * scale, place.y + top * scale, *size)
