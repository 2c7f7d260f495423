"""Draws a round's arena with the tilemap renderer."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.console.drawing import motion, tiles
from games.core.language import _
from games.handlords.arena import EMPTY, HEIGHT, WALL, WIDTH
from games.handlords.match import Round
from games.handlords.player import Symbol
from games.handlords.screens import words
from games.handlords.screens.colors import ramps_for

RIPPLE_SPEED, RIPPLE_WIDTH, RIPPLE_FRAMES = 5, 3, 8  # In cells, cells and frames.
_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))
_KINDS = WALL + 1


def _ramparts(walls: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The walls inside the border that touch open ground, even at a corner."""
    buried = sliding_window_view(walls, (3, 3)).all(axis=(-2, -1))
    return np.pad(walls[1:-1, 1:-1] & ~buried, 1)


class Field:
    """Newly taken cells are lit, so a moving front glows in the colour of whoever is winning."""

    def __init__(
        self, fought: Round, you: int | None = None, names: Sequence[str] = (), theme: str = ""
    ) -> None:
        """`you` and `names` are for online play. A theme has tiles such as `wall-peaks`."""
        self.round, self.ramps = fought, ramps_for(fought.seats)
        people = [at for at, seat in enumerate(fought.seats) if seat is None]
        self.here = people if you is None else [you]  # The seats of those at this screen.
        self.you = self.here[0] if len(self.here) == 1 else None
        self.names = names or [self._name(seat, people) for seat in range(len(fought.seats))]
        self.turns_ahead = 0  # Your presses that are still on their way to a server and back.
        self.cells = np.frombuffer(fought.cells, np.uint8).reshape(HEIGHT, WIDTH)
        self._before = self.cells.copy()
        self._taken = np.zeros((HEIGHT, WIDTH), bool)
        self._ramparts = _ramparts(self.cells == WALL)
        self._lit = self._ramparts.view(np.uint8) * _KINDS
        # By seat, each cell's distance from where its army last turned, and the frames since.
        self._ripples: dict[int, tuple[NDArray[np.float64], int]] = {}
        # The tile for each kind of cell: plain, lit, and as a ripple passes.
        self._tiles = np.zeros(3 * _KINDS, np.intp)
        for at, name in ((EMPTY, "floor"), (WALL, "wall"), (_KINDS + WALL, "rampart")):
            self._tiles[at] = tiles.tile(f"{name}-{theme}" if theme else name)
        self._tiles[_KINDS + EMPTY] = self._tiles[EMPTY]
        self._show_symbols()

    def _name(self, seat: int, people: list[int]) -> str:
        if opponent := self.round.seats[seat]:
            return opponent.name
        return _("You") if seat == self.you else _("P{number}", number=people.index(seat) + 1)

    def symbol(self, seat: int) -> Symbol:
        """Return the symbol to show, counting presses that the server has not yet confirmed."""
        return self.round.symbol(seat).turned(self.turns_ahead if seat == self.you else 0)

    def follow(self) -> None:
        """Catch up after a frame's ticks."""
        taken, ramparts = self.cells != self._before, self._ramparts & (self.cells == WALL)
        self._lit = (taken | self._taken | ramparts).view(np.uint8) * _KINDS
        self._taken, self._before = taken, self.cells.copy()
        self._ripples = {
            seat: (distances, age + 1)
            for seat, (distances, age) in self._ripples.items()
            if age < RIPPLE_FRAMES
        }
        self._show_symbols()

    def ripple(self, seat: int, cell: tuple[int, int]) -> None:
        """Every hand changes at once. A hop then runs out through them from this cell."""
        if not motion.reduced:
            self._ripples[seat] = np.hypot(_ROWS - cell[0], _COLUMNS - cell[1]), 1

    def whereabouts(self, seat: int) -> tuple[int, int]:
        """A pixel at which a seat had a hand when the field last caught up."""
        row, column = self._hands(seat)[0]
        return int(column) * 8 + 4, int(row) * 8 + 4

    def middle(self, seat: int) -> tuple[int, int]:
        row, column = self._hands(seat).mean(axis=0)
        return int(column * 8) + 4, int(row * 8) + 4

    def _hands(self, seat: int) -> NDArray[np.intp]:
        """Return the cells that a seat holds, or the arena's centre if it holds none."""
        found = np.argwhere(self._before == seat)
        return found if len(found) else np.array([[HEIGHT // 2, WIDTH // 2]])

    def grid(self) -> tiles.Grid:
        kinds = self.cells + self._lit
        for seat, (distances, age) in self._ripples.items():
            passing = abs(distances - age * RIPPLE_SPEED) < RIPPLE_WIDTH / 2
            kinds[passing & (kinds == seat)] += 2 * _KINDS
        return self._tiles.take(kinds)

    def draw(self) -> None:
        tiles.draw(self.grid(), opaque=True)

    def _show_symbols(self) -> None:
        for seat, ramp in enumerate(self.ramps):
            strip = tiles.block(words.symbol_sprite("army", self.symbol(seat)), ramp)
            plain, hopping, lit = strip[0]
            self._tiles[seat::_KINDS] = plain, lit, hopping
