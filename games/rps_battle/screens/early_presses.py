"""Presses made before the player's turn has come, which count once it has."""

from games.console.console import Console
from games.console.input.presses import DIRECTIONS, Action, Press
from games.rps_battle.moves import Step
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.stepper import Stepper


class EarlyPresses:
    """Arrows move the cursor, a tap chooses a piece, and a hint or an undo waits. None moves."""

    def __init__(self, console: Console, last_step: Step | None = None) -> None:
        self.console = console
        self.request: Press | None = None
        self._cursor = self._just_moved = last_step.target if last_step else None
        self._is_used = self._tapped = False

    def take(self, press: Press, animator: Animator) -> None:
        board, square = animator.board, None
        if press.action in (Action.HINT, Action.ERASE):
            self.request = press
        elif press.action in DIRECTIONS and self._cursor is not None:
            square = board.beside(self._cursor, press.action)
        elif press.action is Action.TAP and not animator.is_board_covered:
            square = board.square_at(press.at)
            if square == self._just_moved and animator.timeline.busy:
                return  # The pointer is still there, and this only skips.
        if square is not None:
            self._cursor, self._is_used, self._tapped = square, True, press.at is not None
            self.console.audio.effect("move")

    def apply_to(self, stepper: Stepper) -> None:
        if self._is_used and self._cursor is not None:
            stepper.start_at(self._cursor, lifted=self._tapped)

    def draw(self, animator: Animator) -> None:
        if self._is_used and self._cursor is not None:
            animator.board.draw_cursor(self._cursor, self.console.frame)
