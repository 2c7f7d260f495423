"""A session of a real-time game, and its replay. A move is a tick and a seat, as in `120 0`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from games.core.contract import Event, RealTimeRules, State
from games.core.record import Record, Result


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
            self.record = self.record.plus(*(f"{self.ticks} {seat}" for seat in presses))
        self.ticks += 1
        events = self.rules.step(self.state, presses)
        for event in events:
            self.on_event(event)
        if result := self.result:
            self.on_finish(self.record, result)
        return events


def replay(rules: RealTimeRules[State, Event], record: Record) -> Iterator[State]:
    """The state after each tick of a finished game."""
    presses: dict[int, list[int]] = defaultdict(list)
    for move in record.moves:
        tick, seat = map(int, move.split())
        presses[tick].append(seat)
    state, tick = rules.start(record.setup), 0
    while rules.result(state) is None:
        rules.step(state, presses[tick])
        tick += 1
        yield state
