"""The buttons in the row of the dice."""

from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, INK, PALE, SILVER
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Device, Instruction
from games.console.widgets.menu import draw_button
from games.core.language import _

ROLL = Rect(196, 130, 70, 40)
HINT_BUTTON, UNDO = Rect(268, 130, 51, 19).stacked(2)
CLOCK = UNDO.middle(32, 13)
TAKE_BACK = Rect(42, 139, 112, 22)


def draw_hint(device: Device) -> None:
    label = Instruction(_("Hint ({hint})"), _("Hint")).worded_for(device)
    draw_button(HINT_BUTTON, label, selected=False)


def draw_undo() -> None:
    draw_button(UNDO, _("Undo"), selected=False)


def draw_take_back(device: Device) -> None:
    label = Instruction(_("Take it back ({erase})"), _("Take it back")).worded_for(device)
    draw_button(TAKE_BACK, label, selected=False)


def draw_roll(label: str, rolls_left: int, *, selected: bool, usable: bool) -> None:
    is_lit = selected and usable
    draw_button(ROLL, "", selected=is_lit)
    word, count = ROLL.inset(2).rows(23, REST)
    text.heading(label, word, GOLD if usable else SILVER)
    if not usable:
        paint.dim(ROLL.inset(1))
    text.center(_("Rolls left: {count}", count=rolls_left), count, INK if is_lit else PALE)
