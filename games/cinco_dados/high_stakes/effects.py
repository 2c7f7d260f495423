"""What a charm is, and what it can do to a score."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.cinco_dados.high_stakes.hands import Hand, Numbers, Turn
from games.cinco_dados.rules import Box
from games.runs.things import Thing


class Effect(NamedTuple):
    points: Numbers | float = 0
    mult: Numbers | float = 0
    times: Numbers | float = 1
    coins: Numbers | float = 0


def times(factor: float, condition: Numbers | bool) -> Effect:
    return Effect(times=np.where(condition, factor, 1))


class Growth(NamedTuple):
    """What a charm gains for good, each time something happens. It gains before it acts."""

    when: Callable[[Hand, Turn], Numbers | bool]
    points: int = 0
    mult: int = 0
    times: float = 0

    def after(self, gains: Numbers | int) -> Effect:
        return Effect(self.points * gains, self.mult * gains, 1 + self.times * gains)


@dataclass(frozen=True)
class Charm(Thing):
    price: int
    effect: Callable[[Hand, Turn], Effect] = lambda hand, turn: Effect()
    growth: Growth | None = None
    sees_zeroes: bool = False  # Any other charm ignores a box that scores nothing.
    keeps_open: Box | None = None
    rolls: int = 0
    mirrors: bool = False

    @property
    def multiplies(self) -> bool:
        return self.mirrors or "×" in self.sentence
