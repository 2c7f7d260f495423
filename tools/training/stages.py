"""The stages of training. A pair is a figure at its start and at its end, or a range."""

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
    games_at_once: dict[str, int]  # By mode.
    plain_partners: float = 0  # The share of partners that go by random tastes, not the network.


STAGES = (
    Stage(
        rounds=900,
        rate=(2e-3, 5e-5),
        curiosity=(0.04, 0.01),
        discount=0.997,
        sparring=0.35,
        partners_care=(0.3, 1.5),
        games_at_once={
            "classic": 768,
            "rpsls": 576,
            "classic-clearday": 224,
            "rpsls-clearday": 192,
            "classic-onslaught": 128,
            "rpsls-onslaught": 160,
        },
    ),
    # Against an equal, an even gamble on a race for the Kings is fair. Reckless partners teach it
    # to guard its King and win slowly. Onslaught, which has no King, gets more games of its own.
    Stage(
        rounds=840,
        rate=(1.4e-3, 3e-5),
        curiosity=(0.025, 0.006),
        discount=0.999,
        sparring=0.6,
        partners_care=(0.05, 0.8),
        games_at_once={
            "classic": 768,
            "rpsls": 448,
            "classic-clearday": 144,
            "rpsls-clearday": 128,
            "classic-onslaught": 352,
            "rpsls-onslaught": 320,
        },
    ),
    # A careless network misses easy captures, and seldom bluffs. Plain rules do neither.
    Stage(
        rounds=660,
        rate=(1e-3, 2e-5),
        curiosity=(0.018, 0.005),
        discount=0.999,
        sparring=0.62,
        partners_care=(0.05, 0.8),
        games_at_once={
            "classic": 896,
            "rpsls": 512,
            "classic-clearday": 96,
            "rpsls-clearday": 80,
            "classic-onslaught": 320,
            "rpsls-onslaught": 208,
        },
        plain_partners=0.75,
    ),
)
