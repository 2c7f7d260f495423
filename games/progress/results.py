"""All finished games and notes. Sessions add to them, and screens read their totals."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from operator import attrgetter
from typing import Any, cast

from games.core import names
from games.core.language import _, reason_for
from games.core.record import Record, Result, Setup, new_id
from games.core.thinking import Thinking, finish
from games.progress import balances, choices, daily, old_saves
from games.progress.balances import BALANCES
from games.progress.corrections import CORRECTIONS, Corrections, NameChange, People, ReusedName
from games.progress.entries import NOBODY, OLD, PAST_GAME, Entry, EntryLog, now
from games.progress.migration import migrating
from games.progress.totals import GameProgress, T, Totals
from games.storage.document import UnreadableError
from games.storage.store import Store

ENTRIES_PER_SLICE = 100


class Results:
    def __init__(self, store: Store) -> None:
        self.store, self.log = store, EntryLog(store)
        self.on_old_fault: old_saves.OnFault = self._tell_of_old_fault
        self._totals: dict[str, Totals] = {}  # By game.
        self._made_from: dict[str, object] = {}  # By game, the `_sources` of its totals.
        self._told: set[str] = set()

    def totals(self, progress: GameProgress[T]) -> T:
        """Return a game's totals. The first call may be slow, unless `catching_up` has run."""
        if progress.key not in self._totals:
            finish(self.catching_up(progress))
        return cast(T, self._totals[progress.key])

    def catching_up(self, progress: GameProgress[Any]) -> Thinking[None]:
        """Read what is new, and derive a game's totals again if anything has changed."""
        yield from self.log.reading()
        if progress.key not in self._totals:
            yield from migrating(self.log, progress, self.on_old_fault)
        while self._made_from.get(progress.key) != (sources := self._sources()):
            totals = yield from self._deriving(progress)
            if sources == self._sources():
                self._totals[progress.key], self._made_from[progress.key] = totals, sources

    def _sources(self) -> tuple[object, ...]:
        return self.log.changes, self.store.load(CORRECTIONS), self.store.load(BALANCES)

    def _deriving(self, progress: GameProgress[T]) -> Thinking[T]:
        corrections = self.store.load(CORRECTIONS)
        totals, deleted = progress.totals(People(corrections)), set(corrections.deleted)
        entries = [each for each in self.log.entries.values() if each.game == progress.key]
        yield
        entries.sort(key=attrgetter("when", "id"))
        yield
        old = [each for each in self.store.load(BALANCES).old_totals if each.game == progress.key]
        if old:
            games = [each for each in entries if OLD in each.facts and each.kind == PAST_GAME]
            balance = balances.opening_balance(old, games, totals.counts_of)
            with suppress(ValueError, LookupError):
                totals.start_from_balance(balance, balances.latest(old))
        for count, entry in enumerate(entries):
            if entry.game_id not in deleted or entry.kind == "daily":  # A try stays spent.
                with suppress(ValueError, LookupError):  # One edited entry must not spoil the rest.
                    totals.add(entry)
            if count % ENTRIES_PER_SLICE == 0:
                yield
        return totals

    def add(self, entry: Entry) -> None:
        """Save an entry, unless one with its id is there."""
        finish(self.log.reading())
        if entry.id in self.log.entries:
            return
        before, changes = self._sources(), self.log.changes
        self.log.append([entry])
        if totals := self._totals.get(entry.game):
            with suppress(ValueError, LookupError):
                totals.add(entry)
        if self.log.changes == changes + 1:  # Or another window has added one meanwhile.
            current = [key for key, sources in self._made_from.items() if sources == before]
            self._made_from |= dict.fromkeys(current, self._sources())

    def finish(
        self,
        progress: GameProgress[Any],
        record: Record,
        result: Result,
        facts: dict[str, str] | None = None,
        kind: str = PAST_GAME,
    ) -> None:
        """Add the result of a game or an attempt, with its moves. `facts` add to the game's own."""
        facts = progress.totals.facts_of(record, result) | (facts or {})
        self.add(
            Entry(record.id, record.game, kind, now(), record.setup, result, facts, record.rules)
        )
        entry = self.log.entries[record.id]
        if kind == PAST_GAME and entry.result == result and self.log.record_of(entry) is None:
            self.log.keep_moves(record)

    def note(
        self, game: str, kind: str, facts: dict[str, str], setup: Setup = NOBODY, note_id: str = ""
    ) -> None:
        self.add(Entry(note_id or new_id(), game, kind, now(), setup, facts=facts))

    def begin_daily(self, progress: GameProgress[Any], day: date, game_id: str) -> bool:
        """Make this game the day's first try if there is none yet, and return whether it is."""
        finish(self.catching_up(progress))  # Another window may just have spent it.
        if day not in self.totals(progress).daily.tries:
            self.note(progress.key, "daily", daily.facts_for(day), note_id=f"{game_id}/begun")
        return bool(self.totals(progress).daily.tries[day].id == game_id)

    def is_over(self, game_id: str) -> bool:
        return game_id in self.log.entries or f"{game_id}/over" in self.log.entries

    def delete(self, game: Entry) -> None:
        self.store.update(CORRECTIONS, Corrections(deleted=(game.id,)).joined)

    def rename(self, old: str, new: str) -> None:
        self.store.update(CORRECTIONS, Corrections((NameChange(now(), old, new),)).joined)

    def name_now(self, name: str) -> str:
        return People(self.store.load(CORRECTIONS)).called(name)

    def claim(self, name: str) -> None:
        """Someone has typed this name for themselves. If it is a former name, it becomes theirs."""
        if self.name_now(name).casefold() != name.casefold():
            choices.choose(self.store, "owner", self.owner or "")  # It may be the owner's.
            self.store.update(CORRECTIONS, Corrections(reused=(ReusedName(now(), name),)).joined)

    @property
    def owner(self) -> str | None:
        """The person who gets this device's daily challenges and online games."""
        name = choices.get(self.store, "owner")
        try:
            names.check(name)
        except ValueError:
            return None
        return self.name_now(name)

    @owner.setter
    def owner(self, name: str) -> None:
        self.claim(name)
        choices.choose(self.store, "owner", name)

    def report(self, games: Sequence[GameProgress[Any]]) -> dict[str, Any]:
        """Return the figures for `mano-a-mano stats`."""
        for game in games:
            finish(self.catching_up(game))
        every: dict[str, Totals] = {game.key: self.totals(game) for game in games}
        streaks = daily.streaks((totals.daily for totals in every.values()), daily.today())
        return {
            **{key: totals.report(self.store) for key, totals in every.items()},
            "trophies": sorted(f"{key}-{name}" for key in every for name in every[key].trophies),
            "streak": streaks.current,
            "longest_streak": streaks.longest,
        }

    def _tell_of_old_fault(self, file: str, fault: Exception) -> None:
        unused = _("It is left untouched, and is not in use.")
        if isinstance(fault, OSError):
            message = _(
                "Earlier saves cannot be read just now ({reason}).", reason=reason_for(fault)
            )
        elif isinstance(fault, UnicodeDecodeError):
            message = _("{file} is not saved as UTF-8.", file=file) + f" {unused}"
        elif isinstance(fault, UnreadableError):
            message = f"{_(fault.reason, file=file)} {unused}"
        else:
            message = _(
                "{file} is damaged. It is left untouched, and what is sound is in use.", file=file
            )
        if message not in self._told:
            self._told.add(message)
            self.store.tell(message)
