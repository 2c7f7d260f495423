"""The playing of a puzzle or a case."""

from abc import abstractmethod
from collections import deque

from games.console.drawing import paint, text
from games.console.drawing.colors import MIST, WHITE
from games.console.drawing.geometry import REST
from games.console.input.presses import Instruction
from games.console.widgets.menu import Button
from games.core.language import _, ngettext
from games.core.players import Strength
from games.core.session import Update
from games.play.listing import Services
from games.rps_battle.events import Event, Fought, GameEnded, Moved
from games.rps_battle.moves import Step
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.puzzle import Puzzle
from games.rps_battle.screens import panels
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.early_presses import EarlyPresses
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.puzzle_result import PuzzleResult
from games.rps_battle.view import View

STORY_ARROW_FRAMES = 12  # Each step of a story is pointed out before it is made.


def goal(puzzle: Puzzle) -> str:
    return ngettext("Take the King in {count} move", "Take the King in {count} moves", puzzle.moves)


def last_lines(how: Instruction) -> Instruction:
    return Instruction(*(words.rpartition("\n")[2] for words in how))


class PuzzleScreen(BattleScreen):
    """A subclass says what comes of an attempt."""

    corner_icon = "back"

    def __init__(self, services: Services, attempt: Attempt, remark: str = "") -> None:
        self.puzzle, self.remark, self.attempt = attempt.puzzle, remark, attempt
        super().__init__(services, self.attempt, PlayerNames.local(Strength.HARD))
        self._story = deque[Update[View, Event]]()  # What is still to be told.
        self._after_story: View | None = None
        if self.puzzle.is_case and not attempt.steps:
            self.tell_story()

    @abstractmethod
    def conclude(self, ending: Ending) -> None: ...

    def tell_story(self) -> None:
        start, *steps = self.attempt.story
        self.control, self._after_story, self._story = None, self.view, deque(steps)
        self.animator.show(start.view)

    def catch_up(self) -> None:
        super().catch_up()
        if self._after_story is None or self.timeline.busy:
            return
        if not self._story:
            self.animator.show(self._after_story)
            self._after_story, self.early = None, EarlyPresses(self.console)
            return
        update = self._story.popleft()
        made = next(each for each in update.events if isinstance(each, Moved | Fought))
        step = Step(made.origin, made.target)
        self.timeline.hold(
            STORY_ARROW_FRAMES, lambda _moment: self.animator.board.draw_arrow(step, WHITE)
        )
        self.animator.animate(update)

    @property
    def is_over(self) -> bool:
        return self.attempt.ending is not None

    @property
    def may_act(self) -> bool:
        return super().may_act and not (self.view.tie or self.attempt.is_answering)

    def open_menu(self) -> None:
        self.console.back()

    def take_next_step(self) -> None:
        if self.attempt.ending:
            self.conclude(self.attempt.ending)
        else:
            super().take_next_step()

    def show_result(self, result: GameEnded) -> None:
        """Every way for an attempt to end goes through `conclude`."""

    def show_verdict(self, buttons: list[Button], praise: str = "") -> None:
        verdict = PuzzleResult(self.console, self.attempt, self.names, buttons, praise)
        self.console.replace(verdict, wipe=False)

    def headline(self) -> str:
        if self._after_story:
            steps = len(self.puzzle.story)
            told = max(steps - len(self._story), 1)
            return _("The story so far: {step} of {steps}", step=told, steps=steps)
        if self.puzzle.is_case and self.attempt.steps:
            left = self.attempt.moves_left
            return ngettext("{count} move left", "{count} moves left", left)
        return goal(self.puzzle)

    def draw(self) -> None:
        super().draw()
        if self.puzzle.is_case:  # That panel is needed for the pieces that are still hidden.
            return
        paint.panel(panels.INFO)
        label, number = panels.INFO.inset(3, 8).rows(REST, REST)
        text.center(_("Moves left"), label, MIST)
        text.heading(str(self.attempt.moves_left), number)

    def instruction(self) -> Instruction:
        how, remark = super().instruction(), self.remark
        if self._after_story:
            remark = _("Watch what moves, and what each fight shows.")
        elif self.view.tie:
            remark = _("In a puzzle, a tie falls the worst way for you.")
        elif "\n" in how.buttons and self.attempt.steps:
            return how
        # Before the first move, the puzzle's own remark matters more than the board's.
        return last_lines(how).with_line_above(remark) if remark else how
