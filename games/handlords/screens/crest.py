"""A person's hand on a large arrow, which points up while they win and down while they lose."""

from games.console.drawing import paint, sprites
from games.console.drawing.colors import INK, LOSING, SILVER, WHITE, WINNING, Ramp
from games.console.drawing.geometry import Point, Rect
from games.handlords.player import Symbol
from games.handlords.screens import words

LARGE, SMALL = 34, 21  # Half of its width.
RAMPS = {1: WINNING, 0: SILVER, -1: LOSING}


def draw(at: Point, size: int, standing: int, symbol: Symbol, owner: Ramp) -> None:
    x, y = at
    ramp = RAMPS[standing]
    for margin, drop, color in ((2, 2, INK), (2, 0, INK), (1, 0, WHITE), (-1, 0, ramp.mid)):
        if standing:
            _arrow((x, y + drop), size, standing, margin, color)
        else:
            _equals((x, y + drop), size, margin, color)
    if size == LARGE:
        sprites.draw_centered(words.symbol_sprite("big", symbol), (x, y + 4 * standing - 2), owner)
    else:
        paint.disc((x, y + 2 * standing), 12, INK)
        paint.disc((x, y + 2 * standing), 11, owner.mid)
        sprites.draw_centered(words.symbol_sprite("piece", symbol), (x, y + 2 * standing), owner)


def _arrow(at: Point, size: int, up: int, margin: int, color: int) -> None:
    """`up` is 1 or -1. The shape is larger all round by `margin`."""
    x, y = at
    neck, reach = y + up * (size // 8 + margin), size + 2 * margin
    paint.triangle(
        (x, y - up * (size + 3 * margin // 2)), (x - reach, neck), (x + reach, neck), color
    )
    half_width, length = size * 3 // 5 + margin, size * 7 // 8 + margin
    paint.fill(
        Rect(x - half_width, y if up > 0 else y - length, 2 * half_width + 1, length + 1), color
    )


def _equals(at: Point, size: int, margin: int, color: int) -> None:
    for side in (-1, 1):
        bar = Rect(at[0], at[1] + side * size * 3 // 8, 0, 0).middle(2 * size - 6, size * 3 // 8)
        paint.rounded(bar.inset(-margin), color)
