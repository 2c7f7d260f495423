"""Whether each Handlords skirmish arena is fair to every seat."""

import argparse
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from itertools import product, repeat

from games.handlords.match import Round
from games.handlords.opponents import ALBERT, Difficulty
from games.handlords.skirmish import (
    ROUND_TICKS,
    arena_names,
    draw_starts,
    named_arena,
    round_winner,
    with_starts,
)
from tools.bench.common import Figures, positive, table

SEAT_COUNTS = (2, 3, 4)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=positive, default=1000, help="for each arena and size")


def _rounds(setting: tuple[str, int], rounds: int) -> Figures:
    name, seats = setting
    arena, rng = named_arena(name), random.Random(f"{setting}")
    wins, ticks = [0] * seats, []
    for _ in range(rounds):
        drawn = with_starts(arena, draw_starts(seats, rng))
        match = Round(drawn, [ALBERT] * seats, Difficulty.NORMAL, rng.getrandbits(32))
        while (winner := round_winner(match)) is None:
            match.step()
        wins[winner] += 1
        ticks.append(match.ticks_played)
    return {
        "shares": [won / rounds for won in wins],
        "median_seconds": statistics.median(ticks) / 15,
        "decided_by_time": sum(each >= ROUND_TICKS for each in ticks) / rounds,
    }


def measure(options: argparse.Namespace) -> Figures:
    settings = list(product(arena_names(), SEAT_COUNTS))
    figures: Figures = {name: {} for name in arena_names()}
    with ProcessPoolExecutor() as pool:
        rows = pool.map(_rounds, settings, repeat(options.rounds))
        for (name, seats), row in zip(settings, rows, strict=True):
            figures[name][seats] = row
    return figures


def report(figures: Figures) -> str:
    sizes = [row for arena in figures.values() for row in arena.values()]
    worst = max(abs(share - 1 / len(row["shares"])) for row in sizes for share in row["shares"])
    rows = (
        [
            name.title(),
            *(" ".join(f"{100 * share:.0f}" for share in row["shares"]) for row in arena.values()),
            f"{arena[4]['median_seconds']:.0f}",
            f"{arena[4]['decided_by_time']:.0%}",
        ]
        for name, arena in figures.items()
    )
    heading = ["Arena", "Two", "Three", "Four", "Median round of four (s)", "Decided by time"]
    return f"{table(heading, rows)}\n\nThe furthest from a fair share: {100 * worst:.1f} points."
