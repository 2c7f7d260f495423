"""A room as the journal holds it. Its match's moves are rows of their own."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.core import codec
from games.core.players import Strength
from games.core.record import Setup
from games.online.protocol import CupPhase, Ending, Missed, RoomSettings

PARTNER = -1  # At a Cup's table, a computer that is there only to make up the number.
SEATS_A_TABLE = 10  # In the journal, the second table's seats are numbered from 10, and so on.


@dataclass(frozen=True)
class SavedMember:
    name: str
    token: str
    address: str
    watches: bool = field(default=False, metadata=codec.OMIT_IF_EMPTY)
    unconfirmed: tuple[Missed, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)


@dataclass(frozen=True)
class SavedResults:
    """Those of someone who is in no room, and has not confirmed them."""

    results: tuple[Missed, ...]


@dataclass(frozen=True)
class Stop:
    """Why the server stopped a match, and who lost. If every seat is at fault, nobody wins."""

    ending: Ending
    at_fault: tuple[int, ...]


@dataclass(frozen=True)
class SavedMatch:
    number: int  # Within its room, from 1.
    settings: RoomSettings
    setup: Setup
    tokens: tuple[str, ...]  # By seat. A computer's is empty.
    first_stage: int
    ticks: int = 0  # In a real-time game, up to the end of the last whole round.
    stop: Stop | None = None
    clock: int = field(default=0, metadata=codec.OMIT_IF_EMPTY)  # A Cup's seconds for a move.


@dataclass(frozen=True)
class Entrant:
    name: str
    token: str  # A computer's is empty.


@dataclass(frozen=True)
class PlayedRound:
    event: str  # Its game's key and its own.
    points: tuple[int, ...]  # By entrant.


@dataclass(frozen=True)
class SavedCup:
    number: int
    level: Strength  # Of its computers.
    entrants: tuple[Entrant, ...]
    rounds: tuple[PlayedRound, ...] = ()
    phase: CupPhase = CupPhase.BRIEFING
    event: str = ""  # Of the round that is about to be played, or under way.
    tables: tuple[tuple[int, ...], ...] = ()  # For each match, the entrant in each seat.
    choices: tuple[str, ...] = ()
    chooser: int | None = None
    left: tuple[int, ...] = ()  # Once it is over, the entrants who had gone by then.


@dataclass(frozen=True)
class SavedRoom:
    code: str | None
    settings: RoomSettings
    members: tuple[SavedMember, ...]
    owner: int
    matches_begun: int
    match: SavedMatch | None
    more_matches: tuple[SavedMatch, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)
    cup: SavedCup | None = field(default=None, metadata=codec.OMIT_IF_EMPTY)


class SeatMove(NamedTuple):
    seat: int
    move: str
