"""Draws the score card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.cinco_dados.game import Game
from games.cinco_dados.rules import LOWER, UPPER, Box, Card
from games.cinco_dados.screens import look
from games.console.drawing import paint, text
from games.console.drawing.colors import (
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
from games.console.drawing.geometry import REST, STAGE, Rect
from games.core.language import N_, _


@dataclass(frozen=True)
class Total:
    """A row that adds up others."""

    label: str
    value: Callable[[Card], int]


GRAND_TOTAL = Total(N_("GRAND TOTAL"), lambda card: card.total)
ROWS: list[Box | Total] = [
    *UPPER,
    Total(N_("Subtotal"), lambda card: card.upper_subtotal),
    Total(N_("Bonus at 63"), lambda card: card.bonus),
    *LOWER,
    Total(N_("Extra bonus"), lambda card: card.extra_points),
    Total(N_("Subtotal"), lambda card: card.lower_subtotal),
    GRAND_TOTAL,
]
AREA = STAGE.first_column(186)
HEADER, *_ROW_AREAS = AREA.rows(10, *[9] * len(ROWS))
_AREA_OF = dict(zip(ROWS, _ROW_AREAS, strict=True))
LABELS_WIDTH, WIDEST_COLUMN = 60, 72


def row_area(row: Box | Total) -> Rect:
    return _AREA_OF[row]


def _columns(area: Rect, players: int) -> list[Rect]:
    """The labels' part of a row, then each player's."""
    width = min((AREA.w - LABELS_WIDTH) // players, WIDEST_COLUMN)
    return area.columns(REST, *[width] * players)


def cell_area(row: Box | Total, seat: int, players: int) -> Rect:
    return _columns(row_area(row), players)[1 + seat]


def short_name(name: str, width: int) -> str:
    """The name if it fits; else its initials, or failing that its first letters."""
    words = name.split()
    if text.width(name) > width and len(words) > 1:
        name = "".join(word[0] for word in words)
    return text.beginning(name, width)


def draw(game: Game, names: Sequence[str], seat: int, selected: Box | None) -> None:
    """The card with `seat`'s column lit, and what the dice would make of the `selected` box."""
    previews = list(game.cards)
    _draw_paper(seat, len(names))
    if selected is not None:
        previews[seat] = game.card.written(selected, game.dice)
        paint.fill(row_area(selected), GREEN if previews[seat].boxes[selected] else ORANGE)
    _draw_rules(seat, len(names))
    corner, *headings = _columns(HEADER.moved(0, 1), len(names))
    text.left(_("Round {number}/13", number=game.round), corner.moved(2, 0), CREAM)
    for name, heading in zip(names, headings, strict=True):
        if any(letter.isupper() and not letter.isascii() for letter in name):  # É needs room above.
            heading = heading.moved(0, 1)
        text.center(short_name(name, heading.w - 2), heading, WHITE)
    for row, area in _AREA_OF.items():
        label, *cells = _columns(area, len(names))
        _draw_label(row, label.inset(1, 0).moved(1, 0), selected=row is selected)
        for card, preview, cell in zip(game.cards, previews, cells, strict=True):
            _draw_cell(row, card, preview, cell)


def _draw_paper(seat: int, players: int) -> None:
    paint.fill(AREA, CREAM)
    paint.fill(_columns(AREA, players)[1 + seat], WHITE)
    for at, (row, area) in enumerate(_AREA_OF.items()):
        if isinstance(row, Total):
            paint.fill(area, COCOA if row is GRAND_TOTAL else SAND)
        elif at % 2:
            paint.fill(area, PEACH)
    paint.fill(HEADER, COCOA)


def _draw_rules(seat: int, players: int) -> None:
    _labels, *columns = _columns(AREA, players)
    for each, column in enumerate(columns):
        paint.fill(column.first_column(1), TAN)
        paint.fill(
            column.first_row(HEADER.h), PLAYERS[each].dark if each == seat else PLAYERS[each].shadow
        )
    paint.outline(columns[seat].first_row(AREA.h + 1), PLAYERS[seat].mid)
    paint.fill(AREA.moved(AREA.w, 0).first_column(2), INK)


def _draw_label(row: Box | Total, area: Rect, *, selected: bool) -> None:
    if isinstance(row, Total):
        text.left(_(row.label), area, CREAM if row is GRAND_TOTAL else COCOA)
    else:
        text.left(look.label(row), area, WHITE if selected else COCOA)


def _draw_cell(row: Box | Total, card: Card, preview: Card, area: Rect) -> None:
    if isinstance(row, Total):
        plain, changed = (WHITE, PLAYERS[2].light) if row is GRAND_TOTAL else (COCOA, BLUE)
        shown = row.value(preview)
        text.center(str(shown), area, plain if shown == row.value(card) else changed)
    elif preview.boxes[row] is not None:
        text.center(str(preview.boxes[row]), area, WHITE if card.boxes[row] is None else INK)
