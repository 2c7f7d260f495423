"""Ways to join two devices' saves, such that doing it again changes nothing."""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from games.storage.slot import MAX_FINISHED, MAX_OTHERS
from games.storage.store import Document

T = TypeVar("T")
Counts = dict[str, int]


class Origins(NamedTuple):
    """The ids of the two devices."""

    ours: str
    theirs: str


class Carried(NamedTuple):
    """A document that an export carries, and how ours and theirs become one."""

    document: Document[Any]
    merge: Callable[[Any, Any, Origins], Any]


class Ledger(NamedTuple):
    """Totals, and how much of them each other device played."""

    totals: Counts
    imported: dict[str, Counts]

    def shares(self, own_id: str) -> dict[str, Counter[str]]:
        others = {origin: Counter(counts) for origin, counts in self.imported.items()}
        return {**others, own_id: Counter(self.totals) - sum(others.values(), Counter())}


def add_up(ours: Ledger, theirs: Ledger, origins: Origins) -> Ledger:
    """Each device's share only grows, so the larger of two reports of it is the newer."""
    shares = ours.shares(origins.ours)
    for origin, counts in theirs.shares(origins.theirs).items():
        shares[origin] = shares.get(origin, Counter()) | counts
    imported = {
        each: dict(counts) for each, counts in shares.items() if counts and each != origins.ours
    }
    return Ledger(dict(sum(shares.values(), Counter())), imported)


def slots(ours: T, theirs: T, renamed: Callable[[Any, str], Any]) -> T:
    """Ours, with their unfinished games too. One that both have played on becomes two."""
    mine: Any = ours
    other: Any = theirs
    finished = tuple(dict.fromkeys((*other.finished, *mine.finished)))
    games: dict[str, Any] = {}
    for game in filter(None, (mine.game, *mine.others, other.game, *other.others)):
        known = games.get(game.id)
        if known and game.moves[: len(known.moves)] != known.moves[: len(game.moves)]:
            game = renamed(game, f"{zlib.crc32(repr((game.id, game.moves)).encode()):08x}")
            known = games.get(game.id)
        if game.id not in finished and (known is None or len(game.moves) > len(known.moves)):
            games[game.id] = game
    first, *rest = list(games.values()) or [None]
    if not set(other.finished) - set(mine.finished):
        finished = mine.finished
    merged: T = replace(
        mine, game=first, others=tuple(rest[:MAX_OTHERS]), finished=finished[-MAX_FINISHED:]
    )
    return merged
