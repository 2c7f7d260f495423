"""Ranks the moves of a position by the final score to expect."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from games.cinco_dados import solver, table
from games.cinco_dados.rules import Box, Card, Dice

# A box to score in, or the dice to keep before rolling the rest.
Choice = Box | Dice


@dataclass(frozen=True)
class Advice:
    choice: Choice
    expected_final: float


def advise(card: Card, dice: Dice, rolls_left: int, foresight: float = 1) -> list[Advice]:
    """Every distinct move, best first. Keeping all five dice is listed as scoring.

    `foresight` scales the worth of later turns: 1 is best play, and 0 plays for this turn alone.
    """
    future = _future(foresight)
    moves = []
    for box in card.choices(dice):
        after = card.written(box, dice)
        moves.append(Advice(box, after.total + float(future[solver.locate(after)])))
    if rolls_left:
        keeping, total = _turn(solver.locate(card), foresight).keeping[rolls_left - 1], card.total
        for size in range(5):
            for keep in dict.fromkeys(combinations(sorted(dice), size)):
                moves.append(Advice(keep, total + float(keeping[size][solver.PLACE[keep], 0])))
    # The sort is stable, so of moves that are as good as each other, scoring now comes first.
    return sorted(moves, key=lambda advice: -round(advice.expected_final, 4))


def worth_of_keeps(card: Card, rolls_left: int) -> dict[Dice, float]:
    """The final score to expect from each keep of up to four dice, rounded as `advise` ranks it."""
    keeping, total = _turn(solver.locate(card), 1).keeping[rolls_left - 1], card.total
    return {
        keep: round(total + value, 4)
        for size in range(5)
        for keep, value in zip(solver.KEEPS[size], keeping[size][:, 0].tolist(), strict=True)
    }


def expected_final(card: Card) -> float:
    """The final score to expect from a card, before its next turn."""
    return card.total + float(table.shipped()[solver.locate(card)])


def places_of(keep: Dice, dice: Dice, locked: frozenset[int] = frozenset()) -> frozenset[int]:
    """Which dice to lock for a keep, leaving alone as many `locked` ones as it can."""
    wanted, places = list(keep), set()
    for place in sorted(range(len(dice)), key=lambda place: place not in locked):
        if dice[place] in wanted:
            wanted.remove(dice[place])
            places.add(place)
    return frozenset(places)


@cache
def _future(foresight: float) -> solver.Values:
    return table.shipped() if foresight == 1 else table.shipped() * foresight


@lru_cache(maxsize=16)
def _turn(location: tuple[int, int], foresight: float) -> solver.Turn:
    row, column = location
    return solver.turn(_future(foresight), np.array([row]), np.array([column]))
