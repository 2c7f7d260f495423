"""The kinds and the boards as numbers, for code that works on many games at once."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.rps_battle.pieces import PREY, Kind, Mode

Array = NDArray[Any]

KINDS = tuple(Kind)  # A kind's number is its place here. The elements come first.
ELEMENTS = len(PREY)
KING, PIT = KINDS.index(Kind.KING), KINDS.index(Kind.PIT)
BEATS = np.array([[one.beats(other) for other in KINDS] for one in KINDS])
ONE_HOT = np.eye(len(KINDS), dtype=np.float32)
DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # In rows and columns: up, down, left, right.
FAR = 99


class Grid:
    """A mode's board as tables by square. One more square, `off`, is for all that is off it."""

    def __init__(self, mode: Mode) -> None:
        self.mode, self.off = mode, len(mode.squares)
        self.row, self.column = np.divmod(np.arange(self.off + 1), mode.columns)
        self.turned = np.array([*reversed(mode.squares), self.off])  # As the other side sees it.
        self.distance = np.pad(mode.distances, (0, 1), constant_values=FAR).astype(np.int8)
        self.next = self.shifted(DIRECTIONS)

    def shifted(self, offsets: tuple[tuple[int, int], ...]) -> Array:
        """Return the square at each of these offsets from each square."""
        down, right = np.array(offsets).T
        row, column = self.row[:, None] + down, self.column[:, None] + right
        inside = (row >= 0) & (row < self.mode.rows) & (column >= 0) & (column < self.mode.columns)
        inside[self.off] = False
        return np.where(inside, row * self.mode.columns + column, self.off)


grid_of = cache(Grid)


def side_by_side(*parts: Array) -> Array:
    """Join features into one table. Each part is one column, or has its columns last."""
    rank = min(part.ndim for part in parts)
    columns = [part[..., None] if part.ndim == rank else part for part in parts]
    return np.concatenate(columns, -1, dtype=np.float32)
