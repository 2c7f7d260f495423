"""One game on the server: who sits where, its clock and its end, whatever kind of game it is.

Deadlines are compared with the clock. There are no timers, which could fire after the game ended.
"""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from games.core.contract import NO_SEAT
from games.core.record import Result
from games.online.contract import OnlineGame
from games.online.protocol import (
    Ending,
    Fault,
    MatchState,
    PlayerState,
    Presence,
    RequestError,
    SeatRequest,
)
from games.online.server.limits import Limits
from games.online.server.member import Member
from games.online.server.saved import SavedMatch, SeatMove, Stop

# Never seeded, so that no run of dice can tell a client the next.
CHANCE = random.SystemRandom()


class Match(ABC):
    def __init__(
        self,
        game: OnlineGame,
        saved: SavedMatch,
        members: Iterable[Member],
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        self.saved, self.limits, self.now = saved, limits, now
        self.players, self.people = saved.setup.players, saved.setup.people
        self.most_moves = game.most_moves
        # The people who have not left, by seat.
        self.seated = {
            saved.tokens.index(member.token): member
            for member in members
            if member.token in saved.tokens
        }
        self.watchers: Sequence[Member] = ()  # The room keeps this up to date.
        self.moves: list[SeatMove] = []
        self.stage = saved.first_stage
        self.began = self.ended_at = self.stage_began = self.deadline = now()
        self.result: Result | None = None
        self.started: set[int] = set()  # The seats that have done anything yet.
        self.wants_rematch: set[int] = set()

    @abstractmethod
    def replay(self, moves: Sequence[SeatMove]) -> None:
        """Play the journal's moves again. Raise ValueError if one is illegal."""

    @abstractmethod
    def act(self, seat: int, request: SeatRequest) -> bool:
        """Carry out a request, and return whether there is news. A refusal is a RequestError."""

    @abstractmethod
    def check_time(self) -> bool:
        """Act on any absence or clock that has run out. Return whether there was one."""

    @abstractmethod
    def step(self, think_until: float) -> bool:
        """Do what needs no person, such as a computer's move. Return whether there is news."""

    @property
    @abstractmethod
    def needs_steps(self) -> bool: ...

    @abstractmethod
    def awaited(self) -> Sequence[int]:
        """Return the seats that the clock is running for."""

    @abstractmethod
    def news(self, seat: int, *, from_scratch: bool) -> object: ...

    def note_told(self) -> None:  # noqa: B027
        """Called once the news has been sent to every connected player."""

    def note_absence(self, seat: int) -> None:  # noqa: B027
        """Called when a player's connection ends."""

    def note_return(self, seat: int) -> None:  # noqa: B027
        """Called when a player who was away comes back."""

    def is_stood_in(self, seat: int) -> bool:
        """Return whether a computer is playing in place of this seat's person."""
        return False

    @property
    def lasting_moves(self) -> int:
        """How many of the moves belong in the journal."""
        return len(self.moves)

    @property
    def return_seconds(self) -> float:
        """How long a player may be away before their seat is given up."""
        return self.limits.return_seconds

    def seconds_to_return(self, seat: int) -> float:
        """Return how much longer a player who is away may stay away at no cost."""
        return self.seated[seat].away_since + self.return_seconds - self.now()

    @property
    def present(self) -> list[int]:
        return [seat for seat, member in self.seated.items() if member.peer]

    def dropped_out(self) -> set[int]:
        """Return the seats of those who have left, or have been away for too long."""
        too_long_ago = self.now() - self.return_seconds
        return {
            seat
            for seat in self.people
            if seat not in self.seated or self.seated[seat].away_since <= too_long_ago
        }

    def is_lost_by(self, seat: int) -> bool:
        """Return whether a player who has been away too long has lost the game by it."""
        if self.result is None:
            return bool(self.present)
        return bool(self.saved.stop and self.result.winners) and seat not in self.result.winners

    def seat_of(self, member: Member) -> int | None:
        return next((seat for seat, each in self.seated.items() if each is member), None)

    def reseat(self, seat: int, member: Member) -> None:
        tokens = list(self.saved.tokens)
        tokens[seat], self.seated[seat] = member.token, member
        self.saved = replace(self.saved, tokens=tuple(tokens))
        self.note_return(seat)

    def _without_leavers(self, result: Result) -> Result:
        """Someone who has left does not win, however well their army or stand-in has done."""
        stayed = [
            seat
            for seat, player in enumerate(self.players)
            if player.computer or seat in self.seated
        ]
        if {*result.winners} <= {*stayed} or not (stayed and result.scores):
            return result
        best = max(result.scores[seat] for seat in stayed)
        return replace(
            result, winners=tuple(seat for seat in stayed if result.scores[seat] == best)
        )

    def finish(self, result: Result) -> None:
        self.result = self._without_leavers(result)
        self.ended_at = self.now()
        self.deadline = self.ended_at + self.limits.rematch_seconds

    def stop(self, ending: Ending, at_fault: Iterable[int] | None = None) -> None:
        """End the match early. The seats not `at_fault` win; if it is None, nobody does."""
        seats = range(len(self.players))
        losers = tuple(sorted(seats if at_fault is None else at_fault))
        self.saved = replace(self.saved, stop=Stop(ending, losers))
        self.finish(Result(tuple(seat for seat in seats if seat not in losers)))

    @property
    def outcome(self) -> str:
        """Who won and how, for the log."""
        winners = self.result.winners if self.result else ()
        who = " and ".join(ascii(self.players[seat].name) for seat in winners)
        how = self.saved.stop.ending if self.saved.stop else "by the rules"
        return f"{who or 'nobody'} won, {how}"

    def seconds_to_call_off(self, seat: int) -> float | None:
        """Return the wait until this seat may call off a game whose rivals have not started."""
        rivals = set(self.people) - {seat}
        if self.result or self.saved.clock or rivals & self.started:
            return None
        if any(map(self.is_stood_in, rivals)):
            since = self.began
        elif rivals.intersection(self.awaited()):
            since = self.stage_began
        else:
            return None
        return max(since + self.limits.call_off_seconds - self.now(), 0)

    def call_off(self, seat: int) -> None:
        if self.seconds_to_call_off(seat) != 0:
            raise RequestError(Fault.OUT_OF_PLACE, "The game cannot be called off now")
        self.stop(Ending.CALLED_OFF)

    def player_states(self) -> tuple[PlayerState, ...]:
        states = []
        for seat, player in enumerate(self.players):
            presence, seconds = Presence.HERE if player.computer else Presence.GONE, 0
            if member := self.seated.get(seat):
                presence = member.presence
                if member.peer is None:
                    seconds = max(round(self.seconds_to_return(seat)), 0)
            stood_in, again = self.is_stood_in(seat), seat in self.wants_rematch
            states.append(
                PlayerState(player.name, player.computer, presence, seconds, stood_in, again)
            )
        return tuple(states)

    def state_for(
        self, seat: int, players: tuple[PlayerState, ...], *, from_scratch: bool
    ) -> MatchState:
        is_watcher = seat == NO_SEAT
        saved, call_off = self.saved, None if is_watcher else self.seconds_to_call_off(seat)
        return MatchState(
            number=saved.number,
            settings=saved.settings,
            seat=None if is_watcher else seat,
            players=players,
            stage=self.stage,
            your_turn=not self.result and seat in self.awaited(),
            seconds_left=max(round(self.deadline - self.now()), 0),
            seconds_to_call_off=None if call_off is None else math.ceil(call_off),
            result=self.result,
            ending=saved.stop.ending if saved.stop else None,
            news=self.news(seat, from_scratch=from_scratch),
        )
