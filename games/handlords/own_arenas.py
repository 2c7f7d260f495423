"""The player's own arenas, finished or not, as they are saved."""

import os
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

from games.core import names
from games.core.language import N_, _
from games.handlords import arena
from games.handlords.arena import HEIGHT, LEGEND, MAX_NAME, WIDTH, Arena, ArenaError
from games.storage.store import Document, Store

MAX_ARENAS = 50
NO_ROOM = N_("There is no room for another arena. Delete one first")
KEY_PREFIX = "own-"  # No built-in arena's name begins so.


@dataclass(frozen=True)
class SavedArena:
    name: str
    rows: tuple[str, ...]  # As in a map file.

    def __post_init__(self) -> None:
        if not (0 < len(self.name) <= MAX_NAME and all(map(names.allows, self.name))):
            raise ValueError("no such name")
        is_whole = [len(row) for row in self.rows] == [WIDTH] * HEIGHT
        if not (is_whole and set("".join(self.rows)) <= set(LEGEND)):
            raise ValueError("not a map")

    @classmethod
    def of(cls, name: str, cells: bytes) -> "SavedArena":
        marks = "".join(LEGEND[cell] for cell in cells)
        return cls(name, tuple(marks[at : at + WIDTH] for at in range(0, len(marks), WIDTH)))

    @property
    def arena(self) -> Arena:
        return _arena_of(self)

    @property
    def is_playable(self) -> bool:
        return _is_playable(self.arena.cells)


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
        return OwnArenas({**self.arenas, key: saved})

    def renamed(self, key: str, name: str) -> "OwnArenas":
        return (
            self.holding(key, replace(self.arenas[key], name=name)) if key in self.arenas else self
        )

    def without(self, key: str) -> "OwnArenas":
        return OwnArenas({each: saved for each, saved in self.arenas.items() if each != key})


OWN_ARENAS = Document("handlords-arenas.json", OwnArenas)


def new_key() -> str:
    """Random, so that two windows never choose the same."""
    return KEY_PREFIX + os.urandom(4).hex()


def keep(store: Store, name: str, cells: bytes) -> str:
    """Gives its key. One that is there already is not kept twice. Raises ValueError if full."""
    return store.load(OWN_ARENAS).key_of(cells) or add(store, name, cells)


def add(store: Store, name: str, cells: bytes) -> str:
    if store.load(OWN_ARENAS).is_full:
        raise ValueError(NO_ROOM)
    key = new_key()
    store.update(OWN_ARENAS, lambda saved: saved.holding(key, SavedArena.of(name, cells)))
    return key
