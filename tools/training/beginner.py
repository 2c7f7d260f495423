"""The sizes of the networks, and weights that know nothing."""

import numpy as np

from games.rps_battle.ai import beliefs, set_ups
from games.rps_battle.ai.arrays import DIRECTIONS, KINDS
from games.rps_battle.ai.features import features
from games.rps_battle.ai.networks import Weights
from games.rps_battle.ai.simulator import Games
from games.rps_battle.pieces import MODES


def beginner(rng: np.random.Generator) -> Weights:
    mode = MODES["classic"]
    armies = set_ups.shuffles(mode, 2, rng)
    game = Games.new(mode, armies[None], np.array([0]))
    shown = features(game, beliefs.odds(game, None))
    inner_layers = {
        "piece 1": (shown.pieces.shape[1], 96),
        "piece 2": (96, 64),
        "piece 3": (64, 64),
        "army": (64, 96),
        "position": (shown.position.shape[1], 96),
        "orders": (96, 64),
        "outlook 1": (96, 48),
        "belief 1": (beliefs.evidence(game).shape[2], 32),
        "set-up 1": (set_ups.features(mode, armies).shape[1], 32),
    }
    last_layers = {
        "steps": (64, len(DIRECTIONS)),
        "outlook 2": (48, 2),
        "belief 2": (32, len(KINDS)),
        "set-up 2": (32, 1),
    }
    weights = {}
    for name, (inputs, outputs) in (inner_layers | last_layers).items():
        spread = (1.4 if name in inner_layers else 0.02) / inputs**0.5
        weights[name] = rng.normal(0, spread, (inputs, outputs)).astype(np.float32)
        weights[f"{name} bias"] = np.zeros(outputs, np.float32)
    return weights
