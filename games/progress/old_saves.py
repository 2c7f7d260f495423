"""Reads saves of the formats that came before `results/`."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, TypeVar

from games.core.record import Record, Result, Setup
from games.progress import daily
from games.progress.entries import LONG_AGO, NOBODY, OLD, Entry
from games.storage.document import UnreadableError
from games.storage.store import Document

T = TypeVar("T")
OnFault = Callable[[str, Exception], None]  # Is given a file's name, and what is wrong with it.

SHARED_FILES = ("history.json", "trophies.json", "daily.json", "device.json")
# The history forgot its oldest games at 100, or at 300,000 characters.
NEARLY_FULL_GAMES, NEARLY_FULL_CHARACTERS = 100, 250_000


@dataclass(frozen=True)
class OldGame:
    date: str
    result: Result
    heading: Record
    moves: str


@dataclass(frozen=True)
class _History:
    games: tuple[OldGame, ...] = ()


@dataclass(frozen=True)
class _Try:
    id: str
    score: int | None = None
    helped: bool = False


@dataclass(frozen=True)
class SharedFields:
    """The fields of `trophies.json`, `daily.json` and `device.json`."""

    won: dict[str, str] = field(default_factory=dict)
    tries: dict[str, _Try] = field(default_factory=dict)
    runs: tuple[tuple[str, str], ...] = ()
    id: str = ""


@dataclass
class Converted:
    """What a game makes of its old files."""

    documents: dict[Document[Any], Any] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)
    finished: tuple[str, ...] = ()  # The ids of games that must not come back as unfinished.
    counts: dict[str, int] = field(default_factory=dict)
    imported: dict[str, dict[str, int]] = field(default_factory=dict)
    charts: dict[str, str] = field(default_factory=dict)


def digest_of(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:16]


class OldSaves:
    """Reads the old files for one game, and collects the notes that they become."""

    def __init__(self, game: str, files: dict[str, bytes], on_fault: OnFault) -> None:
        self.game, self._files, self._on_fault = game, files, on_fault
        self.notes: list[Entry] = []
        history = self.read("history.json", _History).games
        self.games = {each.heading.id: each for each in history if each.heading.game == game}
        self._ids_of_others = {each.heading.id for each in history} - self.games.keys()
        characters = sum(len(each.moves) for each in history)
        is_full = len(history) >= NEARLY_FULL_GAMES or characters >= NEARLY_FULL_CHARACTERS
        self.complete_after = history[0].date if is_full else ""

    def read(self, name: str, kind: type[T], check: Callable[[T], object] = lambda _: None) -> T:
        """Return a file's undamaged contents, and report any damage to `on_fault`."""
        document = Document(name, kind, check=check)
        if name not in self._files:
            return kind()
        fields = {}
        try:
            fields = document.fields_in(self._files[name])
            return document.decode(fields)
        except (ValueError, UnreadableError) as fault:
            self._on_fault(name, fault)
            return document.salvage(fields)

    def with_own_id(self, record: Record) -> Record:
        """Old ids had to differ only within one game."""
        is_taken = record.id in self._ids_of_others
        return replace(record, id=f"{record.id}-{self.game}") if is_taken else record

    def note(
        self,
        kind: str,
        facts: dict[str, str],
        day: str = LONG_AGO,
        setup: Setup = NOBODY,
        of: str = "",
    ) -> None:
        """Add a note, which may be `of` a game. The same note always gets the same id."""
        digest = digest_of((self.game, kind, sorted(facts.items()), day[:10], setup))
        with suppress(ValueError):  # An impossible date or name.
            note_id = f"{of}/{digest}" if of else digest
            self.notes.append(
                Entry(note_id, self.game, kind, day, setup, facts={**facts, OLD: "yes"})
            )

    def note_shared_progress(self) -> None:
        for key, day in self.read("trophies.json", SharedFields).won.items():
            if key.startswith(f"{self.game}-"):
                self.note("trophy", {"trophies": key.removeprefix(f"{self.game}-")}, day)
        days = self.read("daily.json", SharedFields)
        for first, last in days.runs:
            self.note("days", {"days": f"{first} {last}"})
        for key, each in days.tries.items():
            day, _space, game = key.partition(" ")
            if game == self.game:
                with suppress(ValueError):
                    facts = daily.facts_for(date.fromisoformat(day), each.score, helped=each.helped)
                    self.note("daily", facts, day, of=each.id)
