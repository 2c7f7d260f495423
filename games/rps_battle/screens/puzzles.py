"""The list of puzzles, and the playing of one."""

import math
from abc import abstractmethod
from functools import partial

from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import MIST
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import N_, _, ngettext
from games.core.players import Strength
from games.core.record import Record
from games.play.listing import Services, UnderWay
from games.rps_battle import puzzle_sessions
from games.rps_battle.events import GameEnded
from games.rps_battle.progress import PROGRESS
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.puzzle import Puzzle, course
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.puzzle_result import PuzzleResult
from games.rps_battle.screens.tools import Tools

IN_A_ROW = 8
PLATE = centered(28, 268, 140)
# What each of the first puzzles teaches.
LESSONS = (
    N_("Any piece that steps onto their King wins the game."),
    N_("Rock beats Scissors, and the winner takes the square."),
    N_("A Pit beats every attacker. Go round it."),
    N_("Paper would beat your Rock. Scissors beats Paper."),
    N_("They attack too. Look to your own King first."),
    N_("With five elements, each beats two. Rock beats Lizard."),
)


def goal(puzzle: Puzzle) -> str:
    return ngettext("Take the King in {count} move", "Take the King in {count} moves", puzzle.moves)


class PuzzleScreen(BattleScreen):
    """A subclass says what comes of an attempt."""

    corner_icon = "back"

    def __init__(self, services: Services, attempt: Attempt, remark: str = "") -> None:
        self.puzzle, self.remark, self.attempt = attempt.puzzle, remark, attempt
        super().__init__(services, self.attempt, PlayerNames.local(Strength.HARD))

    @abstractmethod
    def conclude(self, ending: Ending) -> None: ...

    @property
    def is_over(self) -> bool:
        return self.attempt.ending is not None

    @property
    def may_act(self) -> bool:
        return super().may_act and not self.view.tie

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
        return goal(self.puzzle)

    def draw(self) -> None:
        super().draw()
        paint.panel(panels.INFO)
        label, number = panels.INFO.inset(3, 8).rows(REST, REST)
        text.center(_("Moves left"), label, MIST)
        text.heading(str(self.attempt.moves_left), number)

    def instruction(self) -> Instruction:
        how, remark = super().instruction(), self.remark
        if self.view.tie:
            remark = _("In a puzzle, a tie falls the worst way for you.")
        elif "\n" in how.buttons and self.attempt.moves_left < self.puzzle.moves:
            return how
        # Before the first move, the puzzle's own remark matters more than the board's.
        last_lines = Instruction(*(words.rpartition("\n")[2] for words in how))
        return last_lines.with_line_above(remark) if remark else how


class CoursePuzzle(PuzzleScreen):
    attempt: puzzle_sessions.RecordedAttempt

    def __init__(self, services: Services, number: int, so_far: Record | None = None) -> None:
        lesson = _(LESSONS[number - 1]) if number <= len(LESSONS) else ""
        attempt = puzzle_sessions.begin_course(services.results, number, so_far)
        super().__init__(services, attempt, lesson)
        self.number = number
        self.tools = Tools(self.console, self._hint, self._undo)

    def under_way(self) -> UnderWay:
        return UnderWay(self.attempt.record)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), *self.tools.AREAS]

    def _undo(self) -> None:
        if self.attempt.moves_left == self.puzzle.moves:
            self.console.complain(_("There is nothing to undo"))
            return
        self.control = None
        self.tools.update(is_wanted=False)
        self.attempt.take_back()
        self.console.audio.effect("back")

    def _hint(self) -> None:
        self.tools.find(self.attempt.hint())

    def _open(self, number: int) -> None:
        self.console.replace(CoursePuzzle(self.services, number))

    def conclude(self, ending: Ending) -> None:
        buttons = [Button("puzzles", _("Puzzles"), self.console.pop)]
        if ending is not Ending.SOLVED:
            again = Button("again", _("Try again"), partial(self._open, self.number))
            self.show_verdict([again, *buttons])
            return
        solved = self.services.results.totals(PROGRESS).solved
        unsolved = [number for number in range(1, len(course()) + 1) if number not in solved]
        following = self.number + 1 if self.number < len(course()) else next(iter(unsolved), None)
        if following:
            buttons.insert(0, Button("next", _("Next puzzle"), partial(self._open, following)))
        count = len(course()) - len(unsolved)
        self.show_verdict(
            buttons, _("Solved so far: {count} of {all}.", count=count, all=len(course()))
        )

    def on(self, press: Press) -> bool:
        return (self.control is not None and self.tools.on(press)) or super().on(press)

    def update(self) -> None:
        super().update()
        self.tools.update(is_wanted=self.control is not None)

    def headline(self) -> str:
        return f"{self.number}. {goal(self.puzzle)}"

    def draw(self) -> None:
        super().draw()
        if self.control:
            self.tools.draw(self.animator.board)

    def instruction(self) -> Instruction:
        how = super().instruction()
        return self.tools.instruction(how) if self.control else how


class PuzzleList(MenuScreen):
    reopens = True

    def __init__(self, services: Services) -> None:
        self.services, numbers = services, range(1, len(course()) + 1)
        buttons = [
            Button(str(number), str(number), partial(self._open, number)) for number in numbers
        ]
        rows = PLATE.inset(4).rows(*[REST] * math.ceil(len(buttons) / IN_A_ROW))
        places = [place for row in rows for place in row.inset(0, 1).cells(IN_A_ROW, 30)]
        super().__init__(services.console, Menu(services.console, buttons, places[: len(buttons)]))
        self.resume()

    def resume(self) -> None:
        self.solved = self.services.results.totals(PROGRESS).solved
        unsolved = (each.id for each in self.menu.controls if int(each.id) not in self.solved)
        self.menu.selected = next(unsolved, self.menu.selected)

    def _open(self, number: int) -> None:
        self.console.push(CoursePuzzle(self.services, number))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_("Puzzles"), TITLE)
        paint.panel(PLATE)
        self.menu.draw()
        for control, place in self.menu:
            if int(control.id) in self.solved:
                sprites.draw("crown", place.right - 8, place.y - 2)

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a puzzle"))
        return how.with_line_above(goal(course()[int(self.menu.selected) - 1]) + ".")
