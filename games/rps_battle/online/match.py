"""Two players' games on the server: the rules, the clocks, and who is told what.

There are no timers, only times that `tick` compares, so none can outlive its game.
"""

import logging
import math
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from games.rps_battle import moves
from games.rps_battle.events import Reason
from games.rps_battle.moves import Say
from games.rps_battle.online import wire
from games.rps_battle.online.limits import Limits
from games.rps_battle.online.protocol import (
    Emoted,
    Fault,
    Phrase,
    Play,
    Presence,
    RefusalError,
    Reply,
    State,
)
from games.rps_battle.pieces import Mode
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of

log = logging.getLogger("mano-a-mano")


class Peer(Protocol):
    """A connection, as the lobby sees it. Neither call waits, or calls back."""

    @property
    def address(self) -> str: ...

    @property
    def is_open(self) -> bool: ...

    def tell(self, reply: Reply) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(eq=False, slots=True)
class Visitor:
    name: str
    token: str
    peer: Peer | None
    match: "Match | None" = None
    back_by: float = math.inf
    events_told: int = 0
    next_emote: float = 0
    offered_draw_at: int = -1

    def tell(self, reply: Reply) -> None:
        if self.peer:
            self.peer.tell(reply)


class Match:
    def __init__(
        self,
        number: int,
        mode: Mode,
        players: list[Visitor],
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        self.number, self.mode, self.limits, self.now = number, mode, limits, now
        self.names = players[0].name, players[1].name
        self.seated = dict(enumerate(players))
        self.games_begun = 0
        # Counts the times that play has moved on, so that a late or repeated move can be told.
        self.stage = 0
        self._dropped_out: set[int] = set()
        for player in players:
            player.match = self
        self._begin()

    def _begin(self) -> None:
        self.game = Game.new(self.mode, secrets.randbelow(2))
        self.games_begun += 1
        self.wants_rematch: set[int] = set()
        for player in self.seated.values():
            player.events_told = 0
        log.info("match %d began: %s, %a against %a", self.number, self.mode.key, *self.names)
        self._next_stage()
        self.tell_all()

    def _next_stage(self) -> None:
        self.stage += 1
        self.deadline = self.now() + self.limits.move_seconds

    def _seat_of(self, player: Visitor) -> int:
        return 1 if self.seated.get(1) is player else 0

    def play(self, player: Visitor, request: Play) -> None:
        try:
            move = moves.from_words(request.move)
        except ValueError:
            raise RefusalError(Fault.MALFORMED, "That is not a move") from None
        if move is not Say.RESIGN and request.stage != self.stage:
            raise RefusalError(Fault.ILLEGAL, "The game has moved on")
        if move is Say.OFFER_DRAW and player.offered_draw_at == self.stage:
            raise RefusalError(Fault.TOO_MANY, "One draw offer a move")
        try:
            game = self.game.after(self._seat_of(player), move)
        except moves.IllegalMoveError as refusal:
            raise RefusalError(Fault.ILLEGAL, str(refusal)) from None
        if move is Say.OFFER_DRAW:
            player.offered_draw_at = self.stage
        elif not isinstance(move, Say) and len(game.events) > len(self.game.events):
            self._next_stage()
        if len(game.log) >= self.limits.moves_a_game and not game.result:
            game = game.called_off({0, 1}, Reason.TOO_LONG)
        self._become(game)

    def _become(self, game: Game) -> None:
        self.game = game
        if result := game.result:
            self.deadline = self.now() + self.limits.rematch_seconds
            winner = "nobody" if result.winner is None else ascii(self.names[result.winner])
            log.info("match %d ended: %s won, %s", self.number, winner, result.reason)
        self.tell_all()

    def emote(self, player: Visitor, phrase: Phrase) -> None:
        if self.now() < player.next_emote:
            raise RefusalError(Fault.TOO_MANY, "Wait a moment before saying more")
        player.next_emote = self.now() + self.limits.emote_seconds
        for each in self.seated.values():
            each.tell(Emoted(self._seat_of(player), phrase))

    def ask_for_rematch(self, player: Visitor) -> None:
        seat = self._seat_of(player)
        if not self.game.result or seat in self.wants_rematch or len(self.seated) < 2:
            raise RefusalError(Fault.OUT_OF_PLACE, "A rematch cannot be asked for now")
        self.wants_rematch.add(seat)
        if len(self.wants_rematch) == 2:
            self._begin()
        else:
            self.tell_all()

    def note_presence(self, player: Visitor) -> None:
        """A player has dropped or come back. No rematch may begin without them."""
        player.events_told = 0
        self.wants_rematch.discard(self._seat_of(player))
        self.tell_all()

    def unseat(self, player: Visitor) -> None:
        seat = self._seat_of(player)
        del self.seated[seat]
        player.match = None
        self.wants_rematch.clear()
        self._dropped_out.add(seat)
        if not self._end_if_due():
            self.tell_all()

    def tick(self, now: float) -> None:
        if self._dropped_out or now >= self.deadline:
            self._end_if_due()

    def _end_if_due(self) -> bool:
        if self.game.result:
            return False
        present = [seat for seat, player in self.seated.items() if player.peer]
        # To win because the other left, a player must be here. If neither comes back, it is a draw.
        if self._dropped_out and (present or not self.seated):
            self._become(self.game.called_off(self._dropped_out, Reason.LEFT))
        elif self.now() >= self.deadline:
            late = set(filter(self.game.awaits, (0, 1))) if present else {0, 1}
            self._become(self.game.called_off(late, Reason.OUT_OF_TIME))
        return self.game.result is not None

    def tell_all(self) -> None:
        for seat, player in self.seated.items():
            if player.peer:
                player.tell(self._state(seat, player.events_told))
                player.events_told = len(self.game.events)

    def _state(self, seat: int, events_before: int) -> State:
        other, now = self.seated.get(1 - seat), self.now()
        away = other is not None and other.peer is None
        return State(
            **wire.fields_of(view_of(self.game, seat), events_before),
            names=self.names,
            game=self.games_begun,
            stage=self.stage,
            seconds_left=max(round(self.deadline - now), 0),
            opponent=Presence.AWAY if away else Presence.HERE if other else Presence.GONE,
            seconds_to_return=max(round(other.back_by - now), 0) if other and away else 0,
            wants_rematch=(0 in self.wants_rematch, 1 in self.wants_rematch),
        )
