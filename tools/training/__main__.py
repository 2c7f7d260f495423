"""`python -m tools.training`: learn from nothing, in rounds of play, and write `learned.json`."""

import argparse
import json
import statistics
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from games.rps_battle.ai import learned
from games.rps_battle.ai.learned import Knowledge
from games.rps_battle.pieces import Variant
from tools.bench.common import positive
from tools.training import fitting
from tools.training.practice import Lessons, practise

# For each round: its games as a multiple of `--games`, and the positions searched for a step.
ROUNDS = ((1, 20), (1, 20), (1, 40), (1, 40), (2, 80), (2, 80), (2, 150), (2, 150), (2, 300))
ROUNDS_REMEMBERED = 3


def beginner() -> Knowledge:
    """It knows only that pieces are worth having, and that the King is worth going for."""
    first_idea = {"lead": 1.0, "ours by their King, far": 0.05}
    return Knowledge(dict.fromkeys(Variant, first_idea), {}, {}, {})


def improved(before: Knowledge, recent: list[Lessons], every: list[Lessons]) -> Knowledge:
    after = Knowledge({}, {}, {}, {})
    for variant in Variant:
        games = [game for game in recent if game.variant == variant]
        positions = [each for game in games for each in game.positions]
        after.evaluation[variant] = fitting.evaluation_from(positions, before.evaluation[variant])
        after.chances[variant] = fitting.chances_from(
            [each for game in games for each in game.values]
        )
        if guesses := [each for game in games for each in game.guesses]:
            after.clues[variant] = fitting.clues_from(guesses, before.clues.get(variant, {}))
        results = [each for game in every if game.variant == variant for each in game.set_ups]
        after.set_ups[variant] = fitting.set_ups_from(results)
    return after


def train(games: int, seed: str, rounds: int) -> Iterator[tuple[Knowledge, float]]:
    """After each round: what it knows, and its share of the points against the league."""
    knowledge, every = beginner(), list[Lessons]()
    recent = deque[list[Lessons]](maxlen=ROUNDS_REMEMBERED)
    with ProcessPoolExecutor() as pool:
        for number, (size, effort) in enumerate(ROUNDS[:rounds]):
            play = partial(practise, knowledge, effort, f"{seed} {number}")
            played = list(pool.map(play, range(size * games), chunksize=12))
            recent.append(played)
            every += [Lessons(game.variant, set_ups=game.set_ups) for game in played]
            knowledge = improved(knowledge, [game for each in recent for game in each], every)
            yield (
                knowledge,
                statistics.mean(each for game in played for each in game.against_league),
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training")
    parser.add_argument("--games", type=positive, default=360, help="in the first round")
    parser.add_argument("--rounds", type=positive, default=len(ROUNDS))
    parser.add_argument("--seed", default="training")
    parser.add_argument("--out", type=Path, default=learned.PATH)
    options = parser.parse_args()
    for number, (knowledge, share) in enumerate(train(options.games, options.seed, options.rounds)):
        options.out.write_text(json.dumps(knowledge._asdict(), indent=1) + "\n", encoding="utf-8")
        print(f"Round {number + 1}: {share:.0%} against the league", flush=True)


if __name__ == "__main__":
    main()
