"""Set-ups as a mixed strategy: the better ones are likelier, and no King's square is a habit."""

import random

import numpy as np

from games.rps_battle.ai import networks
from games.rps_battle.ai.arrays import BEATS, KINDS, KING, PIT, Array
from games.rps_battle.ai.lots import Lots, Rng, draw_lots
from games.rps_battle.ai.networks import Weights
from games.rps_battle.pieces import MODES, Kind, Mode

WIDEST = max(mode.columns for mode in MODES.values())
SHUFFLES = 48
SHARPNESS = 35  # How much likelier a set-up is for being better. Values run from -1 to 1.


def shuffles(mode: Mode, count: int, rng: Rng) -> Array:
    army = [KINDS.index(kind) for kind in mode.army]
    return rng.permuted(np.tile(army, (count, 1)), axis=1)


def features(mode: Mode, set_ups: Array) -> Array:
    """Return a row for each set-up: where King and Pit are, and how neighbours are related."""
    rows = set_ups.reshape(-1, 2, mode.columns)
    is_on_the_right = (rows == KING).any(1).argmax(1) >= mode.columns / 2
    rows = np.where(is_on_the_right[:, None, None], rows[..., ::-1], rows)  # A mirror is as good.
    right, other_row = np.roll(rows, -1, 2), rows[:, ::-1]
    traits = np.zeros((len(rows), 6, 2, WIDEST), np.float32)
    for number, trait in enumerate(
        (
            rows == KING,
            rows == PIT,
            rows == right,
            rows == other_row,
            rows == np.roll(other_row, -1, 2),
            BEATS[rows, other_row],
        )
    ):
        traits[:, number, :, : mode.columns] = trait
    modes = np.tile([mode == each for each in MODES.values()], (len(rows), 1))
    return np.concatenate([traits.reshape(-1, 12 * WIDEST), modes], 1, dtype=np.float32)


def choose_many(mode: Mode, count: int, weights: Weights, rng: Rng) -> Array:
    """Give the King any square of the back row, and then favour the better set-ups round it."""
    candidates = shuffles(mode, count * SHUFFLES, rng)
    if not mode.onslaught:
        every, king = np.arange(len(candidates)), (candidates == KING).argmax(1)
        square = mode.columns + rng.integers(mode.columns, size=count).repeat(SHUFFLES)
        candidates[every, king] = candidates[every, square]
        candidates[every, square] = KING
    values = networks.set_up_value(weights, features(mode, candidates)).reshape(count, SHUFFLES)
    chosen: Array = candidates[np.arange(count) * SHUFFLES + draw_lots(SHARPNESS * values, rng)]
    return chosen


def choose(mode: Mode, rng: random.Random) -> tuple[Kind, ...]:
    [kinds] = choose_many(mode, 1, networks.shipped(), Lots(rng))
    return tuple(KINDS[kind] for kind in kinds)


def shuffled(mode: Mode, rng: random.Random, king_at: int | None = None) -> list[Kind]:
    kinds = rng.sample(mode.army, len(mode.army))
    if king_at is not None and not mode.onslaught:
        kinds.remove(Kind.KING)
        kinds.insert(king_at, Kind.KING)
    return kinds
