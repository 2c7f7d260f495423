"""Draws a round's arena with the tilemap renderer."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.console.drawing import motion, tiles
from games.console.drawing.colors import Ramp
from games.core.contract import NO_SEAT
from games.core.language import _
from games.handlords.arena import HEIGHT, WALL, WIDTH
from games.handlords.match import Round
from games.handlords.player import Symbol
from games.handlords.screens.armies import Armies
from games.handlords.screens.colors import ramps_for
from games.handlords.screens.terrain import KEEP, Terrain

SWEEP_SPEED, SWEEP_WIDTH, SWEEP_FRAMES = 4, 3, 10  # In cells, cells and frames.
_ROWS, _COLUMNS = np.indices((HEIGHT, WIDTH))


class Field:
    """It is drawn in two layers, so that nothing put between them can hide the fight."""

    def __init__(
        self,
        fought: Round,
        you: int | None = None,
        names: Sequence[str] = (),
        region: str = KEEP,
        ramps: Sequence[Ramp] = (),
    ) -> None:
        """`you` and `names` are for online play, where a watcher has `NO_SEAT`."""
        self.round, self.ramps = fought, ramps or ramps_for(fought.seats)
        people = [at for at, seat in enumerate(fought.seats) if seat is None]
        # The seats of those at this screen.
        self.here = people if you is None else [] if you == NO_SEAT else [you]
        self.you = self.here[0] if len(self.here) == 1 else None
        self.names = names or [self._name(seat, people) for seat in range(len(fought.seats))]
        self.turns_ahead = 0  # Your presses that are still on their way to a server and back.
        self.cells = np.frombuffer(fought.cells, np.uint8).reshape(HEIGHT, WIDTH)
        self.region, self.terrain = region, Terrain(self.cells, region)
        # By seat, each cell's distance from where its army last turned, and the frames since.
        self._sweeps: dict[int, tuple[NDArray[np.float64], int]] = {}
        self.follow()

    def _name(self, seat: int, people: list[int]) -> str:
        if opponent := self.round.seats[seat]:
            return opponent.name
        return _("You") if seat == self.you else _("P{number}", number=people.index(seat) + 1)

    def symbol(self, seat: int) -> Symbol:
        """Return the symbol to show, counting presses that the server has not yet confirmed."""
        return self.round.symbol(seat).turned(self.turns_ahead if seat == self.you else 0)

    def standing(self, seat: int) -> int:
        """Return 1 if a seat's symbol is winning, -1 if it is losing, and otherwise 0."""
        return self.armies.standing(seat, self.round.alive)

    def follow(self) -> None:
        """Catch up after a frame's ticks."""
        if not np.array_equal(self.terrain.walls, self.cells == WALL):  # A gate has opened.
            self.terrain = Terrain(self.cells, self.region)
        symbols = [self.symbol(seat) for seat in range(len(self.ramps))]
        self.armies = Armies(self.cells, symbols, self.ramps)
        self._sweeps = {
            seat: (distances, age + 1)
            for seat, (distances, age) in self._sweeps.items()
            if age < SWEEP_FRAMES
        }

    def sweep(self, seat: int, cell: tuple[int, int]) -> None:
        """Every hand changes at once. A wave then runs out through them from this cell."""
        if not motion.reduced:
            self._sweeps[seat] = np.hypot(_ROWS - cell[0], _COLUMNS - cell[1]), 1

    def whereabouts(self, seat: int) -> tuple[int, int]:
        """A pixel at which a seat had a hand when the field last caught up."""
        row, column = self._hands(seat)[0]
        return int(column) * 8 + 4, int(row) * 8 + 4

    def middle(self, seat: int) -> tuple[int, int]:
        row, column = self._hands(seat).mean(axis=0)
        return int(column * 8) + 4, int(row * 8) + 4

    def _hands(self, seat: int) -> NDArray[np.intp]:
        """Return the cells that a seat holds, or the arena's centre if it holds none."""
        found = np.argwhere(self.armies.cells == seat)
        return found if len(found) else np.array([[HEIGHT // 2, WIDTH // 2]])

    def grid(self) -> tiles.Grid:
        swept = np.zeros(self.cells.shape, bool)
        for seat, (distances, age) in self._sweeps.items():
            is_passing = abs(distances - age * SWEEP_SPEED) < SWEEP_WIDTH / 2
            swept |= is_passing & (self.armies.cells == seat)
        return self.armies.ground(self.terrain.ground, swept)

    def draw_ground(self) -> None:
        tiles.draw(self.grid(), opaque=True)
        tiles.draw(self.terrain.rims)

    def draw(self, frame: int = 0) -> None:
        self.draw_ground()
        self.armies.draw_front(frame)
