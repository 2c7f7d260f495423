"""Gives a small control a hit area as large as a fingertip."""

import math
from collections.abc import Sequence

from games.console.drawing.geometry import HEIGHT, WIDTH, Point, Rect


def aimed_at(at: Point, areas: Sequence[Rect], fingertip: int) -> Point:
    """Return the nearest point of a control whose hit area holds `at`, or else `at` itself."""
    near = (area.nearest(at) for area in areas if hit_area(area, fingertip).holds(at))
    return min(near, key=lambda point: math.dist(point, at), default=at)


def hit_area(area: Rect, fingertip: int) -> Rect:
    """At an edge of the screen it grows inwards, since the phone may end there too."""
    x, y, w, h = area.middle(max(area.w, fingertip), max(area.h, fingertip))
    x, y = max(x, min(area.x, 0)), max(y, min(area.y, 0))
    return Rect(min(x, max(area.right, WIDTH) - w), min(y, max(area.bottom, HEIGHT) - h), w, h)
