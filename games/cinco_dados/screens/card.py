"""Draws the score card: its two sections side by side, so that each box is tall enough to tap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import cycle, zip_longest

from games.cinco_dados.game import Game
from games.cinco_dados.rules import BONUS_AT, LOWER, UPPER, Box, Card
from games.cinco_dados.screens import look
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import (
    BLUE,
    BROWN,
    COCOA,
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PALE,
    PEACH,
    PINE,
    PLAYERS,
    SAND,
    STEEL,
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
_UPPER_TOTALS = (
    Total(N_("Subtotal"), lambda card: card.upper_subtotal),
    Total(N_("Bonus at 63"), lambda card: card.bonus),
)
_LOWER_TOTALS = (
    Total(N_("Extra bonus"), lambda card: card.extra_points),
    Total(N_("Subtotal"), lambda card: card.lower_subtotal),
)
AREA = STAGE.first_column(204)
_SECTIONS, _GRAND = AREA.rows(REST, 11)
_LEFT, _GUTTER, _RIGHT = _SECTIONS.columns(88, 1, REST)
BOX_HEIGHT, TOTAL_HEIGHT = 17, 16
_LEFT_HEADER, *_LEFT_ROWS, NEEDS = _LEFT.rows(10, *[BOX_HEIGHT] * 6, *[TOTAL_HEIGHT] * 2, REST)
_RIGHT_HEADER, *_RIGHT_ROWS = _RIGHT.rows(10, *[BOX_HEIGHT] * 7, *[TOTAL_HEIGHT] * 2)
_AREA_OF: dict[Box | Total, Rect] = dict(
    zip(
        [*UPPER, *_UPPER_TOTALS, *LOWER, *_LOWER_TOTALS, GRAND_TOTAL],
        [*_LEFT_ROWS, *_RIGHT_ROWS, _GRAND],
        strict=True,
    )
)
ONLY_COLUMN, FOUR_DIGITS = 32, 19  # Totals leave columns that are narrower, and spread out.
ALL_COLUMNS, GRAND_LABEL = 78, 84
LABEL_LINE = 8


def row_area(row: Box | Total) -> Rect:
    return _AREA_OF[row]


def _columns(area: Rect, players: int) -> list[Rect]:
    """The label's part of a row, then each player's."""
    width = ONLY_COLUMN if players == 1 else min(ALL_COLUMNS // players, FOUR_DIGITS)
    return area.columns(REST, *[width] * players)


@cache
def _parts(row: Box | Total, players: int) -> tuple[Rect, list[Rect]]:
    """Its label's place, and each player's."""
    area = row_area(row)
    label, *cells = _columns(area, players)
    if isinstance(row, Box) or players <= 2:
        return label.inset(1, 0).moved(1, 0), cells
    label, numbers = area.columns(GRAND_LABEL, REST) if row is GRAND_TOTAL else area.rows(REST, 8)
    if row is not GRAND_TOTAL and cells[0].w >= FOUR_DIGITS:
        return label.inset(2, 0), _columns(numbers, players)[1:]
    return label.inset(2, 0), numbers.cells(players, numbers.w // players, gap=0)


def cell_area(row: Box | Total, seat: int, players: int) -> Rect:
    return _parts(row, players)[1][seat]


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Each name if it fits; else its initials or first letters, made different from the others'."""
    shorts = [_shortened(name, width) for name in names]
    for seat, name in enumerate(names):
        alike = [other for other in names if _shortened(other, width) == _shortened(name, width)]
        if len(alike) > 1:
            columns = enumerate(zip_longest(*alike))
            differ_at = next((at for at, letters in columns if len(set(letters)) > 1), 0)
            shorts[seat] = name[0] + name[differ_at : differ_at + 1].strip()
    return [
        short if shorts.count(short) == 1 else f"{short[0]}{seat + 1}"
        for seat, short in enumerate(shorts)
    ]


def _shortened(name: str, width: int) -> str:
    words = name.split()
    if text.width(name) > width and len(words) > 1:
        name = "".join(word[0] for word in words)
    return text.beginning(name, width)


def draw(
    game: Game, names: Sequence[str], seat: int, selected: Box | None, *, previews: bool
) -> None:
    """With `seat`'s column lit. `previews` shows what the dice would score in each open box."""
    players, card = len(names), game.cards[seat]
    after = card if selected is None else card.written(selected, game.dice)
    _draw_paper(seat, players)
    if selected is not None:
        paint.fill(row_area(selected), GREEN if after.boxes[selected] else ORANGE)
    for header in (_LEFT_HEADER, _RIGHT_HEADER):
        _draw_names(tuple(names), seat, _columns(header, players)[1:])
    open_boxes = card.choices(game.dice) if previews and game.dice else []
    for row in _AREA_OF:
        label, cells = _parts(row, players)
        if isinstance(row, Total):
            _draw_total(row, card, after, label, cells[seat])
        else:
            _draw_label(row, label, WHITE if row is selected else COCOA)
            _draw_box(row, card, game, cells[seat], is_open=row in open_boxes, selected=selected)
        for other, (theirs, cell) in enumerate(zip(game.cards, cells, strict=True)):
            value = row.value(theirs) if isinstance(row, Total) else theirs.boxes[row]
            if other != seat and value is not None and not game.hides_others:
                plain = PLAYERS[other].light if row is GRAND_TOTAL else PLAYERS[other].dark
                text.center(str(value), cell, WHITE if row is selected else plain)
    text.center(_bonus_needs(after), NEEDS, PINE if after.bonus else BROWN)


def _draw_paper(seat: int, players: int) -> None:
    paint.fill(AREA, CREAM)
    for row, area in _AREA_OF.items():
        if isinstance(row, Total):
            paint.fill(area, COCOA if row is GRAND_TOTAL else PEACH)
        else:
            paint.fill(cell_area(row, seat, players), WHITE)
            for cell in _parts(row, players)[1]:
                paint.fill(cell.first_column(1), SAND)
        paint.fill(area.moved(0, area.h - 1).first_row(1), COCOA if row is GRAND_TOTAL else SAND)
    paint.fill(NEEDS, SAND)
    for dark in (_LEFT_HEADER, _GUTTER, _RIGHT_HEADER):
        paint.fill(dark, COCOA)
    paint.fill(AREA.moved(AREA.w, 0).first_column(2), INK)


def _draw_names(names: tuple[str, ...], seat: int, places: Sequence[Rect]) -> None:
    for each, (name, place) in enumerate(zip(_fitted(names, places[0].w - 1), places, strict=True)):
        paint.fill(place, PLAYERS[each].mid if each == seat else PLAYERS[each].dark)
        is_tall = any(letter.isupper() and not letter.isascii() for letter in name)  # As É is.
        text.center(name, place.moved(0, 2 if is_tall else 1), WHITE)


_fitted = lru_cache(maxsize=8)(short_names)


def _draw_label(box: Box, area: Rect, color: int) -> None:
    """With many players there is less room: a die for an upper box, and two lines for a lower."""
    label = look.label(box)
    if text.width(label) <= area.w:
        text.left(label, area, color)
    elif box in UPPER:
        paint.fill(area.inset(-1, 0).moved(-1, 0), COCOA)
        sprites.draw_centered(f"pips-{box + 1}", area.moved(-1, 0).center)
    else:
        _draw_two_lines(text.wrap(label, area.w), area, color)


def _draw_two_lines(lines: Sequence[str], area: Rect, *colors: int) -> None:
    for line, row, color in zip(lines, area.rows(LABEL_LINE, LABEL_LINE), cycle(colors)):
        text.left(line, row._replace(w=max(row.w, text.width(line))), color)


def _draw_box(
    box: Box, card: Card, game: Game, cell: Rect, *, is_open: bool, selected: Box | None
) -> None:
    if card.boxes[box] is not None:
        text.center(str(card.boxes[box]), cell, INK)
    elif is_open or box is selected:
        would_score = card.written(box, game.dice).boxes[box]
        faint = STEEL if would_score else PALE
        text.center(str(would_score), cell, WHITE if box is selected else faint)


def _draw_total(row: Total, card: Card, after: Card, label: Rect, cell: Rect) -> None:
    plain, changed = (WHITE, LIME) if row is GRAND_TOTAL else (INK, BLUE)
    gain = row.value(after) - row.value(card)
    text.center(str(row.value(after)), cell, changed if gain else plain)
    color = CREAM if row is GRAND_TOTAL else COCOA
    if gain and label.h == TOTAL_HEIGHT:
        _draw_two_lines((_(row.label), f"+{gain}"), label, color, changed)
        return
    text.left(_(row.label), label._replace(w=row_area(row).w), color)
    if gain:
        text.right(f"+{gain}", label, changed)


def _bonus_needs(card: Card) -> str:
    needed = BONUS_AT - card.upper_subtotal
    if needed <= 0:
        return _("Bonus earned!")
    if needed > sum(5 * (box + 1) for box in UPPER if card.boxes[box] is None):
        return _("Bonus out of reach")
    return _("Bonus needs {count}", count=needed)
