"""How to play Handlords."""

from functools import partial

import numpy as np

from games.console import paint, scenery, sprites, text, tiles
from games.console.colors import LIME, MIST, PALE, PLAYERS, SALMON, SILVER, STEEL, YELLOW
from games.console.console import Console
from games.console.geometry import Rect
from games.console.guide import Page, guide_button
from games.console.menu import Button
from games.handlords.player import Symbol


def _turning(area: Rect, frame: int) -> None:
    for symbol in Symbol:
        x, held = area.x + 52 + 84 * symbol, symbol == frame // 15 % 3
        ramp = PLAYERS[0] if held else SILVER
        sprites.draw_centered(f"big-{symbol.name.lower()}", (x, area.y + 29 - 2 * held), ramp)
        text.center(symbol.name.title(), x, area.y + 57, YELLOW if held else MIST)
        if symbol is not Symbol.SCISSORS:
            text.center("→", x + 42, area.y + 26, PALE)


def _front(area: Rect, frame: int) -> None:
    mine = Symbol(frame // 45 % 3).turned()
    ours = tiles.block(f"army-{mine.name.lower()}", PLAYERS[0])[0]
    theirs = tiles.block(f"army-{mine.turned(-1).name.lower()}", PLAYERS[1])[0]
    front = 10 + (frame % 45 + np.array([0, 4, 2, 5, 1, 3, 0])[:, None]) // 3
    columns = np.arange(34)
    tiles.draw(np.select([columns < front, columns == front], ours[::2], theirs[0]), *area[:2])
    caption = Rect(area.x, area.y + 56, area.w, 12)
    text.within(f"{mine.name.title()} beats {mine.turned(-1).name.title()}", caption, LIME)


def _reading(area: Rect, frame: int) -> None:
    rows = (
        ("face-worried", "▲", "You beat their symbol. Hold it!", LIME),
        ("face-calm", "=", "The same symbol. Turn once.", MIST),
        ("face-smug", "▼", "They beat yours. Turn twice, fast!", SALMON),
    )
    for row, (face, mark, meaning, color) in enumerate(rows):
        plate = Rect(area.x + 32, area.y + 4 + 21 * row, 208, 18)
        paint.panel(plate, color if frame // 20 % 3 == row else STEEL)
        sprites.draw(face, plate.x + 8, plate.y + 5, PLAYERS[1])
        text.draw(mark, plate.x + 20, plate.y + 5, color)
        text.draw(meaning, plate.x + 36, plate.y + 5, PALE)


PAGES = (
    Page(
        "One button",
        "All your hands show the same symbol. Space, the A button or a tap turns them to the next: "
        "Rock, Paper, Scissors, and round to Rock again.",
        _turning,
    ),
    Page(
        "Take the arena",
        "Where two armies touch, the better symbol takes the other's cells. Hands spread into "
        "empty ground too. Wipe out every rival to win the level.",
        _front,
    ),
    Page(
        "Read your rival",
        "Rivals turn too, each with a habit to learn. The top row shows how you stand against "
        "them, and the bar below shows who holds the ground.",
        _reading,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, partial(scenery.wallpaper, "wallpaper", SILVER))
