"""The player's own arenas, finished or not, as they are saved.

An arena carries its edits, as a commit carries its history. So when two devices meet, the one that
has every edit of the other replaces it, and two that each have edits of their own are both kept.
"""

import os
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

from games.core import names
from games.core.language import N_, _
from games.core.record import new_id
from games.handlords import arena
from games.handlords.arena import HEIGHT, LEGEND, MAX_NAME, WIDTH, Arena, ArenaError
from games.storage.store import Document, Store

MAX_ARENAS = 50
NO_ROOM = N_("There is no room for another arena. Delete one first")
KEY_PREFIX = "own-"  # No built-in arena's name begins so.

# For each time that an arena was opened to be changed, a random id and the number of changes.
Edits = tuple[tuple[str, int], ...]


def _includes(later: Edits, earlier: Edits) -> bool:
    counts = dict(later)
    return all(counts.get(edit_id, 0) >= changes for edit_id, changes in earlier)


@dataclass(frozen=True)
class SavedArena:
    name: str
    rows: tuple[str, ...]  # As in a map file.
    edits: Edits

    def __post_init__(self) -> None:
        if not (0 < len(self.name) <= MAX_NAME and all(map(names.allows, self.name))):
            raise ValueError("no such name")
        is_whole = [len(row) for row in self.rows] == [WIDTH] * HEIGHT
        if not (is_whole and set("".join(self.rows)) <= set(LEGEND)):
            raise ValueError("not a map")
        if not self.edits:
            raise ValueError("it has no edits")

    @classmethod
    def of(cls, name: str, cells: bytes) -> "SavedArena":
        return cls(name, _rows_of(cells), ((new_id(), 1),))

    def changed(self, edit_id: str, name: str, cells: bytes) -> "SavedArena":
        edits = dict(self.edits)
        edits[edit_id] = edits.get(edit_id, 0) + 1
        return SavedArena(name, _rows_of(cells), tuple(edits.items()))

    @property
    def arena(self) -> Arena:
        return _arena_of(self)

    @property
    def is_playable(self) -> bool:
        return _is_playable(self.arena.cells)


def _rows_of(cells: bytes) -> tuple[str, ...]:
    marks = "".join(LEGEND[cell] for cell in cells)
    return tuple(marks[at : at + WIDTH] for at in range(0, len(marks), WIDTH))


@lru_cache(maxsize=2 * MAX_ARENAS)
def _arena_of(saved: SavedArena) -> Arena:
    return Arena(saved.name, bytes(map(LEGEND.index, "".join(saved.rows))))


@lru_cache(maxsize=2 * MAX_ARENAS)
def _is_playable(cells: bytes) -> bool:
    return fault_in(cells) is None


def fault_in(cells: bytes) -> ArenaError | None:
    try:
        arena.check(cells)
    except ArenaError as fault:
        return fault
    return None


@dataclass(frozen=True)
class OwnArenas:
    arenas: dict[str, SavedArena] = field(default_factory=dict)  # By key, the oldest first.
    deleted: tuple[Edits, ...] = ()

    @property
    def is_full(self) -> bool:
        return len(self.arenas) >= MAX_ARENAS

    def key_of(self, cells: bytes) -> str | None:
        return next((key for key, each in self.arenas.items() if each.arena.cells == cells), None)

    def unused_name(self) -> str:
        taken = {each.name for each in self.arenas.values()}
        numbered = (_("Arena {number}", number=number) for number in count(1))
        return next(name for name in numbered if name not in taken)

    def holding(self, key: str, saved: SavedArena) -> "OwnArenas":
        return replace(self, arenas={**self.arenas, key: saved})

    def renamed(self, key: str, name: str, edit_id: str) -> "OwnArenas":
        if saved := self.arenas.get(key):
            return self.holding(key, saved.changed(edit_id, name, saved.arena.cells))
        return self

    def without(self, key: str) -> "OwnArenas":
        arenas = dict(self.arenas)
        gone = arenas.pop(key, None)
        return OwnArenas(arenas, (*self.deleted, gone.edits) if gone else self.deleted)

    def joined(self, other: "OwnArenas") -> "OwnArenas":
        """Merge two sets of arenas. So that none is lost, there may be over `MAX_ARENAS`."""
        deleted = tuple(dict.fromkeys((*self.deleted, *other.deleted)))
        # Versions of one arena begin with the same edit, so only those need comparing.
        versions = defaultdict[str, list[Edits]](list)
        for saved in (*self.arenas.values(), *other.arenas.values()):
            versions[saved.edits[0][0]].append(saved.edits)
        deletions = defaultdict[str, list[Edits]](list)
        for edits in filter(None, deleted):
            deletions[edits[0][0]].append(edits)

        arenas, kept, taken = dict[str, SavedArena](), set[Edits](), set[str]()
        for key, saved in (*self.arenas.items(), *other.arenas.items()):
            edits, first = saved.edits, saved.edits[0][0]
            later = (*deletions[first], *(each for each in versions[first] if each != edits))
            if edits not in kept and not any(_includes(each, edits) for each in later):
                name = names.numbered(saved.name, taken, MAX_NAME)
                while key in arenas:
                    key += "+"
                arenas[key] = saved if name == saved.name else replace(saved, name=name)
                kept.add(edits)
                taken.add(name)
        return OwnArenas(arenas, deleted)


OWN_ARENAS = Document("arenas.json", OwnArenas)


def new_key() -> str:
    """Return a new arena's key. It is random, so that two windows never choose the same."""
    return KEY_PREFIX + os.urandom(4).hex()


def keep(store: Store, name: str, cells: bytes) -> str:
    """Save an arena unless it is there already, and return its key. Raise ValueError if full."""
    return store.load(OWN_ARENAS).key_of(cells) or add(store, name, cells)


def add(store: Store, name: str, cells: bytes) -> str:
    if store.load(OWN_ARENAS).is_full:
        raise ValueError(NO_ROOM)
    key, saved = new_key(), SavedArena.of(name, cells)
    store.update(OWN_ARENAS, lambda own: own.holding(key, saved))
    return key
