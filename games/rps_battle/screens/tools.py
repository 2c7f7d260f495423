"""The Hint and Undo buttons under the player's name, and the hint's arrow."""

from collections.abc import Callable

from games.console.console import Console
from games.console.drawing import sprites
from games.console.drawing.colors import LIME
from games.console.drawing.geometry import REST
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets.menu import draw_button
from games.core.language import _
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.moves import Step
from games.rps_battle.screens import panels
from games.rps_battle.screens.board import Board

HINT, UNDO = panels.TOOLS.columns(REST, 34)


class Tools:
    AREAS = (HINT, UNDO)

    def __init__(
        self, console: Console, hint: Callable[[], None], undo: Callable[[], None]
    ) -> None:
        self.console, self.hint, self.undo = console, hint, undo
        self.advice: Step | None = None
        self._finding: Thinking[Step | None] | None = None

    @property
    def is_in_use(self) -> bool:
        return bool(self._finding or self.advice)

    def on(self, press: Press) -> bool:
        tapped = press.action is Action.TAP and panels.TOOLS.holds(press.at)
        if not (tapped or press.action in (Action.HINT, Action.ERASE)):
            return False
        if press.action is Action.HINT or HINT.holds(press.at):
            self.hint()
        elif not press.held:  # There is no redo.
            self.undo()
        return True

    def find(self, finding: Thinking[Step | None]) -> None:
        self._finding = in_frames(finding, seconds=0.02)

    def update(self, *, is_wanted: bool) -> None:
        """Advice lasts only while the step that it is for is still to be made."""
        if not is_wanted:
            self.advice = self._finding = None
        if self._finding and (done := advance(self._finding)):
            self.advice, self._finding = done.answer, None
            if self.advice:
                self.console.audio.effect("hint")
            else:
                self.console.complain(_("There is no way from here. Undo, and try again"))

    def draw(self, board: Board, undo_label: str = "") -> None:
        draw_button(HINT, _("Hint"), selected=False)
        draw_button(UNDO, undo_label, selected=False)
        if not undo_label:
            sprites.draw_centered("back", UNDO.center)
        if self.advice:
            board.draw_arrow(self.advice, LIME)

    def instruction(self, how: Instruction) -> Instruction:
        """Return `how`, with a line about hints and undo above it if there is room."""
        if "\n" in how.buttons:
            return how
        if self._finding:
            return how.with_line_above(_("The coach is thinking…"))
        if self.advice:
            return how.with_line_above(_("The coach would follow the green arrow."))
        keys = how.with_line_above(_("{hint} gives a hint. {erase} undoes your move.")).buttons
        return Instruction(
            keys, how.with_line_above(_("The button beside Hint undoes your move.")).pointer
        )
