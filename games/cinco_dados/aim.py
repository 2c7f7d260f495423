"""What a keep is aiming for, and its exact chance this turn if the coach is followed to the end."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, cast

from games.cinco_dados import coach
from games.cinco_dados.rules import FACES, ROLLS, Box, Card, Dice, five_alike, points
from games.core.thinking import Thinking

_Outcome = tuple[Box, int]  # Where a roll goes, and its points there.


class Aim(NamedTuple):
    box: Box
    chance: float  # That the turn ends by scoring there.


@cache
def _throws(count: int) -> list[tuple[Dice, float]]:
    """Each way that this many dice can fall, with its chance."""
    ways = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))
    return [(dice, number / 6**count) for dice, number in ways.items()]


@cache
def _points_of(roll: Dice) -> list[int]:
    return [points(box, roll) for box in Box]


@cache
def _keeps_of(roll: Dice) -> list[Dice]:
    """Return each way to keep some of these dice, in the order that breaks the coach's ties."""
    return list(dict.fromkeys(keep for size in range(5) for keep in combinations(roll, size)))


def fill_tables() -> Thinking[None]:
    """Fill the tables a part at a time. Without this, the first hint fills them."""
    for count in range(6):
        _throws(count)
        yield
    for roll in ROLLS:
        _points_of(roll), _keeps_of(roll)
        yield


class _Turn:
    """The coach's choices for one card, remembered, since many rolls lead to the same."""

    def __init__(self, card: Card) -> None:
        self.card, self._open = card, card.open_boxes
        self._values: dict[_Outcome, float] = {}
        self._best: dict[Dice, tuple[float, _Outcome]] = {}

    def _value(self, box: Box, roll: Dice) -> float:
        outcome = box, _points_of(roll)[box]
        if outcome not in self._values:
            self._values[outcome] = round(coach.expected_final(self.card.written(box, roll)), 4)
        return self._values[outcome]

    def best_box(self, roll: Dice) -> tuple[float, _Outcome]:
        if roll in self._best:
            return self._best[roll]
        if five_alike(roll):  # It may be a joker.
            best = coach.advise(self.card, roll, 0)[0]
            box = cast(Box, best.choice)
            gain = self.card.written(box, roll).boxes[box] or 0
            self._best[roll] = round(best.expected_final, 4), (box, gain)
        else:
            box = max(self._open, key=lambda box: self._value(box, roll))
            self._best[roll] = self._value(box, roll), (box, _points_of(roll)[box])
        return self._best[roll]

    def outcomes(self, keep: Dice, rolls_left: int) -> dict[_Outcome, float]:
        chances: dict[_Outcome, float] = defaultdict(float)
        keeps = {keep: 1.0}
        if rolls_left == 2:
            keeps, worth = defaultdict(float), coach.worth_of_keeps(self.card, rolls_left=1)
            for roll, chance in _rolls_after(keep):
                value, outcome = self.best_box(roll)
                next_keep = max(_keeps_of(roll), key=worth.__getitem__)
                if worth[next_keep] > value:
                    keeps[next_keep] += chance
                else:
                    chances[outcome] += chance
        for last_keep, share in keeps.items():
            for roll, chance in _rolls_after(last_keep):
                chances[self.best_box(roll)[1]] += share * chance
        return chances


def _rolls_after(keep: Dice) -> Iterator[tuple[Dice, float]]:
    return ((tuple(sorted(keep + dice)), chance) for dice, chance in _throws(5 - len(keep)))


def aim_of(card: Card, keep: Dice, rolls_left: int) -> Aim | None:
    """Return the box expected to bring the most points this turn, or None if none can score."""
    chances: dict[Box, float] = defaultdict(float)
    expected: dict[Box, float] = defaultdict(float)
    for (box, gain), chance in _Turn(card).outcomes(keep, rolls_left).items():
        if gain:
            chances[box] += chance
            expected[box] += chance * gain
    if not expected:
        return None
    box = max(expected, key=expected.__getitem__)
    return Aim(box, chances[box])
