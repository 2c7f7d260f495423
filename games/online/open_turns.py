"""Online play for a turn-based game with no secrets: each client is sent the moves to replay."""

from collections.abc import Sequence
from typing import Generic

from games.core import codec
from games.core.contract import Event, Intent, State, TurnGame, View
from games.core.players import Player
from games.core.record import Setup
from games.core.session import Update
from games.online.contract import Change, Follower, MovesNews, OnlineTurns
from games.online.protocol import require


class OpenTurns(OnlineTurns[State, Intent, View, Event]):
    def news(self, change: Change[State, Event], seat: int) -> MovesNews:
        told = 0 if change.from_scratch else change.moves_told
        return MovesNews(change.setup.options, told, tuple(change.moves[told:]))

    def follower(self, players: tuple[Player, ...], seat: int) -> Follower[View, Event]:
        return MovesFollower(self.game, players, seat)

    def so_far(
        self, follower: Follower[View, Event], view: View, players: tuple[Player, ...]
    ) -> tuple[Setup, tuple[str, ...]]:
        assert isinstance(follower, MovesFollower)
        return Setup(players, follower.options), tuple(follower.moves)


class MovesFollower(Generic[State, Intent, View, Event]):
    def __init__(
        self, game: TurnGame[State, Intent, View, Event], players: tuple[Player, ...], seat: int
    ) -> None:
        self._rules, self._players, self._seat = game.rules, players, seat
        self._state: State | None = None
        self.options: dict[str, str] = {}
        self.moves: list[str] = []

    def take(self, news: object) -> list[Update[View, Event]]:
        told = codec.decode(MovesNews, news)
        require(0 <= told.moves_before <= len(self.moves))
        self.options = told.options
        moves = [*self.moves[: told.moves_before], *told.moves]
        # A server that lost power may have lost its last moves too.
        if self._state is None or moves[: len(self.moves)] != self.moves:
            self._state, self.moves = self._rules.start(Setup(self._players, told.options)), []
            self._play(self._state, moves)
            return [Update(self._rules.view(self._state, self._seat))]
        return self._play(self._state, moves[len(self.moves) :])

    def _play(self, state: State, moves: Sequence[str]) -> list[Update[View, Event]]:
        updates = []
        for move in moves:
            state, events = self._rules.apply(state, move)
            updates.append(Update(self._rules.view(state, self._seat), events))
        self._state = state
        self.moves += moves
        return updates
