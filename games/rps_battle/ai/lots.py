"""Arrays of random numbers. Play does without `numpy.random`, which a browser is slow to load."""

import random
from typing import Protocol

import numpy as np

from games.rps_battle.ai.arrays import Array


class Rng(Protocol):
    """The part of numpy's generator that is used here. Training passes the real one."""

    def integers(self, limit: int, /, *, size: int) -> Array:
        """Return whole numbers from 0 to one below the limit."""

    def gumbel(self, *, size: tuple[int, ...]) -> Array: ...

    def permuted(self, x: Array, *, axis: int) -> Array: ...


class Lots:
    """An `Rng` that draws on Python's own generator."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def integers(self, limit: int, /, *, size: int) -> Array:
        return (self._uniform((size,)) * limit).astype(int)

    def gumbel(self, *, size: tuple[int, ...]) -> Array:
        noise: Array = -np.log(-np.log(self._uniform(size)))
        return noise

    def permuted(self, x: Array, *, axis: int) -> Array:
        return np.take_along_axis(x, self._uniform(x.shape).argsort(axis, kind="stable"), axis)

    def _uniform(self, shape: tuple[int, ...]) -> Array:
        """Return numbers between 0 and 1, but never either."""
        whole = np.frombuffer(self._rng.randbytes(4 * int(np.prod(shape))), "<u4")
        shares: Array = (whole.reshape(shape) + 0.5) / 2.0**32
        return shares


def draw_lots(scores: Array, rng: Rng) -> Array:
    """Choose one column in each row, with a chance that is proportional to exp(score)."""
    chosen: Array = (scores + rng.gumbel(size=scores.shape)).argmax(-1)
    return chosen
