"""The end of a try at a puzzle. Its board stays in view, and a failure is explained on it."""

from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, SALMON, WHITE
from games.console.drawing.geometry import FPS, centered
from games.console.input.presses import Instruction, Press
from games.console.timeline import Moment, Timeline
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import N_, _
from games.core.thinking import advance, in_frames
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind
from games.rps_battle.puzzles.attempt import Attempt, Ending, Slip
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import button_places, draw_button_plate
from games.rps_battle.view import view_of

FAILURES = {
    Ending.LOST: N_("They got there first."),
    Ending.NO_PIECES: N_("You have no piece left to move."),
    Ending.OUT_OF_MOVES: N_("That was your last move, and their King still stands."),
}
LAST_POSITION_FRAMES = 2 * FPS
BANNER = centered(88, 132, 30)


def _draw_banner(_moment: Moment) -> None:
    paint.panel(BANNER, GOLD.mid)
    text.heading(_("Solved!"), BANNER)


class PuzzleResult(MenuScreen):
    """After a failure it shows the last position, and then the move that lost the win.

    Hidden pieces are uncovered, in the arrangement that the defence kept.
    """

    def __init__(
        self,
        console: Console,
        attempt: Attempt,
        names: PlayerNames,
        buttons: Sequence[Button],
        praise: str = "",
    ) -> None:
        super().__init__(console, Menu(console, buttons, button_places(len(buttons))))
        self.attempt, self.praise = attempt, praise
        self.is_solved = attempt.ending is Ending.SOLVED
        last_view = view_of(attempt.game, 0, uncovered=True)
        self.animator = Animator(Timeline(console.audio), names, last_view)
        self.animator.mood = "beaten" if self.is_solved else "smug"
        self.slip: Slip | None = None
        self._finding_slip = None if self.is_solved else in_frames(attempt.slip())
        if self.is_solved:
            self.animator.sparks.burst(BANNER.center, GOLD, 60, speed=10)
            self.timeline.hold(LAST_POSITION_FRAMES, _draw_banner)
        console.audio.effect("big-score" if self.is_solved else "zero")

    @property
    def animating(self) -> bool:
        return False  # The buttons do not wait for the banner.

    def is_final(self, press: Press) -> bool:
        return press.proceeds or press.leaves

    def update(self) -> None:
        super().update()
        self.animator.update()
        if self.age < LAST_POSITION_FRAMES or self._finding_slip is None:
            return
        if done := advance(self._finding_slip):
            self.slip, self._finding_slip = done.answer, None
            self.animator.show(view_of(self.slip.before, 0, uncovered=True))
            self.console.audio.effect("query")
            self.console.wipe()

    def draw(self) -> None:
        board.battlefield()
        headline = _("Solved!") if self.is_solved else _("Not quite")
        if self.slip:
            headline = _("Move {number} let the win slip", number=self.slip.number)
        panels.draw(self.animator, headline)
        if not self.is_solved:
            self._draw_reason()
        draw_button_plate(self.menu)
        self.menu.draw()
        self.timeline.draw()
        self.animator.sparks.draw()

    def _draw_reason(self) -> None:
        squares, last = self.animator.board, self.animator.view.last_step()
        if self.slip:
            squares.draw_arrow(self.slip.played, WHITE)
            if self.slip.answer:
                squares.draw_arrow(self.slip.answer, SALMON)
        elif self.attempt.ending is Ending.OUT_OF_MOVES:
            game = self.attempt.game
            king = next(at for at in game.squares_of(1) if game.piece_at(at).kind is Kind.KING)
            squares.draw_frame(king, SALMON)
        elif last:
            squares.draw_arrow(Step(last.origin, last.target), SALMON)

    def _explanation(self) -> str:
        if self.slip and self.attempt.puzzle.is_case:
            if self.slip.answer:
                return _("They could stand like this, and the red move stops yours.")
            return _("They could stand like this. Your move left no sure win.")
        if self.slip and self.slip.answer:
            return _("You played the white arrow. The red one stops it.")
        if self.slip:
            return _("After the white arrow, no sure way was short enough.")
        ending = self.attempt.ending
        return _(FAILURES[ending]) if ending in FAILURES else self.praise

    def instruction(self) -> Instruction:
        return self.menu.how_to_use().with_line_above(self._explanation())
