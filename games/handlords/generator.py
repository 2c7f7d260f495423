"""The game's one source of chance: a 16-bit xorshift, laid out as a table that a tick slices."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from games.handlords.arena import HEIGHT, WIDTH

PERIOD = 0xFFFF
PAIRS_PER_TICK = 240
TABLE_LENGTH = PERIOD + PAIRS_PER_TICK + 1
STATES_A_STEP = 8192

Pair = tuple[int, int]


def xorshift(state: int) -> int:
    """One step. These shifts visit every state but 0 before repeating."""
    state ^= (state << 7) & 0xFFFF
    state ^= state >> 9
    return state ^ (state << 8) & 0xFFFF


def adjacent_pairs() -> list[Pair]:
    """All 1,856 pairs of orthogonally adjacent cells."""
    cells = range(WIDTH * HEIGHT)
    across = [(cell, cell + 1) for cell in cells if cell % WIDTH < WIDTH - 1]
    return across + [(cell, cell + WIDTH) for cell in cells[:-WIDTH]]


_states = [1]


def _extend_states(length: int) -> None:
    while len(_states) < min(length, TABLE_LENGTH):
        _states.append(xorshift(_states[-1]))


def fill_tables() -> Iterator[None]:
    """Build the table a part at a time. Without this, the first fight builds it all at once."""
    while len(_states) < TABLE_LENGTH:
        _extend_states(len(_states) + STATES_A_STEP)
        yield
    _tables()
    yield


@cache
def _tables() -> tuple[list[int], list[list[Pair]]]:
    """Each state of one period, with a tick's worth of overrun, and its pair both ways round."""
    _extend_states(TABLE_LENGTH)
    pairs = adjacent_pairs()
    either_way = np.fromiter((each for a, b in pairs for each in ((a, b), (b, a))), object)
    # The high bits choose the pair, and the low bit its order.
    drawn = np.array(_states, np.int64)
    choices = (drawn * len(pairs) >> 16) * 2 + (drawn & 1)
    return _states, [either_way[choices ^ flip].tolist() for flip in (0, 1)]


class Generator:
    def __init__(self, seed: int) -> None:
        self._states, self._pairs = _tables()
        # A seed is a place in the period, so no seed can give the dead state 0.
        self._place = seed % PERIOD

    @property
    def rng16(self) -> int:
        return self._states[self._place]

    def fresh(self) -> int:
        self._place = (self._place + 1) % PERIOD
        return self._states[self._place]

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, inclusive."""
        return low + (self.fresh() * (high - low + 1) >> 16)

    def pairs(self) -> list[Pair]:
        """One tick's pairs, each in an order decided by a fair coin."""
        # Without this flip a state would always toss the same coin, and with so short a period
        # those few tosses push a level front steadily one way.
        place = (self._place + 1) % PERIOD
        flip, self._place = self._states[place] >> 15, (place + PAIRS_PER_TICK) % PERIOD
        return self._pairs[flip][place + 1 : place + 1 + PAIRS_PER_TICK]
