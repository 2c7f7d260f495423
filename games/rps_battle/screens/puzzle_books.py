"""The two books, of puzzles and of cases: the list of each, and the working through it."""

import math
from functools import partial

from games.console.drawing import paint, sprites, text
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import N_, _
from games.core.record import Record
from games.play.listing import Services, UnderWay
from games.rps_battle.progress import PROGRESS
from games.rps_battle.puzzle_sessions import BookAttempt
from games.rps_battle.puzzles.attempt import Ending
from games.rps_battle.puzzles.books import CASES, PUZZLES, Book
from games.rps_battle.screens import board
from games.rps_battle.screens.puzzles import PuzzleScreen, goal, last_lines
from games.rps_battle.screens.tools import Tools

PLATE = centered(28, 268, 140)
TO_CASES = Rect(PLATE.right - 74, 8, 74, 17)
IN_A_ROW = {PUZZLES: 8, CASES: 6}
TITLES = {PUZZLES: N_("Puzzles"), CASES: N_("Cases")}
NEXT = {PUZZLES: N_("Next puzzle"), CASES: N_("Next case")}
HOW_TO_OPEN = {PUZZLES: N_("Tap a puzzle"), CASES: N_("Tap a case")}
# What each of the first ones teaches.
LESSONS = {
    PUZZLES: (
        N_("Any piece that steps onto their King wins the game."),
        N_("Rock beats Scissors, and the winner takes the square."),
        N_("A Pit beats every attacker. Go round it."),
        N_("Paper would beat your Rock. Scissors beats Paper."),
        N_("They attack too. Look to your own King first."),
        N_("With five elements, each beats two. Rock beats Lizard."),
    ),
    CASES: (
        N_("A King never moves. Chevrons mark a piece that has."),
        N_("Their Pit has shown itself. What else never moves?"),
        N_("See what is still hidden. What stands before their King?"),
        N_("In every case, luck is against you. Spend a piece to be sure."),
        N_("They must move, and whichever moves is not the King."),
    ),
}
# Said when a case is solved, for the rarest of its ideas.
IDEAS = {
    "moved": N_("What had moved could not be the King."),
    "shown": N_("With the Pit in view, one suspect was cleared."),
    "count": N_("You counted what was left, and knew which fight was safe."),
    "skip": N_("They were skipped, so no piece that had room could walk."),
    "wait": N_("They had to move, and that gave them away."),
    "probe": N_("You asked first, with a plan ready for each answer."),
    "pit": N_("One piece paid for the Pit, and another took the King."),
    "tie": N_("You made a tie that you could afford to lose."),
    "guard": N_("You made your own King safe first."),
    "clear": N_("First you had to clear away a piece in plain sight."),
    "fork": N_("One piece stood beside two suspects."),
    "detour": N_("The way to the King began by leading away."),
    "avenge": N_("The guard won a fight, and so showed how to beat it."),
}


class BookPuzzle(PuzzleScreen):
    attempt: BookAttempt

    def __init__(
        self, services: Services, book: Book, number: int, so_far: Record | None = None
    ) -> None:
        self.book, self.number, lessons = book, number, LESSONS[book]
        lesson = _(lessons[number - 1]) if number <= len(lessons) else ""
        super().__init__(services, BookAttempt(services.results, book, number, so_far), lesson)
        self.tools = Tools(self.console, self._hint, self._undo)

    def under_way(self) -> UnderWay:
        return UnderWay(self.attempt.record)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), *self.tools.AREAS]

    @property
    def _undo_tells_story(self) -> bool:
        return self.puzzle.is_case and not self.attempt.steps

    def _undo(self) -> None:
        if self._undo_tells_story:
            self.tell_story()
        elif self.attempt.steps:
            self.control = None
            self.tools.update(is_wanted=False)
            self.attempt.take_back()
        else:
            self.console.complain(_("There is nothing to undo"))
            return
        self.console.audio.effect("back")

    def _hint(self) -> None:
        self.tools.find(self.attempt.hint())

    def _open(self, number: int) -> None:
        self.console.replace(BookPuzzle(self.services, self.book, number))

    def conclude(self, ending: Ending) -> None:
        book, numbers = self.book, self.book.numbers
        buttons = [Button("puzzles", _(TITLES[book]), self.console.pop)]
        if ending is not Ending.SOLVED:
            again = Button("again", _("Try again"), partial(self._open, self.number))
            self.show_verdict([again, *buttons])
            return
        solved = self.services.results.totals(PROGRESS).solved[book]
        unsolved = [number for number in numbers if number not in solved]
        following = self.number + 1 if self.number < len(numbers) else next(iter(unsolved), None)
        if following:
            buttons.insert(0, Button("next", _(NEXT[book]), partial(self._open, following)))
        count = len(numbers) - len(unsolved)
        praise = _("Solved so far: {count} of {all}.", count=count, all=len(numbers))
        if self.puzzle.ideas and self.number > len(LESSONS[book]):
            praise = _(IDEAS[self.puzzle.ideas[0]])
        self.show_verdict(buttons, praise)

    def on(self, press: Press) -> bool:
        return (self.control is not None and self.tools.on(press)) or super().on(press)

    def update(self) -> None:
        super().update()
        self.tools.update(is_wanted=self.control is not None)

    def headline(self) -> str:
        return f"{self.number}  ·  {super().headline()}"

    def draw(self) -> None:
        super().draw()
        if self.control:
            self.tools.draw(self.animator.board, _("Story") if self._undo_tells_story else "")

    def instruction(self) -> Instruction:
        how = super().instruction()
        if not self.control:
            return how
        if self.tools.is_in_use:
            return self.tools.instruction(last_lines(how))
        if self._undo_tells_story and "\n" not in how.buttons:
            keys = how.with_line_above(_("{hint} gives a hint. {erase} tells the story again."))
            taps = how.with_line_above(_("Story shows again what led to this."))
            return Instruction(keys.buttons, taps.pointer)
        return self.tools.instruction(how)


class PuzzleList(MenuScreen):
    reopens = True

    def __init__(self, services: Services, book: Book) -> None:
        self.services, self.book, across = services, book, IN_A_ROW[book]
        buttons = [
            Button(str(number), str(number), partial(self._open, number)) for number in book.numbers
        ]
        rows = PLATE.inset(4).rows(*[REST] * math.ceil(len(buttons) / across))
        places = [place for row in rows for place in row.inset(0, 1).cells(across, 240 // across)]
        places = places[: len(buttons)]
        if book is PUZZLES:
            about = _("Work out where their King hides, and take it.")
            buttons.append(Button("cases", _("Cases") + " →", self._show_cases, about))
            places.append(TO_CASES)
        super().__init__(services.console, Menu(services.console, buttons, places))
        self.resume()

    def resume(self) -> None:
        self.solved = set(map(str, self.services.results.totals(PROGRESS).solved[self.book]))
        unsolved = (each.id for each in self.menu.controls if each.id not in self.solved)
        self.menu.selected = next(unsolved, self.menu.selected)

    def _open(self, number: int) -> None:
        self.console.push(BookPuzzle(self.services, self.book, number))

    def _show_cases(self) -> None:
        self.console.push(PuzzleList(self.services, CASES))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_(TITLES[self.book]), TITLE)
        paint.panel(PLATE)
        self.menu.draw()
        for control, place in self.menu:
            if control.id in self.solved:
                sprites.draw("crown", place.right - 8, place.y - 2)

    def instruction(self) -> Instruction:
        how = arrows_or(_(HOW_TO_OPEN[self.book]))
        if self.menu.about:
            return how.with_line_above(self.menu.about)
        aim = goal(self.book.puzzles[int(self.menu.selected) - 1])
        if self.book is CASES:
            return how.with_line_above(_("{goal}, however their pieces stand.", goal=aim))
        return how.with_line_above(f"{aim}.")
