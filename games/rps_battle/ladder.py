"""The computer players, weakest first. `python -m tools.bench league` measures the order."""

from games.core.players import Strength

# For each one's key in saves, its name, which in lower case also names its portrait.
NAMES: dict[str, str] = {
    Strength.EASY: Strength.EASY.robot,
    "bluffer": "Jinx",
    "turtle": "Shelly",
    "prober": "Pokey",
    "rusher": "Dash",
    Strength.NORMAL: Strength.NORMAL.robot,
    "reader": "Iris",
    Strength.HARD: Strength.HARD.robot,
}
RUNGS = tuple(NAMES)
MODE = "classic"
