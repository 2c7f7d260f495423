"""How RPS Battle's computer scores against the yardsticks, and against its weaker selves."""

import argparse
import math
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from games.core.players import Strength
from games.rps_battle.moves import Move, Step
from games.rps_battle.pieces import MODES
from games.rps_battle.view import View
from tools.battle_players import Player, computer, greedy, play, random_mover
from tools.bench.common import Figures, positive, table

EASY, NORMAL, HARD = map(computer, Strength)
PAIRINGS: dict[str, tuple[Player, Player]] = {
    "vs_greedy": (HARD, greedy),
    "vs_random": (HARD, random_mover),
    "hard_vs_normal": (HARD, NORMAL),
    "normal_vs_easy": (NORMAL, EASY),
    "easy_vs_greedy": (EASY, greedy),
}
SIDE_GAMES = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", choices=MODES, help="only this mode")
    games = f"games against greedy; the other pairings play at most {SIDE_GAMES}"
    parser.add_argument("--games", type=positive, default=100, help=games)
    parser.add_argument("--seed", default="bench", help="another word gives other games")


def _game(key: str, pairing: str, seed: str, number: int) -> tuple[float, list[float]]:
    """The first-named player's score, and the CPU seconds of each of its steps."""
    subject, other = PAIRINGS[pairing]
    seconds = []

    def timed(view: View, rng: random.Random) -> Move:
        start = time.process_time()
        move = subject(view, rng)
        if isinstance(move, Step):
            seconds.append(time.process_time() - start)
        return move

    seat, first = number % 2, number // 2 % 2
    players = (other, timed) if seat else (timed, other)
    result = play(MODES[key], players, first, f"{seed} {key} {number}").result
    winner = result and result.winner
    return 0.5 if winner is None else float(winner == seat), seconds


def _interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z2 = 1.96**2 / games
    spread = math.sqrt(z2 * (score * (1 - score) + z2 / 4))
    return (score + z2 / 2 - spread) / (1 + z2), (score + z2 / 2 + spread) / (1 + z2)


def measure(options: argparse.Namespace) -> Figures:
    figures: Figures = {key: {} for key in ([options.mode] if options.mode else MODES)}
    with ProcessPoolExecutor() as pool:
        for pairing in PAIRINGS:
            games = options.games if pairing == "vs_greedy" else min(options.games, SIDE_GAMES)
            for key, row in figures.items():
                results = list(pool.map(partial(_game, key, pairing, options.seed), range(games)))
                row[pairing] = score = sum(score for score, _ in results) / games
                row[f"{pairing}_interval"] = _interval(score, games)
                if pairing == "vs_greedy":
                    seconds = [each for _, steps in results for each in steps]
                    row["cpu_s_per_move"] = sum(seconds) / len(seconds)
                print(f"{key} {pairing}: {score:.1%} of {games}", file=sys.stderr)
    return figures


def report(figures: Figures) -> str:
    def cell(row: Figures, pairing: str) -> str:
        low, high = row[f"{pairing}_interval"]
        return f"{100 * row[pairing]:.1f} ({100 * low:.0f}–{100 * high:.0f})"

    names = ["Hard v greedy", "Hard v random", "Hard v Normal", "Normal v Easy", "Easy v greedy"]
    return table(
        ["Mode", *names, "Hard's CPU a move (s)"],
        (
            [key, *(cell(row, pairing) for pairing in PAIRINGS), f"{row['cpu_s_per_move']:.2f}"]
            for key, row in figures.items()
        ),
    )
