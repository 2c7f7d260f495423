"""Making a pick in a tie-breaker."""

import random
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, INK, PALE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Action, Device, Instruction, Press
from games.console.widgets.menu import Button, Menu, draw_button
from games.core.language import _
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Pick
from games.rps_battle.pieces import Kind
from games.rps_battle.screens import panels
from games.rps_battle.screens.board import draw_figure, draw_small
from games.rps_battle.screens.controls import Send
from games.rps_battle.screens.words import kind_name
from games.rps_battle.view import Seen, View


class Picker:
    """A secret pick, made beside the board.

    The cursor starts at random, so that a hasty player cannot be read.
    On a shared device a tap only chooses, and Done makes the pick. So the mouse is never left
    resting on it.
    """

    PLATE = panels.SIDE
    TITLE, CHOICES, DONE = PLATE.inset(3).rows(14, 130, REST)

    def __init__(
        self, console: Console, view: View, rng: random.Random, send: Send, *, shared: bool
    ) -> None:
        self.console, self.view, self.send, self.shared = console, view, send, shared
        self.kinds = view.mode.elements
        buttons = [Button(kind, "", partial(send, Pick(kind))) for kind in self.kinds]
        self.menu = Menu(console, buttons, self._places())
        self.menu.selected = rng.choice(self.kinds)
        self._tapped = False

    def _places(self) -> list[Rect]:
        height = min(self.CHOICES.h // len(self.kinds), 32)
        return self.CHOICES.first_row(height).stacked(len(self.kinds), gap=0)

    @property
    def focus(self) -> Kind:
        return Kind(self.menu.selected)

    @property
    def _shows_done(self) -> bool:
        return self.shared and (self._tapped or self.console.device is Device.POINTER)

    def is_final(self, press: Press) -> bool:
        only_chooses = self.shared and press.at and not self.DONE.holds(press.at)
        return press.proceeds and not only_chooses

    def tap_areas(self) -> list[Rect]:
        return [*self.menu.areas, self.DONE] if self.shared else list(self.menu.areas)

    def on(self, press: Press) -> bool:
        if self.shared and press.at:
            return self._point(press)
        if self._tapped and press.action is Action.CONFIRM:
            self.console.complain(_("Click Done, or the mouse would give your pick away"))
            return True
        along = {Action.LEFT: Action.UP, Action.RIGHT: Action.DOWN}
        return self.menu.on(press._replace(action=along.get(press.action, press.action)))

    def _point(self, press: Press) -> bool:
        if press.action is not Action.TAP:
            return True
        if self.DONE.holds(press.at):
            self.console.audio.effect("confirm")
            self.send(Pick(self.focus))
        elif (chosen := self.menu.target_of(press)) is not None:
            self.console.audio.effect("move")  # Always, or silence would give a pick away.
            self.menu.selected, self._tapped = chosen.id, not press.finger
        else:
            return False
        return True

    def draw(self) -> None:
        paint.panel(self.PLATE, GOLD.mid)
        text.center(_("Your pick"), self.TITLE, YELLOW)
        self.menu.draw()
        for kind in self.kinds:
            piece, words = self.menu.area(kind).columns(30, REST)
            name, prey = words.middle(words.w, 20).rows(10, 10)
            draw_figure(Seen(self.view.seat, kind), piece.moved(0, 3))
            text.left(kind_name(kind), name, INK if kind is self.focus else PALE)
            self._draw_prey(kind, prey)
        if self._shows_done:
            draw_button(self.DONE, _("Done"), selected=True)

    def _draw_prey(self, kind: Kind, line: Rect) -> None:
        beaten = list(filter(kind.beats, self.kinds))
        arrow, *places = line.first_column(10).side_by_side(1 + len(beaten), gap=0)
        paint.rounded(line.first_column(10 * len(places) + 11), INK)
        text.center("→", arrow.moved(1, 0), PALE)
        for prey, place in zip(beaten, places, strict=True):
            draw_small(prey, place.center)

    def _subtitle(self) -> str:
        last = self.view.events[-1] if self.view.events else None
        if isinstance(last, PicksShown):
            return _("Both picked {piece}. Again!", piece=kind_name(last.picks[0]))
        if self.view.tie and self.view.tie.showdown:
            return _("This decides the game")
        return _("The winner becomes its pick")

    def instruction(self) -> Instruction:
        tap = _("Tap your pick, then Done") if self.shared else _("Tap your pick")
        if self._tapped:
            return Instruction.always(tap).with_line_above(self._subtitle())
        return Instruction(_("Choose with ↑/↓ and pick with {confirm}"), tap).with_line_above(
            self._subtitle()
        )
