"""The two stages of training. A pair is a figure at its start and at its end, or a range."""

from typing import NamedTuple


class Stage(NamedTuple):
    rounds: int
    rate: tuple[float, float]
    curiosity: tuple[float, float]  # The reward for keeping its choice of steps open.
    discount: float  # For each of its steps, so that it does not dawdle.
    # In this share of games, seat 1 is a sparring partner: the network with a random temperament.
    # The partner's own steps teach nothing, but people do not all play as the network does.
    sparring: float
    partners_care: tuple[float, float]  # How closely a partner keeps to the network's steps.


STAGES = (
    Stage(900, (2e-3, 5e-5), (0.04, 0.01), 0.997, sparring=0.35, partners_care=(0.3, 1.5)),
    # Against an equal, an even gamble on a race for the Kings is fair. Reckless partners teach it
    # to guard its King and win slowly.
    Stage(170, (1e-3, 5e-5), (0.015, 0.006), 0.999, sparring=0.8, partners_care=(0.08, 0.6)),
)
