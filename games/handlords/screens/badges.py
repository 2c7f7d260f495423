"""Each army's symbol, large. It follows the front, a little way behind so as not to hide it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.console.drawing import motion, paint, sprites, text
from games.console.drawing.colors import INK
from games.console.drawing.geometry import TILE, Point, Rect
from games.handlords.arena import EMPTY, HEIGHT, WALL, WIDTH
from games.handlords.screens import words
from games.handlords.screens.field import Field
from games.handlords.screens.status import STANDINGS

Mask = NDArray[np.bool_]

RADIUS = 14
CLEARANCE = 2  # Cells between a badge's middle and any that is fought over.
# What a place costs, beside its distance in cells from the front.
OFF_OWN_GROUND, ON_A_RIVALS_GROUND, EACH_CELL_MOVED, WORTH_MOVING = 4, 5, 0.3, 1.5
EASING = 0.5

_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))
_IN_VIEW = (abs(_ROWS - (HEIGHT - 1) / 2) < 9) & (abs(_COLUMNS - (WIDTH - 1) / 2) < 18)


def _grown(mask: Mask, cells: int) -> Mask:
    for _step in range(cells):
        wider = mask.copy()
        wider[:, 1:] |= mask[:, :-1]
        wider[:, :-1] |= mask[:, 1:]
        mask = wider.copy()
        mask[1:] |= wider[:-1]
        mask[:-1] |= wider[1:]
    return mask


def fronts(cells: NDArray[np.uint8]) -> Mask:
    """The cells that touch another army's, or open ground."""
    front, is_ground = np.zeros(cells.shape, bool), cells != WALL
    for first, second in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
        differ = (cells[first] != cells[second]) & is_ground[first] & is_ground[second]
        front[first] |= differ
        front[second] |= differ
    return front


def _distances(row: float, column: float) -> NDArray[np.float64]:
    distances: NDArray[np.float64] = np.hypot(_ROWS - row, _COLUMNS - column)
    return distances


class Badges:
    def __init__(self, field: Field, keep_clear: Sequence[int] = ()) -> None:
        """`keep_clear` are cells that must stay in view, such as a flag's."""
        self.field = field
        self.cells: dict[int, tuple[int, int]] = {}  # By seat, the row and column it is bound for.
        self.places: dict[int, Point] = {}  # By seat, where it is drawn.
        self._keep_clear = np.isin(_ROWS * WIDTH + _COLUMNS, keep_clear)
        self.follow()

    def follow(self) -> None:
        field, front = self.field, fronts(self.field.cells)
        free = _IN_VIEW & ~_grown(front | self._keep_clear, CLEARANCE)
        for seat in field.round.alive:
            row, column = self.cells[seat] = self._best_cell(seat, front, free)
            free &= np.maximum(abs(_ROWS - row), abs(_COLUMNS - column)) > 2 * CLEARANCE - 1
            x, y = goal = column * TILE + TILE // 2, row * TILE + TILE // 2
            was_x, was_y = goal if motion.reduced else self.places.get(seat, goal)
            self.places[seat] = (
                round(was_x + (x - was_x) * EASING),
                round(was_y + (y - was_y) * EASING),
            )

    def _best_cell(self, seat: int, front: Mask, free: Mask) -> tuple[int, int]:
        own = self.field.cells == seat
        watched = own & front if (own & front).any() else own
        cost = _distances(_ROWS[watched].mean(), _COLUMNS[watched].mean())
        cost += np.where(own, 0, OFF_OWN_GROUND)
        cost += np.where(own | (self.field.cells >= EMPTY), 0, ON_A_RIVALS_GROUND)
        cost += np.where(free, 0, 3 * WIDTH) + np.where(_IN_VIEW, 0, 3 * WIDTH)
        if now := self.cells.get(seat):
            cost += EACH_CELL_MOVED * _distances(*now)
            cost[now] -= 3 * WORTH_MOVING if motion.reduced else WORTH_MOVING
        return divmod(int(cost.argmin()), WIDTH)

    def draw(self) -> None:
        field = self.field
        for seat in field.round.alive:
            (x, y), ramp, symbol = self.places[seat], field.ramps[seat], field.symbol(seat)
            paint.disc((x, y + 1), RADIUS, INK)
            paint.disc((x, y), RADIUS, INK)
            paint.disc((x, y), RADIUS - 1, ramp.light)
            paint.disc((x, y), RADIUS - 3, ramp.shadow)
            sprites.draw_centered(words.symbol_sprite("piece", symbol), (x, y), ramp)
            if field.you in field.round.alive and field.you is not None and seat != field.you:
                mark, color, _face = STANDINGS[field.symbol(field.you).against(symbol)]
                corner = Rect(x + 6, y - 16, 11, 11)
                paint.rounded(corner, INK)
                text.center(mark, corner, color)
