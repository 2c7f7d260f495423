"""The things that a run offers, and the feats that open them."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Feat(NamedTuple):
    key: str
    sentence: str  # Marked with `N_`, as is every name and sentence here.


@dataclass(frozen=True)
class Thing:
    """Something that is listed in a collection."""

    key: str
    name: str
    sentence: str
    feat: Feat | None = field(default=None, kw_only=True)  # Without one, it is open from the start.
    is_secret: bool = field(default=False, kw_only=True)  # It is explained only once it is open.

    def is_open(self, feats: Collection[str]) -> bool:
        return self.feat is None or self.feat.key in feats


def draw(rng: random.Random, every: Iterable[T], allowed: Collection[T], count: int) -> list[T]:
    """Choose offers. All are shuffled, so that unlocks change a seed's offers very little."""
    order = list(every)
    rng.shuffle(order)
    return [each for each in order if each in allowed][:count]


def without(held: Sequence[T], at: int) -> tuple[T, ...]:
    return (*held[:at], *held[at + 1 :])


def replaced(held: Sequence[T], at: int, new: T) -> tuple[T, ...]:
    return (*held[:at], new, *held[at + 1 :])


def moved(held: Sequence[T], at: int, to: int) -> tuple[T, ...]:
    others = without(held, at)
    return (*others[:to], held[at], *others[to:])
