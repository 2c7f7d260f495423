"""A session owns a game in play. Screens send it intents, and get views and events back."""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from games.core.contract import Event, Intent, State, TurnGame, View
from games.core.record import Record, Result
from games.core.thinking import Thinking, advance

Intent_contra = TypeVar("Intent_contra", contravariant=True)

THINKING_SECONDS_PER_FRAME = 0.025


@dataclass(frozen=True)
class Update(Generic[View, Event]):
    """What one move did, and how things stand after it."""

    view: View
    events: Sequence[Event] = ()


class Session(Protocol[Intent_contra, View, Event]):
    """A screen cannot tell whether the other players are here or far away."""

    @property
    def seats(self) -> Sequence[int]:
        """The seats that this device's screen may show."""

    def poll(self) -> None:
        """Called once a frame, to let the other players get on. Never blocks for long."""

    def receive(self, seat: int) -> Update[View, Event] | None:
        """The oldest update not yet taken. There is one to begin with, then one for each move."""

    def send(self, seat: int, intent: Intent_contra) -> None:
        """Raises RefusalError, and changes nothing, if the intent is refused."""


class GameSaver(Protocol):
    """Where a local session's game is saved."""

    def save(self, record: Record) -> None: ...

    def finish(self, record: Record, result: Result) -> None: ...

    def is_behind(self) -> bool:
        """Whether another window has played the game on since it was last saved here."""

    def is_saved(self) -> bool: ...


class LocalSession(Generic[State, Intent, View, Event]):
    """A game on this device. Each move is saved before anyone is shown what came of it."""

    def __init__(
        self,
        game: TurnGame[State, Intent, View, Event],
        record: Record,
        saver: GameSaver | None = None,
    ) -> None:
        self.game, self.record, self._saver = game, record, saver
        self.state = game.replay(record)
        self.seats = record.setup.people or (0,)
        self.overtaken = False  # Another window has played on, so this one must stop.
        self.finishes_itself = True  # If not, a game that is over stays open until `finish`.
        self._inboxes = {seat: deque([Update[View, Event](self.view(seat))]) for seat in self.seats}
        self._thinking: tuple[int, Thinking[Intent]] | None = None

    @property
    def result(self) -> Result | None:
        return self.game.rules.result(self.state)

    def view(self, seat: int) -> View:
        return self.game.rules.view(self.state, seat)

    def receive(self, seat: int) -> Update[View, Event] | None:
        inbox = self._inboxes[seat]
        return inbox.popleft() if inbox else None

    def send(self, seat: int, intent: Intent) -> None:
        self.play(self.game.rules.move_for(self.state, seat, intent, self._chance()))

    def play(self, move: str) -> None:
        self.state, events = self.game.rules.apply(self.state, move)
        self.record, self._thinking = self.record.plus(move), None
        self._save_and_tell(events)

    def _save_and_tell(self, events: Sequence[Event]) -> None:
        if self._saver:
            self._saver.save(self.record)
            self.overtaken = self._saver.is_behind()
        if self.finishes_itself:
            self.finish()
        for seat, inbox in self._inboxes.items():
            inbox.append(Update(self.view(seat), events))

    def finish(self) -> None:
        """Save the game's result, if it is over."""
        if self._saver and self.result and not self.overtaken:
            self._saver.finish(self.record, self.result)

    def mark(self, option: str, value: str) -> None:
        """Note something in the record's set-up that changes nothing in play."""
        self.record = replace(self.record, setup=self.record.setup.having(option, value))
        if self._saver:
            self._saver.save(self.record)

    def take_back(self, moves: int = 1) -> None:
        """Undo the last moves. Chance is seeded by the position, so the same rolls come again."""
        self.rewrite(self.record.moves[:-moves])

    def rewrite(self, moves: tuple[str, ...]) -> None:
        """Replace the game's moves. Raises ValueError, and changes nothing, if one is illegal."""
        record = replace(self.record, moves=moves)
        self.state, self.record, self._thinking = self.game.replay(record), record, None
        self._save_and_tell(())

    def poll(self) -> None:
        self._thinking = self._thinking or self._start_thinking()
        if self._thinking is None:
            return
        seat, thinking = self._thinking
        # The clock decides only where the work is cut into frames, never how much is done.
        if done := advance(thinking, THINKING_SECONDS_PER_FRAME):
            self.send(seat, done.answer)

    def look_for_other_windows(self) -> None:
        if self._saver and not self.result:
            self.overtaken = self._saver.is_behind()

    def make_sure_of_save(self) -> bool:
        """Save again if need be, as when another window has replaced it. Says if it is saved."""
        if self._saver is None:
            return False
        if not self._saver.is_saved():
            self._saver.save(self.record)
        return self._saver.is_saved()

    def _start_thinking(self) -> tuple[int, Thinking[Intent]] | None:
        players = self.record.setup.players
        for seat in self.game.rules.awaited(self.state):
            if computer := players[seat].computer:
                rng = self._chance()
                if any(player.computer for player in players[:seat]):
                    # Two that drew the same numbers would tie every pick, for ever.
                    rng.seed(f"{rng.random()} {seat}")
                return seat, self.game.think(self.view(seat), computer, rng)
        return None

    def _chance(self) -> random.Random:
        """Return a generator seeded by the position, so that a resumed game goes on the same."""
        return random.Random(f"{self.record.seed} {self.game.rules.turn_number(self.state)}")
