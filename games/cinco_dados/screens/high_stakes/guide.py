"""How to play High Stakes."""

from games.cinco_dados.high_stakes.bosses import BOSSES
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import look as dice_look
from games.cinco_dados.screens.high_stakes import look
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import BLUE, COCOA, CREAM
from games.console.drawing.geometry import REST, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_


def _bosses(area: Rect, frame: int) -> None:
    for at, place in enumerate(area.cells(6, 40)):
        look.draw_icon(list(BOSSES.values())[(at + frame // 30) % len(BOSSES)], place.center)


def _charms(area: Rect, frame: int) -> None:
    icons, total = area.rows(REST, 30)
    for key, place in zip(
        ("tower", "magnet", "hive"), icons.middle(icons.w, 22).cells(3, 22, 30), strict=True
    ):
        look.draw_charm(CHARMS[key], place)
    text.heading("80 × 15 = 1200", total)


def _odds(area: Rect, frame: int) -> None:
    dice, row = area.middle(130, 44).rows(REST, 15)
    dice_look.small_dice((2, 3, 4, 5), dice.middle(40))
    paint.rounded(row, CREAM)
    text.left(dice_look.label(Box.LARGE_STRAIGHT), row.inset(5, 0), COCOA)
    text.right("56%", row.inset(5, 0), BLUE)


PAGES = (
    Page(
        N_("Twelve tables"),
        N_(
            "Reach each table's target in four turns. Every third table has a boss, and only after "
            "it is the card wiped. So keep some good boxes back."
        ),
        _bosses,
    ),
    Page(
        N_("Points times mult"),
        N_(
            "Charms add points and mult, from left to right. Buy ones that like the same dice. A "
            "box that scores nothing is a zero, and most charms ignore it."
        ),
        _charms,
    ),
    Page(
        N_("The odds"),
        N_(
            "Blue is your exact chance to make a box, if you roll with these locks and then play "
            "for it. An upper box is made with three of its number."
        ),
        _odds,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, look.backdrop)
