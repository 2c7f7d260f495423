"""A puzzle that solves itself, a move for each press."""

from games.console.drawing.colors import LIME
from games.console.input.presses import Instruction, Press
from games.core.language import _
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.moves import Step
from games.rps_battle.puzzles.attempt import Ending
from games.rps_battle.screens.puzzles import PuzzleScreen


class Solution(PuzzleScreen):
    advice: Step | None = None
    _finding: Thinking[Step | None] | None = None

    def conclude(self, ending: Ending) -> None:
        self.console.pop()

    def begin_turn(self) -> None:
        if self.advice is None:
            self._finding = self._finding or in_frames(self.attempt.hint(), seconds=0.02)
            if done := advance(self._finding):
                self.advice, self._finding = done.answer, None

    def on(self, press: Press) -> bool:
        if press.proceeds and self.advice:
            step, self.advice = self.advice, None
            return self.send(step)
        return (press.proceeds or press.leaves) and super().on(press)

    def draw(self) -> None:
        super().draw()
        if self.advice:
            self.animator.board.draw_arrow(self.advice, LIME)

    def instruction(self) -> Instruction:
        if self.advice is None:
            return super().instruction()
        how = Instruction(_("Press {confirm} to play it"), _("Tap to play it"))
        return how.with_line_above(_("The green arrow wins, whatever they answer."))
