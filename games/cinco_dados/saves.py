"""The unfinished game and the high scores, as they are saved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from games.cinco_dados.contract import GAME, PRACTICE, RollDice, ToggleLock
from games.cinco_dados.game import Game, Move, Roll, Variant, notation, parse_move
from games.cinco_dados.memory import MEMORY, PastGame
from games.core import codec, names
from games.core import record as records
from games.core.players import Player, Strength
from games.core.record import Result, Setup
from games.progress import daily
from games.progress.local_games import LocalGames, SaveFormat
from games.storage.slot import SaveSlot
from games.storage.store import Document, Store

TABLE_SIZE = 10
BEST_POSSIBLE = 1575


@dataclass(frozen=True)
class SavedPlayer:
    name: str
    computer: Strength | None = None
    hinted: bool = False

    def __post_init__(self) -> None:
        names.check(self.name)


@dataclass(frozen=True)
class SavedRecord:
    """A record as the file holds it: only rolls and boxes are moves."""

    id: str
    seed: int
    seats: tuple[SavedPlayer, ...]
    moves: tuple[str, ...] = ()
    locked: tuple[int, ...] = ()
    variant: str = field(default="", metadata=codec.OMIT_IF_EMPTY)  # Empty in the usual game.
    luck: str = field(default="", metadata=codec.OMIT_IF_EMPTY)

    @property
    def kind(self) -> Variant:
        return Variant(self.variant or Variant.USUAL)

    def replay(self) -> Game:
        game = Game.new(len(self.seats), self.kind)
        for move in self.moves:
            game = game.after(parse_move(move))
        if not set(self.locked) <= set(range(len(game.dice))):
            raise ValueError("a locked die is not on the table")
        return game


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = ""  # Empty, so that it is left out of the file.
    QUICK = "quick"


@dataclass(frozen=True)
class Slot:
    game: SavedRecord | None = None
    last_seats: tuple[SavedPlayer, ...] = ()
    others: tuple[SavedRecord, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    finished: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    pace: Pace = field(default=Pace.NORMAL, metadata=codec.OMIT_IF_EMPTY)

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


class DiceFormat(SaveFormat[SavedRecord]):
    document = SLOT

    def pack(self, record: records.Record) -> SavedRecord:
        moves = [move for move in record.moves if " " not in move]
        locked = set(_locked_in_last_roll(moves))
        for move in reversed(record.moves):
            if move.startswith("lock "):
                locked ^= {int(move.removeprefix("lock "))}
            elif " " not in move:
                break
        seats = tuple(
            SavedPlayer(
                player.name,
                Strength(player.computer) if player.computer else None,
                hinted=f"hint {seat}" in record.moves,
            )
            for seat, player in enumerate(record.setup.players)
        )
        variant, luck = (record.setup.options.get(key, "") for key in ("variant", "luck"))
        return SavedRecord(
            record.id, record.seed, seats, tuple(moves), tuple(sorted(locked)), variant, luck
        )

    def unpack(self, saved: SavedRecord) -> records.Record:
        hints = [f"hint {seat}" for seat, player in enumerate(saved.seats) if player.hinted]
        locks = [f"lock {at}" for at in sorted(_locked_in_last_roll(saved.moves) ^ {*saved.locked})]
        return records.Record(
            GAME.key,
            saved.id,
            saved.seed,
            setup_for(saved.seats, saved.kind, saved.luck),
            (*hints, *saved.moves, *locks),
        )

    def save(self, slot: SaveSlot[SavedRecord], before: SavedRecord, after: SavedRecord) -> None:
        if day_of(after.luck):  # Its one seat is nobody's choice.
            slot.save(before, after)
        else:
            slot.save(before, after, lambda saved: replace(saved, last_seats=after.seats))

    def finish(self, slot: SaveSlot[SavedRecord], saved: SavedRecord, result: Result) -> None:
        if saved.luck.endswith(PRACTICE):  # Dice that were known beforehand set no record.
            slot.finish(saved)
            return
        if day := day_of(saved.luck):
            done = daily.Try(saved.id, result.scores[0], saved.seats[0].hinted)
            daily.finish(slot.store, day, GAME.key, done)
        today = date.today().isoformat()
        past = _past_game(saved, result, today)
        if past.to_review:
            slot.store.update(MEMORY, lambda memory: memory.after(past))
        newcomers = [
            HighScore(player.name, score, today, player.hinted, saved.id)
            for player, score in zip(saved.seats, result.scores, strict=True)
            if not player.computer and saved.kind is not Variant.REAL
        ]
        known = slot.store.load(HIGH_SCORES)
        if known.joined_by(newcomers) != known:
            slot.store.update(HIGH_SCORES, lambda scores: scores.joined_by(newcomers))
        if slot.store.is_written(HIGH_SCORES):  # Until then, the slot is all that has the game.
            slot.finish(saved)


FORMAT = DiceFormat()


def daily_luck(day: date, *, counts: bool) -> str:
    return f"daily {day}" if counts else f"daily {day}{PRACTICE}"


def day_of(luck: str) -> date | None:
    """Of a daily challenge."""
    with suppress(ValueError):
        if luck.startswith("daily "):
            return date.fromisoformat(luck.removeprefix("daily ").removesuffix(PRACTICE))
    return None


def is_daily_practice(setup: Setup) -> bool:
    return setup.options.get("luck", "").endswith(PRACTICE)


def setup_for(
    players: Sequence[SavedPlayer], variant: Variant = Variant.USUAL, luck: str = ""
) -> Setup:
    options = {"variant": "" if variant is Variant.USUAL else variant.value, "luck": luck}
    seated = tuple(Player(player.name, player.computer) for player in players)
    return Setup(seated, {key: value for key, value in options.items() if value})


def _past_game(saved: SavedRecord, result: Result, today: str) -> PastGame:
    people = tuple(seat for seat, player in enumerate(saved.seats) if not player.computer)
    called = tuple(player.name for player in saved.seats)
    return PastGame(
        saved.id, today, called, result.scores, " ".join(saved.moves), saved.kind, people
    )


def _locked_in_last_roll(moves: Sequence[str]) -> frozenset[int]:
    last = parse_move(moves[-1]) if moves else None
    return last.locked if isinstance(last, Roll) else frozenset()


# What follows is as release 1.0.0 offered it. The cartridge itself uses sessions.
Seat = SavedPlayer
Record = SavedRecord


class SavedGame:
    def __init__(self, store: Store, record: SavedRecord) -> None:
        self.store = store
        games = LocalGames(store, GAME, FORMAT, keeps_history=False)
        self.session = games.open(FORMAT.unpack(record))
        if self.session.result:
            games.unfinished()

    @property
    def record(self) -> SavedRecord:
        return FORMAT.pack(self.session.record)

    @property
    def game(self) -> Game:
        return self.session.state.game

    @property
    def seat(self) -> SavedPlayer:
        return self.record.seats[self.game.seat]

    @property
    def locked(self) -> frozenset[int]:
        return self.session.state.locked

    def toggle(self, place: int) -> None:
        self.session.send(self.game.seat, ToggleLock(place))

    def roll(self) -> Roll:
        self.session.send(self.game.seat, RollDice())
        return Roll(self.game.dice, self.locked)

    def play(self, move: Move) -> None:
        self.session.play(notation(move))

    def mark_hinted(self) -> None:
        self.session.play(f"hint {self.game.seat}")


def unfinished(store: Store) -> SavedRecord | None:
    record = LocalGames(store, GAME, FORMAT, keeps_history=False).unfinished()
    return FORMAT.pack(record) if record else None
