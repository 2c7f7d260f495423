"""The list of finished games, in which any can be reviewed or deleted."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from games.console.drawing import paint, text
from games.console.drawing.colors import MIST
from games.console.drawing.geometry import TITLE, centered
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button, Control, Menu, Option
from games.core.language import _
from games.core.record import Record
from games.play.listing import Services
from games.progress.entries import Entry
from games.progress.totals import GameProgress

GAMES_A_PAGE = 7
*ROWS, LAST_ROW = centered(30, 304, 16).stacked(GAMES_A_PAGE + 1, gap=1)


class GameList(NamedTuple):
    """What a game gives `PastGames`: its finished games, and how to show and review them."""

    progress: GameProgress[Any]
    backdrop: Callable[[int], None]  # Is given the frame.
    games: Callable[[], Sequence[Entry]]  # The oldest first.
    describe: Callable[[Entry], str]
    # Opens a game's review. It may raise ValueError, since moves are not checked until then.
    review: Callable[[Entry, Record], object] | None = None


class PastGames(MenuScreen):
    reopens = True

    def __init__(self, services: Services, listed: GameList, heading: str = "") -> None:
        super().__init__(services.console, Menu(services.console))
        self.results, self.listed, self.heading = (
            services.results,
            listed,
            heading or _("Past games"),
        )
        self.page = 0
        self.refresh()

    def refresh(self) -> None:
        games = self.listed.games()
        self.pages = max(math.ceil(len(games) / GAMES_A_PAGE), 1)
        self.page = min(self.page, self.pages - 1)
        end = len(games) - self.page * GAMES_A_PAGE
        self.shown = games[max(end - GAMES_A_PAGE, 0) : end][::-1]
        controls: list[Control] = [
            Button(f"game-{at}", self._label(game), partial(self._open, game))
            for at, game in enumerate(self.shown)
        ]
        last: Control = Button("back", _("Back"), self.leave)
        if self.pages > 1:
            last = Option(
                "page", _("Page"), lambda: f"{self.page + 1}/{self.pages}", self._turn_page
            )
        self.menu.replace_controls(
            [*controls, last], [*ROWS[: len(controls)], LAST_ROW.middle(130)]
        )

    def _label(self, game: Entry) -> str:
        return text.beginning(f"{game.day}  {self.listed.describe(game)}", LAST_ROW.w - 4)

    def _turn_page(self, steps: int) -> None:
        self.page = (self.page + steps) % self.pages
        self.refresh()

    def _open(self, game: Entry) -> None:
        buttons = [
            Button("back", _("Back"), dialogs.do_nothing),
            Button("delete", _("Delete"), partial(self._ask_to_delete, game)),
        ]
        if review := self.listed.review:
            buttons.insert(0, Button("review", _("Review"), partial(self._review, game, review)))
        self.console.push(
            dialogs.Dialog(self.console, game.day, self.listed.describe(game), buttons, "back")
        )

    def _review(self, game: Entry, review: Callable[[Entry, Record], object]) -> None:
        record = self.results.log.record_of(game)
        if record is None:
            self.console.complain(_("Its result is kept, but not its moves"))
            return
        try:
            review(game, record)
        except ValueError:
            self.console.complain(_("This game cannot be replayed"))

    def _ask_to_delete(self, game: Entry) -> None:
        def delete() -> None:
            self.results.delete(game)
            open_when_loaded(self.console, self.results.catching_up(self.listed.progress))

        warning = _("It will count for nothing, here and wherever you import this progress.")
        dialogs.ask(
            self.console,
            _("Delete the game?"),
            warning,
            Button("delete", _("Delete"), delete),
            _("Keep it"),
        )

    def draw(self) -> None:
        self.listed.backdrop(self.console.frame)
        text.heading(self.heading, TITLE)
        if not self.shown:
            paint.panel(ROWS[2])
            text.center(_("No game is kept here yet."), ROWS[2], MIST)
        self.menu.draw()
