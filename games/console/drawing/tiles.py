"""The one tilemap renderer: a numpy grid of tiles, drawn with one `bltm`."""

from functools import cache
from typing import Any

import numpy as np
import pyxel
from numpy.typing import NDArray

from games.console.drawing import sprites
from games.console.drawing.colors import CLEAR, SILVER, Ramp
from games.console.drawing.geometry import HEIGHT, TILE, WIDTH

Grid = NDArray[np.intp]

_SHEET_COLUMNS = 256


@cache
def block(name: str, ramp: Ramp = SILVER) -> Grid:
    """The tiles of a sprite, as a read-only grid."""
    x, y, w, h = (length // TILE for length in sprites.locate(name, ramp))
    grid: Grid = np.add.outer(np.arange(y, y + h) * _SHEET_COLUMNS, np.arange(x, x + w))
    grid.flags.writeable = False
    return grid


def tile(name: str, ramp: Ramp = SILVER) -> int:
    return int(block(name, ramp)[0, 0])


def repeated(name: str, rows: int, columns: int, ramp: Ramp = SILVER) -> Grid:
    """A grid of this size, papered with a sprite."""
    return np.tile(block(name, ramp), (rows, columns))[:rows, :columns].copy()


def draw(grid: Grid, x: int = 0, y: int = 0, *, opaque: bool = False) -> None:
    """Draw a grid up to the screen's size. `opaque` is faster, for grids with no clear pixel."""
    tilemap, cells, packed = _target()
    rows, columns = grid.shape
    cells[:rows, :columns] = packed.take(grid)
    pyxel.bltm(x, y, tilemap, 0, 0, columns * TILE, rows * TILE, None if opaque else CLEAR)


def shrunk(grid: Grid, size: int) -> sprites.Pixels:
    """Return a grid's picture, with each tile reduced to this many pixels a side."""
    kept = (np.arange(size) * TILE + TILE // 2) // size
    rows, columns = np.divmod(grid.repeat(size, axis=0).repeat(size, axis=1), _SHEET_COLUMNS)
    down, across = (np.tile(kept, count) for count in grid.shape)
    sheet = sprites.pixels(sprites.sheet())
    return np.asarray(sheet[rows * TILE + down[:, None], columns * TILE + across])


@cache
def _target() -> tuple[pyxel.Tilemap, NDArray[Any], NDArray[Any]]:
    """A tilemap, a view of its cells, and what to write in a cell for each tile."""
    tilemap = pyxel.Tilemap(WIDTH // TILE, HEIGHT // TILE, sprites.sheet())
    # A cell is a column and a row, whose type differs between Pyxel versions. Viewing the two
    # as one number halves the work of each frame.
    halves = np.ctypeslib.as_array(tilemap.data_ptr())
    whole = np.dtype(f"u{2 * halves.itemsize}")
    numbers = np.arange(_SHEET_COLUMNS * sprites.sheet().height // TILE)
    rows, columns = np.divmod(numbers, _SHEET_COLUMNS)
    packed = np.column_stack([columns, rows]).astype(halves.dtype).view(whole).ravel()
    return tilemap, halves.view(whole).reshape(tilemap.height, tilemap.width), packed
