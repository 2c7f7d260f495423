"""The high scores, and the way to each player's figures and drills."""

from functools import partial

from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.progress.totals import TABLE_SIZE
from games.cinco_dados.screens import drills, look, scores
from games.cinco_dados.screens.players import PlayersPage
from games.console.drawing import paint
from games.console.drawing.geometry import REST, SCREEN, STAGE, centered
from games.console.input.presses import Instruction
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.play.listing import Services

PLATE = centered(26, 220, 127)
BUTTONS = centered(155, SCREEN.w, 16).cells(3, 84, gap=4)


class ScoresPage(MenuScreen):
    reopens = True

    def __init__(self, services: Services) -> None:
        self.services = services
        self.refresh()
        figures = _("Averages, charts and past games.")
        questions = _("Your costliest decisions, as questions.")
        buttons = [
            Button("main-menu", _("Main menu"), self.leave),
            Button("players", _("Players"), self._show_players, figures, usable=self._has_players),
            Button("drills", _("Drills"), partial(drills.ask_whose, services), questions),
        ]
        super().__init__(services.console, Menu(services.console, buttons, BUTTONS))

    def refresh(self) -> None:
        totals = self.services.results.totals(PROGRESS)
        self.entries, self._has_players = totals.top_ten, bool(totals.careers)

    def _show_players(self) -> None:
        if self._has_players:
            self.console.push(PlayersPage(self.services))
        else:
            self.console.complain(_("Finish a game first"))

    def draw(self) -> None:
        look.page(_("High scores"))
        paint.panel(PLATE)
        *rows, legend = PLATE.inset(6, 4).rows(*[11] * TABLE_SIZE, 10)
        for place, row in enumerate(rows):
            scores.draw_row(self.entries, place, row)
        scores.draw_legend(self.entries, legend)
        left, _plate, right = STAGE.inset(0, 32).moved(0, 4).columns(REST, PLATE.w, REST)
        for at in range(3):
            look.die(6 - at, left.rows(REST, REST, REST)[at], tilt=at - 1)
            look.die(1 + at, right.rows(REST, REST, REST)[at], tilt=1 - at)
        self.menu.draw()

    def instruction(self) -> Instruction:
        if self.menu.selected != "main-menu":
            return super().instruction()
        return scores.return_instruction(_("←/→ lead to the players and the drills"))
