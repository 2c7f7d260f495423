"""How often each kind of player wins High Stakes, with which charms, and how long a run is."""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.contract import HIGH_STAKES
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import Phase
from games.runs.career import LEVELS
from tools import high_stakes_players
from tools.bench.common import Figures, positive, table

# By name, the player and the level. The careless one is the baseline.
ROWS = {
    "careless": ("careless", 1),
    "sensible": ("sensible", 1),
    "planner": ("planner", 1),
    "planner_top": ("planner", LEVELS),
}
# A guess at a person's pace, in seconds for each kind of move.
SECONDS = {"roll": 5, "lock": 1, "fill": 7, "shop": 20, "restock": 10, "buy": 4, "sell": 5}


class Outcome(NamedTuple):
    is_won: bool
    build: frozenset[str]  # The charms at the end.
    ever_held: frozenset[str]
    turns: int
    minutes: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=positive, default=300)
    parser.add_argument(
        "--seed", type=positive, default=2_000_000, help="the default was never tuned on"
    )
    parser.add_argument("--dice", choices=SETS, default="plain")


def _play(name: str, seed: int, level: int, dice_set: str) -> Outcome:
    record = high_stakes_players.play(name, seed, level, dice_set).record
    run, ever_held = HIGH_STAKES.rules.start(record.setup), set[str]()
    for move in record.moves:
        run, _events = HIGH_STAKES.rules.apply(run, move)
        ever_held |= {held.key for held in run.charms}
    moves = Counter(move.split()[0] for move in record.moves)
    minutes = sum(SECONDS.get(kind, 2) * count for kind, count in moves.items()) / 60
    build = frozenset(held.key for held in run.charms)
    return Outcome(run.phase is Phase.WON, build, frozenset(ever_held), moves["fill"], minutes)


def _unrelated(builds: list[frozenset[str]]) -> int:
    """Count builds of which no two share a charm, taking them as they come."""
    used, count = set[str](), 0
    for build in builds:
        if not build & used:
            used, count = used | build, count + 1
    return count


def measure(options: argparse.Namespace) -> Figures:
    runs, wins = options.runs, {}
    seeds = range(options.seed, options.seed + runs)
    with ProcessPoolExecutor() as pool:
        for row, (name, level) in ROWS.items():
            outcomes = pool.map(_play, [name] * runs, seeds, [level] * runs, [options.dice] * runs)
            wins[row] = [each for each in outcomes if each.is_won]
    planned, every_win = wins["planner"], [each for row in wins.values() for each in row]
    if not planned:
        raise SystemExit("The planner won no run. Ask for more --runs.")
    ((commonest, count),) = Counter(key for each in planned for key in each.build).most_common(1)
    return {
        "runs": runs,
        "win_rates": {row: len(won) / runs for row, won in wins.items()},
        "charms": len(CHARMS),
        "commonest_in_wins": count / len(planned),
        "commonest": commonest,
        "builds": len({each.build for each in planned}),
        "builds_with_no_charm_in_common": _unrelated([each.build for each in planned]),
        "never_in_a_win": sorted(
            CHARMS.keys() - {key for each in every_win for key in each.ever_held}
        ),
        "never_kept_to_the_end": sorted(
            CHARMS.keys() - {key for each in every_win for key in each.build}
        ),
        "turns_in_a_win": statistics.median(each.turns for each in planned),
        "minutes_in_a_win": round(statistics.median(each.minutes for each in planned), 1),
    }


def report(figures: Figures) -> str:
    rates = [[row, f"{rate:.0%}"] for row, rate in figures["win_rates"].items()]
    others = (
        f"{name.replace('_', ' ')}: {value}"
        for name, value in figures.items()
        if name != "win_rates"
    )
    return "\n".join([table(["Player", "Wins"], rates), "", *others])
