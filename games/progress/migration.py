"""Brings a game's old saves into the results, once. The old files are only read."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import methodcaller
from typing import Any

from games.core.record import Record
from games.core.thinking import Thinking
from games.progress import choices
from games.progress.balances import BALANCES, Balances, OldTotals
from games.progress.entries import LONG_AGO, OLD, PAST_GAME, Entry, EntryLog
from games.progress.old_saves import SHARED_FILES, OldSaves, OnFault, SharedFields, digest_of
from games.progress.totals import GameProgress
from games.storage.document import MAX_BYTES


def _games_in(old: OldSaves, progress: GameProgress[Any]) -> Iterator[tuple[Entry, Record]]:
    for place, game in enumerate(old.games.values()):
        record = replace(game.heading, moves=tuple(filter(None, game.moves.split(";"))))
        facts = {OLD: "yes"}
        with suppress(ValueError, LookupError):  # The history's moves were never checked.
            facts |= progress.totals.facts_of(record, game.result)
        with suppress(ValueError):
            when = f"{game.date}T00:00:00.{place:06}"
            yield (
                Entry(record.id, old.game, PAST_GAME, when, record.setup, game.result, facts),
                record,
            )


def migrating(log: EntryLog, progress: GameProgress[Any], on_fault: OnFault) -> Thinking[None]:
    """Bring in a game's old saves, unless that was done and they have not changed since."""
    store, names = log.store, (*SHARED_FILES, *progress.old_files)
    try:
        found = {name: store.backend.read(name, MAX_BYTES + 1) for name in names}
    except OSError as error:
        on_fault("", error)
        return
    files = {name: content for name, content in found.items() if content is not None}
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    done, _space, mark = choices.get(store, f"{progress.key} migrated").partition(" ")
    if not files or done == digest or progress.convert_old_saves is None:
        return
    old = OldSaves(progress.key, files, on_fault)
    yield
    converted = progress.convert_old_saves(old)
    old.note_shared_progress()
    yield
    games = []
    for game in _games_in(old, progress):
        games.append(game)
        yield
    forgotten = (each for each in converted.finished if each not in old.games)
    ends = [Entry(f"{each}/over", progress.key, "over", LONG_AGO) for each in forgotten]
    yield from log.adding([*old.notes, *ends, *(entry for entry, _record in games)])
    for entry, record in games:
        if log.entries[entry.id] == entry:
            log.keep_moves(record)
            yield
    # Saves may name no device. Equal counters, or an earlier migration, then show that it is one.
    same_counters = digest_of((sorted(converted.counts.items()), converted.finished))
    mark = mark or same_counters
    if converted.counts:
        device = tuple(
            filter(None, (mark, same_counters, old.read("device.json", SharedFields).id))
        )
        totals = OldTotals(
            progress.key,
            device,
            converted.counts,
            converted.imported,
            tuple(old.games),
            old.complete_after,
            converted.charts,
        )
        converted.documents[BALANCES] = Balances((totals,))
    for document, contents in converted.documents.items():
        store.update(document, methodcaller("joined", contents))
    for name, value in converted.choices.items():
        if not choices.get(store, name):
            choices.choose(store, name, value)
    if store.all_written:
        choices.choose(store, f"{progress.key} migrated", f"{digest} {mark}")
