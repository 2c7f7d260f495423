"""The floor and walls of an arena, in the look of its region."""

import numpy as np
from numpy.typing import NDArray

from games.console.drawing import tiles
from games.handlords.arena import WALL

Cells = NDArray[np.uint8]

KEEP = "keep"  # The look of every arena outside the Conquest.
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # As steps across and down.


def neighbours(cells: Cells) -> Cells:
    """Return, for each of `SIDES`, what lies on that side of each cell."""
    rows, columns = cells.shape
    walled = np.full((rows + 2, columns + 2), WALL, np.uint8)
    walled[1:-1, 1:-1] = cells
    return np.stack([walled[1 + y : 1 + y + rows, 1 + x : 1 + x + columns] for x, y in SIDES])


class Terrain:
    def __init__(self, cells: Cells, region: str = KEEP) -> None:
        self.walls = cells == WALL
        wall, floor = (
            tiles.repeated(f"{each}-{region}", *cells.shape) for each in ("wall", "floor")
        )
        self.ground = np.where(self.walls, wall, floor)
        is_open = neighbours(cells) != WALL
        shapes = sum(side << bit for bit, side in enumerate(is_open))
        self.rims = tiles.block("rims").take(shapes * self.walls)
