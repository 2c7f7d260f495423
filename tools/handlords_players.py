"""Scripted Handlords players, for benchmarks, tests and screenshots."""

import random
from collections import deque
from collections.abc import Callable

import numpy as np

from games.handlords.arena import HEIGHT, WALL, WIDTH
from games.handlords.campaign import YOU, Outcome, outcome
from games.handlords.match import Round
from games.handlords.player import Symbol

# Looks at a match before each tick, and says whether to press.
Script = Callable[[Round], bool]

GIVE_UP_TICKS = 15 * 60 * 10


def idle(match: Round) -> bool:
    return False


def masher(rng: random.Random) -> Script:
    """Presses at random, about four times a second."""
    return lambda match: rng.random() < 0.25


class Reactor:
    """Sees symbols late, then taps until it holds the one that does best along its borders."""

    def __init__(self, reaction_seconds: float) -> None:
        delay = round(reaction_seconds * 15)
        self._seen: deque[list[Symbol]] = deque(maxlen=delay + 1)
        self._tap_every = delay // 3 + 1
        self._rested = self._tap_every

    def __call__(self, match: Round) -> bool:
        self._seen.append([player.player_symbol for player in match.players])
        self._rested += 1
        if self._rested < self._tap_every:
            return False
        lengths = borders(match)

        def merit(mine: Symbol) -> int:
            return sum(lengths[seat] * mine.against(self._seen[0][seat]) for seat in match.alive)

        if merit(match.symbol(YOU)) == max(map(merit, Symbol)):
            return False
        self._rested = 0
        return True


def borders(match: Round) -> list[int]:
    """How many pairs join the player's hands to each other seat's."""
    grid = np.frombuffer(match.cells, np.uint8).reshape(HEIGHT, WIDTH)
    facing = [(grid[1:], grid[:-1]), (grid[:, 1:], grid[:, :-1])]
    neighbours = np.concatenate([x[y == YOU] for a, b in facing for x, y in ((a, b), (b, a))])
    counts: list[int] = np.bincount(neighbours, minlength=WALL + 1).tolist()
    counts[YOU] = 0
    return counts


def wins(match: Round, script: Script) -> bool:
    """Play a level out. One still undecided after ten minutes counts as not won."""
    while outcome(match) is None and match.ticks_played < GIVE_UP_TICKS:
        match.step([YOU] if script(match) else [])
    return outcome(match) is Outcome.WON
