"""The page on which the boons that are held can be read, yours and then the rival's."""

from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import MIST, SALMON, WHITE
from games.console.drawing.geometry import REST, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.handlords.gauntlet.boons import BOONS
from games.handlords.screens.gauntlet import look

PLATE = centered(28, 296, 114)
TITLE, SLOTS, OWNER, CAPTION, BACK = PLATE.inset(8, 4).rows(22, 22, 13, REST, 16)


class BoonsPage(MenuScreen):
    overlay = True

    def __init__(self, console: Console, yours: Sequence[str], theirs: Sequence[str] = ()) -> None:
        self.held = {f"yours-{key}": key for key in yours} | {
            f"theirs-{key}": key for key in theirs
        }
        buttons = [Button(name, "", dialogs.do_nothing) for name in self.held]
        areas = SLOTS.cells(len(buttons), SLOTS.h, gap=2)
        back = Button("back", _("Back"), console.pop)
        super().__init__(console, Menu(console, [*buttons, back], [*areas, BACK.middle(96)]))

    def on(self, press: Press) -> bool:
        return super().on(Press(Action.BACK) if press.action is Action.HINT else press)

    def draw(self) -> None:
        selected = self.menu.selected
        paint.panel(PLATE)
        text.heading(_("Boons"), TITLE)
        for (name, key), area in zip(self.held.items(), self.menu.areas, strict=False):
            look.draw_slot(key, area, is_lit=name == selected)
            if name.startswith("theirs"):
                paint.fill(area.inset(3, 0).first_row(2).moved(0, area.h - 1), SALMON)
        if selected.startswith("theirs"):
            text.center(_("The rival's. It does this for them:"), OWNER, SALMON)
        if selected in self.held:
            look.draw_described(BOONS[self.held[selected]], CAPTION)
        elif self.held:
            text.center(_("Choose one to read about it."), CAPTION, MIST)
        else:
            text.center(_("You have no boon yet. Each win gives one."), OWNER, WHITE)
        self.menu.draw(only=["back"])

    def instruction(self) -> Instruction:
        if not self.held:
            return super().instruction()
        how = Instruction(_("Look through them with the arrows"), _("Tap one to read about it"))
        key = self.held.get(self.menu.selected)
        return how.with_line_above(_(BOONS[key].note) if key else "")
