"""Skirmishes: two to four seats, over as many rounds as it takes for one to win a majority."""

import random
import re
from dataclasses import dataclass, field, replace

from games.core import codec
from games.handlords import arena
from games.handlords.arena import MAX_SEATS, Arena
from games.handlords.match import Occupant, Round
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI
from games.storage.store import Document

PERSON, NOBODY = "person", "nobody"
SEATS: dict[str, Occupant] = {
    PERSON: None,
    "albert": ALBERT,
    "beatrix": BEATRIX,
    "chloe": CHLOE,
    "dimitri": DIMITRI,
}
ANY_ARENA = "any"
LENGTHS = (1, 3, 5)
# Narrow fronts can hold for ever, so a round has a limit.
ROUND_TICKS = 90 * 15


@dataclass(frozen=True)
class Lineup:
    seats: tuple[str, ...] = (PERSON, "albert", "beatrix", "dimitri")
    arena: str = ANY_ARENA  # A map's file name. One that is no longer there means any.
    best_of: int = 3
    # The key or pad that each person chose, by its name.
    buttons: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)

    def __post_init__(self) -> None:
        known = {*self.seats[:2]} <= {*SEATS} and {*self.seats} <= {*SEATS, NOBODY}
        if len(self.seats) != MAX_SEATS or not known or self.best_of not in LENGTHS:
            raise ValueError("no such seat or length")
        if not all(re.fullmatch("[ -~À-Þ←→↑↓]{1,6}", button) for button in self.buttons):
            raise ValueError("no such button")

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    def with_seat(self, at: int, who: str) -> "Lineup":
        return replace(self, seats=(*self.seats[:at], who, *self.seats[at + 1 :]))

    def taken(self, room: int = MAX_SEATS) -> list[int]:
        """The places in `seats` of those who play, in an arena with this many starts."""
        return [at for at, who in enumerate(self.seats) if who != NOBODY][:room]


LINEUP = Document("handlords-skirmish.json", Lineup)


_ARENA_NAMES = sorted(path.stem for path in (arena.MAPS / "skirmish").glob("*.txt"))


def arena_names() -> list[str]:
    return list(_ARENA_NAMES)


def named_arena(name: str) -> Arena:
    return arena.built_in(f"skirmish/{name}")


def round_winner(match: Round) -> int | None:
    """The last one standing or, once time is up, whoever alone holds the most."""
    if match.winner is not None or match.ticks_played < ROUND_TICKS:
        return match.winner
    held = match.territory()
    return held.index(max(held)) if held.count(max(held)) == 1 else None


def draw_starts(seats: int, rng: random.Random) -> list[int]:
    """Return the seat for each start. Three players draw lots, as their corners are unequal."""
    return rng.sample(range(seats), seats) if seats == 3 else list(range(seats))


def with_starts(chosen: Arena, starts: list[int]) -> Arena:
    table = bytes.maketrans(bytes(range(len(starts))), bytes(starts))
    return replace(chosen, cells=chosen.cells.translate(table))
