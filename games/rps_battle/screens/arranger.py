"""Arranging an army."""

from functools import partial

from games.console.drawing import paint
from games.console.drawing.colors import YELLOW
from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets.menu import Button, Menu, draw_button
from games.core.language import _
from games.play.listing import Services
from games.rps_battle.ai import set_ups
from games.rps_battle.formations import FORMATIONS, LAST
from games.rps_battle.moves import Arrange
from games.rps_battle.pieces import Kind
from games.rps_battle.screens.board import FIELD, Board, draw_piece
from games.rps_battle.screens.controls import Send
from games.rps_battle.screens.formations import Formations
from games.rps_battle.view import Seen, View


class Arranger:
    """Swaps any two pieces. The pieces and the buttons are one menu."""

    def __init__(self, services: Services, view: View, send: Send, *, shared: bool) -> None:
        """On a shared device a formation is a secret, so none is remembered or saved."""
        self.console, self.store, self.rng = services.console, services.store, services.rng
        self.mode, self.seat, self.send, self.shared = view.mode, view.seat, send, shared
        last = [] if shared else self.store.load(FORMATIONS).formation(view.mode, LAST)
        self.kinds = last or self._sensible_shuffle()
        self.held: int | None = None
        self.board = Board(view.mode, view.seat)
        places = [self.board.place(square) for square in view.mode.home(view.seat)]
        self._buttons = [
            Button("shuffle", _("Shuffle"), self._shuffle),
            Button("confirm", _("Confirm"), self._confirm, final=True),
        ]
        if not shared:
            self._buttons.insert(1, Button("formations", _("Saved"), self._show_formations))
        row = FIELD._replace(y=places[0].y - 25, h=18).cells(len(self._buttons), 60, gap=3)
        self._piece_ids = [f"piece-{at}" for at in range(len(places))]
        pieces = [
            Button(key, "", partial(self._touch, at)) for at, key in enumerate(self._piece_ids)
        ]
        self.menu = Menu(self.console, pieces + self._buttons, places + row)
        self.menu.selected = "confirm"

    @property
    def focus(self) -> Kind | None:
        return dict(zip(self._piece_ids, self.kinds, strict=True)).get(self.menu.selected)

    def _touch(self, at: int) -> None:
        if self.held is None:
            self.held = at
        else:
            self.kinds[at], self.kinds[self.held] = self.kinds[self.held], self.kinds[at]
            self.held = None

    def _sensible_shuffle(self) -> list[Kind]:
        return list(set_ups.choose(self.mode, self.rng))

    def _shuffle(self) -> None:
        self._use(self._sensible_shuffle())

    def _use(self, kinds: list[Kind]) -> None:
        self.kinds, self.held = kinds, None
        self.console.audio.effect("rattle")

    def _show_formations(self) -> None:
        self.console.push(Formations(self.console, self.store, self.mode, self.kinds, self._use))

    def _confirm(self) -> None:
        if self.send(Arrange(tuple(self.kinds))) and not self.shared:
            self.store.update(FORMATIONS, lambda saved: saved.keeping(self.mode, LAST, self.kinds))

    def is_final(self, press: Press) -> bool:
        return self.menu.is_final(press)

    def tap_areas(self) -> list[Rect]:
        return list(self.menu.areas)

    def on(self, press: Press) -> bool:
        if press.action is Action.BACK and self.held is not None:
            self.held = None
            self.console.audio.effect("back")
            return True
        return self.menu.on(press)

    def draw(self) -> None:
        for button in self._buttons:
            draw_button(
                self.menu.area(button.id), button.label, selected=button.id == self.menu.selected
            )
        for at, key in enumerate(self._piece_ids):
            place = self.menu.area(key)
            if at == self.held:
                paint.rounded(place, YELLOW)
            draw_piece(Seen(self.seat, self.kinds[at]), place, lift=4 if at == self.held else 0)
        if self.menu.selected in self._piece_ids:
            square = self.board.mode.home(self.seat)[self._piece_ids.index(self.menu.selected)]
            self.board.draw_cursor(square, self.console.frame)

    def instruction(self) -> Instruction:
        if self.held is not None:
            return Instruction(
                _("Choose the piece to swap it with"), _("Tap the piece to swap it with")
            )
        return Instruction(
            _("Select two pieces with the arrows and {space} to swap them.\nThen select Confirm"),
            _("Tap two pieces to swap them.\nThen tap Confirm"),
        )
