"""How often scripted players win each stage of Conquest, and which stars they earn."""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from games.handlords.conquest.rules import Attempt
from games.handlords.conquest.stage import Stage, stages
from tools.bench.common import Figures, positive, table
from tools.conquest_players import Thinker
from tools.human_timing import Masher, Player, Reflex

PLAYERS: dict[str, Callable[[Attempt, random.Random], Player]] = {
    "thinker": Thinker,
    "reflex": Reflex,
    "idle": Player,
    "mashing": Masher,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=200, help="for each stage and player")
    parser.add_argument("--seed", type=int, default=1)


def played(stage: Stage, player: str, rng: random.Random) -> Attempt:
    attempt = Attempt(stage, rng.getrandbits(32))
    script = PLAYERS[player](attempt, rng)
    while attempt.result is None:
        attempt.step(script())
    return attempt


def _row(key: str, games: int, seed: int) -> Figures:
    stage = stages()[key]
    row: Figures = {"name": stage.name, "region": stage.region.value, "boss": stage.is_boss}
    best = [0.0] * len(stage.stars)
    for player in PLAYERS:
        rng = random.Random(f"{seed} {key} {player}")
        stars = Counter(star for _ in range(games) for star in played(stage, player, rng).stars)
        row[player] = stars[0] / games
        best = [max(share, stars[star] / games) for star, share in enumerate(best, 1)]
    return row | {"stars": best}


def measure(options: argparse.Namespace) -> Figures:
    with ProcessPoolExecutor() as pool:
        return {
            "stages": list(pool.map(_row, stages(), repeat(options.games), repeat(options.seed)))
        }


def report(figures: Figures) -> str:
    return table(
        ["Stage", *map(str.title, PLAYERS), "Second star", "Third star"],
        (
            [row["name"] + (" (boss)" if row["boss"] else "")]
            + [f"{share:.0%}" for share in (*(row[player] for player in PLAYERS), *row["stars"])]
            for row in figures["stages"]
        ),
    )
