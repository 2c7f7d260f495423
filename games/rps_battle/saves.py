"""The unfinished local game and the tally, in one file so that one write can end a game."""

from dataclasses import dataclass, field, replace

from games.robots import Strength
from games.rps_battle import moves
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.storage.store import Document

FRIEND = "friend"
OPPONENTS = (*map(str, Strength), FRIEND)


@dataclass(frozen=True)
class Choice:
    mode: str = "classic"
    opponent: str = "easy"

    def __post_init__(self) -> None:
        if self.mode not in MODES or self.opponent not in OPPONENTS:
            raise ValueError("no such mode or opponent")

    @property
    def strength(self) -> Strength | None:
        return None if self.opponent == FRIEND else Strength(self.opponent)

    @property
    def parts(self) -> list[str]:
        """The rule set, the variant and the opponent."""
        return [MODES[self.mode].rule_set, MODES[self.mode].variant, self.opponent]

    @property
    def key(self) -> str:
        return f"{self.mode} {self.opponent}"


@dataclass(frozen=True)
class Record:
    """A game as its set-up and its moves. The computer sits in seat 1."""

    choice: Choice
    first: int
    seed: int
    moves: tuple[str, ...] = ()

    def replay(self) -> Game:
        if self.first not in (0, 1):
            raise ValueError("no such seat")
        game = Game.new(MODES[self.choice.mode], self.first)
        for text in self.moves:
            game = game.after(*moves.parse(text))
        return game


@dataclass(frozen=True)
class Tally:
    """From seat 0's side."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= count < 100_000 for count in (self.won, self.lost, self.drawn)):
            raise ValueError("an impossible tally")

    def plus(self, winner: int | None) -> "Tally":
        return Tally(
            self.won + (winner == 0), self.lost + (winner == 1), self.drawn + (winner is None)
        )


@dataclass(frozen=True)
class Saves:
    choice: Choice = Choice()
    game: Record | None = None
    tallies: dict[str, Tally] = field(default_factory=dict)

    def tally(self, choice: Choice) -> Tally:
        return self.tallies.get(choice.key, Tally())

    def after_game(self, choice: Choice, winner: int | None) -> "Saves":
        tallies = {**self.tallies, choice.key: self.tally(choice).plus(winner)}
        return replace(self, game=None, tallies=tallies)


SAVES = Document("rps-battle.json", Saves, check=lambda saves: saves.game and saves.game.replay())
