"""How to play Handlords."""

from functools import partial

import numpy as np

from games.console.console import Console
from games.console.drawing import paint, scenery, sprites, text, tiles
from games.console.drawing.colors import LIME, MIST, PALE, PLAYERS, SALMON, SILVER, STEEL, YELLOW
from games.console.drawing.geometry import REST, TILE, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.handlords.player import Symbol
from games.handlords.screens.words import symbol_name, symbol_sprite


def _turning(area: Rect, frame: int) -> None:
    for symbol, place in zip(Symbol, area.cells(len(Symbol), 84, gap=0), strict=True):
        held = symbol == frame // 15 % 3
        hand, name = place.rows(56, 9)
        sprites.draw_centered(
            symbol_sprite("big", symbol),
            hand.moved(0, -1 if held else 1).center,
            PLAYERS[0] if held else SILVER,
        )
        text.center(symbol_name(symbol), name, YELLOW if held else MIST)
        if symbol is not Symbol.SCISSORS:
            text.center("→", hand.moved(hand.w // 2, 0), PALE)


def _front(area: Rect, frame: int) -> None:
    theirs = Symbol(frame // 45 % 3)
    mine = theirs.turned()
    plain, _hopping, lit = tiles.block(symbol_sprite("army", mine), PLAYERS[0])[0]
    enemy = tiles.tile(symbol_sprite("army", theirs), PLAYERS[1])
    front = 10 + (frame % 45 + np.array([0, 4, 2, 5, 1, 3, 0])[:, None]) // 3
    columns = np.arange(area.w // TILE)
    tiles.draw(np.select([columns < front, columns == front], [plain, lit], enemy), area.x, area.y)
    _armies, caption = area.rows(REST, 12)
    text.center(
        _("{mine} beats {theirs}", mine=symbol_name(mine), theirs=symbol_name(theirs)),
        caption,
        LIME,
    )


def _reading(area: Rect, frame: int) -> None:
    rows = (
        ("face-worried", "▲", _("You beat their symbol. Hold it!"), LIME),
        ("face-calm", "=", _("The same symbol. Turn once."), MIST),
        ("face-smug", "▼", _("They beat yours. Turn twice, fast!"), SALMON),
    )
    plates = area.inset(32, 4).first_row(18).stacked(len(rows), gap=3)
    for row, ((face, mark, meaning, color), plate) in enumerate(zip(rows, plates, strict=True)):
        paint.panel(plate, color if frame // 20 % 3 == row else STEEL)
        face_area, mark_area, line = plate.inset(4, 0).columns(16, 16, REST)
        sprites.draw_centered(face, face_area.center, PLAYERS[1])
        text.left(mark, mark_area, color)
        text.left(meaning, line, PALE)


PAGES = (
    Page(
        N_("One button"),
        N_(
            "All your hands show the same symbol. Space, the A button or a tap turns them to the "
            "next: Rock, Paper, Scissors, and round to Rock again."
        ),
        _turning,
    ),
    Page(
        N_("Take the arena"),
        N_(
            "Where two armies touch, the better symbol takes the other's cells. Hands spread into "
            "empty ground too. Wipe out every rival to win the level."
        ),
        _front,
    ),
    Page(
        N_("Read your rival"),
        N_(
            "Rivals turn too, each with a habit to learn. The top row shows how you stand against "
            "them, and the bar below shows who holds the ground."
        ),
        _reading,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, partial(scenery.wallpaper, "wallpaper", SILVER))
