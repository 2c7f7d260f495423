"""The coach's winning chances in RPS Battle, beside what came of them in games between equals."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable

from games.core.thinking import finish
from games.rps_battle import coach
from games.rps_battle.ai.recall import Memory
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of
from tools.battle_players import computer
from tools.bench.common import Figures

COACH = "coach"
BANDS = 5
Forecasts = list[tuple[float, float]]  # Each chance that was given, and the points that came.


def in_a_game(player: str, seed: str, number: int) -> Forecasts:
    """`player` takes both sides. It is a computer's key, or `COACH` for the coach's own steps."""
    rng = random.Random(f"{seed} {player} {number}")
    game, given = Game.new(list(MODES.values())[number % len(MODES)], rng.randrange(2)), []
    memories = Memory(game.mode), Memory(game.mode)
    while game.result is None:
        seat = 0 if game.awaits(0) else 1
        view = view_of(game, seat)
        # Neighbouring positions say much the same, so another player's are only sampled.
        if view.steps and (player == COACH or rng.random() < 0.25):
            judgement = finish(coach.judge(view, coach.REVIEW, memory=memories[seat]))
            given.append((judgement.chance, seat))
        if view.steps and player == COACH:
            game = game.after(seat, judgement.best)
        else:
            game = game.after(seat, computer("hard" if player == COACH else player)(view, rng))
    winner = game.result.winner
    return [(chance, 0.5 if winner is None else float(winner == seat)) for chance, seat in given]


def by_band(games: Iterable[Forecasts]) -> Figures:
    """The margin is for 95% confidence. It counts games, since one game's positions go together."""
    bands = defaultdict[int, list[Forecasts]](list)
    for game in games:
        in_band = defaultdict[int, Forecasts](list)
        for chance, points in game:
            in_band[min(int(chance * BANDS), BANDS - 1)].append((chance, points))
        for band, forecasts in in_band.items():
            bands[band].append(forecasts)
    figures = {}
    for band, by_game in sorted(bands.items()):
        chances, results = zip(*(each for game in by_game for each in game), strict=True)
        said, scored = sum(chances) / len(chances), sum(results) / len(results)
        errors = (sum(got - given - (scored - said) for given, got in game) for game in by_game)
        figures[f"{100 * band // BANDS}–{100 * (band + 1) // BANDS}%"] = {
            "positions": len(chances),
            "said": said,
            "scored": scored,
            "margin": 1.96 * math.hypot(*errors) / len(chances),
        }
    return figures
