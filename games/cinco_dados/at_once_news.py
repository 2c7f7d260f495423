"""What a seat is told of a game that is played at once, and how its client follows that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.cinco_dados.at_once import AT_ONCE_GAME, LUCK, AtOnce, RoundMoves, play
from games.cinco_dados.contract import Event, Position, Revealed
from games.core import codec
from games.core.contract import NO_SEAT
from games.core.players import Player
from games.core.record import Setup
from games.core.session import Update
from games.online.contract import Change
from games.online.protocol import require

_RULES = AT_ONCE_GAME.rules


@dataclass(frozen=True)
class RoundsNews:
    options: dict[str, str]  # Those that the game began with, but for its luck.
    rounds_before: int
    rounds: tuple[RoundMoves, ...]  # Finished ones.
    own_moves: tuple[str, ...]  # All of this seat's, in the round under way.
    playing: tuple[int, ...]  # The seats that have yet to score in it.


def news_for(change: Change[AtOnce, Event], seat: int) -> RoundsNews:
    state = change.state
    untold = sum(isinstance(event, Revealed) for event in change.events)
    told = 0 if change.from_scratch else len(state.finished) - untold
    options = {key: value for key, value in change.setup.options.items() if key != LUCK}
    own_moves = () if seat == NO_SEAT else state.turns[seat].moves
    return RoundsNews(options, told, state.finished[told:], own_moves, state.playing)


class RoundsFollower:
    """Gives an update for each of its own seat's moves, and one for each round's reveal."""

    def __init__(self, players: tuple[Player, ...], seat: int) -> None:
        self._players, self._seat = players, seat
        self._state: AtOnce | None = None
        self._moves: list[tuple[int, str]] = []  # With their seats, in the order played here.
        self.options: dict[str, str] = {}
        self.playing: tuple[int, ...] = ()

    @property
    def _finished(self) -> tuple[RoundMoves, ...]:
        return self._state.finished if self._state else ()

    def moves_one_by_one(self) -> tuple[str, ...]:
        """Return the finished rounds as the moves of a usual game with the same dice and boxes."""
        return tuple(move for turns in self._finished for turn in turns for move in turn)

    def take(self, news: object) -> list[Update[Position, Event]]:
        told = codec.decode(RoundsNews, news)
        require(0 <= told.rounds_before <= len(self._finished))
        require(all(seat in range(len(self._players)) for seat in told.playing))
        rounds = (*self._finished[: told.rounds_before], *told.rounds)
        moves = [*self._own_first(rounds), *((self._seat, move) for move in told.own_moves)]
        # A server that lost power may have lost its last moves too.
        if self._state is None or moves[: len(self._moves)] != self._moves:
            state, _past = self._play(_RULES.start(Setup(self._players, told.options)), moves)
            updates = [Update[Position, Event](_RULES.view(state, self._seat))]
        else:
            state, updates = self._play(self._state, moves[len(self._moves) :])
        require(state.finished == rounds)
        self._state, self._moves = state, moves
        self.options, self.playing = told.options, told.playing
        return updates

    def _own_first(self, rounds: Sequence[RoundMoves]) -> Iterator[tuple[int, str]]:
        """This is the order in which the seat learns of moves, so news only adds to its end."""
        for turns in rounds:
            for seat in sorted(range(len(turns)), key=lambda seat: seat != self._seat):
                yield from ((seat, move) for move in turns[seat])

    def _play(
        self, state: AtOnce, moves: Sequence[tuple[int, str]]
    ) -> tuple[AtOnce, list[Update[Position, Event]]]:
        updates: list[Update[Position, Event]] = []
        for seat, move in moves:
            state, events, revealed = play(state, seat, move)
            if seat == self._seat:
                updates.append(Update(_RULES.view(state, seat), events))
            if revealed:
                updates.append(Update(_RULES.view(state, self._seat), [revealed]))
        return state, updates
