"""The day's puzzle, as it is played."""

from datetime import date

from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Press
from games.console.widgets import dialogs
from games.console.widgets.menu import Button, draw_button
from games.core.language import N_, _
from games.core.record import Record
from games.play.listing import Challenge, Services, UnderWay
from games.rps_battle.progress import PROGRESS
from games.rps_battle.puzzle_sessions import DailyAttempt
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.screens import panels
from games.rps_battle.screens.puzzles import PuzzleScreen
from games.rps_battle.screens.solution import Solution


class DailyPuzzle(PuzzleScreen):
    attempt: DailyAttempt

    def __init__(self, services: Services, day: date, so_far: Record | None = None) -> None:
        attempt = DailyAttempt(services.results, day, so_far)
        remark = _("Think it through: only your first try counts.")
        if day in services.results.totals(PROGRESS).daily.tries and not attempt.counts:
            remark = _("This is practice: you have had today's try.")
        super().__init__(services, attempt, remark)
        self.day = day

    def under_way(self) -> UnderWay:
        return UnderWay(self.attempt.record)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), *[panels.TOOLS] * self.puzzle.is_case]

    def on(self, press: Press) -> bool:
        tapped = press.action is Action.TAP and panels.TOOLS.holds(press.at)
        if self.puzzle.is_case and self.control and (tapped or press.action is Action.ERASE):
            self.tell_story()
            return True
        return super().on(press)

    def draw(self) -> None:
        super().draw()
        if self.puzzle.is_case and self.control:
            draw_button(panels.TOOLS, _("Story"), selected=False)

    def update(self) -> None:
        super().update()
        self.corner_icon = "pause" if self.attempt.counts else "back"

    def open_menu(self) -> None:
        if not self.attempt.counts:
            super().open_menu()
        else:
            dialogs.pause(
                self.console, [dialogs.give_up(self.console, _("This try will be spent."))]
            )

    def conclude(self, ending: Ending) -> None:
        counted = self.attempt.counts
        buttons = [Button("back", _("Back"), self.console.pop)]
        if ending is not Ending.SOLVED:
            buttons[:0] = [
                Button("again", _("Try again"), self._again),
                Button("solution", _("Solution"), self._show_solution),
            ]
        praise = (
            _("That is your result for the day.") if counted else _("Only the first try counts.")
        )
        self.show_verdict(buttons, praise)

    def _show_solution(self) -> None:
        self.console.push(Solution(self.services, Attempt(self.puzzle)))

    def _again(self) -> None:
        self.console.replace(DailyPuzzle(self.services, self.day))


CHALLENGE = Challenge(
    N_("One puzzle or case. Look as long as you like, then move."),
    lambda services, day: services.console.push(DailyPuzzle(services, day)),
    lambda score: _("solved") if score else _("missed"),
)
