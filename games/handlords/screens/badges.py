"""Each army's symbol, large. It follows the front, a little way behind so as not to crowd it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.console.drawing import motion, paint, sprites
from games.console.drawing.colors import INK
from games.console.drawing.geometry import TILE, Point
from games.handlords.arena import EMPTY, HEIGHT, WIDTH
from games.handlords.screens import crest, words
from games.handlords.screens.armies import grown
from games.handlords.screens.field import Field
from games.handlords.screens.status import STANDINGS

Costs = NDArray[np.float64]

RADIUS = 14  # Of a computer's badge.
# What it costs to cover a cell, beside a badge's distance in cells from its front.
IMPORTANT, FOUGHT_OVER, RIVALS_GROUND, NEAR_A_WALL, NOT_OWN = 200, 120, 8, 14, 5
EACH_CELL_MOVED, WORTH_MOVING = 0.4, 2
EASING = 0.4

_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))


def _distances(row: float, column: float) -> Costs:
    distances: Costs = np.hypot(_ROWS - row, _COLUMNS - column)
    return distances


def _averages(costs: Costs, reach: int) -> Costs:
    """Return the mean of the square round each cell, or infinity where it leaves the arena."""
    side = 2 * reach + 1
    sums = np.zeros((HEIGHT + 1, WIDTH + 1))
    sums[1:, 1:] = costs.cumsum(axis=0).cumsum(axis=1)
    squares = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    means = np.full((HEIGHT, WIDTH), np.inf)
    means[reach + 1 : -reach - 1, reach:-reach] = squares[1:-1] / side**2
    return means


class Badges:
    def __init__(self, field: Field, keep_clear: Sequence[int] = ()) -> None:
        """`keep_clear` are cells that must stay in view, such as a flag's."""
        self.field = field
        self.cells: dict[int, tuple[int, int]] = {}  # By seat, the row and column it is bound for.
        self.places: dict[int, Point] = {}  # By seat, where it is drawn.
        self._keep_clear = grown(np.isin(_ROWS * WIDTH + _COLUMNS, keep_clear), 1)
        self.follow()

    def radius(self, seat: int) -> int:
        if seat == self.field.you:
            return crest.LARGE
        return crest.SMALL if seat in self.field.here else RADIUS

    def follow(self) -> None:
        field = self.field
        edges = field.terrain.walls & grown(~field.terrain.walls, 1)
        costs = FOUGHT_OVER * field.armies.front + NEAR_A_WALL * edges
        costs = costs + IMPORTANT * self._keep_clear.astype(float)
        for seat in sorted(field.round.alive, key=self.radius, reverse=True):
            reach = round(self.radius(seat) / TILE)
            row, column = self.cells[seat] = self._best_cell(seat, costs, reach)
            costs[row - reach : row + reach + 1, column - reach : column + reach + 1] += IMPORTANT
            x, y = goal = column * TILE + TILE // 2, row * TILE + TILE // 2
            was_x, was_y = goal if motion.reduced else self.places.get(seat, goal)
            self.places[seat] = (
                round(was_x + (x - was_x) * EASING),
                round(was_y + (y - was_y) * EASING),
            )

    def _best_cell(self, seat: int, costs: Costs, reach: int) -> tuple[int, int]:
        armies = self.field.armies
        own = armies.cells == seat
        watched = own & armies.front if (own & armies.front).any() else own
        not_own = np.where(armies.cells < EMPTY, RIVALS_GROUND + NOT_OWN, NOT_OWN) * ~own
        cost = _averages(costs + not_own, reach)
        cost += _distances(_ROWS[watched].mean(), _COLUMNS[watched].mean())
        if now := self.cells.get(seat):
            cost += EACH_CELL_MOVED * _distances(*now)
            cost[now] -= 3 * WORTH_MOVING if motion.reduced else WORTH_MOVING
        return divmod(int(cost.argmin()), WIDTH)

    def draw(self) -> None:
        field = self.field
        for seat in sorted(field.round.alive, key=self.radius, reverse=True):
            at, ramp, symbol = self.places[seat], field.ramps[seat], field.symbol(seat)
            if seat in field.here:
                crest.draw(at, self.radius(seat), field.standing(seat), symbol, ramp)
            else:
                self._draw_rivals(seat)

    def _draw_rivals(self, seat: int) -> None:
        field = self.field
        (x, y), ramp, symbol = self.places[seat], field.ramps[seat], field.symbol(seat)
        paint.disc((x, y + 1), RADIUS, INK)
        paint.disc((x, y), RADIUS, INK)
        paint.disc((x, y), RADIUS - 1, ramp.light)
        paint.disc((x, y), RADIUS - 3, ramp.shadow)
        sprites.draw_centered(words.symbol_sprite("piece", symbol), (x, y), ramp)
        # Against one rival, your own arrow says it all.
        if field.you is not None and field.you in field.round.alive and len(field.round.alive) > 2:
            standing = field.symbol(field.you).against(symbol)
            sprites.draw(STANDINGS[standing].sprite, x + 3, y - 19)
