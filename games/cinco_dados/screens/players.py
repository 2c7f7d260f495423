"""Each name's figures, and the latest games."""

import math
from collections.abc import Sequence
from functools import partial

from games.cinco_dados.memory import MEMORY, Career, PastGame
from games.cinco_dados.screens import drills, look
from games.cinco_dados.screens.summary import PastSummary
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, MIST, PALE, SKY, STEEL, YELLOW
from games.console.drawing.geometry import REST, SCREEN, Rect, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import _
from games.play.entry import Services

CHOOSER = centered(28, 170, 16)
FIGURES, _GAP, CHART = centered(47, 308, 104).columns(132, 3, REST)
BUTTONS = centered(154, SCREEN.w, 16).cells(2, 110, gap=4)
RIVALS_SHOWN = 5
LOWEST_TOP = 20  # Of the chart, in points.
GAMES_A_PAGE = 7
FIRST_GAME = centered(30, 290, 16)


class PlayersPage(MenuScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.name = services, ""
        self.refresh()

    def refresh(self) -> None:
        self.memory = self.services.store.load(MEMORY)
        self.names = list(reversed(self.memory.careers)) or [self.name]
        if self.name not in self.names:
            self.name = self.names[0]
        controls: list[Control] = [
            Option("player", _("Player"), lambda: self.name, self._step),
            Button(
                "games", _("Past games"), self._show_games, _("Each with its card and its review.")
            ),
            Button(
                "drills", _("Drills"), self._drill, _("Your costliest decisions, as questions.")
            ),
        ]
        self.menu.replace_controls(controls, [CHOOSER, *BUTTONS])

    @property
    def career(self) -> Career:
        return self.memory.career_of(self.name)

    def _step(self, steps: int) -> None:
        self.name = stepped(self.names, self.name, steps)

    def _show_games(self) -> None:
        if games := [game for game in reversed(self.memory.games) if self.name in game.names]:
            self.console.push(PastGames(self.console, self.name, games))
        else:
            self.console.complain(_("Only the latest games are kept, and none is theirs"))

    def _drill(self) -> None:
        if self.career.questions:
            drills.begin(self.services, self.name)
        else:
            self.console.complain(_("No question is waiting. More come from each game"))

    def draw(self) -> None:
        look.page(_("Players"))
        self.menu.draw()
        self._draw_figures()
        self._draw_chart()

    def _draw_figures(self) -> None:
        career = self.career
        paint.panel(FIGURES)
        rows = FIGURES.inset(7, 4).rows(10, 10, 10, 16, *[10] * RIVALS_SHOWN)
        average = f"{career.points / max(career.games, 1):.1f}"
        lines = [
            (_("Games"), str(career.games), PALE),
            (_("Average"), average, PALE),
            (_("Best"), str(career.best), PALE),
        ]
        if career.against:
            lines.append((_("Against"), _("won-lost-drawn"), MIST))
        rivals = sorted(career.against.items(), key=lambda rival: -sum(rival[1]))
        lines += [(name, "-".join(map(str, counts)), PALE) for name, counts in rivals]
        for (label, value, color), row in zip(lines, rows, strict=False):
            text.left(label, row, color)
            text.right(value, row, YELLOW if color == PALE else color)

    def _draw_chart(self) -> None:
        paint.panel(CHART)
        title, plot, caption = CHART.inset(7, 4).rows(14, REST, 13)
        text.left(_("Points given up in each game"), title, MIST)
        points = self.career.chart
        if not points:
            return
        top = max(LOWEST_TOP, 10 * math.ceil(max(points) / 10))
        scale, bars = plot.columns(text.width(str(top)) + 3, REST)
        text.left(str(top), scale.first_row(7), STEEL)
        text.left("0", scale.rows(REST, 7)[1], STEEL)
        paint.fill(bars, INK)
        width = min(bars.w // len(points), 12)
        for at, given_up in enumerate(points):
            height = max(round(bars.h * given_up / top), 1)
            bar = Rect(bars.x + at * width, bars.bottom - height, max(width - 1, 1), height)
            paint.fill(bar, YELLOW if at == len(points) - 1 else SKY)
        text.left(_("Lower is better"), caption, STEEL)
        text.right(_("Latest: {points}", points=points[-1]), caption, YELLOW)


class PastGames(MenuScreen):
    def __init__(self, console: Console, name: str, games: Sequence[PastGame]) -> None:
        super().__init__(console, Menu(console))
        self.name, self.games, self.page = name, games, 0
        self.pages = math.ceil(len(games) / GAMES_A_PAGE)
        self._turn_page(0)

    def _turn_page(self, steps: int) -> None:
        self.page = (self.page + steps) % self.pages
        shown = self.games[self.page * GAMES_A_PAGE :][:GAMES_A_PAGE]
        controls: list[Control] = [
            Button(f"game-{at}", self._label(game), partial(self._open, game))
            for at, game in enumerate(shown)
        ]
        *rows, last = FIRST_GAME.stacked(GAMES_A_PAGE + 1, gap=1)
        areas = rows[: len(shown)]
        if self.pages > 1:
            controls.append(
                Option("page", _("Page"), lambda: f"{self.page + 1}/{self.pages}", self._turn_page)
            )
            areas.append(last.middle(130))
        self.menu.replace_controls(controls, areas)

    def _label(self, game: PastGame) -> str:
        total = game.totals[game.names.index(self.name)]
        if len(game.names) == 1:
            return _("{date}: {total} points, alone", date=game.date, total=total)
        place = 1 + sum(each > total for each in game.totals)
        return _(
            "{date}: {total} points, place {place} of {players}",
            date=game.date,
            total=total,
            place=place,
            players=len(game.names),
        )

    def _open(self, past: PastGame) -> None:
        try:
            game = past.replay()
        except ValueError:  # Its moves are not checked until now.
            self.console.complain(_("This game cannot be replayed"))
        else:
            self.console.push(PastSummary(self.console, past, game, past.names.index(self.name)))

    def draw(self) -> None:
        look.page(_("Games: {name}", name=self.name))
        self.menu.draw()
