"""What a game adds to its rules to go online. The server and the client know no more than this."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol

from games.core.contract import Event, Intent, RealTimeRules, State, TurnGame, View
from games.core.players import Player, Strength
from games.core.record import Setup
from games.core.session import Update
from games.online.protocol import Ending, Settings


class OnlineGame(ABC):
    key: str
    seats: range
    # What a room's owner may choose. The first value of each is the usual one.
    options: ClassVar[Mapping[str, Sequence[str]]] = {}
    # Public queues for two, by their modes, with the options that each plays.
    queues: ClassVar[Mapping[str, dict[str, str]]] = {}
    most_moves = 20_000  # Far above any real game, but some could otherwise go on for ever.

    def completed(self, options: Mapping[str, str]) -> dict[str, str]:
        """With the usual value of each option that is left out."""
        return {key: options.get(key, values[0]) for key, values in self.options.items()}

    def allows(self, key: str, value: str) -> bool:
        return value in self.options[key]

    def seats_for(self, options: Mapping[str, str]) -> range:
        """For a game in which some options leave fewer seats."""
        return self.seats

    def mode_for(self, options: Mapping[str, str]) -> str | None:
        """The queue that plays with these options, if any."""
        found = (mode for mode, each in self.queues.items() if self.completed(each) == options)
        return next(found, None)

    @property
    def has_computer(self) -> bool:
        return True

    def computer(self, number: int, level: Strength) -> Player:
        """A room's computer players are numbered from 0."""
        return Player(level.robot, level.value)

    def deal(self, players: tuple[Player, ...], settings: Settings, chance: random.Random) -> Setup:
        return Setup(players, settings.options)


class Change(NamedTuple, Generic[State, Event]):
    """How a game stands, and how much of that a player has been told."""

    setup: Setup
    state: State
    moves: Sequence[str]
    moves_told: int
    events: Sequence[Event]  # Those not yet told.
    from_scratch: bool  # The player has just arrived, and may know nothing.


class Follower(Protocol[View, Event]):
    """A client's copy of one seat's view."""

    def take(self, news: object) -> Sequence[Update[View, Event]]:
        """Raises ValueError for nonsense. The first news gives exactly one update."""


class OnlineTurns(OnlineGame, Generic[State, Intent, View, Event]):
    game: TurnGame[State, Intent, View, Event]
    # The computer that plays for whoever drops or runs out of time. With none, they lose.
    stand_in: str | None = None
    move_seconds = 120

    @abstractmethod
    def write_intent(self, intent: Intent) -> str: ...

    @abstractmethod
    def read_intent(self, text: str) -> Intent:
        """Raises ValueError for what is no intent."""

    @abstractmethod
    def news(self, change: Change[State, Event], seat: int) -> object:
        """What to tell a seat, for its follower to read. It must hold no secret."""

    @abstractmethod
    def follower(self, players: tuple[Player, ...], seat: int) -> Follower[View, Event]: ...

    def check(self, intent: Intent, options: Mapping[str, str]) -> None:
        """Raises RefusalError for what the rules allow and the room does not."""

    def is_timeless(self, intent: Intent) -> bool:
        """Whether this means the same at any stage, as resigning does."""
        return False

    def is_offer(self, intent: Intent) -> bool:
        """Whether this asks something of the others, which each may do once a stage."""
        return False

    def moves_on(self, before: State, after: State) -> bool:
        """Whether a move began a new stage, with a new clock."""
        return self.game.rules.stage(after) != self.game.rules.stage(before)

    def on_the_clock(self, state: State) -> Sequence[int]:
        return self.game.rules.awaited(state)

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        """How long a computer lets the screens show these, before its next move."""
        return 0.5

    def stopped(
        self, state: State, at_fault: set[int], ending: Ending
    ) -> tuple[State, Sequence[Event]]:
        """For a game whose state records that the server ended it."""
        return state, ()


class OnlineTicks(OnlineGame, Generic[State, Event]):
    """A real-time game. The server runs it, and each client repeats it from the presses."""

    rules: RealTimeRules[State, Event]

    @abstractmethod
    def ends_round(self, events: Sequence[Event]) -> bool:
        """After a round there is a pause, and a restarted server goes back to that pause."""

    def speed(self, state: State) -> int:
        """The ticks to play in the time of one."""
        return 1


@dataclass(frozen=True)
class MovesNews:
    """The news of a game with no secrets."""

    options: dict[str, str]  # The set-up's.
    moves_before: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class TicksNews:
    """The news of a real-time game. Between two of these, each tick has a message of its own."""

    options: dict[str, str]
    ticks: int  # Played so far.
    moves: tuple[str, ...] | None  # Every press so far, for a player who has just arrived.
    ready: tuple[int, ...]  # Seats.
    milliseconds_to_tick: int | None  # None while people are getting ready.
