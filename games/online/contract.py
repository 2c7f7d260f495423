"""What a game adds to its rules to go online. It is all that server and client know of a game."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from games.core.contract import Event, Intent, RealTimeRules, State, TurnGame, View
from games.core.players import Player, Strength
from games.core.record import Setup
from games.core.session import Update
from games.online.protocol import Ending, RoomSettings


class CupEvent(NamedTuple):
    """A short form of a game, for one round of the Cup."""

    key: str
    title: str  # This and the reminder are marked with `N_`.
    reminder: str  # One line, for someone who has never played it.
    options: dict[str, str]
    clock: int  # The seconds for a move or, in real time, the longest wait for everyone to arrive.


class OnlineGame(ABC):
    key: str
    seats: range
    # What a room's owner may choose. The first value of each is its default.
    options: ClassVar[Mapping[str, Sequence[str]]] = {}
    # The public queues for two players: each one's mode, and the options that it plays with.
    queues: ClassVar[Mapping[str, dict[str, str]]] = {}
    cup_events: ClassVar[Sequence[CupEvent]] = ()
    most_moves = 20_000  # Far above any real game, but some could otherwise go on for ever.

    @property
    def version(self) -> int:
        """The version of the game's rules, which its records keep."""
        return 1

    def completed(self, options: Mapping[str, str]) -> dict[str, str]:
        """Return the options with a default for each that is missing."""
        return {key: options.get(key, values[0]) for key, values in self.options.items()}

    def allows(self, key: str, value: str) -> bool:
        return value in self.options[key]

    def seats_for(self, options: Mapping[str, str]) -> range:
        """Return how many may play. Override it if that depends on the options."""
        return self.seats

    def mode_for(self, options: Mapping[str, str]) -> str | None:
        """Return the mode of the queue that plays with these options, if there is one."""
        wanted = self.completed(options)  # A server may be older than one of the options.
        found = (mode for mode, each in self.queues.items() if self.completed(each) == wanted)
        return next(found, None)

    def features_for(self, options: Mapping[str, str]) -> set[str]:
        """Return what a client must know of the protocol's `FEATURES`, to follow such a game."""
        return set()

    @property
    def has_computer(self) -> bool:
        return True

    def computer(self, number: int, level: Strength) -> Player:
        """Return a room's computer player. `number` counts them from 0."""
        return Player(level.robot, level.value)

    def deal(
        self, players: tuple[Player, ...], settings: RoomSettings, chance: random.Random
    ) -> Setup:
        """Return a new game's set-up, with anything that is drawn at random."""
        return Setup(players, settings.options)


class Change(NamedTuple, Generic[State, Event]):
    """A game as it is now, and how much of it the players have already been sent."""

    setup: Setup
    state: State
    moves: Sequence[str]
    moves_told: int
    events: Sequence[Event]  # Only those not yet sent.
    from_scratch: bool  # The player has just arrived, and must be sent the whole game.


class Follower(Protocol[View, Event]):
    """A client's copy of one seat's view."""

    def take(self, news: object) -> Sequence[Update[View, Event]]:
        """Return the updates in this news, exactly one the first time, or raise ValueError."""


class OnlineTurns(OnlineGame, Generic[State, Intent, View, Event]):
    game: TurnGame[State, Intent, View, Event]
    # The computer that plays for someone who has left or is out of time. If None, they lose.
    stand_in: str | None = None
    move_seconds = 120
    # Whether all play each turn together, unseen by each other. A move then raises only its own
    # seat's turn number, and one clock runs until the last of them has finished the turn.
    is_at_once = False

    def played_with(self, options: Mapping[str, str]) -> "OnlineTurns[Any, Intent, View, Event]":
        """Return what runs a match with these options. Override it if they change the rules."""
        return self

    @abstractmethod
    def write_intent(self, intent: Intent) -> str: ...

    @abstractmethod
    def read_intent(self, text: str) -> Intent:
        """Parse what `write_intent` wrote, or raise ValueError."""

    @abstractmethod
    def news(self, change: Change[State, Event], seat: int) -> object:
        """Return what to send to a seat's `Follower`. It must hold nothing hidden from the seat.

        For `NO_SEAT`, which is a watcher's, it must hold only what every player knows.
        """

    @abstractmethod
    def follower(self, players: tuple[Player, ...], seat: int) -> Follower[View, Event]: ...

    @abstractmethod
    def so_far(
        self, follower: Follower[View, Event], view: View, players: tuple[Player, ...]
    ) -> tuple[Setup, tuple[str, ...]]:
        """Return the set-up and the moves of a finished game, from what a client has."""

    @property
    def version(self) -> int:
        return self.game.version

    def check(self, intent: Intent, options: Mapping[str, str]) -> None:
        """Raise RefusalError if the room's options forbid an intent that the rules allow."""

    def may_arrive_late(self, intent: Intent) -> bool:
        """Return whether to accept this intent even if it arrives late, as for resigning."""
        return False

    def is_offer(self, intent: Intent) -> bool:
        """Return whether this is an offer, as of a draw. A player may make one each stage."""
        return False

    def moves_on(self, before: State, after: State) -> bool:
        """Return whether a move raised the turn number, which restarts the clock."""
        return self.game.rules.turn_number(after) != self.game.rules.turn_number(before)

    def on_the_clock(self, state: State) -> Sequence[int]:
        return self.game.rules.awaited(state)

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        """Return how long a computer waits, so that screens can show these events."""
        return 0.5

    def stopped(
        self, state: State, at_fault: set[int], ending: Ending
    ) -> tuple[State, Sequence[Event]]:
        """Return the state and events after the server stops a game. By default none change."""
        return state, ()


class OnlineTicks(OnlineGame, Generic[State, Event]):
    """A real-time game. The server runs it, and each client repeats it from the presses."""

    rules: RealTimeRules[State, Event]

    @abstractmethod
    def ends_round(self, events: Sequence[Event]) -> bool:
        """Return whether these events end a round. A restarted server resumes from there."""

    def speed(self, state: State) -> int:
        """Return how many times faster than usual the game now runs."""
        return 1


@dataclass(frozen=True)
class MovesNews:
    """The news of a game with no secrets."""

    options: dict[str, str]  # The options that the game began with.
    moves_before: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class TicksNews:
    """The news of a real-time game. The ticks themselves are sent as `Tick` messages."""

    options: dict[str, str]
    ticks: int  # Played so far.
    moves: tuple[str, ...] | None  # Every press so far, for a player who has just arrived.
    ready: tuple[int, ...]  # The seats that are ready.
    milliseconds_to_tick: int | None  # None while people are getting ready.
