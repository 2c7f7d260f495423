"""What charms look at: the dice as each box counts them, and the turn in which they are scored.

Every figure is an array with a row for each throw and a column for each box. So one formula
scores the dice on the table in all 13 boxes, or every throw that there could be.
"""

from collections.abc import Sequence
from functools import cache, cached_property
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


@cache
def _in_each_box(numbers: Dice) -> Numbers:
    """Return, for each box, its points and then how many dice count as each number."""
    if WILD not in numbers:
        counts = [numbers.count(face) for face in FACES]
        return np.array([[points(box, numbers), *counts] for box in Box], np.int16)
    fixed = [each for each in numbers if each != WILD]
    # The highest numbers come first, and so win a tie.
    choices = combinations_with_replacement(reversed(FACES), len(numbers) - len(fixed))
    tables = np.array([_in_each_box(tuple(sorted((*fixed, *each)))) for each in choices])
    return np.asarray(tables[tables[:, :, 0].argmax(axis=0), BOXES])


def prepare(faces: Sequence[Face]) -> Numbers:
    return _in_each_box(tuple(sorted(face.number for face in faces)))


class Hand:
    is_upper = len(UPPER) > BOXES

    def __init__(self, throws: Sequence[Sequence[Face]]) -> None:
        table = np.array([prepare(faces) for faces in throws], float)
        self.points: Numbers = table[:, :, 0]
        self._counts = table[:, :, 1:]
        self.gilded = np.array([[sum(face.is_gilded for face in each)] for each in throws])
        self.painted = np.array([[sum(face.is_painted for face in each)] for each in throws])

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
