"""Set-ups as a mixed strategy: the better ones are likelier, and no King's square is a habit."""

import math
import random
from collections.abc import Sequence

from games.rps_battle.ai.clues import PLACES, place_name
from games.rps_battle.ai.learned import Weights
from games.rps_battle.pieces import Kind, Mode

FEATURES = (
    *(f"King at {place}" for place in PLACES),
    "Pit before the King",
    "Pit beside the King",
    "Pit at the front",
    "alike side by side",
    "alike one behind the other",
    "alike by the King",
)
KING_SHARE = 0.19  # The most that any one square gets.
SHUFFLES = 40
# How much likelier a set-up is for being better. Weights are in values, from -1 to 1.
SHARPNESS = 40


def features(mode: Mode, kinds: Sequence[Kind]) -> dict[str, int]:
    columns = mode.columns
    in_a_row = [at for at in range(len(kinds) - 1) if at != columns - 1]
    found = {
        "alike side by side": sum(kinds[at] is kinds[at + 1] for at in in_a_row),
        "alike one behind the other": sum(
            kinds[at] is kinds[at + columns] for at in range(columns)
        ),
    }
    if not mode.onslaught:
        king, pit = kinds.index(Kind.KING), kinds.index(Kind.PIT)
        guards = [kinds[at] for at in mode.neighbours[king] if at < len(kinds)]
        found |= {
            f"King at {place_name(mode, king)}": 1,
            "Pit before the King": pit == king - columns,
            "Pit beside the King": mode.distance(king, pit) == abs(king - pit) == 1,
            "Pit at the front": pit < columns,
            "alike by the King": len(guards) - len(set(guards)),
        }
    return found


def king_shares(mode: Mode, weights: Weights) -> dict[int, float]:
    """The chance of each square of the back row. What a square may not have goes to the others."""
    appeal = {
        at: math.exp(SHARPNESS * weights.get(f"King at {place_name(mode, at)}", 0))
        for at in range(mode.columns, 2 * mode.columns)
    }
    shares, left = {}, 1.0
    for at in sorted(appeal, key=appeal.__getitem__, reverse=True):
        shares[at] = min(left * appeal[at] / sum(appeal.values()), KING_SHARE)
        left -= shares[at]
        del appeal[at]
    return shares


def shuffled(mode: Mode, rng: random.Random, king_at: int | None = None) -> list[Kind]:
    kinds = rng.sample(mode.army, len(mode.army))
    if king_at is not None and not mode.onslaught:
        kinds.remove(Kind.KING)
        kinds.insert(king_at, Kind.KING)
    return kinds


def choose(mode: Mode, weights: Weights, rng: random.Random) -> tuple[Kind, ...]:
    shares = king_shares(mode, weights)
    [king_at] = rng.choices(list(shares), list(shares.values()))
    candidates = [shuffled(mode, rng, king_at) for _ in range(SHUFFLES)]
    values = [
        sum(weights.get(name, 0) * times for name, times in features(mode, kinds).items())
        for kinds in candidates
    ]
    [kinds] = rng.choices(candidates, [math.exp(SHARPNESS * value) for value in values])
    return tuple(kinds)
