"""What the benchmarks of RPS Battle share: timed games, and the margins of their results."""

import math
import random
import time
from typing import NamedTuple

from games.rps_battle.moves import Step
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of
from tools.battle_players import named


class Played(NamedTuple):
    points: float  # The first-named player's: 1, 0.5 or 0.
    seconds: list[float]  # Of CPU, for each of its steps.
    seat: int
    game: Game


def play(mode: str, subject: str, rival: str, seed: str, number: int) -> Played:
    """Sides and first moves alternate with `number`."""
    seat, game = number % 2, Game.new(MODES[mode], number // 2 % 2)
    rngs = [random.Random(f"{seed} {mode} {number} {each}") for each in (0, 1)]
    players, seconds = {seat: subject, 1 - seat: rival}, []
    while game.result is None:
        mover, start = 0 if game.awaits(0) else 1, time.process_time()
        move = named(players[mover])(view_of(game, mover), rngs[mover])
        if mover == seat and isinstance(move, Step):
            seconds.append(time.process_time() - start)
        game = game.after(mover, move)
    winner = game.result.winner
    return Played(0.5 if winner is None else float(winner == seat), seconds, seat, game)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z2 = 1.96**2 / games
    spread = math.sqrt(z2 * (share * (1 - share) + z2 / 4))
    return (share + z2 / 2 - spread) / (1 + z2), (share + z2 / 2 + spread) / (1 + z2)


def with_margins(share: float, margins: tuple[float, float]) -> str:
    return f"{100 * share:.1f} ({100 * margins[0]:.0f}–{100 * margins[1]:.0f})"
