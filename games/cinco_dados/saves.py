"""The unfinished game and the high scores, as they are saved."""

import random
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce

from games import codec, names
from games.cinco_dados.game import Game, Move, Roll, notation, parse_move
from games.robots import Strength
from games.storage.slot import SaveSlot
from games.storage.store import Document, Store

TABLE_SIZE = 10
BEST_POSSIBLE = 1575


@dataclass(frozen=True)
class Seat:
    name: str
    computer: Strength | None = None
    hinted: bool = False

    def __post_init__(self) -> None:
        names.check(self.name)


@dataclass(frozen=True)
class Record:
    """A game as its set-up and its moves, with what the dice gave written into them."""

    id: str
    seed: int
    seats: tuple[Seat, ...]
    moves: tuple[str, ...] = ()
    locked: tuple[int, ...] = ()

    def replay(self) -> Game:
        game = reduce(Game.after, map(parse_move, self.moves), Game.new(len(self.seats)))
        if not set(self.locked) <= set(range(len(game.dice))):
            raise ValueError("a locked die is not on the table")
        return game


@dataclass(frozen=True)
class Slot:
    game: Record | None = None
    last_seats: tuple[Seat, ...] = ()
    others: tuple[Record, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    finished: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)

    def check(self) -> None:
        for record in (self.game, *self.others):
            if record:
                record.replay()


@dataclass(frozen=True)
class HighScore:
    name: str
    score: int
    date: str
    hinted: bool = False
    game: str = ""  # With the name, this keeps a game from being entered twice.

    def __post_init__(self) -> None:
        names.check(self.name)
        if date.fromisoformat(self.date).isoformat() != self.date:
            raise ValueError("a date is YYYY-MM-DD")
        if not 0 <= self.score <= BEST_POSSIBLE:
            raise ValueError("an impossible score")


@dataclass(frozen=True)
class HighScores:
    entries: tuple[HighScore, ...] = ()

    def ranked(self) -> list[HighScore]:
        # The sort is stable, so an older entry stays ahead of an equal newer one.
        return sorted(self.entries, key=lambda entry: -entry.score)[:TABLE_SIZE]

    def joined_by(self, newcomers: list[HighScore]) -> "HighScores":
        entered = {(entry.game, entry.name) for entry in self.entries}
        fresh = [entry for entry in newcomers if (entry.game, entry.name) not in entered]
        return HighScores(tuple(HighScores((*self.entries, *fresh)).ranked()))


SLOT = Document("cinco-dados.json", Slot, check=Slot.check)
HIGH_SCORES = Document("cinco-dados-scores.json", HighScores)


class SavedGame:
    """A game that is saved after every action, before the player sees what came of it."""

    def __init__(self, store: Store, record: Record) -> None:
        self.store, self.record = store, record
        self.game = record.replay()
        self.slot = SaveSlot[Record](store, SLOT)
        self.overtaken = False  # Another window has played on, so this one must stop.
        if self.slot.find(record.id) is None or self.game.over:
            self._save(record)

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.game.seat]

    @property
    def locked(self) -> frozenset[int]:
        return frozenset(self.record.locked)

    def look_for_other_windows(self) -> None:
        if not self.game.over:
            self.overtaken = self.slot.is_behind(self.record)

    def toggle(self, place: int) -> None:
        self._save(replace(self.record, locked=tuple(sorted(self.locked ^ {place}))))

    def roll(self) -> Roll:
        # Seeded by the move's number, so even an older copy of the save rolls the same dice.
        rng = random.Random(f"{self.record.seed} {len(self.record.moves)}")
        roll = self.game.throw(rng, self.locked)
        self.play(roll)
        return roll

    def play(self, move: Move) -> None:
        self.game = self.game.after(move)
        locked = self.record.locked if self.game.dice else ()
        self._save(replace(self.record, moves=(*self.record.moves, notation(move)), locked=locked))

    def mark_hinted(self) -> None:
        seats = list(self.record.seats)
        seats[self.game.seat] = replace(self.seat, hinted=True)
        self._save(replace(self.record, seats=tuple(seats)))

    def _save(self, record: Record) -> None:
        before, self.record = self.record, record
        self.slot.save(before, record, lambda slot: replace(slot, last_seats=record.seats))
        self.overtaken = self.slot.is_behind(record)
        if self.game.over and not self.overtaken:
            self._enter_high_scores()

    def _enter_high_scores(self) -> None:
        """The slot is cleared last, so a game that is interrupted here is entered on return."""
        record, today = self.record, date.today().isoformat()
        results = [
            HighScore(seat.name, card.total, today, seat.hinted, record.id)
            for seat, card in zip(record.seats, self.game.cards, strict=True)
            if not seat.computer
        ]
        self.store.update(HIGH_SCORES, lambda scores: scores.joined_by(results))
        if self.store.is_written(HIGH_SCORES):
            self.slot.finish(record)


def unfinished(store: Store) -> Record | None:
    """The game to continue. One that ended just before an interruption is entered instead."""
    for record in SaveSlot[Record](store, SLOT).records():
        if not record.replay().over:
            return record
        SavedGame(store, record)
    return None
