"""The entries from which all progress is derived. Each has an id, and is never changed.

They are saved in numbered pages, so that adding one costs the same however many there are. A
game's moves are in a page of their own, which is read only when they are wanted.
"""

import gc
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial

from games.core import codec, names
from games.core.record import Record, Result, Setup
from games.core.thinking import Thinking
from games.storage.store import Document, Store

PAGE_SIZE = 50
MOST_MOVES_IN_A_PAGE = 900_000  # In characters. A document may have a million.
SPARE_SPACE = 200_000  # In characters. With less than this left, a browser is nearly full.
PAST_GAME = "game"  # The kind of entry that is listed under Past games.
OLD = "old"  # The fact that marks an entry as coming from saves of an earlier format.
ABANDONED = "abandoned"  # The option that marks a game as lost by starting afresh.
LONG_AGO = "1970-01-01"  # The date given to whatever old saves did not date.
NOBODY = Setup(())


def now() -> str:
    return datetime.now().isoformat(timespec="microseconds")


@dataclass(frozen=True, slots=True)
class Entry:
    """A finished game or attempt, or a note. A note on a game has the id `GAME-ID/NAME`."""

    id: str
    game: str  # Its key in the catalogue.
    kind: str
    when: str  # By the local clock, in ISO 8601.
    setup: Setup = NOBODY
    result: Result | None = field(default=None, metadata=codec.OMIT_IF_EMPTY)
    # What the totals need to know of its moves, which may not be kept for ever.
    facts: dict[str, str] = field(default_factory=dict, metadata=codec.OMIT_IF_EMPTY)
    rules: int = 1

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        for player in self.setup.players:
            if player.name:
                names.check(player.name)

    @property
    def day(self) -> str:
        return self.when[:10]

    @property
    def game_id(self) -> str:
        return self.id.partition("/")[0]

    def outranks(self, other: "Entry") -> bool:
        """Whether this replaces `other`, which has the same id. Every device decides alike."""
        return self != other and self._rank() < other._rank()

    def _rank(self) -> tuple[object, ...]:
        # Lowest wins: old entries (a balance allows for them), then games not abandoned.
        return OLD not in self.facts, ABANDONED in self.setup.options, self.when, codec.dumps(self)


@dataclass(frozen=True)
class _Page:
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class _MovesPage:
    # By id. They are joined by semicolons, since one string loads far faster than a list.
    moves: dict[str, str] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(map(len, self.moves.values()))

    def plus(self, more: dict[str, str]) -> "_MovesPage":
        moves, room = dict(self.moves), MOST_MOVES_IN_A_PAGE - self.size
        for game_id, text in more.items():
            if len(text) <= room:
                moves[game_id], room = text, room - len(text)
        return _MovesPage(moves)


def _page(number: int) -> Document[_Page]:
    return Document(f"results/{number:04}.json", _Page)


def _moves_page(number: int) -> Document[_MovesPage]:
    return Document(f"moves/{number:04}.json", _MovesPage)


class EntryLog:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.entries: dict[str, Entry] = {}  # By id.
        self.changes = 0  # Goes up with each entry that is new here.
        self._page_of: dict[str, int] = {}
        self._sizes_to_come: dict[str, int] = {}  # By id, of the moves that an import will add.
        self._pages: dict[int, _Page] = {}  # As they were when they were last read.
        self._unread: set[int] | None = None  # None until the folder has been listed.

    def documents(self) -> list[Document[_Page] | Document[_MovesPage]]:
        return [*map(_page, self._numbers("results")), *map(_moves_page, self._numbers("moves"))]

    def _numbers(self, folder: str) -> list[int]:
        listed = self.store.backend.names_in(folder)
        found = (re.fullmatch(rf"{folder}/(\d{{4,6}})\.json", name) for name in listed)
        return sorted(int(each[1]) for each in found if each)

    def reading(self) -> Thinking[None]:
        """Read each page that is unread, and whatever another window has added."""
        if self._unread is None:
            try:
                self._unread = set(self._numbers("results"))
            except OSError:  # Reading the first page will fail too, and tell the player why.
                self._read(1)
                return
        for number in sorted(self._unread):
            if number in self._unread:
                self._read(number)
                gc.freeze()  # Entries are never freed, and collecting among thousands is slow.
                yield
        number = self._last_page
        while self._read(number).entries and self._read(number + 1).entries:
            number += 1
            yield

    @property
    def _last_page(self) -> int:
        return max((*self._pages, *(self._unread or ())), default=1)

    def _read(self, number: int) -> _Page:
        page = self.store.load(_page(number))
        if self._unread is not None and self.store.is_readable(_page(number)):
            self._unread.discard(number)
        elif self._unread is not None:
            self._unread.add(number)
        self._take(number, page)
        return page

    def _take(self, number: int, page: _Page) -> None:
        if page.entries and page is not self._pages.get(number):
            self._pages[number] = page
            for entry in filter(self.lacks, page.entries):
                self.entries[entry.id], self._page_of[entry.id] = entry, number
                self.changes += 1

    def lacks(self, entry: Entry) -> bool:
        return entry.id not in self.entries or entry.outranks(self.entries[entry.id])

    def append(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Save as many as fit in one page, and return the rest."""
        number = self._last_page
        if self._is_full(number, self._read(number).entries) or number in (self._unread or ()):
            number += 1
        present, count = self._read(number).entries, 1
        while count < len(entries) and not self._is_full(number, (*present, *entries[:count])):
            count += 1
        more = tuple(entries[:count])
        self._take(
            number, self.store.update(_page(number), lambda page: _Page(page.entries + more))
        )
        return entries[count:]

    def _is_full(self, number: int, entries: Sequence[Entry]) -> bool:
        """Whether a page with these entries should take no more. The last one's moves must fit."""
        if len(entries) >= PAGE_SIZE:
            return True
        to_come = sum(self._sizes_to_come.get(entry.id, 0) for entry in entries)
        return self.store.load(_moves_page(number)).size + to_come > MOST_MOVES_IN_A_PAGE // 2

    def adding(self, entries: Iterable[Entry]) -> Thinking[None]:
        """Save the entries that are new, a page at a time."""
        waiting: Sequence[Entry] = []
        for count, entry in enumerate(entries, 1):
            if self.lacks(entry):
                waiting = [*waiting, entry]
            if len(waiting) >= PAGE_SIZE:
                waiting = self.append(waiting)
            if count % PAGE_SIZE == 0:
                yield
        while waiting:
            waiting = self.append(waiting)

    def is_written(self, entry_id: str) -> bool:
        return self.store.is_written(_page(self._page_of[entry_id]))

    def keep_moves(self, record: Record) -> None:
        if record.moves:
            self._keep(self._page_of[record.id], {record.id: ";".join(record.moves)})

    def _keep(self, number: int, moves: dict[str, str]) -> None:
        self.store.update(_moves_page(number), partial(_MovesPage.plus, more=moves))

    def record_of(self, entry: Entry) -> Record | None:
        """Return the game with its moves, or None if those are not here."""
        moves = self.store.load(_moves_page(self._page_of[entry.id])).moves.get(entry.id)
        if moves is None:
            return None
        return Record(entry.game, entry.id, 0, entry.setup, tuple(moves.split(";")), entry.rules)

    def joining(self, other: "EntryLog") -> Thinking[None]:
        """Add what the other has and this lacks. The newest moves come first, while they fit."""
        for number in list(other._pages):
            theirs = other.store.load(_moves_page(number)).moves
            self._sizes_to_come |= {game_id: len(moves) for game_id, moves in theirs.items()}
            yield
        yield from self.adding(list(other.entries.values()))
        self._sizes_to_come.clear()
        for number in sorted(other._pages, reverse=True):
            by_page = defaultdict[int, dict[str, str]](dict)
            for game_id, moves in other.store.load(_moves_page(number)).moves.items():
                is_theirs = other._page_of.get(game_id) == number
                if is_theirs and self.entries[game_id] == other.entries[game_id]:
                    by_page[self._page_of[game_id]][game_id] = moves
            for our_number, page in by_page.items():
                if not self.store.backend.has_space(2 * SPARE_SPACE):
                    return
                self._keep(our_number, page)
                yield

    @property
    def is_short_of_space(self) -> bool:
        """Whether the saves are nearly full, and forgetting old moves would help."""
        try:
            return not self.store.backend.has_space(SPARE_SPACE) and bool(self._numbers("moves"))
        except OSError:
            return False

    def freeing_space(self) -> Thinking[None]:
        """Forget the moves of the oldest games. Their results stay."""
        numbers = self._numbers("moves")
        ages = {number: page.entries[-1].when for number, page in self._pages.items()}
        for number in sorted(numbers, key=lambda number: ages.get(number, "")):
            if self.store.backend.has_space(3 * SPARE_SPACE):
                break
            self.store.remove(_moves_page(number))
            yield
        self.store.retry()
