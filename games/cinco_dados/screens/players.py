"""Each person's figures, games and name."""

import heapq
import math

from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.progress.totals import OUTCOMES, Career
from games.cinco_dados.screens import drills, look
from games.cinco_dados.screens.summary import PastSummary
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, MIST, PALE, SKY, STEEL, YELLOW
from games.console.drawing.geometry import REST, SCREEN, Rect, centered
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.keyboard import AskName
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import _
from games.core.record import Record
from games.play.listing import Services
from games.play.past_games import GameList, PastGames
from games.progress.entries import Entry

CHOOSER = centered(28, 170, 16)
FIGURES, _GAP, CHART = centered(47, 308, 104).columns(132, 3, REST)
BUTTONS = centered(154, SCREEN.w, 16).cells(4, 76, gap=2)
RIVALS_SHOWN = 5
LOWEST_TOP = 20  # Of the chart, in points.
GAMES_CHARTED = 60


class PlayersPage(MenuScreen):
    reopens = True

    def __init__(self, services: Services) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.name = services, ""
        self.refresh()

    def refresh(self) -> None:
        results = self.services.results
        self.totals = results.totals(PROGRESS)
        self.names = list(reversed(self.totals.careers)) or [self.name]
        if self.name not in self.names:
            self.name = self.names[0]
        self.rivals = heapq.nlargest(
            RIVALS_SHOWN, self.career.against.items(), key=lambda rival: rival[1].total()
        )
        is_owner = results.owner is not None and self.totals.people.find(results.owner) == self.name
        owning = _("This device's daily challenges and online games are theirs.")
        controls: list[Control] = [
            Option(
                "player",
                _("Player"),
                lambda: self.name + " ★" * is_owner,
                self._step,
                lambda: owning * is_owner,
            ),
            Button(
                "games", _("Past games"), self._show_games, _("Each with its card and its review.")
            ),
            Button(
                "drills", _("Drills"), self._drill, _("Your costliest decisions, as questions.")
            ),
            Button(
                "rename",
                _("Rename"),
                self._ask_for_name,
                _("Give them another player's name to join the two."),
            ),
            Button(
                "owner",
                _("This is me"),
                self._make_owner,
                _("Get this device's daily challenges and online games."),
                usable=not is_owner,
            ),
        ]
        self.menu.replace_controls(controls, [CHOOSER, *BUTTONS])

    @property
    def career(self) -> Career:
        return self.totals.careers.get(self.name, Career())

    def _step(self, steps: int) -> None:
        self.name = stepped(self.names, self.name, steps)
        self.refresh()

    def _make_owner(self) -> None:
        self.services.results.owner = self.name
        self.refresh()

    def _ask_for_name(self) -> None:
        self.console.push(
            AskName(self.console, _("Their new name"), self.name, self.name, self._rename)
        )

    def _rename(self, name: str) -> None:
        results, other = self.services.results, self.totals.people.find(name)

        def rename() -> None:
            results.rename(self.name, name)
            self.name = name
            open_when_loaded(self.console, results.catching_up(PROGRESS))

        if other in self.totals.careers and other != self.name:
            warning = _(
                "The games of {name} and {other} become one player's, for good.",
                name=self.name,
                other=other,
            )
            dialogs.ask(
                self.console,
                _("Join them?"),
                warning,
                Button("join", _("Join"), rename),
                _("Cancel"),
            )
        elif name != self.name:
            rename()

    def _show_games(self) -> None:
        def games() -> list[Entry]:
            return self.services.results.totals(PROGRESS).careers.get(self.name, Career()).past

        listed = GameList(PROGRESS, lambda _frame: look.felt(), games, self._describe, self._review)
        self.console.push(PastGames(self.services, listed, _("Games: {name}", name=self.name)))

    def _seat_in(self, game: Entry) -> int:
        names = (
            self.totals.people.find(game.setup.players[seat].name, game.when)
            for seat in game.setup.people_here
        )
        seats = dict(zip(names, game.setup.people_here, strict=True))
        return seats.get(self.name, 0)

    def _describe(self, game: Entry) -> str:
        totals = game.result.scores if game.result else (0,)
        total = totals[self._seat_in(game)]
        if len(totals) == 1:
            return _("{total} points, alone", total=total)
        place = 1 + sum(each > total for each in totals)
        return _(
            "{total} points, place {place} of {players}",
            total=total,
            place=place,
            players=len(totals),
        )

    def _review(self, game: Entry, record: Record) -> None:
        self.console.push(PastSummary(self.console, record, game.day, self._seat_in(game)))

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
        for name, counts in self.rivals:
            lines.append((name, "-".join(str(counts[each]) for each in OUTCOMES), PALE))
        for (label, value, color), row in zip(lines, rows, strict=False):
            text.left(label, row, color)
            text.right(value, row, YELLOW if color == PALE else color)

    def _draw_chart(self) -> None:
        paint.panel(CHART)
        title, plot, caption = CHART.inset(7, 4).rows(14, REST, 13)
        text.left(_("Points given up in each game"), title, MIST)
        points = self.career.given_up[-GAMES_CHARTED:]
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
