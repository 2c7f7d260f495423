"""What the ends of a campaign and of a skirmish share: the arena behind, and two buttons."""

from games.console.console import Console
from games.console.drawing import paint
from games.console.drawing.geometry import SCREEN, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets.menu import Button, Menu
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _
from games.handlords.screens.field import Field

BUTTONS = centered(151, SCREEN.w, 17).cells(2, 96, gap=4)


class ArenaResult(ResultScreen):
    def __init__(self, console: Console, field: Field, verdict: Verdict, again: Button) -> None:
        buttons = [again, Button("menu", _("Menu"), self.leave)]
        super().__init__(console, Menu(console, buttons, BUTTONS), verdict)
        self.field = field

    def is_safe(self, press: Press) -> bool:
        return False  # In a skirmish, any key may be someone's button.

    def on(self, press: Press) -> bool:
        if press.action in (Action.OTHER, Action.HINT):  # Someone's own key plays again too.
            self.menu.select_first()
            press = Press(Action.CONFIRM)
        return super().on(press)

    def draw_background(self) -> None:
        self.field.draw()
        paint.dim()

    def instruction(self) -> Instruction:
        if self.console.guard.is_interrupted:
            return Instruction(_("Hands off for a moment…"), _("One moment…"))
        return super().instruction()
