"""Plays seeded games with the logic alone. Runs both on the desktop and under Pyodide."""

import json
import random

from games.handlords.campaign import LEVELS, outcome
from games.handlords.opponents import Difficulty


def handlords():
    rng = random.Random(5)
    match = LEVELS[-1].start(Difficulty.HARD, rng.getrandbits(32))
    while outcome(match) is None:
        match.step([0] if rng.random() < 0.1 else [])
    return [match.ticks_played, match.generator.rng16, match.cells.hex()]


def endings():
    return json.dumps({"handlords": handlords()})
