"""A game as its set-up and its moves. Saves, results and replays all hold this."""

import os
import random
from dataclasses import dataclass, field, replace

from games.core.players import Player

# The option, in a game that was played online, that names this device's seat.
SEAT = "seat"


def new_id() -> str:
    return os.urandom(8).hex()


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

    @property
    def people_here(self) -> tuple[int, ...]:
        """The seats of the people who played on this device."""
        return (int(self.options[SEAT]),) if SEAT in self.options else self.people


@dataclass(frozen=True)
class Record:
    game: str  # Its key in the catalogue.
    id: str
    seed: int  # For the chance and the computers' choices that are still to come.
    setup: Setup
    # In the game's own notation, with any random outcome. No move contains a semicolon.
    moves: tuple[str, ...] = ()
    rules: int = 1  # The version of its game's rules and computer players.

    @classmethod
    def new(cls, game: str, setup: Setup, rng: random.Random, rules: int = 1) -> "Record":
        # The id is not drawn from `rng`: two games with one seed are still two games.
        return cls(game, new_id(), rng.getrandbits(48), setup, rules=rules)

    def plus(self, *moves: str) -> "Record":
        return replace(self, moves=(*self.moves, *moves))


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # Seats. There is none in a draw, and several in a shared win.
    scores: tuple[int, ...] = ()  # By seat, in a game that has them.
