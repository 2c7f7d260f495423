"""What charms look at: the dice, and the turn in which they are scored.

Every figure is an array with a row for each reading of the dice and a column for each box. So one
formula scores the dice on the table in all 13 boxes, or every throw that there could be. A throw
has one reading, or with wild faces one for each choice of their numbers.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cinco_dados.high_stakes.dice import WILD, Face
from games.cinco_dados.rules import FACES, UPPER, Box, Dice, points

Numbers = NDArray[Any]
BOXES = np.arange(len(Box))


class Turn(NamedTuple):
    rolls_made: int
    rolls_left: int
    coins: int
    is_last: bool  # Of its table.
    is_boss: bool
    zeroes: int  # On this card.
    follows_zero: bool
    stamps: Numbers  # By box.


class Reading(NamedTuple):
    numbers: Dice  # Sorted.
    gilded: int
    painted: int


@cache
def _points_in_each_box(numbers: Dice) -> list[int]:
    return [points(box, numbers) for box in Box]


@lru_cache(maxsize=4096)
def readings_of(faces: tuple[Face, ...]) -> list[Reading]:
    fixed = [face.number for face in faces if face.number != WILD]
    marks = sum(face.is_gilded for face in faces), sum(face.is_painted for face in faces)
    choices = combinations_with_replacement(reversed(FACES), len(faces) - len(fixed))
    readings = [Reading(tuple(sorted((*fixed, *each))), *marks) for each in choices]
    for reading in readings:
        _points_in_each_box(reading.numbers)  # Now, while the caller can still pause.
    return readings


class Hand:
    is_upper = len(UPPER) > BOXES

    def __init__(self, throws: Sequence[tuple[Face, ...]]) -> None:
        found: dict[Reading, int] = {}
        rows = [[found.setdefault(each, len(found)) for each in readings_of(up)] for up in throws]
        most = max(map(len, rows))
        self.readings = list(found)
        # By throw, the rows of its readings. One with few repeats its last.
        self.choices = np.array([each + each[-1:] * (most - len(each)) for each in rows])
        numbers, gilded, painted = (np.array(each) for each in zip(*found, strict=True))
        self.points = np.array([_points_in_each_box(each.numbers) for each in found], float)
        # One column, since the dice are the same in every box.
        self._counts = (numbers[:, None, :, None] == np.array(FACES)).sum(axis=2)
        self.gilded, self.painted = gilded[:, None], painted[:, None]

    def count(self, *numbers: int) -> Numbers:
        """Return how many dice show any of these numbers."""
        return np.asarray(sum(self._counts[:, :, number - 1] for number in numbers))

    def is_in(self, *boxes: Box) -> Numbers:
        return np.array([box in boxes for box in Box])

    @cached_property
    def is_zero(self) -> Numbers:
        return np.asarray(self.points == 0)

    @cached_property
    def total(self) -> Numbers:
        return np.asarray(self._counts @ np.array(FACES))

    @cached_property
    def most_alike(self) -> Numbers:
        return np.asarray(self._counts.max(axis=2))

    @cached_property
    def pairs(self) -> Numbers:
        """How many numbers show twice or more."""
        return np.asarray((self._counts >= 2).sum(axis=2))

    @cached_property
    def different(self) -> Numbers:
        return np.asarray((self._counts > 0).sum(axis=2))

    @cached_property
    def has_run_of_four(self) -> Numbers:
        runs = [self._counts[:, :, low : low + 4].all(axis=2) for low in range(3)]
        return np.asarray(np.any(runs, axis=0))
