"""The unfinished local game and the tally, in one file so that one write can end a game."""

from dataclasses import astuple, dataclass, field, replace

from games.core import codec
from games.core import record as records
from games.core.players import Player, Strength
from games.core.record import Result
from games.progress.local_games import SaveFormat
from games.rps_battle import ladder
from games.rps_battle.contract import GAME, setup_for
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.storage.slot import SaveSlot
from games.storage.store import Document

FRIEND = "friend"
MAX_COUNT = 99_999
OPPONENTS = (*map(str, Strength), FRIEND)  # Those of a new game. The ladder has more.
# Options in a record's set-up.
HELPED = "helped"  # It has had a hint or a take-back.
SEAT = "seat"  # It was played online or as practice, and this seat was ours.


@dataclass(frozen=True)
class Choice:
    mode: str = "classic"
    opponent: str = "easy"

    def __post_init__(self) -> None:
        if self.mode not in MODES or self.opponent not in (*ladder.RUNGS, FRIEND):
            raise ValueError("no such mode or opponent")

    @property
    def strength(self) -> Strength | None:
        return Strength(self.opponent) if self.opponent in list(Strength) else None

    @property
    def computer(self) -> str | None:
        return None if self.opponent == FRIEND else self.opponent

    def setup(self, first: int) -> records.Setup:
        return setup_for(self.mode, first, (Player(), Player(computer=self.computer)))

    @classmethod
    def of(cls, setup: records.Setup) -> "Choice":
        return cls(setup.options["mode"], str(setup.players[1].computer or FRIEND))

    @property
    def parts(self) -> list[str]:
        """The rule set, the variant and the opponent."""
        return [MODES[self.mode].rule_set, MODES[self.mode].variant, self.opponent]

    @property
    def key(self) -> str:
        return f"{self.mode} {self.opponent}"


@dataclass(frozen=True)
class SavedRecord:
    """A record as the file holds it. The computer sits in seat 1."""

    choice: Choice
    first: int
    seed: int
    moves: tuple[str, ...] = ()
    # Tells two games with one seed apart. Version 1.0.0 wrote none.
    token: str = field(default="", metadata=codec.OMIT_IF_EMPTY)
    helped: bool = field(default=False, metadata=codec.OMIT_IF_EMPTY)

    @property
    def id(self) -> str:
        return self.token or str(self.seed)

    def replay(self) -> Game:
        return GAME.replay(FORMAT.unpack(self))


@dataclass(frozen=True)
class Tally:
    """From seat 0's side."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    # Those of the games, and of the wins, that had a hint or a take-back.
    helped: int = field(default=0, metadata=codec.OMIT_IF_EMPTY)
    helped_wins: int = field(default=0, metadata=codec.OMIT_IF_EMPTY)

    def __post_init__(self) -> None:
        if not all(0 <= count <= MAX_COUNT for count in astuple(self)):
            raise ValueError("an impossible tally")

    def marked(self, winner: int | None) -> "Tally":
        """With one more of its games marked as helped."""
        wins = self.helped_wins + 1 if winner == 0 else self.helped_wins
        return replace(
            self, helped=min(self.helped + 1, MAX_COUNT), helped_wins=min(wins, MAX_COUNT)
        )

    def plus(self, winner: int | None) -> "Tally":
        if winner == 0:
            return replace(self, won=min(self.won + 1, MAX_COUNT))
        if winner == 1:
            return replace(self, lost=min(self.lost + 1, MAX_COUNT))
        return replace(self, drawn=min(self.drawn + 1, MAX_COUNT))


@dataclass(frozen=True)
class Saves:
    choice: Choice = Choice()
    game: SavedRecord | None = None
    tallies: dict[str, Tally] = field(default_factory=dict)
    others: tuple[SavedRecord, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    finished: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    # By device, its share of the tallies.
    imported: dict[str, dict[str, int]] = field(default_factory=dict, metadata=codec.OMIT_IF_EMPTY)

    def check(self) -> None:
        for record in (self.game, *self.others):
            if record:
                record.replay()

    def tally(self, choice: Choice) -> Tally:
        return self.tallies.get(choice.key, Tally())

    def has_beaten(self, opponent: str) -> bool:
        """In any mode, and with no help."""
        tallies = (self.tally(Choice(mode, opponent)) for mode in MODES)
        return any(tally.won > tally.helped_wins for tally in tallies)

    def counting(self, choice: Choice, winner: int | None, helped: bool = False) -> "Saves":
        tally = self.tally(choice).plus(winner)
        return replace(
            self, tallies={**self.tallies, choice.key: tally.marked(winner) if helped else tally}
        )

    def after_game(self, choice: Choice, winner: int | None) -> "Saves":
        return replace(self.counting(choice, winner), game=None)


SAVES = Document("rps-battle.json", Saves, check=Saves.check)


class BattleFormat(SaveFormat[SavedRecord]):
    document = SAVES

    def pack(self, record: records.Record) -> SavedRecord:
        token = "" if record.id == str(record.seed) else record.id
        first = int(record.setup.options["first"])
        helped = HELPED in record.setup.options
        return SavedRecord(Choice.of(record.setup), first, record.seed, record.moves, token, helped)

    def unpack(self, saved: SavedRecord) -> records.Record:
        setup = saved.choice.setup(saved.first)
        if saved.helped:
            setup = setup.having(HELPED, "yes")
        return records.Record(GAME.key, saved.id, saved.seed, setup, saved.moves)

    def finish(self, slot: SaveSlot[SavedRecord], saved: SavedRecord, result: Result) -> None:
        winner = result.winners[0] if result.winners else None
        slot.finish(saved, lambda saves: saves.counting(saved.choice, winner, saved.helped))


FORMAT = BattleFormat()

# Release 1.0.0 called this by another name.
Record = SavedRecord
