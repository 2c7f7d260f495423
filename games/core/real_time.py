"""A session of a real-time game, and its replay.

A move is a tick and an input: `120 0` for a press of seat 0's button, or `124 0 hold`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from games.core.contract import Event, Event_co, Gesture, Input, RealTimeRules, Signal, State
from games.core.record import Record, Result

State_co = TypeVar("State_co", covariant=True)

TICKS_A_SECOND = 15
TICK_SECONDS = 1 / TICKS_A_SECOND


def seat_of(given: Input) -> int:
    return given if isinstance(given, int) else given.seat


def write_input(given: Input) -> str:
    return str(given) if isinstance(given, int) else f"{given.seat} {given.gesture}"


def read_input(words: str) -> Input:
    seat, _space, gesture = words.partition(" ")
    return Signal(int(seat), Gesture(gesture)) if gesture else int(seat)


def notation(tick: int, given: Input) -> str:
    return f"{tick} {write_input(given)}"


def inputs_by_tick(moves: Iterable[str]) -> dict[int, list[Input]]:
    """Raises ValueError for what is no move."""
    inputs: dict[int, list[Input]] = {}
    for move in moves:
        tick, _space, given = move.partition(" ")
        inputs.setdefault(int(tick), []).append(read_input(given))
    return inputs


class Ticking(Protocol[State_co, Event_co]):
    """What a screen needs of a session, whether its game is here or on a server."""

    @property
    def state(self) -> State_co: ...

    @property
    def result(self) -> Result | None: ...

    def step(self, inputs: Sequence[Input] = ()) -> Sequence[Event_co]: ...


class RealTimeSession(Generic[State, Event]):
    def __init__(self, rules: RealTimeRules[State, Event], record: Record) -> None:
        self.rules, self.record = rules, record
        self.state = rules.start(record.setup)
        self.ticks = 0
        # For whatever saves progress on the way, and the record at the end.
        self.on_event: Callable[[Event], None] = lambda event: None
        self.on_finish: Callable[[Record, Result], None] = lambda record, result: None

    @property
    def result(self) -> Result | None:
        return self.rules.result(self.state)

    def step(self, inputs: Sequence[Input] = ()) -> Sequence[Event]:
        if self.result:
            return ()
        if inputs:
            self.record = self.record.plus(*(notation(self.ticks, each) for each in inputs))
        self.ticks += 1
        events = self.rules.step(self.state, inputs)
        for event in events:
            self.on_event(event)
        if result := self.result:
            self.on_finish(self.record, result)
        return events

    def catch_up(self, ticks: int) -> None:
        """Play the record's inputs again, up to the tick at which the game was interrupted."""
        inputs = inputs_by_tick(self.record.moves)
        for tick in range(ticks):
            self.rules.step(self.state, inputs.get(tick, ()))
        self.ticks = ticks


def replay(rules: RealTimeRules[State, Event], record: Record) -> Iterator[State]:
    """The state after each tick of a finished game."""
    inputs = inputs_by_tick(record.moves)
    state, tick = rules.start(record.setup), 0
    while rules.result(state) is None:
        rules.step(state, inputs.get(tick, ()))
        tick += 1
        yield state
