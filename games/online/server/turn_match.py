"""A game of turns on the server, with the computers that play in it."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from games.core.contract import NO_SEAT, RefusalError
from games.core.thinking import Thinking, advance
from games.online.contract import Change, OnlineTurns
from games.online.protocol import (
    Ending,
    Fault,
    HoldButton,
    MatchState,
    Play,
    PlayerState,
    PressButton,
    RequestError,
    SeatRequest,
)
from games.online.server.limits import Limits
from games.online.server.match import CHANCE, Match
from games.online.server.member import Member
from games.online.server.saved import SavedMatch, SeatMove


class TurnMatch(Match):
    def __init__(
        self,
        game: OnlineTurns[Any, Any, Any, Any],
        saved: SavedMatch,
        members: Iterable[Member],
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        game = game.played_with(saved.settings.options)
        super().__init__(game, saved, members, limits, now)
        self.game, self.rules = game, game.game.rules
        self.state = self.rules.start(saved.setup)
        self._move_seconds = saved.clock or game.move_seconds
        self._notations: list[str] = []
        self._moves_told = 0
        self._events: list[object] = []  # Not yet sent to the players.
        self._stood_in: set[int] = set()
        self._thinking: tuple[int, Thinking[Any]] | None = None
        self._shown_at = 0.0  # When the screens will have shown the last move.
        # By seat. They differ only where all play at once, and `stage` is never below any of them.
        self._stages = dict.fromkeys((NO_SEAT, *range(len(self.players))), self.stage)
        self._moves_this_stage = dict.fromkeys(self._stages, 0)
        self._begin_stage()

    def _begin_stage(self) -> None:
        self._offers: set[int] = set()
        self._too_late: set[int] = set()  # The stand-in finishes their turn even if they return.
        self._restart_clock()

    def _restart_clock(self) -> None:
        self.stage_began = self.now()
        # In a Cup, the first move may be someone's first ever.
        is_opening = self.saved.clock and self.stage == self.saved.first_stage
        self.deadline = self.stage_began + self._move_seconds * (2 if is_opening else 1)

    def replay(self, moves: Sequence[SeatMove]) -> None:
        stop = self.saved.stop
        for seat, move in moves:
            self._apply(seat, move)
            self.started.add(seat)
        if stop and not self.result:
            self.stop(stop.ending, stop.at_fault)
        self.note_told()

    def act(self, seat: int, request: SeatRequest) -> bool:
        if isinstance(request, PressButton | HoldButton):
            raise RequestError(Fault.OUT_OF_PLACE, "This game is played in turns")
        if isinstance(request, Play):
            self._play(seat, request)
            self.started.add(seat)
        elif seat not in self._stood_in:
            return False
        self.note_return(seat)
        return True

    def _play(self, seat: int, request: Play) -> None:
        try:
            intent = self.game.read_intent(request.move)
        except ValueError:
            raise RequestError(Fault.MALFORMED, "That is not a move") from None
        if request.stage != self._stages[seat] and not self.game.may_arrive_late(intent):
            raise RequestError(Fault.ILLEGAL, "The game has moved on")
        is_offer = self.game.is_offer(intent)
        if is_offer and seat in self._offers:
            raise RequestError(Fault.TOO_MANY, "One draw offer a move")
        if self.result:
            raise RequestError(Fault.ILLEGAL, "The game is over")
        try:
            self.game.check(intent, self.saved.settings.options)
            move = self.rules.move_for(self.state, seat, intent, CHANCE)
            if self._moves_this_stage[seat] >= self.limits.moves_a_stage:
                self._require_progress(move)
            self._apply(seat, move)
        except RefusalError as refusal:
            raise RequestError(Fault.ILLEGAL, str(refusal)) from None
        if is_offer:
            self._offers.add(seat)

    def _require_progress(self, move: str) -> None:
        after, _events = self.rules.apply(self.state, move)
        if not (self.game.moves_on(self.state, after) or self.rules.result(after)):
            raise RequestError(Fault.TOO_MANY, "Move the game on first")

    def _apply(self, seat: int, move: str) -> None:
        before = self.state
        self.state, events = self.rules.apply(before, move)
        self.moves.append(SeatMove(seat, move))
        self._notations.append(move)
        self._events += events
        self._thinking = None
        moved_on = self.game.moves_on(before, self.state)
        self.stage += moved_on
        if self._is_within_turn(before):
            self._count_move([seat], moved_on=moved_on)
        else:
            self._count_move(self._stages, moved_on=moved_on)
            self._shown_at = self.now() + self.game.seconds_to_show(events)
            if moved_on:
                self._begin_stage()
        if result := self.rules.result(self.state):
            self.finish(result)
        elif len(self.moves) >= self.most_moves:
            self.stop(Ending.TOO_LONG)

    def _is_within_turn(self, before: object) -> bool:
        """Return whether all play at once, and the last move did not start their next turn."""
        return self.game.is_at_once and {*self.awaited()} <= {*self.game.on_the_clock(before)}

    def _count_move(self, seats: Iterable[int], *, moved_on: bool) -> None:
        for seat in seats:
            self._stages[seat] += moved_on
            self._moves_this_stage[seat] = 0 if moved_on else self._moves_this_stage[seat] + 1

    def stop(self, ending: Ending, at_fault: Iterable[int] | None = None) -> None:
        super().stop(ending, at_fault)
        assert self.saved.stop
        self.state, events = self.game.stopped(self.state, set(self.saved.stop.at_fault), ending)
        self._events += events

    def awaited(self) -> Sequence[int]:
        return self.game.on_the_clock(self.state)

    @property
    def return_seconds(self) -> float:
        """While the game is on, only a player's own clock makes their absence cost anything."""
        return self.limits.return_seconds if self.result else self.limits.room_seconds

    def seconds_to_return(self, seat: int) -> float:
        return self.deadline - self.now() if seat in self.awaited() else self._move_seconds

    def check_time(self) -> bool:
        out, present = self.dropped_out(), self.present
        everyone_is_out = bool(out) and len(out) == len(self.people)
        # Only a connected player can win by another's leaving. If none comes back, nobody wins.
        if everyone_is_out or (out and present and not self.game.stand_in):
            self.stop(Ending.LEFT, out)
        elif self.game.stand_in:
            return self._call_stand_ins()
        elif self.now() >= self.deadline:
            self.stop(Ending.OUT_OF_TIME, self.awaited() if present else self.people)
        return self.result is not None

    def _call_stand_ins(self) -> bool:
        needed = {seat for seat in self.people if seat not in self.seated}
        if self.now() >= self.deadline:
            late = {seat for seat in self.awaited() if seat in self.people}
            needed |= late
            if self.game.is_at_once:
                self._too_late = late
            self.deadline = self.now() + self._move_seconds
        newly_needed = needed - self._stood_in
        self._stood_in |= needed
        return bool(newly_needed)

    def is_stood_in(self, seat: int) -> bool:
        return seat in self._stood_in

    def note_return(self, seat: int) -> None:
        if seat in self._stood_in and not self.result:
            self._stood_in.remove(seat)
            self._thinking = None
            if seat in self.awaited() and not self.game.is_at_once:  # That clock is everyone's.
                self._restart_clock()

    def _computer_in(self, seat: int) -> str | None:
        is_stood_in = seat in self._stood_in or seat in self._too_late
        return self.game.stand_in if is_stood_in else self.players[seat].computer

    @property
    def needs_steps(self) -> bool:
        has_computer = self._stood_in or self._too_late or len(self.people) < len(self.players)
        return bool(has_computer and not self.result and (self.present or not self.people))

    def step(self, think_until: float) -> bool:
        has_moved = self._move_a_computer(think_until)
        while has_moved and self.game.is_at_once and self._move_a_computer(think_until):
            pass  # Nobody sees these moves, so they need no pauses between them.
        return has_moved

    def _move_a_computer(self, think_until: float) -> bool:
        if self.result:
            return False
        self._thinking = self._thinking or self._start_thinking()
        if self._thinking is None:
            return False
        seat, thinking = self._thinking
        seconds = think_until - time.perf_counter()
        if seconds > 0 and (done := advance(thinking, seconds)):
            self._apply(seat, self.rules.move_for(self.state, seat, done.answer, CHANCE))
            return True
        return False

    def _start_thinking(self) -> tuple[int, Thinking[Any]] | None:
        for seat in self.rules.awaited(self.state):
            if (computer := self._computer_in(seat)) and not self._must_pause(seat):
                view, rng = self.rules.view(self.state, seat), random.Random(CHANCE.random())
                return seat, self.game.game.think(view, computer, rng)
        return None

    def _must_pause(self, seat: int) -> bool:
        """Where all play at once only a stand-in pauses, so that its person can take over."""
        if not self.people:  # A Cup's table of computers must keep nobody waiting.
            return False
        return self.now() < self._shown_at and (seat in self.seated or not self.game.is_at_once)

    def state_for(
        self, seat: int, players: tuple[PlayerState, ...], *, from_scratch: bool
    ) -> MatchState:
        state = super().state_for(seat, players, from_scratch=from_scratch)
        return replace(state, stage=self._stages[seat]) if self.game.is_at_once else state

    def news(self, seat: int, *, from_scratch: bool) -> object:
        change = Change(
            self.saved.setup,
            self.state,
            self._notations,
            self._moves_told,
            self._events,
            from_scratch,
        )
        return self.game.news(change, seat)

    def note_told(self) -> None:
        self._moves_told, self._events = len(self.moves), []
