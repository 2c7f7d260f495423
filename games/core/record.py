"""A game as its set-up and its moves. Saves, the history and replays all hold this."""

import os
import random
from dataclasses import dataclass, field, replace

from games.core.players import Player


@dataclass(frozen=True)
class Setup:
    players: tuple[Player, ...]  # By seat.
    # Whatever else the game needs to begin, with what chance gave, such as who moves first.
    options: dict[str, str] = field(default_factory=dict)

    def having(self, option: str, value: str) -> "Setup":
        return replace(self, options={**self.options, option: value})

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.computer)


@dataclass(frozen=True)
class Record:
    game: str  # Its key in the catalogue.
    id: str
    seed: int  # For the chance and the computers' choices that are still to come.
    setup: Setup
    # Each in the game's own notation, with what chance gave. None holds a semicolon.
    moves: tuple[str, ...] = ()

    @classmethod
    def new(cls, game: str, setup: Setup, rng: random.Random) -> "Record":
        # The id is not drawn from `rng`: two games with one seed are still two games.
        return cls(game, os.urandom(8).hex(), rng.getrandbits(48), setup)

    def plus(self, *moves: str) -> "Record":
        return replace(self, moves=(*self.moves, *moves))


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # Seats. There is none in a draw, and several in a shared win.
    scores: tuple[int, ...] = ()  # By seat, in a game that has them.
