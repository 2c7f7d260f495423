"""The presses that a quick, practised player loses, from the title through each game."""

import argparse
import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tools.bench.common import Figures, positive, table

if TYPE_CHECKING:
    from tools.quick_player import TimedPlayer

DEVICES = {"keys": "keyboard", "pad": "pad", "finger": "pointer"}
ONE_WAY_SECONDS = (0.02, 0.08)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=3, help="for each path and device")


def play(
    path: "Callable[[TimedPlayer, str], None]", device: str, pace: tuple[float, float], seed: int
) -> "TimedPlayer":
    from tools.fake_network import Network
    from tools.quick_player import TimedPlayer

    with tempfile.TemporaryDirectory() as home, Network().in_place_of_the_real_one() as network:
        rng = random.Random(seed)
        network.delay = lambda: rng.uniform(*ONE_WAY_SECONDS)
        player = TimedPlayer(Path(home), network, pace, seed)
        player.draws = False
        player.push(device)
        path(player, device)
        return player


def measure(options: argparse.Namespace) -> Figures:
    from games.console.drawing.geometry import FPS
    from tools.quick_player import PATIENT, QUICK
    from tools.tours.usual_paths import PATHS

    figures: Figures = {}
    for name, path in PATHS.items():
        for label, device in DEVICES.items():
            figures[f"{name}, {label}"] = row = {}
            for who, pace in (("quick", QUICK), ("patient", PATIENT)):
                players = [play(path, device, pace, seed) for seed in range(options.games)]
                row[who] = {
                    "presses": sum(each.presses for each in players),
                    "lost": [press for each in players for press in each.lost],
                    "seconds": round(sum(each.console.frame for each in players) / FPS),
                }
    return figures


def report(figures: Figures) -> str:
    def cells(of: Figures) -> list[int]:
        return [of["presses"], len(of["lost"]), of["seconds"]]

    rows = ([name, *cells(row["quick"]), *cells(row["patient"])] for name, row in figures.items())
    return table(
        ["Path", "Quick: presses", "Lost", "Seconds", "Patient: presses", "Lost", "Seconds"], rows
    )
