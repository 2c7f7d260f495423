"""Asks the networks about many games at once."""

from typing import NamedTuple

import numpy as np

from games.core.thinking import Thinking
from games.rps_battle.ai import beliefs, networks
from games.rps_battle.ai.arrays import KINDS, Array, grid_of
from games.rps_battle.ai.features import Features, features
from games.rps_battle.ai.networks import Rows, Weights
from games.rps_battle.ai.simulator import Games
from games.rps_battle.pieces import MODES

ILLEGAL = -1e9


class Verdict(NamedTuple):
    """By game, for its side to move. `networks.Opinion` explains the first three."""

    steps: Array  # `ILLEGAL` for a step that cannot be made.
    value: Array
    log_odds: Array
    odds: Array
    features: Features

    @property
    def chance(self) -> Array:
        """The chance of winning against an equal, where a draw is half."""
        chance: Array = 1 / (1 + np.exp(-self.log_odds))
        return chance


def judge(games: Games, weights: Weights) -> Verdict:
    odds = beliefs.odds(games, weights)
    shown = features(games, odds)
    opinion = networks.opinion(weights, shown.pieces, shown.position, Rows(shown.game))
    legal = games.legal()
    steps = np.zeros(legal.shape, np.float32)
    steps[shown.game, shown.piece] = opinion.steps
    steps[~legal] = ILLEGAL
    return Verdict(steps.reshape(len(games), -1), opinion.value, opinion.log_odds, odds, shown)


def fill_tables() -> Thinking[None]:
    """Judge one position of each mode. A first judgement is slow, above all in a browser."""
    for mode in MODES.values():
        army = [KINDS.index(kind) for kind in mode.army]
        game = Games.new(mode, np.array([[army, army]]), np.array([0]))
        grid_of(mode)  # In a frame of its own.
        yield
        judge(game, networks.shipped())
        yield
