"""The cabinet, with a shelf of trophies for each game."""

from collections.abc import Mapping, Sequence

from games.console.console import Console
from games.console.drawing import paint, scenery, text
from games.console.drawing.colors import (
    BROWN,
    GOLD,
    LIME,
    MIST,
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
from games.play.entry import Entry
from games.progress.trophies import CABINET, Trophy
from games.shelf import trophy_art
from games.storage.store import Store

SHELVES = centered(27, 304, 116)
CAPTION = centered(145, 304, 25)


class TrophyPage(MenuScreen):
    def __init__(
        self, console: Console, store: Store, games: Mapping[Entry, Sequence[Trophy]]
    ) -> None:
        self.store, self.games = store, games
        self.trophies: dict[str, tuple[int, Entry, Trophy]] = {}
        self.rows = SHELVES.inset(3).rows(*[REST] * len(games))
        areas = []
        for place, ((entry, trophies), row) in enumerate(
            zip(games.items(), self.rows, strict=True)
        ):
            self.trophies |= {f"{entry.key}-{each.name}": (place, entry, each) for each in trophies}
            areas += row.columns(50, REST)[1].first_row(row.h - 4).cells(len(trophies), 30, gap=0)
        buttons = [Button(key, "", dialogs.do_nothing) for key in self.trophies]
        super().__init__(console, Menu(console, buttons, areas))
        self.refresh()

    def refresh(self) -> None:
        self.cabinet = self.store.load(CABINET)

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        won = sum(key in self.cabinet.won for key in self.trophies)
        text.heading(_("Trophies: {count}/{most}", count=won, most=len(self.trophies)), TITLE)
        paint.panel(SHELVES, BROWN)
        for entry, row in zip(self.games, self.rows, strict=True):
            top, plank = row.rows(REST, 4)
            paint.fill(plank, BROWN)
            paint.fill(plank.first_row(1), SAND)
            text.paragraph(entry.title, top.first_column(52), MIST, centered=True)
        for control, area in self.menu:
            place, entry, trophy = self.trophies[control.id]
            trophy_art.draw(entry.key, trophy, place, area.center)
            if control.id not in self.cabinet.won:
                paint.dim(area)
            if control.id == self.menu.selected:
                paint.outline(area, YELLOW)
        self._draw_caption()

    def _draw_caption(self) -> None:
        _place, _entry, trophy = self.trophies[self.menu.selected]
        day = self.cabinet.won.get(self.menu.selected)
        paint.panel(CAPTION, GOLD.mid if day else SLATE)
        title, about = CAPTION.inset(5, 2).rows(11, REST)
        text.left(_(trophy.title), title, YELLOW)
        text.right(day or _("Not yet"), title, LIME if day else STEEL)
        text.left(_(trophy.about), about, PALE)

    def instruction(self) -> Instruction:
        return Instruction(
            _("Look through them with the arrows"), _("Tap a trophy to read about it")
        )
