"""Draws the score card: its two sections side by side, so that each box is tall enough to tap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import cycle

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
from games.console.drawing.geometry import REST, STAGE, Point, Rect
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
_SECTIONS, _GRAND = AREA.rows(REST, 17)
_LEFT, _GUTTER, _RIGHT = _SECTIONS.columns(88, 1, REST)
BOX_HEIGHT, TOTAL_HEIGHT = 16, 16
_LEFT_HEADER, *_LEFT_ROWS, NEEDS = _LEFT.rows(10, *[BOX_HEIGHT] * 6, *[TOTAL_HEIGHT] * 2, REST)
_RIGHT_HEADER, *_RIGHT_ROWS = _RIGHT.rows(10, *[BOX_HEIGHT] * 7, TOTAL_HEIGHT, REST)
_AREA_OF: dict[Box | Total, Rect] = dict(
    zip(
        [*UPPER, *_UPPER_TOTALS, *LOWER, *_LOWER_TOTALS, GRAND_TOTAL],
        [*_LEFT_ROWS, *_RIGHT_ROWS, _GRAND],
        strict=True,
    )
)
WIDEST_COLUMNS = {1: 32, 2: 26}  # By the number of players.
FOUR_DIGITS = 19
ALL_COLUMNS = 78
MOST_LETTERS = 3  # Of a name that does not fit. More would look like a misprint.
LABEL_LINE = 8


def row_area(row: Box | Total) -> Rect:
    return _AREA_OF[row]


def _columns(area: Rect, players: int) -> list[Rect]:
    """The label's part of a row, then each player's."""
    width = WIDEST_COLUMNS.get(players) or min(ALL_COLUMNS // players, FOUR_DIGITS)
    return area.columns(REST, *[width] * players)


@cache
def _parts(row: Box | Total, players: int) -> tuple[Rect, list[Rect]]:
    """Its label's place, and each player's."""
    label, *cells = _columns(row_area(row), players)
    return label.inset(1, 0).moved(1, 0), cells


def cell_area(row: Box | Total, seat: int, players: int) -> Rect:
    return _parts(row, players)[1][seat]


def box_at(point: Point | None) -> Box | None:
    return next((box for box in Box if row_area(box).holds(point)), None)


def cell_at(point: Point | None, players: int) -> tuple[int, Box] | None:
    """Return the seat and the box of the cell there."""
    box = box_at(point)
    if box is None:
        return None
    seats = (seat for seat in range(players) if cell_area(box, seat, players).holds(point))
    return next(((seat, box) for seat in seats), (0, box) if players == 1 else None)


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Return each name, or as much of it as fits and tells it from the others."""
    plain = [_shortened(name, width) for name in names]
    shorts = [
        _initial_and_mark(name, names) if plain.count(short) > 1 and short != name else short
        for name, short in zip(names, plain, strict=True)
    ]
    return [
        short if shorts.count(short) == 1 else f"{short[0]}{seat + 1}"
        for seat, short in enumerate(shorts)
    ]


def _initial_and_mark(name: str, names: Sequence[str]) -> str:
    """Return its initial, and the letter at which it parts from the name that is most like it."""
    others = (other for other in names if other != name)
    shared = max(
        (at for other in others for at in range(len(name) + 1) if other[:at] == name[:at]),
        default=1,
    )
    return name[0] + name[shared : shared + 1].strip()


def _shortened(name: str, width: int) -> str:
    if text.width(name) <= width:
        return name
    words = name.split()
    initials = "".join(word[0] for word in words)
    return text.beginning((initials if len(words) > 1 else name)[:MOST_LETTERS], width)


def draw(
    game: Game, names: Sequence[str], seat: int, selected: Box | None, *, previews: bool
) -> None:
    """Draw the card with `seat`'s column lit. `previews` adds what each open box would score."""
    players, card = len(names), game.cards[seat]
    after = card if selected is None else card.written(selected, game.dice)
    _draw_paper(seat, players)
    if selected is not None:
        paint.fill(row_area(selected), GREEN if after.boxes[selected] else ORANGE)
    for header in (_LEFT_HEADER, _RIGHT_HEADER):
        _draw_names(tuple(names), seat, _columns(header, players)[1:])
    open_boxes = card.choices(game.dice) if previews and game.dice else []
    for row in _AREA_OF:
        if isinstance(row, Total):
            _draw_total(row, game, seat, after)
            continue
        label, cells = _parts(row, players)
        _draw_label(row, label, WHITE if row is selected else COCOA)
        _draw_box(row, card, game, cells[seat], is_open=row in open_boxes, selected=selected)
        for other, (theirs, cell) in enumerate(zip(game.cards, cells, strict=True)):
            if other != seat and theirs.boxes[row] is not None and not game.hides_others:
                color = WHITE if row is selected else PLAYERS[other].dark
                text.center(str(theirs.boxes[row]), cell, color)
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
    section = UPPER if box in UPPER else (box,)
    if all(text.width(look.label(each)) <= area.w for each in section):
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


def _draw_total(row: Total, game: Game, seat: int, after: Card) -> None:
    """Draw each player's total. Numbers too wide for their columns alternate between two lines."""
    is_grand, gain = row is GRAND_TOTAL, row.value(after) - row.value(game.cards[seat])
    plain, changed = (WHITE, LIME) if is_grand else (INK, BLUE)
    label, cells = _parts(row, len(game.cards))
    numbers = {at: row.value(each) for at, each in enumerate(game.cards) if not game.hides_others}
    numbers[seat] = row.value(after)
    is_crowded = any(text.width(str(each)) > cells[0].w - 2 for each in numbers.values())
    lines = text.wrap(_(row.label), label.w)
    is_label_above = len(lines) > 2 or max(map(text.width, lines)) > label.w + 1
    for at, number in numbers.items():
        cell = cells[at]
        if is_crowded or is_label_above:
            cell = cell.rows(LABEL_LINE, LABEL_LINE)[at % 2 if is_crowded else 1].inset(-4, 0)
        theirs = PLAYERS[at].light if is_grand else PLAYERS[at].dark
        text.center(str(number), cell, theirs if at != seat else changed if gain else plain)
    if is_grand:
        name, rest = label.columns(text.width(lines[0]) + 6, REST)
        text.left(lines[0], name, CREAM)
        text.left(f"+{gain}" if gain else "", rest, changed)
    elif is_label_above and is_crowded:
        text.left("=", label, COCOA)
    elif is_crowded and len(lines) == 1:  # The first number is on the upper line.
        _draw_two_lines(("", *lines), label, COCOA)
    elif is_label_above:
        _draw_two_lines([_(row.label)], label, COCOA)
    elif len(lines) > 1:
        _draw_two_lines(lines, label, COCOA)
    elif gain:
        _draw_two_lines((*lines, f"+{gain}"), label, COCOA, changed)
    else:
        text.left(lines[0], label._replace(w=label.w + 1), COCOA)


def _bonus_needs(card: Card) -> str:
    needed = BONUS_AT - card.upper_subtotal
    if needed <= 0:
        return _("Bonus earned!")
    if needed > sum(5 * (box + 1) for box in UPPER if card.boxes[box] is None):
        return _("Bonus out of reach")
    return _("Bonus needs {count}", count=needed)
