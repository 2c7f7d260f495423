"""The result screen after any fight. Its buttons wait until the players stop pressing."""

from games.console.console import Console
from games.console.drawing import paint
from games.console.drawing.geometry import SCREEN, centered
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.console.widgets.menu import Button, draw_dead_button
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _
from games.handlords.screens.field import Field


class ArenaResult(ResultScreen):
    button_row = centered(151, SCREEN.w, 17)

    def __init__(self, console: Console, field: Field, verdict: Verdict) -> None:
        super().__init__(console, verdict)
        self.field = field
        console.guard.note_end_of_fight()

    def menu_button(self) -> Button:
        return Button("menu", _("Menu"), self.leave)

    def is_final(self, press: Press) -> bool:
        # In a skirmish any key may be someone's button, even an arrow.
        return self.console.guard.is_mashing or press.action not in DIRECTIONS

    def draw_buttons(self) -> None:
        if not self.console.guard.is_mashing:
            super().draw_buttons()
            return
        for control, area in self.menu:
            draw_dead_button(area, control.label)

    def on(self, press: Press) -> bool:
        if press.action in (Action.OTHER, Action.HINT):  # Someone's own key plays again too.
            self.menu.select_first()
            press = Press(Action.CONFIRM)
        return super().on(press)

    def draw_background(self) -> None:
        self.field.draw()
        paint.dim()

    def instruction(self) -> Instruction:
        if self.console.guard.is_mashing:
            return Instruction(_("Hands off for a moment…"), _("One moment…"))
        return super().instruction()
