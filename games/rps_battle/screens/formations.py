"""The formations that a player has saved, over the set-up."""

from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, STEEL
from games.console.drawing.geometry import REST, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import _
from games.rps_battle.formations import FORMATIONS, SLOTS
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.screens.board import draw_small
from games.storage.store import Store

PLATE = centered(22, 208, 128)
HEADING, *ROWS = PLATE.inset(7, 5).rows(25, REST, REST, REST)


class Formations(MenuScreen):
    overlay = True

    def __init__(
        self,
        console: Console,
        store: Store,
        mode: Mode,
        kinds: list[Kind],
        use: Callable[[list[Kind]], None],
    ) -> None:
        super().__init__(console, Menu(console))
        self.store, self.mode, self.kinds, self.use = store, mode, kinds, use
        self.refresh()

    def refresh(self) -> None:
        self.saved = self.store.load(FORMATIONS)
        buttons, areas = [], []
        for shelf, row in zip(SLOTS, ROWS, strict=True):
            is_taken = bool(self.saved.formation(self.mode, shelf))
            about = (
                _("Save the formation on the board over this one.")
                if is_taken
                else _("Keep the formation that is on the board.")
            )
            _picture, use, save = row.middle(row.w, 18).columns(84, REST, REST)
            if is_taken:
                buttons.append(
                    Button(
                        f"use-{shelf}",
                        _("Use"),
                        partial(self._use, shelf),
                        _("Put this formation on the board."),
                    )
                )
                areas.append(use)
            buttons.append(
                Button(
                    f"save-{shelf}",
                    _("Replace") if is_taken else _("Save"),
                    partial(self._ask_to_replace if is_taken else self._save, shelf),
                    about,
                    final=True,
                )
            )
            areas.append(save)
        self.menu.replace_controls(buttons, areas)

    def _use(self, shelf: str) -> None:
        self.console.pop()
        self.use(self.saved.formation(self.mode, shelf))

    def _ask_to_replace(self, shelf: str) -> None:
        yes = Button("replace", _("Replace"), partial(self._save, shelf))
        warning = _("The formation that is saved there will be lost.")
        dialogs.ask(self.console, _("Replace it?"), warning, yes, _("Keep it"))

    def _save(self, shelf: str) -> None:
        self.store.update(FORMATIONS, lambda saved: saved.keeping(self.mode, shelf, self.kinds))
        self.refresh()

    def draw(self) -> None:
        paint.panel(PLATE)
        text.heading(_("Formations"), HEADING)
        for shelf, row in zip(SLOTS, ROWS, strict=True):
            picture = row.first_column(80).middle(80, 26)
            paint.rounded(picture, INK)
            kinds, columns = self.saved.formation(self.mode, shelf), self.mode.columns
            places = [
                place
                for half in picture.inset(2).rows(REST, REST)
                for place in half.cells(columns, 10, gap=1)
            ]
            for kind, place in zip(kinds, places, strict=False):
                draw_small(kind, place.center)
            if not kinds:
                text.center(_("Empty"), picture, STEEL)
        self.menu.draw()

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a button"))
        return how.with_line_above(self.menu.about)
