"""`python -m tools.training`: learn from nothing by self-play, and write `weights.npz`."""

import argparse
import time
from pathlib import Path

import numpy as np

from games.rps_battle.ai import networks
from games.rps_battle.ai.networks import Weights
from games.rps_battle.ai.simulator import DRAWN
from games.rps_battle.pieces import MODES
from tools.bench.common import positive
from tools.training.beginner import beginner
from tools.training.blend import blend
from tools.training.learner import Learner
from tools.training.self_play import Table
from tools.training.stages import STAGES, Stage

ROUNDS_A_REPORT = 20


def save(weights: Weights, path: Path) -> None:
    halved: Weights = {name: each.astype(np.float16) for name, each in weights.items()}
    np.savez(path, **halved)


def train(stage: Stage, weights: Weights, rng: np.random.Generator, out: Path) -> None:
    learner, rounds, start = Learner(weights), stage.rounds, time.process_time()
    sizes = stage.games_at_once.items()
    tables = [Table(MODES[key], size, stage, weights, rng) for key, size in sizes]
    for done in range(1, rounds + 1):
        rate = float(np.interp(done, (0, rounds), stage.rate))
        curiosity = float(np.interp(done, (0, rounds), stage.curiosity))
        steps = list(zip(*(table.play_round(weights) for table in tables), strict=True))
        for at in rng.permutation(len(steps)):
            learner.learn(list(steps[at]), rate, curiosity)
        if done % ROUNDS_A_REPORT == 0 or done == rounds:
            save(weights, out)
            winners = np.concatenate([each for table in tables for each in table.winners])
            print(
                f"Round {done}: {len(winners):,} games, {np.mean(winners == DRAWN):.1%} drawn, "
                f"{time.process_time() - start:.0f} s",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=networks.PATH)
    work_help = "the folder for each stage's weights"
    parser.add_argument("--work", type=Path, default=Path(".cache/training"), help=work_help)
    stage_help = "go on from the earlier stages' weights in --work"
    parser.add_argument("--from-stage", type=positive, default=1, help=stage_help)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    files = [options.work / f"stage-{done + 1}.npz" for done in range(len(STAGES))]
    for done in range(options.from_stage - 1, len(STAGES)):
        rng = np.random.default_rng(options.seed + done)
        weights = networks.load(files[done - 1]) if done else beginner(rng)
        train(STAGES[done], weights, rng, files[done])
    save(blend([networks.load(file) for file in files]), options.out)


if __name__ == "__main__":
    main()
