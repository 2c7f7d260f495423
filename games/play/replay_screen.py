"""Steps through a finished turn-based game. A subclass draws its positions."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic

from games.console.console import Console
from games.console.drawing.geometry import CENTER
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.core.contract import Event, Intent, State, View
from games.core.language import _
from games.core.replay import Replay


class ReplayScreen(Screen, Generic[State, Intent, View, Event]):
    def __init__(
        self, console: Console, replay: Replay[State, Intent, View, Event], position: int = 0
    ) -> None:
        super().__init__(console)
        self.replay, self.position = replay, position
        self.state, _events = replay.at(position)

    @abstractmethod
    def show(self, events: Sequence[Event]) -> None:
        """`state` has changed. After a step forwards, `events` say how."""

    @property
    def headline(self) -> str:
        return _("◀  Replay: {move} of {moves}  ▶", move=self.position, moves=len(self.replay) - 1)

    def on(self, press: Press) -> bool:
        tapped_left = press.action is Action.TAP and press.at and press.at[0] < CENTER
        if press.leaves:
            self.console.back()
        elif press.action is Action.LEFT or tapped_left:
            self._go_to(self.position - 1)
        elif press.action is Action.RIGHT or press.proceeds:
            self._go_to(self.position + 1)
        elif press.action is Action.UP:
            self._go_to(0)
        elif press.action is Action.DOWN:
            self._go_to(len(self.replay) - 1)
        else:
            return False
        return True

    def _go_to(self, position: int) -> None:
        self.timeline.skip()
        if position < 0:
            self.console.complain(_("That was the first move"))
        elif position >= len(self.replay):
            self.console.complain(_("That was the last move"))
        else:
            self.console.audio.effect("page")
            forwards, self.position = position == self.position + 1, position
            self.state, events = self.replay.at(position)
            self.show(events if forwards else ())

    def instruction(self) -> Instruction:
        return Instruction(
            _("←/→ step through the game; ↑/↓ jump to its start or end.\n{back} goes back"),
            _("Tap the right half for the next move, and the left half for the one before"),
        )
