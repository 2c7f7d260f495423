"""A run's card: what each open box would score, and its chance."""

from collections.abc import Sequence

from games.cinco_dados.high_stakes.run import BONUS_AT, BONUS_COINS, Run
from games.cinco_dados.rules import LOWER, UPPER, Box
from games.cinco_dados.screens import look as dice_look
from games.cinco_dados.screens.high_stakes import look
from games.console.drawing import paint, text
from games.console.drawing.colors import (
    BLUE,
    BROWN,
    COCOA,
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PEACH,
    PINE,
    RED,
    SAND,
    TAN,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, Point, Rect
from games.core.language import _

AREA = Rect(0, 25, 227, 100)
_LEFT, _GUTTER, _RIGHT = AREA.inset(1).columns(103, 1, REST)
*_UPPER_ROWS, BONUS = _LEFT.rows(*[14] * 7)
ROWS = dict(zip((*UPPER, *LOWER), (*_UPPER_ROWS, *_RIGHT.rows(*[14] * 7)), strict=True))


def box_at(point: Point | None) -> Box | None:
    return next((box for box, row in ROWS.items() if row.holds(point)), None)


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    if chance < 1e-9 or chance > 1 - 1e-9:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"


def draw(
    run: Run, selected: Box | None, scores: Sequence[int] | None, odds: Sequence[float] | None
) -> None:
    paint.fill(AREA, COCOA)
    for box, row in ROWS.items():
        written, is_selected = run.boxes[box], box is selected
        paint.fill(row, SAND)
        if written is None:
            lit = GREEN if scores and scores[box] else ORANGE
            paint.fill(row.first_row(row.h - 1), lit if is_selected else CREAM)
        emblem, label, chance, figure = row.first_row(row.h - 1).columns(14, REST, 23, 29)
        dice_look.emblem(box, emblem)
        color = WHITE if is_selected else COCOA if written is None else TAN
        text.left(dice_look.label(box), label, color)
        _draw_stamps(run.stamps[box], label)
        if written is not None:
            text.center(look.figure(written), figure, BROWN)
            paint.fill(
                label.middle(label.w, 1).first_column(text.width(dice_look.label(box))), BROWN
            )
            continue
        if odds and box is not Box.CHANCE:
            text.right(percent(odds[box]), chance.inset(1, 0), WHITE if is_selected else BLUE)
        if scores and scores[box] and not is_selected:
            is_enough = run.score + scores[box] >= run.target
            paint.rounded(figure.inset(1), YELLOW if is_enough else LIME)
            if is_enough:
                paint.outline(figure.inset(0), RED)
        if scores:
            plain = PINE if scores[box] else SAND
            text.center(look.figure(scores[box]), figure, WHITE if is_selected else plain)
    _draw_bonus(run)


def _draw_stamps(count: int, label: Rect) -> None:
    for at in range(min(count, 3)):
        paint.disc((label.right - 1, label.y + 2 + 4 * at), 2, RED)


def _draw_bonus(run: Run) -> None:
    share = min(run.upper_points, BONUS_AT)
    paint.fill(BONUS, PEACH)
    paint.fill(
        BONUS.first_column(BONUS.w * share // BONUS_AT), LIME if share == BONUS_AT else YELLOW
    )
    label, pay = BONUS.inset(2, 0).columns(REST, 18)
    text.left(_("Upper sum {count}/{most}", count=share, most=BONUS_AT), label, COCOA)
    look.draw_coins(BONUS_COINS, pay, INK)
