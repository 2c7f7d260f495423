"""How RPS Battle's computer scores against the yardsticks, and against its weaker selves."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from games.rps_battle.pieces import MODES
from tools.bench.common import Figures, positive, table
from tools.bench.matches import interval, play, with_margins

PAIRINGS = {
    "vs_greedy": ("hard", "greedy"),
    "vs_random": ("hard", "random"),
    "hard_vs_normal": ("hard", "normal"),
    "normal_vs_easy": ("normal", "easy"),
    "easy_vs_greedy": ("easy", "greedy"),
}
SIDE_GAMES = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", choices=MODES, help="only this mode")
    parser.add_argument("--only", choices=PAIRINGS, help="only this pairing")
    games = f"games against greedy; the other pairings play at most {SIDE_GAMES}"
    parser.add_argument("--games", type=positive, default=100, help=games)
    parser.add_argument("--seed", default="bench", help="another word gives other games")


def measure(options: argparse.Namespace) -> Figures:
    figures: Figures = {key: {} for key in ([options.mode] if options.mode else MODES)}
    with ProcessPoolExecutor() as pool:
        for pairing, players in PAIRINGS.items():
            if options.only not in (None, pairing):
                continue
            games = options.games if pairing == "vs_greedy" else min(options.games, SIDE_GAMES)
            for key, row in figures.items():
                results = list(pool.map(partial(play, key, *players, options.seed), range(games)))
                row[pairing] = score = sum(game.points for game in results) / games
                row[f"{pairing}_interval"] = interval(score, games)
                if pairing == "vs_greedy":
                    seconds = [each for game in results for each in game.seconds]
                    row["cpu_s_per_move"] = sum(seconds) / len(seconds)
                print(f"{key} {pairing}: {score:.1%} of {games}", file=sys.stderr)
    return figures


def report(figures: Figures) -> str:
    measured = [pairing for pairing in PAIRINGS if pairing in next(iter(figures.values()))]

    def cells(row: Figures) -> list[str]:
        cpu = f"{row['cpu_s_per_move']:.2f}" if "cpu_s_per_move" in row else ""
        return [*(with_margins(row[each], row[f"{each}_interval"]) for each in measured), cpu]

    names = [" v ".join(PAIRINGS[pairing]).capitalize() for pairing in measured]
    rows = ([key, *cells(row)] for key, row in figures.items())
    return table(["Mode", *names, "Hard's CPU a move (s)"], rows)
