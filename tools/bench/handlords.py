"""How often scripted players win each level of Handlords."""

import argparse
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product, repeat

from games.handlords.campaign import LEVELS
from games.handlords.opponents import Difficulty
from tools.bench.common import Figures, positive, table
from tools.handlords_players import Reactor, Script, idle, masher, wins

PLAYERS: dict[str, Callable[[random.Random], Script]] = {
    "idle": lambda rng: idle,
    "mashing": masher,
    "0.4 s": lambda rng: Reactor(0.4),
    "0.6 s": lambda rng: Reactor(0.6),
    "0.8 s": lambda rng: Reactor(0.8),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=200, help="campaigns for each row")


def _row(setting: tuple[Difficulty, str], games: int) -> Figures:
    difficulty, player = setting
    rng = random.Random(f"{difficulty} {player}")
    campaigns = [
        [
            wins(level.start(difficulty, rng.getrandbits(32)), PLAYERS[player](rng))
            for level in LEVELS
        ]
        for _ in range(games)
    ]
    return {
        "levels": [sum(results) / games for results in zip(*campaigns, strict=True)],
        "campaign": sum(map(all, campaigns)) / games,
    }


def measure(options: argparse.Namespace) -> Figures:
    settings = list(product(Difficulty, PLAYERS))
    figures: Figures = {difficulty: {} for difficulty in Difficulty}
    with ProcessPoolExecutor() as pool:
        rows = pool.map(_row, settings, repeat(options.games))
        for (difficulty, player), row in zip(settings, rows, strict=True):
            figures[difficulty][player] = row
    return figures


def report(figures: Figures) -> str:
    return table(
        ["Difficulty", "Player", *(f"Level {level.number}" for level in LEVELS), "Campaign"],
        (
            [difficulty, player, *(f"{share:.1%}" for share in (*row["levels"], row["campaign"]))]
            for difficulty, players in figures.items()
            for player, row in players.items()
        ),
    )
