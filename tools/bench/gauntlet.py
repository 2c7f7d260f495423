"""How often scripted players win the Gauntlet, and whether a surge is a gamble."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from games.core.contract import Gesture, Input, Signal
from games.core.real_time import TICKS_A_SECOND
from games.handlords import arena
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout
from games.handlords.gauntlet.run import Run, Step
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol
from games.handlords.surge import FLIGHT, FULL, LANDING, SurgeRound
from games.runs.career import LEVELS
from tools.bench.common import Figures, percentile, positive, table
from tools.gauntlet_players import EVERY_FEAT, STYLES, Thinker, play
from tools.human_timing import TICKS_BETWEEN_TAPS, TICKS_FROM_LIFT_TO_TAP

FRESH_SEEDS = 4_000_000  # The game was tuned on lower ones.
SECONDS_BETWEEN_FIGHTS = 25  # A guess at reading two routes and three boons, and the countdown.
DUELS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=positive, default=200, help="for each player")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="of the first run")


def _duel(taps: int, answers: int, rng: random.Random) -> int:
    """Return the hands that a surge wins, after the defender has turned to beat its charge.

    As it is let go, each taps so many times, the defender on seeing the wave that it waited for.
    """
    fought = SurgeRound(
        arena.built_in("campaign/halves"), (None, None), Difficulty.NORMAL, rng.getrandbits(32)
    )
    fought.players[1].player_symbol = Symbol.PAPER
    fought.surges[0].is_held, fought.surges[0].charge = True, FULL
    inputs: list[list[Input]] = [[] for _tick in range(FLIGHT + LANDING)]
    inputs[0].append(Signal(0, Gesture.LET_GO))
    for seat, count, tick in ((0, taps, 0), (1, answers, 2)):
        tick += rng.choice(TICKS_FROM_LIFT_TO_TAP)
        for _tap in range(count):
            inputs[tick].append(seat)
            tick += rng.choice(TICKS_BETWEEN_TAPS)
    before = fought.territory()[0]
    for each in inputs:
        fought.step(each)
    return fought.territory()[0] - before


def _bluffs() -> list[list[int]]:
    rng = random.Random(1)
    return [
        [round(mean(_duel(taps, answers, rng) for _ in range(DUELS))) for answers in range(3)]
        for taps in range(3)
    ]


def _tick_microseconds(boons: Sequence[str]) -> float:
    rng, spent, ticks = random.Random(1), 0.0, 0
    for seed in range(20):
        run = Run(seed, 1, 9, EVERY_FEAT, 3)
        route = run.routes()[0]
        bout = Bout(route.site, run.rival_on(route), boons, seed)
        player = Thinker(bout, rng)
        while bout.result is None:
            inputs, started = player(), time.perf_counter()
            bout.step(inputs)
            spent, ticks = spent + time.perf_counter() - started, ticks + 1
    return round(1e6 * spent / ticks, 1)


def _win_rate(runs: Sequence[Run]) -> float:
    return sum(run.step is Step.WON for run in runs) / len(runs)


def _lengths(runs: Sequence[Run]) -> Figures:
    fights = [each.ticks / TICKS_A_SECOND for run in runs for each in run.fought]
    won = [
        sum(each.ticks / TICKS_A_SECOND + SECONDS_BETWEEN_FIGHTS for each in run.fought) / 60
        for run in runs
        if run.step is Step.WON
    ]
    return {
        "fight_seconds": [round(percentile(fights, share)) for share in (0.1, 0.5, 0.9)],
        "won_run_minutes": round(percentile(won, 0.5), 1) if won else None,
    }


def measure(options: argparse.Namespace) -> Figures:
    seeds = range(options.seed, options.seed + options.runs)
    with ProcessPoolExecutor() as pool:

        def runs(name: str, level: int = 1, feats: frozenset[str] = EVERY_FEAT) -> list[Run]:
            return list(pool.map(partial(play, name, level=level, feats=feats), seeds, chunksize=5))

        played = {name: runs(name) for name in STYLES}
        last_level = _win_rate(runs("thinker", LEVELS))
        first_boons = {
            name: _win_rate(runs(name, 1, frozenset())) for name in ("reflex", "thinker")
        }
    wins = [run for run in played["thinker"] if run.step is Step.WON]
    held = Counter(key for run in wins for key in run.boons)
    eager = played.pop("eager")
    return {
        "runs": options.runs,
        "win_rates": {name: _win_rate(each) for name, each in played.items()},
        "eager": _win_rate(eager),
        "thinker_at_last_level": last_level,
        "with_first_boons_only": first_boons,
        "boons": len(BOONS),
        "share_of_wins": {key: round(held[key] / max(len(wins), 1), 3) for key in BOONS},
        "lengths": {name: _lengths(each) for name, each in played.items()},
        "bluffs": _bluffs(),
        "tick_microseconds": {
            "no_boon": _tick_microseconds(()),
            "every_boon": _tick_microseconds(list(BOONS)),
        },
    }


def report(figures: Figures) -> str:
    rows = [
        [
            name,
            f"{rate:.1%}",
            "{1} ({0} to {2})".format(*figures["lengths"][name]["fight_seconds"]),
            figures["lengths"][name]["won_run_minutes"] or "",
        ]
        for name, rate in figures["win_rates"].items()
    ]
    others = {"eager": figures["eager"], "thinker, last level": figures["thinker_at_last_level"]}
    others |= {
        f"{name}, first boons": rate for name, rate in figures["with_first_boons_only"].items()
    }
    rows += ([name, f"{rate:.1%}", "", ""] for name, rate in others.items())
    shares = sorted(figures["share_of_wins"].items(), key=lambda each: -each[1])
    taps = ("No tap", "One tap", "Two taps")
    return "\n\n".join(
        [
            table(["Player", "Wins", "A fight (s)", "A won run (min)"], rows),
            "Share of the thinker's wins: "
            + ", ".join(f"{key} {each:.0%}" for key, each in shares),
            table(
                ["Attacker", *(f"Defender: {each.lower()}" for each in taps)],
                ([name, *row] for name, row in zip(taps, figures["bluffs"], strict=True)),
            ),
            "A tick takes {no_boon} µs, and {every_boon} µs with every boon.".format(
                **figures["tick_microseconds"]
            ),
        ]
    )
