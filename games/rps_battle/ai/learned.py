"""All that the computer has learned. `python -m tools.training` writes the file."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.core.thinking import Thinking

PATH = Path(__file__).resolve().with_name("learned.json")

Numbers = NDArray[np.floating[Any]]
Weights = dict[str, float]  # By the name of a feature. One that is left out weighs nothing.


class Knowledge(NamedTuple):
    """Each part has one set of weights for each variant."""

    evaluation: dict[str, Weights]
    clues: dict[str, Weights]
    set_ups: dict[str, Weights]
    chances: dict[str, Weights]


@cache
def shipped() -> Knowledge:
    return Knowledge(**json.loads(PATH.read_text(encoding="utf-8")))


def in_order(weights: Weights, names: tuple[str, ...]) -> Numbers:
    return np.array([weights.get(name, 0.0) for name in names])


def fill_tables() -> Thinking[None]:
    shipped()
    yield
