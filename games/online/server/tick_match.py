"""A real-time game on the server, which runs the ticks and sends everyone the presses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from games.core import codec, real_time
from games.core.contract import Gesture, Input, Signal
from games.core.real_time import TICK_SECONDS
from games.core.record import Result
from games.online.contract import OnlineTicks, TicksNews
from games.online.protocol import (
    Ending,
    Fault,
    HoldButton,
    Play,
    PressButton,
    RequestError,
    SeatRequest,
    Tick,
)
from games.online.server.limits import Limits
from games.online.server.match import Match
from games.online.server.member import Member
from games.online.server.saved import SavedMatch, SeatMove

COUNTDOWN_SECONDS = 3
BETWEEN_ROUNDS_SECONDS = 2 + COUNTDOWN_SECONDS
# After a stall, the server catches up on at most this much time's ticks.
MOST_DELAY_SECONDS = 0.5


@lru_cache(maxsize=16_384)
def _tick_text(number: int, inputs: tuple[Input, ...]) -> str:
    """Most ticks have no input or one press, so a busy server sends the same few many times."""
    presses = tuple(each for each in inputs if isinstance(each, int))
    if len(presses) == len(inputs):
        return codec.dumps(Tick(number, presses))
    return codec.dumps(Tick(number, presses, tuple(map(real_time.write_input, inputs))))


class TickMatch(Match):
    def __init__(
        self,
        game: OnlineTicks[Any, Any],
        saved: SavedMatch,
        members: Iterable[Member],
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        super().__init__(game, saved, members, limits, now)
        self.game, self.state = game, game.rules.start(saved.setup)
        self.deadline = now() + limits.ready_seconds
        self.ticks = 0
        self._ready: set[int] = set()
        self._next_tick_at: float | None = None  # None while people are getting ready.
        self._in_pause = True
        self._inputs: list[Input] = []
        self._lasting_moves = 0

    def replay(self, moves: Sequence[SeatMove]) -> None:
        stop, inputs = self.saved.stop, real_time.inputs_by_tick(move for _seat, move in moves)
        for tick in range(self.saved.ticks):
            self._play_tick(inputs.get(tick, ()))
        if self.ticks:
            self.started.update(self.people)
        if stop and not self.result:
            self.stop(stop.ending, stop.at_fault)

    def act(self, seat: int, request: SeatRequest) -> bool:
        if isinstance(request, Play):
            raise RequestError(Fault.OUT_OF_PLACE, "This game has no turns")
        self.started.add(seat)
        if isinstance(request, PressButton | HoldButton):
            # A press may arrive just after its round has ended. It is ignored, not refused.
            if not self._in_pause:
                self._inputs.append(
                    Signal(seat, request.gesture) if isinstance(request, HoldButton) else seat
                )
            return False
        if self.result or seat not in self.awaited():
            return False
        self._ready.add(seat)
        self.check_time()
        return True

    def note_absence(self, seat: int) -> None:
        if not self._in_pause and self.game.features_for(self.saved.settings.options):
            self._inputs.append(Signal(seat, Gesture.DROP))

    def awaited(self) -> Sequence[int]:
        if self._next_tick_at is not None or self.saved.clock:
            return ()
        return [seat for seat in self.seated if seat not in self._ready]

    def check_time(self) -> bool:
        now, out = self.now(), self.dropped_out()
        one_is_left = len(self.players) - len(out) == 1
        if (out and len(out) == len(self.people)) or (one_is_left and self.present):
            self.stop(Ending.LEFT, out)
        elif self._next_tick_at is not None:
            self.deadline = now + self.limits.ready_seconds
            return False
        elif self._may_begin():
            self._next_tick_at = now + COUNTDOWN_SECONDS
        elif now >= self.deadline:
            self.stop(Ending.CALLED_OFF)
        else:
            return False
        return True

    def _may_begin(self) -> bool:
        """Return whether everyone is ready, or at least two are and have waited long enough."""
        if self.saved.clock:  # A Cup's briefing has already asked.
            is_due = self.now() >= self.stage_began + self.saved.clock
            return len(self.present) == len(self.seated) or (is_due and bool(self.present))
        waited = self.now() >= self.stage_began + self.limits.call_off_seconds
        return {*self.awaited()} <= self.dropped_out() or (waited and len(self._ready) > 1)

    def finish(self, result: Result) -> None:
        super().finish(result)
        self._end_round()

    @property
    def needs_steps(self) -> bool:
        return self._next_tick_at is not None and not self.result

    def step(self, think_until: float) -> bool:
        now = self.now()
        while self._next_tick_at is not None and now >= self._next_tick_at:
            self._in_pause = False
            inputs, self._inputs = self._inputs, []
            tick = _tick_text(self.ticks, tuple(inputs))
            for member in (*self.seated.values(), *self.watchers):
                if member.peer:
                    member.peer.tell(tick)
            self._play_tick(inputs)
            if self._in_pause:
                self._next_tick_at = now + BETWEEN_ROUNDS_SECONDS
                return True
            due = self._next_tick_at + TICK_SECONDS / self.game.speed(self.state)
            self._next_tick_at = max(due, now - MOST_DELAY_SECONDS)
        return False

    def _play_tick(self, inputs: Sequence[Input]) -> None:
        self.moves += (
            SeatMove(real_time.seat_of(each), real_time.notation(self.ticks, each))
            for each in inputs
        )
        self.ticks += 1
        events = self.game.rules.step(self.state, inputs)
        if result := self.game.rules.result(self.state):
            self.finish(result)
        elif len(self.moves) >= self.most_moves:
            self.stop(Ending.TOO_LONG)
        elif self.game.ends_round(events):
            self._end_round()

    def _end_round(self) -> None:
        self._in_pause, self._lasting_moves = True, len(self.moves)
        self.saved = replace(self.saved, ticks=self.ticks)

    @property
    def lasting_moves(self) -> int:
        return self._lasting_moves

    def news(self, seat: int, *, from_scratch: bool) -> TicksNews:
        wait = None
        if self._next_tick_at is not None:
            wait = max(round(1000 * (self._next_tick_at - self.now())), 0)
        moves = tuple(move for _seat, move in self.moves) if from_scratch else None
        ready = tuple(sorted(self._ready))
        return TicksNews(self.saved.setup.options, self.ticks, moves, ready, wait)
