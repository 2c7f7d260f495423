"""The armies at one moment: calm inside, with bright, moving hands where they meet."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.console.drawing import motion, tiles
from games.console.drawing.colors import Ramp
from games.handlords.arena import EMPTY, WALL
from games.handlords.player import Symbol
from games.handlords.screens import words
from games.handlords.screens.terrain import SIDES, Cells, neighbours

Mask = NDArray[np.bool_]

# The tiles of an army's strip, and then of `army-ground`.
FAINT, BEHIND, SWEPT, FALLING_BACK, HOLDING, ADVANCING, BARE, LIT = range(8)
LUNGES = (0, 2, 1, 0)  # How far a hand is out of its cell, in pixels, frame by frame.


def grown(mask: Mask, cells: int) -> Mask:
    for _step in range(cells):
        wider = mask.copy()
        wider[:, 1:] |= mask[:, :-1]
        wider[:, :-1] |= mask[:, 1:]
        mask = wider.copy()
        mask[1:] |= wider[:-1]
        mask[:-1] |= wider[1:]
    return mask


class Armies:
    def __init__(self, cells: Cells, symbols: Sequence[Symbol], ramps: Sequence[Ramp]) -> None:
        self.cells, self.symbols = cells.copy(), symbols
        self._tiles = np.zeros((WALL + 1, LIT + 1), np.intp)
        # By what is in a cell and what is beside it: 1 if the first wins, and -1 if it loses.
        outcomes = np.zeros((WALL + 1, WALL + 1), np.int8)
        for seat, (symbol, ramp) in enumerate(zip(symbols, ramps, strict=True)):
            strips = (words.symbol_sprite("army", symbol), "army-ground")
            self._tiles[seat] = np.hstack([tiles.block(each, ramp)[0] for each in strips])
            outcomes[seat, : len(symbols)] = [symbol.against(each) for each in symbols]
        beside = neighbours(cells)
        self._is_hand = cells < EMPTY
        fights = self._is_hand & (beside != cells) & (beside != WALL)
        self.front: Mask = fights.any(axis=0)
        self._in_contact = (fights & (beside != EMPTY)).any(axis=0)
        self._facing = fights.argmax(axis=0)
        self._advantage = outcomes[cells, beside].sum(axis=0)
        self._rows, self._columns = np.indices(cells.shape)

    def standing(self, seat: int, rivals: Sequence[int]) -> int:
        """Return 1, 0 or -1 for how an army does along its borders, or else would do."""
        border = self._in_contact & (self.cells == seat)
        if border.any():
            return int(np.sign(self._advantage[border].sum()))
        return int(np.sign(sum(self.symbols[seat].against(self.symbols[each]) for each in rivals)))

    def ground(self, terrain: tiles.Grid, swept: Mask | None = None) -> tiles.Grid:
        """Return the terrain with the armies on it, all but the hands of the front."""
        has_symbol = (self._rows % 2 == 0) & ((self._columns + self._rows // 2) % 2 == 0)
        looks = np.where(has_symbol, FAINT, BARE)
        looks[grown(self._in_contact, 1)] = BEHIND
        if swept is not None:
            looks[swept] = SWEPT
        looks[self.front] = np.where(self._advantage > 0, LIT, BARE)[self.front]
        return np.where(self._is_hand, self._tiles[self.cells, looks], terrain)

    def draw_front(self, frame: int = 0, x: int = 0, y: int = 0) -> None:
        """Each hand strikes at what it faces, out of step with its neighbours."""
        hands, nothing = self.hands(), tiles.tile("nothing")
        beats = (self._rows * 3 + self._columns + frame) % len(LUNGES)
        reach = np.take(LUNGES, beats) * (self._advantage >= 0) * (not motion.reduced)
        tiles.draw(np.where(reach == 0, hands, nothing), x, y)
        for side, (across, down) in enumerate(SIDES):
            for pixels in (1, 2):
                if (lunging := self.front & (self._facing == side) & (reach == pixels)).any():
                    lunged = np.where(lunging, hands, nothing)
                    tiles.draw(lunged, x + across * pixels, y + down * pixels)

    def hands(self) -> tiles.Grid:
        hands = self._tiles[self.cells, HOLDING + np.sign(self._advantage)]
        return np.where(self.front, hands, tiles.tile("nothing"))
