"""What a game's rules must offer, so that sessions, saves and replays work for every game."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol, TypeVar

from games.core.record import Record, Result, Setup
from games.core.thinking import Thinking

State = TypeVar("State")
Intent = TypeVar("Intent")
View = TypeVar("View")
Event = TypeVar("Event")
Intent_contra = TypeVar("Intent_contra", contravariant=True)
View_co = TypeVar("View_co", covariant=True)
Event_co = TypeVar("Event_co", covariant=True)

NO_SEAT = -1  # In place of a seat, for someone who only watches.


class RefusalError(ValueError):
    """Something that the rules do not allow. The code is for programs, the message for players."""

    def __init__(self, message: str = "", code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class TurnRules(Protocol[State, Intent_contra, View_co, Event_co]):
    """A game of turns. Its states never change: a move gives a new one."""

    def start(self, setup: Setup) -> State:
        """Raises ValueError for a set-up that makes no sense."""

    def awaited(self, state: State) -> Sequence[int]:
        """The seats that the game is waiting for."""

    def move_for(
        self, state: State, seat: int, intent: Intent_contra, chance: random.Random
    ) -> str:
        """The move that an intent comes to, with what chance gives. May raise RefusalError."""

    def apply(self, state: State, move: str) -> tuple[State, Sequence[Event_co]]:
        """The next state, and what every seat may know of how it came about.

        Raises RefusalError for an illegal move, and ValueError for what is no move at all.
        """

    def view(self, state: State, seat: int) -> View_co:
        """All that this seat may know."""

    def turn_number(self, state: State) -> int:
        """Return a number that rises as play moves on. It seeds chance, so reloading is no help."""

    def result(self, state: State) -> Result | None: ...


class Gesture(StrEnum):
    """What is done with a button, besides pressing it."""

    HOLD = "hold"
    LET_GO = "let-go"
    DROP = "drop"  # The hold has ended through no wish of the player's, as at a pause.


class Signal(NamedTuple):
    seat: int
    gesture: Gesture


Input = int | Signal  # A bare seat is a press of its button.


class RealTimeRules(Protocol[State, Event_co]):
    """A game of ticks. For speed, its state changes in place."""

    def start(self, setup: Setup) -> State: ...

    def step(self, state: State, inputs: Sequence[Input]) -> Sequence[Event_co]:
        """Play one tick, after what the players have done since the last, in order."""

    def result(self, state: State) -> Result | None: ...


@dataclass(frozen=True)
class TurnGame(Generic[State, Intent, View, Event]):
    key: str
    rules: TurnRules[State, Intent, View, Event]
    # Given a seat's view and which computer player it is, chooses that seat's intent.
    think: Callable[[View, str, random.Random], Thinking[Intent]]
    # Raise it when the rules or the computers change, and let `replay` tell old records apart.
    version: int = 1
    # Of its entries. A game's run has rules and unfinished games of its own, under the same key.
    kind: str = "game"

    def new_record(self, setup: Setup, rng: random.Random) -> Record:
        return Record.new(self.key, setup, rng, self.version)

    def replay(self, record: Record) -> State:
        """Raises ValueError if the record is not of a legal game."""
        state = self.rules.start(record.setup)
        for move in record.moves:
            state, _events = self.rules.apply(state, move)
        return state
