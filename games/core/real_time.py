"""A session of a real-time game, and its replay. A move is a tick and a seat, as in `120 0`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from games.core.contract import Event, Event_co, RealTimeRules, State
from games.core.record import Record, Result

State_co = TypeVar("State_co", covariant=True)

TICKS_A_SECOND = 15
TICK_SECONDS = 1 / TICKS_A_SECOND


def notation(tick: int, seat: int) -> str:
    return f"{tick} {seat}"


def presses_by_tick(moves: Iterable[str]) -> dict[int, list[int]]:
    """Raises ValueError for what is no move."""
    presses: dict[int, list[int]] = {}
    for move in moves:
        tick, seat = map(int, move.split())
        presses.setdefault(tick, []).append(seat)
    return presses


class Ticking(Protocol[State_co, Event_co]):
    """What a screen needs of a session, whether its game is here or on a server."""

    @property
    def state(self) -> State_co: ...

    @property
    def result(self) -> Result | None: ...

    def step(self, presses: Sequence[int] = ()) -> Sequence[Event_co]: ...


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

    def step(self, presses: Sequence[int] = ()) -> Sequence[Event]:
        if self.result:
            return ()
        if presses:
            self.record = self.record.plus(*(notation(self.ticks, seat) for seat in presses))
        self.ticks += 1
        events = self.rules.step(self.state, presses)
        for event in events:
            self.on_event(event)
        if result := self.result:
            self.on_finish(self.record, result)
        return events

    def catch_up(self, ticks: int) -> None:
        """Play the record's presses again, up to the tick at which the game was interrupted."""
        presses = presses_by_tick(self.record.moves)
        for tick in range(ticks):
            self.rules.step(self.state, presses.get(tick, ()))
        self.ticks = ticks


def replay(rules: RealTimeRules[State, Event], record: Record) -> Iterator[State]:
    """The state after each tick of a finished game."""
    presses = presses_by_tick(record.moves)
    state, tick = rules.start(record.setup), 0
    while rules.result(state) is None:
        rules.step(state, presses.get(tick, ()))
        tick += 1
        yield state
