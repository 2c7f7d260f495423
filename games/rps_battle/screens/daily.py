"""The day's puzzle, as it is played."""

import os
from datetime import date

from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.play.entry import Challenge, Services
from games.progress import daily
from games.progress.daily import Try
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Move
from games.rps_battle.puzzles.attempt import Ending
from games.rps_battle.puzzles.puzzle import puzzle_for
from games.rps_battle.screens.puzzles import FAILURES, PuzzleScreen


class DailyPuzzle(PuzzleScreen):
    """Looking is free. The try begins with the first move."""

    def __init__(self, services: Services, day: date) -> None:
        super().__init__(
            services, puzzle_for(day), _("Think it through: only your first try counts.")
        )
        self.day, self._id = day, os.urandom(8).hex()

    def send(self, move: Move) -> bool:
        if daily.begin(self.services.store, self.day, GAME.key, self._id):
            self.safe_to_leave, self.corner_icon = False, "pause"
        sent = super().send(move)
        self._count()
        return sent

    def open_menu(self) -> None:
        if self.safe_to_leave:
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
        lines = [
            _("That is your result for the day.")
            if self._count()
            else _("Only the first try counts.")
        ]
        buttons = [Button("back", _("Back"), self.console.pop)]
        if ending is not Ending.SOLVED:
            lines.insert(0, _(FAILURES[ending]))
            buttons.append(Button("again", _("Try again"), self._again))
        self.console.audio.effect("big-score" if ending is Ending.SOLVED else "zero")
        title = _("Solved!") if ending is Ending.SOLVED else _("Not quite")
        self.console.push(dialogs.Dialog(self.console, title, "\n".join(lines), buttons))

    def _again(self) -> None:
        self.console.replace(DailyPuzzle(self.services, self.day))


CHALLENGE = Challenge(
    N_("One puzzle. Look as long as you like, then move."),
    lambda services, day: services.console.push(DailyPuzzle(services, day)),
    lambda score: _("solved") if score else _("missed"),
)
