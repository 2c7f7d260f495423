"""Turns what the search thinks of a position into a chance of winning, where a draw is half."""

import math

from games.rps_battle.ai.learned import Weights

FEATURES = ("always", "value", "value cubed", "has seen the end")


def features(value: float) -> tuple[float, ...]:
    value = min(max(value, -1), 1)
    return 1, value, value**3, value if abs(value) == 1 else 0


def winning_chance(value: float, weights: Weights) -> float:
    terms = zip(FEATURES, features(value), strict=True)
    return 1 / (1 + math.exp(-sum(weights.get(name, 0) * each for name, each in terms)))
