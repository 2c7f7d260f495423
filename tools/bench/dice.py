"""The Cinco Dados solver beside yatzy-solver, the coach's speed, and the computers' averages."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from importlib.util import find_spec

from games.cinco_dados import coach, computer, table
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box
from games.core.players import Strength
from tools.art import ROOT
from tools.bench import common
from tools.bench.common import Figures, percentile, positive

_SOLVERS = {
    "ours": "from games.cinco_dados import solver; solver.solve()",
    "yatzy-solver": "import yatzy_solver as ys; ys.Solver.build(ys.Variant('american'))",
}
_USAGE = """
import time
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=2000, help="games for each strength")


def _cost(script: str) -> Figures:
    output = subprocess.check_output([sys.executable, "-c", script + _USAGE], cwd=ROOT)
    seconds, kilobytes = map(float, output.split())
    return {"cpu_s": seconds, "peak_mb": kilobytes / 1024}


def _play(strength: Strength, rng: random.Random, milliseconds: list[float]) -> int:
    game = Game.new(1)
    while not game.over:
        start = time.perf_counter()
        choice = computer.choose(game, strength)
        if game.dice and strength is Strength.HARD:
            milliseconds.append((time.perf_counter() - start) * 1e3)
        if isinstance(choice, Box):
            game = game.after(choice)
        else:
            game = game.after(game.throw(rng, coach.places_of(choice, game.dice)))
    return game.card.total


def measure(options: argparse.Namespace) -> Figures:
    if find_spec("yatzy_solver") is None:
        sys.exit("The baseline is missing. Install it with: pip install -e '.[bench]'")
    start = time.perf_counter()
    table.shipped()
    load_ms = (time.perf_counter() - start) * 1e3
    advice_ms: list[float] = []
    players = {}
    for strength in Strength:
        rng = random.Random(f"bench {strength}")
        scores = [_play(strength, rng, advice_ms) for _ in range(options.games)]
        margin = 1.96 * statistics.pstdev(scores) / len(scores) ** 0.5
        players[strength.robot] = {"mean": statistics.mean(scores), "margin": margin}
    return {
        "solve": {name: _cost(script) for name, script in _SOLVERS.items()},
        "table": {"bytes": table.PATH.stat().st_size, "load_ms": load_ms},
        "advice_p99_ms": percentile(advice_ms, 0.99),
        "players": players,
    }


def report(figures: Figures) -> str:
    solvers = [
        [name, f"{cost['cpu_s']:.1f}", f"{cost['peak_mb']:.0f}"]
        for name, cost in figures["solve"].items()
    ]
    players = [
        [name, f"{scores['mean']:.1f} ± {scores['margin']:.1f}"]
        for name, scores in figures["players"].items()
    ]
    return (
        f"{common.table(['Solver', 'CPU (s)', 'Peak memory (MB)'], solvers)}\n\n"
        f"The table has {figures['table']['bytes']:,} bytes and loads in "
        f"{figures['table']['load_ms']:.0f} ms. "
        f"Advice takes {figures['advice_p99_ms']:.1f} ms at the 99th percentile.\n\n"
        f"{common.table(['Computer', 'Mean score (95% interval)'], players)}"
    )
