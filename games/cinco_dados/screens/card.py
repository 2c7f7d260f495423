"""Draws the score card, in two sections side by side. Three or more players take turns on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from games.cinco_dados.game import Game
from games.cinco_dados.rules import BONUS_AT, LOWER, UPPER, Box, Card
from games.cinco_dados.screens import look
from games.cinco_dados.screens.names import short_names
from games.console.drawing import paint, text
from games.console.drawing.colors import (
    BLUE,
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
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, Point, Rect
from games.core.language import N_, _


@dataclass(frozen=True)
class Total:
    """A row that adds up others."""

    label: str
    value: Callable[[Card], int]


UPPER_SUBTOTAL = Total(N_("Subtotal"), lambda card: card.upper_subtotal)
BONUS = Total(N_("Bonus at 63"), lambda card: card.bonus)
EXTRA_BONUS = Total(N_("Extra bonus"), lambda card: card.extra_points)
LOWER_SUBTOTAL = Total(N_("Subtotal"), lambda card: card.lower_subtotal)
GRAND_TOTAL = Total(N_("GRAND TOTAL"), lambda card: card.total)
Row = Box | Total

AREA = Rect(0, 0, 226, 124)
_LEFT, _GUTTER, _RIGHT = AREA.columns(112, 1, REST)
_HEIGHTS = (11, *[13] * 7, 11, 11)
_LEFT_HEADER, *_LEFT_ROWS = _LEFT.rows(*_HEIGHTS)
_RIGHT_HEADER, *_RIGHT_ROWS = _RIGHT.rows(*_HEIGHTS)
_AREA_OF: dict[Row, Rect] = dict(
    zip(
        [*UPPER, UPPER_SUBTOTAL, BONUS, GRAND_TOTAL, *LOWER, EXTRA_BONUS, LOWER_SUBTOTAL],
        [*_LEFT_ROWS, *_RIGHT_ROWS],
        strict=True,
    )
)
COLUMN_WIDTHS = {1: 30, 2: 24}  # By the number of columns.
EMBLEM_WIDTH, BONUS_NEEDS_WIDTH = 14, 70


def row_area(row: Row) -> Rect:
    return _AREA_OF[row]


def shown_seats(seat: int, players: int) -> Sequence[int]:
    """Return those who have a column while `seat` is playing."""
    return range(players) if players in COLUMN_WIDTHS else (seat,)


@cache
def _split(area: Rect, columns: int) -> list[Rect]:
    """Return the label's part of a row, then each column's."""
    return area.columns(REST, *[COLUMN_WIDTHS[columns]] * columns)


def cell_area(row: Row, seat: int, players: int) -> Rect:
    seats = shown_seats(seat, players)
    return _split(row_area(row), len(seats))[1 + seats.index(seat)]


def box_at(point: Point | None) -> Box | None:
    return next((box for box in Box if row_area(box).holds(point)), None)


def cell_at(point: Point | None, seat: int, players: int) -> tuple[int, Box] | None:
    """Return the seat and the box there, on `seat`'s card. A label counts as that seat's."""
    box = box_at(point)
    if box is None:
        return None
    seats = shown_seats(seat, players)
    return next((each for each in seats if cell_area(box, each, players).holds(point)), seat), box


def draw(
    game: Game, names: Sequence[str], seat: int, selected: Box | None, *, previews: bool
) -> None:
    """Draw the card with `seat`'s column lit. `previews` adds what each open box would score."""
    players, card = len(names), game.cards[seat]
    seats = shown_seats(seat, players)
    after = card if selected is None else card.written(selected, game.dice)
    _draw_paper(after, seat, players)
    _draw_headers(game, tuple(names), seat)
    if selected is not None:
        paint.fill(row_area(selected), GREEN if after.boxes[selected] else ORANGE)
    open_boxes = card.choices(game.dice) if previews and game.dice else []
    for row, area in _AREA_OF.items():
        label, *cells = _split(area, len(seats))
        if isinstance(row, Total):
            _draw_total_label(row, label, card, after)
        else:
            _draw_box_label(row, label, WHITE if row is selected else COCOA)
        for each, cell in zip(seats, cells, strict=True):
            if each != seat and not game.hides_others:
                _draw_rivals(row, game.cards[each], cell, each, is_selected=row is selected)
            elif each != seat:
                continue
            elif isinstance(row, Total):
                text.center(str(row.value(after)), cell, _color_of(row, card, after))
            elif card.boxes[row] is not None:
                text.center(str(card.boxes[row]), cell, INK)
            elif row in open_boxes or row is selected:
                points = card.written(row, game.dice).boxes[row] or 0
                _draw_offer(points, cell, is_selected=row is selected)


def _draw_paper(card: Card, seat: int, players: int) -> None:
    paint.fill(Rect(0, 0, AREA.w + 2, AREA.h + 2), PINE)
    paint.fill(AREA, COCOA)
    for row, area in _AREA_OF.items():
        if row is GRAND_TOTAL:
            continue
        paint.fill(area, SAND)
        paint.fill(area.first_row(area.h - 1), PEACH if isinstance(row, Total) else CREAM)
        if isinstance(row, Box):
            cell = cell_area(row, seat, players).first_row(area.h - 1)
            paint.fill(cell, WHITE if card.boxes[row] is None else PEACH)
    meter = row_area(BONUS).first_row(10)
    filled = meter.w * min(card.upper_subtotal, BONUS_AT) // BONUS_AT
    paint.fill(
        meter.first_column(filled),
        LIME if card.bonus else YELLOW if _may_earn_bonus(card) else SAND,
    )


def _draw_headers(game: Game, names: tuple[str, ...], seat: int) -> None:
    round_line = _("Round {number}/{rounds}", number=game.round, rounds=game.rounds)
    text.left(round_line, _LEFT_HEADER.moved(3, 1).first_column(60), CREAM)
    if len(shown_seats(seat, len(names))) == 1:
        paint.fill(_RIGHT_HEADER, PLAYERS[seat].dark)
        text.center(names[seat], _RIGHT_HEADER.moved(0, 1), WHITE)
        return
    for header in (_LEFT_HEADER, _RIGHT_HEADER):
        places = _split(header, len(names))[1:]
        for each, name in enumerate(_fitted(names, places[0].w - 1)):
            paint.fill(places[each], PLAYERS[each].dark if each == seat else PLAYERS[each].shadow)
            text.center(name, places[each].moved(0, 1), WHITE)


_fitted = lru_cache(maxsize=8)(short_names)


def _draw_box_label(box: Box, area: Rect, color: int) -> None:
    emblem, label = area.first_row(area.h - 1).columns(EMBLEM_WIDTH, REST)
    look.emblem(box, emblem)
    text.left(look.label(box), label.moved(0, 1), color)


def _draw_offer(points: int, cell: Rect, *, is_selected: bool) -> None:
    """Draw what an open box would score. It must not be taken for what is written in one."""
    if points and not is_selected:
        paint.rounded(cell.middle(18, 11), LIME)
    text.center(str(points), cell, WHITE if is_selected else PINE if points else PALE)


def _draw_rivals(row: Row, card: Card, cell: Rect, seat: int, *, is_selected: bool) -> None:
    number = row.value(card) if isinstance(row, Total) else card.boxes[row]
    color = PLAYERS[seat].light if row is GRAND_TOTAL else PLAYERS[seat].dark
    text.center("" if number is None else str(number), cell, WHITE if is_selected else color)


def _color_of(row: Total, card: Card, after: Card) -> int:
    plain, changed = (WHITE, LIME) if row is GRAND_TOTAL else (INK, BLUE)
    return plain if row.value(after) == row.value(card) else changed


def _draw_total_label(row: Total, area: Rect, card: Card, after: Card) -> None:
    area, gain = area.columns(2, REST)[1], row.value(after) - row.value(card)
    label = _bonus_needs(after) if row is BONUS and area.w > BONUS_NEEDS_WIDTH else _(row.label)
    text.left(label, area, CREAM if row is GRAND_TOTAL else COCOA)
    if gain and text.width(f"{label} +{gain}") <= area.w:
        text.right(f"+{gain}", area, _color_of(row, card, after))


def _may_earn_bonus(card: Card) -> bool:
    at_most = sum(5 * (box + 1) for box in UPPER if card.boxes[box] is None)
    return card.upper_subtotal + at_most >= BONUS_AT


def _bonus_needs(card: Card) -> str:
    if card.bonus:
        return _("Bonus earned!")
    if not _may_earn_bonus(card):
        return _("No bonus")
    return _("Bonus needs {count}", count=BONUS_AT - card.upper_subtotal)
