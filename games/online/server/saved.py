"""A room as the journal holds it. Its match's moves are rows of their own."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core.record import Setup
from games.online.protocol import Ending, RoomSettings


@dataclass(frozen=True)
class SavedMember:
    name: str
    token: str
    address: str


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


@dataclass(frozen=True)
class SavedRoom:
    code: str | None
    settings: RoomSettings
    members: tuple[SavedMember, ...]
    owner: int
    matches_begun: int
    match: SavedMatch | None


class SeatMove(NamedTuple):
    seat: int
    move: str
