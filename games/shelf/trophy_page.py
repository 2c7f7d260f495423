"""The trophy case, with a shelf of trophies for each game."""

from collections.abc import Mapping

from games.console.console import Console
from games.console.drawing import paint, scenery, text
from games.console.drawing.colors import (
    BROWN,
    GOLD,
    LIME,
    PALE,
    SAND,
    SLATE,
    STEEL,
    YELLOW,
)
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.play.listing import Listing
from games.progress.entries import LONG_AGO
from games.progress.totals import Totals
from games.progress.trophies import Trophy
from games.shelf import trophy_art

SLOTS = centered(24, 308, 120)
PLANK = 9
CAPTION = centered(145, 304, 25)


class TrophyPage(MenuScreen):
    reopens = True

    def __init__(self, console: Console, games: Mapping[Listing, Totals]) -> None:
        self.games = games
        self.won = {
            f"{each.key}-{name}": day
            for each in games
            for name, day in games[each].trophies.items()
        }
        self.trophies: dict[str, tuple[int, Listing, Trophy]] = {}
        self.rows = SLOTS.inset(3).rows(*[REST] * len(games))
        areas = []
        for place, ((listing, totals), row) in enumerate(
            zip(games.items(), self.rows, strict=True)
        ):
            self.trophies |= {
                f"{listing.key}-{each.name}": (place, listing, each) for each in totals.TROPHIES
            }
            areas += row.first_row(row.h - PLANK).cells(len(totals.TROPHIES), 27, gap=0)
        buttons = [Button(key, "", dialogs.do_nothing) for key in self.trophies]
        super().__init__(console, Menu(console, buttons, areas))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        won = sum(key in self.won for key in self.trophies)
        text.heading(_("Trophies: {count}/{most}", count=won, most=len(self.trophies)), TITLE)
        paint.panel(SLOTS, BROWN)
        for listing, row in zip(self.games, self.rows, strict=True):
            plank = row.rows(REST, PLANK)[1]
            paint.fill(plank, BROWN)
            text.center(listing.title, plank, SAND)
        for control, area in self.menu:
            place, listing, trophy = self.trophies[control.id]
            trophy_art.draw(listing.key, trophy, place, area.center)
            if control.id not in self.won:
                paint.dim(area)
            if control.id == self.menu.selected:
                paint.outline(area, YELLOW)
        self._draw_caption()

    def _draw_caption(self) -> None:
        _place, _entry, trophy = self.trophies[self.menu.selected]
        day = self.won.get(self.menu.selected)
        paint.panel(CAPTION, GOLD.mid if day else SLATE)
        title, about = CAPTION.inset(5, 2).rows(11, REST)
        text.left(_(trophy.title), title, YELLOW)
        text.right(
            _("Won") if day == LONG_AGO else day or _("Not yet"), title, LIME if day else STEEL
        )
        text.left(_(trophy.about), about, PALE)

    def instruction(self) -> Instruction:
        return Instruction(
            _("Look through them with the arrows"), _("Tap a trophy to read about it")
        )
