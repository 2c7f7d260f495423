"""The networks, and their weights. Training runs the same functions on PyTorch's tensors."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from games.core.thinking import Thinking

PATH = Path(__file__).resolve().with_name("weights.npz")

Tensor = Any  # An array of numpy's in play, and of PyTorch's in training.
Weights = dict[str, Tensor]  # Each layer has a matrix under its name, and a "<name> bias".


def load(path: Path) -> Weights:
    with np.load(path) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


@cache
def shipped() -> Weights:
    return load(PATH)


def fill_tables() -> Thinking[None]:
    shipped()
    yield


def linear(weights: Weights, name: str, inputs: Tensor) -> Tensor:
    return inputs @ weights[name] + weights[f"{name} bias"]


def layer(weights: Weights, name: str, inputs: Tensor) -> Tensor:
    return linear(weights, name, inputs).clip(min=0)


class Rows:
    """Says which game each row of pieces belongs to. They are in order, and every game has one."""

    def __init__(self, game: Tensor) -> None:
        self.game = game

    def total(self, by_piece: Tensor) -> Tensor:
        return np.add.reduceat(by_piece, np.flatnonzero(np.diff(self.game, prepend=-1)))

    def spread(self, by_game: Tensor) -> Tensor:
        return by_game[self.game]


class Opinion(NamedTuple):
    steps: Tensor  # By piece and direction: the logarithm of how much it favours the step.
    value: Tensor  # From about -1 to 1. It prefers a quick win, and dislikes a draw.
    log_odds: Tensor  # Of winning against an equal, where a draw is half a win.


def opinion(weights: Weights, pieces: Tensor, position: Tensor, rows: Rows) -> Opinion:
    """Each piece looks round, the army pools what they saw, and each piece then rates its steps."""
    seen = layer(weights, "piece 2", layer(weights, "piece 1", pieces))
    army = linear(weights, "army", rows.total(seen) / 4) + linear(weights, "position", position)
    army = army.clip(min=0)
    plan = linear(weights, "piece 3", seen) + rows.spread(linear(weights, "orders", army))
    outlook = linear(weights, "outlook 2", layer(weights, "outlook 1", army))
    return Opinion(linear(weights, "steps", plan.clip(min=0)), outlook[:, 0], outlook[:, 1])


def suspicion(weights: Weights, evidence: Tensor) -> Tensor:
    """Return, by piece and kind, the logarithm of how well the evidence fits that kind."""
    return linear(weights, "belief 2", layer(weights, "belief 1", evidence)).clip(min=-6, max=6)


def set_up_value(weights: Weights, features: Tensor) -> Tensor:
    return linear(weights, "set-up 2", layer(weights, "set-up 1", features))[..., 0]
