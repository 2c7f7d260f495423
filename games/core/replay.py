"""A turn-based game played again from its record, forwards or backwards."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Generic

from games.core.contract import Event, Intent, State, TurnGame, View
from games.core.record import Record

CHECKPOINT_EVERY = 32


class Replay(Generic[State, Intent, View, Event]):
    """Its positions are those after each move that showed something."""

    def __init__(self, game: TurnGame[State, Intent, View, Event], record: Record) -> None:
        """Raises ValueError if the record is not of a legal game."""
        self.game, self.record = game, record
        self._moves_made: list[int] = []  # By position.
        self._checkpoints: list[State] = []  # Keeping every state of a long game takes too much.
        state = game.rules.start(record.setup)
        for number, move in enumerate(record.moves):
            if number % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(state)
            state, events = game.rules.apply(state, move)
            if events:
                self._moves_made.append(number + 1)
        if not self._moves_made:
            raise ValueError("nothing happened")

    def __len__(self) -> int:
        return len(self._moves_made)

    def position_after(self, moves: int) -> int:
        """Return the latest position that this many of the record's moves reach."""
        return max(bisect_right(self._moves_made, moves) - 1, 0)

    def at(self, position: int) -> tuple[State, Sequence[Event]]:
        """A position's state, and the events that led to it."""
        moves_made = self._moves_made[position]
        checkpoint = (moves_made - 1) // CHECKPOINT_EVERY
        state = self._checkpoints[checkpoint]
        events: Sequence[Event] = ()
        for move in self.record.moves[checkpoint * CHECKPOINT_EVERY : moves_made]:
            state, events = self.game.rules.apply(state, move)
        return state, events
