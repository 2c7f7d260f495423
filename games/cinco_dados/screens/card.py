"""Draws the score card."""

from collections.abc import Sequence

from games.cinco_dados.game import Game
from games.cinco_dados.rules import LOWER, UPPER, Box, Card
from games.cinco_dados.screens.look import LABELS
from games.console import paint, text
from games.console.colors import (
    BLUE,
    COCOA,
    CREAM,
    GREEN,
    INK,
    ORANGE,
    PEACH,
    PLAYERS,
    SAND,
    TAN,
    WHITE,
)
from games.console.geometry import STAGE, Rect

AREA = Rect(0, 0, 186, STAGE.h)
HEADER, ROW = 10, 9
# A row is a box, or a label with the property of `Card` that it shows.
ROWS: list[Box | tuple[str, str]] = [
    *UPPER,
    ("Subtotal", "upper_subtotal"),
    ("Bonus at 63", "bonus"),
    *LOWER,
    ("Extra bonus", "extra_points"),
    ("Subtotal", "lower_subtotal"),
    ("GRAND TOTAL", "total"),
]


def row_area(row: Box | tuple[str, str]) -> Rect:
    return Rect(0, HEADER + ROW * ROWS.index(row), AREA.w, ROW)


def column_area(seat: int, players: int) -> Rect:
    width = min(126 // players, 72)
    return Rect(AREA.right - width * (players - seat), 0, width, AREA.h)


def cell_area(row: Box | tuple[str, str], seat: int, players: int) -> Rect:
    return column_area(seat, players)._replace(y=row_area(row).y, h=ROW)


def short_name(name: str, width: int) -> str:
    """The name if it fits; else its initials, or failing that its first letters."""
    words = name.split()
    if text.width(name) > width and len(words) > 1:
        name = "".join(word[0] for word in words)
    while text.width(name) > width:
        name = name[:-1]
    return name


def draw(game: Game, names: Sequence[str], seat: int, selected: Box | None) -> None:
    """The card with `seat`'s column lit, and what the dice would make of the `selected` box."""
    players = len(names)
    paint.fill(AREA, CREAM)
    paint.fill(column_area(seat, players), WHITE)
    for row in ROWS:
        area = row_area(row)
        if not isinstance(row, Box):
            paint.fill(area, COCOA if row is ROWS[-1] else SAND)
        elif ROWS.index(row) % 2:
            paint.fill(area, PEACH)
    paint.fill(AREA._replace(h=HEADER), COCOA)
    text.draw(f"Round {game.round}/13", 2, 2, CREAM)

    preview = None if selected is None else game.card.written(selected, game.dice)
    if preview and selected is not None:
        paint.fill(row_area(selected), GREEN if preview.boxes[selected] else ORANGE)
    for each in range(players):
        column = column_area(each, players)
        paint.fill(column._replace(w=1), TAN)
        paint.fill(
            column._replace(h=HEADER), PLAYERS[each].dark if each == seat else PLAYERS[each].shadow
        )
    paint.outline(column_area(seat, players)._replace(h=AREA.h + 1), PLAYERS[seat].mid)
    paint.fill(Rect(AREA.right, 0, 2, AREA.h), INK)

    for row in ROWS:
        label = LABELS[row] if isinstance(row, Box) else row[0]
        color = CREAM if row is ROWS[-1] else WHITE if row is selected else COCOA
        text.draw(label, 2, row_area(row).y + 1, color)
    for each, (name, card) in enumerate(zip(names, game.cards, strict=True)):
        column = column_area(each, players)
        tall = any(letter.isupper() and not letter.isascii() for letter in name)  # As in É.
        text.center(short_name(name, column.w - 2), column.center[0], 2 + tall, WHITE)
        _draw_column(card, preview if preview and each == seat else card, column.center[0])


def _draw_column(card: Card, preview: Card, x: int) -> None:
    for at, row in enumerate(ROWS):
        if isinstance(row, Box):
            now, shown, colors = card.boxes[row], preview.boxes[row], (INK, WHITE)
        else:
            now, shown = getattr(card, row[1]), getattr(preview, row[1])
            colors = (WHITE, PLAYERS[2].light) if row is ROWS[-1] else (COCOA, BLUE)
        if shown is not None:
            text.center(str(shown), x, HEADER + ROW * at + 1, colors[shown != now])
