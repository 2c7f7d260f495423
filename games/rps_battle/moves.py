"""What a player can do, and its text form."""

import re
from dataclasses import dataclass
from enum import StrEnum

from games.core.contract import RefusalError
from games.rps_battle.pieces import Kind


class IllegalMoveError(RefusalError):
    """A move that the rules refuse. The message is for the player."""


@dataclass(frozen=True)
class Arrange:
    TAG = "arrange"
    kinds: tuple[Kind, ...]  # In the order of `Mode.home`.


@dataclass(frozen=True)
class Step:
    TAG = "step"
    origin: int
    target: int


@dataclass(frozen=True)
class Pick:
    TAG = "pick"
    kind: Kind


class Say(StrEnum):
    RESIGN = "resign"
    OFFER_DRAW = "offer-draw"
    ACCEPT_DRAW = "accept-draw"
    DECLINE_DRAW = "decline-draw"


Move = Arrange | Step | Pick | Say


def words(move: Move) -> str:
    match move:
        case Arrange(kinds):
            return f"arrange {''.join(kinds)}"
        case Step(origin, target):
            return f"step {origin} {target}"
        case Pick(kind):
            return f"pick {kind}"
    return str(move)


def from_words(text: str) -> Move:
    """The move that `words` wrote. Raises ValueError for anything else."""
    match text.split():
        case ["arrange", kinds]:
            return Arrange(tuple(map(Kind, kinds)))
        case ["step", origin, target]:
            return Step(int(origin), int(target))
        case ["pick", kind]:
            return Pick(Kind(kind))
    return Say(text)


def notation(seat: int, move: Move) -> str:
    return f"{seat} {words(move)}"


def parse(text: str) -> tuple[int, Move]:
    """The seat and move that `notation` wrote. Raises ValueError for anything else."""
    if not re.match("[01] ", text):
        raise ValueError(f"{text!r} names no seat")
    return int(text[0]), from_words(text[2:])
