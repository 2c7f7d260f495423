"""What the rules report. Every event is public: both players get the same ones."""

from dataclasses import dataclass
from enum import StrEnum

from games.rps_battle.pieces import Kind


class Reason(StrEnum):
    KING_TAKEN = "king-taken"
    NO_PIECES = "no-pieces"
    SHOWDOWN = "showdown"
    RESIGNED = "resigned"
    AGREED = "agreed"
    NO_MOVES = "no-moves"
    NO_FIGHTS = "no-fights"
    # Only a server ends a game in these ways.
    OUT_OF_TIME = "out-of-time"
    LEFT = "left"
    TOO_LONG = "too-long"


@dataclass(frozen=True)
class Began:
    TAG = "began"
    first: int


@dataclass(frozen=True)
class Moved:
    TAG = "moved"
    seat: int
    origin: int
    target: int


@dataclass(frozen=True)
class Fought:
    """`seat` attacked. With no winner, a tie-breaker follows."""

    TAG = "fought"
    seat: int
    origin: int
    target: int
    attacker: Kind
    defender: Kind
    winner: int | None
    showdown: bool = False


@dataclass(frozen=True)
class PicksShown:
    TAG = "picks-shown"
    picks: tuple[Kind, Kind]  # By seat.
    winner: int | None


@dataclass(frozen=True)
class Skipped:
    TAG = "skipped"
    seat: int


@dataclass(frozen=True)
class DrawDeclined:
    TAG = "draw-declined"
    seat: int


@dataclass(frozen=True)
class GameEnded:
    TAG = "result"
    winner: int | None
    reason: Reason


Event = Began | Moved | Fought | PicksShown | Skipped | DrawDeclined | GameEnded
