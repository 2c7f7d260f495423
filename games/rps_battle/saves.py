"""The unfinished local game and the tally, in one file so that one write can end a game."""

from dataclasses import dataclass, field, replace

from games import codec
from games.robots import Strength
from games.rps_battle import moves
from games.rps_battle.events import Event
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.storage.slot import SaveSlot
from games.storage.store import Document, Store

FRIEND = "friend"
MAX_COUNT = 99_999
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
    # Tells two games with one seed apart. Version 1.0.0 wrote none.
    token: str = field(default="", metadata=codec.OMIT_IF_EMPTY)

    @property
    def id(self) -> str:
        return self.token or str(self.seed)

    def replay(self) -> Game:
        if self.first not in (0, 1):
            raise ValueError("no such seat")
        game = Game.new(MODES[self.choice.mode], self.first)
        log = tuple(map(moves.parse, self.moves))
        events: list[Event] = []
        for seat, move in log:
            # Each move copies the game's past, so a long one is kept out of it until the end.
            game = replace(game, log=(), events=()).after(seat, move)
            events += game.events
        return replace(game, log=log, events=tuple(events))


@dataclass(frozen=True)
class Tally:
    """From seat 0's side."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= count <= MAX_COUNT for count in (self.won, self.lost, self.drawn)):
            raise ValueError("an impossible tally")

    def plus(self, winner: int | None) -> "Tally":
        if winner == 0:
            return replace(self, won=min(self.won + 1, MAX_COUNT))
        if winner == 1:
            return replace(self, lost=min(self.lost + 1, MAX_COUNT))
        return replace(self, drawn=min(self.drawn + 1, MAX_COUNT))


@dataclass(frozen=True)
class Saves:
    choice: Choice = Choice()
    game: Record | None = None
    tallies: dict[str, Tally] = field(default_factory=dict)
    others: tuple[Record, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    finished: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)

    def check(self) -> None:
        for record in (self.game, *self.others):
            if record:
                record.replay()

    def tally(self, choice: Choice) -> Tally:
        return self.tallies.get(choice.key, Tally())

    def counting(self, choice: Choice, winner: int | None) -> "Saves":
        return replace(self, tallies={**self.tallies, choice.key: self.tally(choice).plus(winner)})

    def after_game(self, choice: Choice, winner: int | None) -> "Saves":
        return replace(self.counting(choice, winner), game=None)


SAVES = Document("rps-battle.json", Saves, check=Saves.check)


def unfinished(store: Store) -> Record | None:
    """The game to continue. One that ended just before an interruption is counted instead."""
    slot = SaveSlot[Record](store, SAVES)
    for record in slot.records():
        result = record.replay().result
        if result is None:
            return record
        count(slot, record, result.winner)
    return None


def count(slot: SaveSlot[Record], record: Record, winner: int | None) -> None:
    slot.finish(record, lambda saves: saves.counting(record.choice, winner))
