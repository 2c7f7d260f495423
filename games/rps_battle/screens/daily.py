"""The day's puzzle, as it is played."""

import os
from datetime import date

from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.play.entry import Challenge, Services
from games.progress import daily
from games.progress.daily import DIARY, Try
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Move
from games.rps_battle.puzzles.attempt import Ending
from games.rps_battle.puzzles.puzzle import puzzle_for
from games.rps_battle.screens.puzzles import PuzzleScreen
from games.rps_battle.screens.solution import Solution


class DailyPuzzle(PuzzleScreen):
    """Looking is free. The try begins with the first move."""

    def __init__(self, services: Services, day: date) -> None:
        remark = _("Think it through: only your first try counts.")
        if services.store.load(DIARY).try_at(day, GAME.key):
            remark = _("This is practice: you have had today's try.")
        super().__init__(services, puzzle_for(day), remark)
        self._is_at_stake = False
        self.day, self._id = day, os.urandom(8).hex()

    def send(self, move: Move) -> bool:
        if daily.begin(self.services.store, self.day, GAME.key, self._id):
            self._is_at_stake, self.corner_icon = True, "pause"
        sent = super().send(move)
        self._count()
        return sent

    def open_menu(self) -> None:
        if not self._is_at_stake:
            super().open_menu()
        else:
            dialogs.pause(
                self.console, [dialogs.give_up(self.console, _("This try will be spent."))]
            )

    def _count(self) -> bool:
        """As soon as it is over, so that closing the window over its last fight loses nothing."""
        ending = self.attempt.ending
        done = Try(self._id, int(ending is Ending.SOLVED))
        return ending is not None and daily.finish(self.services.store, self.day, GAME.key, done)

    def conclude(self, ending: Ending) -> None:
        counted = self._count()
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
        self.console.push(Solution(self.services, self.puzzle))

    def _again(self) -> None:
        self.console.replace(DailyPuzzle(self.services, self.day))


CHALLENGE = Challenge(
    N_("One puzzle. Look as long as you like, then move."),
    lambda services, day: services.console.push(DailyPuzzle(services, day)),
    lambda score: _("solved") if score else _("missed"),
)
