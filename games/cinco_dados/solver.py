"""The exact solver: the points still to come from every card, under best play.

Only three things about a card bear on the future: which boxes are filled, the upper subtotal up
to 63, and whether `five_kind` holds 50. The table has a row for each reachable upper section and
a column for each lower section. It is filled from full cards back to the empty one.

Arrays of values have a row for each roll or keep, and a column for each card of a batch.
"""

from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cinco_dados.rules import (
    BONUS,
    BONUS_AT,
    EXTRA_BONUS,
    FACES,
    LOWER,
    ROLLS,
    UPPER,
    Box,
    Card,
    Dice,
    points,
)

Values = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]

BATCH = 384
FORBIDDEN = -1e9

# KEEPS[n] lists every way to keep n dice. KEEPS[5] is every roll.
KEEPS: list[list[Dice]] = [list(combinations_with_replacement(FACES, n)) for n in range(6)]
PLACE = {keep: place for keeps in KEEPS for place, keep in enumerate(keeps)}
_WITH_ONE_MORE = [
    np.array([[PLACE[tuple(sorted((*keep, face)))] for keep in keeps] for face in FACES])
    for keeps in KEEPS[:5]
]
_WITH_ONE_LESS = [
    np.array([[PLACE[keep[:at] + keep[at + 1 :]] for keep in keeps] for at in range(size)])
    for size, keeps in enumerate(KEEPS)
]
_POINTS = np.array([[points(box, roll) for roll in ROLLS] for box in Box])
_FIVE_ALIKE = [PLACE[(face,) * 5] for face in FACES]
_JOKER_POINTS = np.array(
    [[points(box, (face,) * 5, joker=True) for face in FACES] for box in LOWER]
)

# A column is a bit for each of these, plus 64 if `five_kind` holds 0, or 128 if it holds 50.
_LOWER_BITS: dict[Box, int] = {
    box: 1 << bit for bit, box in enumerate(b for b in LOWER if b is not Box.FIVE_KIND)
}
_HOLDS_ZERO, _HOLDS_FIFTY, COLUMNS = 64, 128, 192


def _upper_sections() -> tuple[Indices, Indices, Indices]:
    """Each row's filled upper boxes as bits, its subtotal, and the row for each such pair."""
    subtotals = [{0}]
    for face in FACES:
        subtotals += [
            {min(subtotal + face * count, BONUS_AT) for subtotal in each for count in range(6)}
            for each in subtotals
        ]
    filled, subtotal = np.array(
        [(bits, s) for bits, each in enumerate(subtotals) for s in sorted(each)]
    ).T
    rows = np.zeros((len(subtotals), BONUS_AT + 1), np.intp)
    rows[filled, subtotal] = np.arange(len(filled))
    return filled, subtotal, rows


_FILLED, _SUBTOTAL, _ROW = _upper_sections()
SHAPE = (len(_FILLED), COLUMNS)


def locate(card: Card) -> tuple[int, int]:
    """A card's row and column in the table."""
    upper = sum(1 << box for box in UPPER if card.boxes[box] is not None)
    lower = sum(bit for box, bit in _LOWER_BITS.items() if card.boxes[box] is not None)
    if (five_kind := card.boxes[Box.FIVE_KIND]) is not None:
        lower += _HOLDS_FIFTY if five_kind else _HOLDS_ZERO
    return int(_ROW[upper, min(card.upper_subtotal, BONUS_AT)]), lower


class Turn(NamedTuple):
    """Points to come, at each stage of one turn."""

    start: Values
    # keeping[r - 1][n][k]: on keeping KEEPS[n][k] with r rolls left.
    keeping: list[list[Values]]


def solve() -> Values:
    table = np.zeros(SHAPE)
    columns = np.arange(COLUMNS)
    filled = np.add.outer(_count_bits(_FILLED), _count_bits(columns))
    for count in reversed(range(len(Box))):
        rows, columns = np.nonzero(filled == count)
        for first in range(0, len(rows), BATCH):
            batch = rows[first : first + BATCH], columns[first : first + BATCH]
            table[batch] = turn(table, *batch).start
    return table


def turn(table: Values, rows: Indices, columns: Indices) -> Turn:
    """Solve one turn for a batch of cards, given the table for all fuller ones."""
    floor, above_floor = _scoring(table, rows, columns)
    last = _averaged(above_floor)
    second = _averaged(_best_keep(last))
    start = _averaged(_best_keep(second))[0][0]
    # A single card is the coach's, who wants the keeps too. The solver would only discard them.
    keeping: list[list[Values]] = [
        [floor + each for each in stage] for stage in (last, second) if len(rows) == 1
    ]
    return Turn(floor + start, keeping)


def _averaged(rolls: Values) -> list[Values]:
    """The value of each keep, by size: average out one die at a time."""
    keeps = [rolls]
    for faces in reversed(_WITH_ONE_MORE):
        total = keeps[0].take(faces[0], axis=0)
        for face in faces[1:]:
            total += keeps[0].take(face, axis=0)
        total /= 6
        keeps.insert(0, total)
    return keeps


def _best_keep(keeps: list[Values]) -> Values:
    """The value of each roll, given the best choice of dice to keep: add one die at a time."""
    best = keeps[0]
    for whole, parts in zip(keeps[1:], _WITH_ONE_LESS[1:], strict=True):
        smaller, best = best, whole.copy()
        for part in parts:
            np.maximum(best, smaller.take(part, axis=0), out=best)
    return best


def _scoring(table: Values, rows: Indices, columns: Indices) -> tuple[Values, Values]:
    """The value of each roll in its best box, as a floor for each card plus the rest.

    The floor is the value of the best zero. What lies above it is small, so single precision,
    which is twice as fast, still leaves the table right to five decimal places.
    """
    upper = _upper_values(table, rows, columns)
    lower = np.array([_lower_value(table, rows, columns, box) for box in LOWER])
    fifty = np.where(
        columns < _HOLDS_ZERO, 50 + table[rows, columns % 64 + _HOLDS_FIFTY], FORBIDDEN
    )
    floor = np.maximum(upper[:, 0].max(axis=0), lower.max(axis=0))
    upper, lower, fifty = ((each - floor).astype(np.float32) for each in (upper, lower, fifty))

    # More points in a box are never worse, so every roll can be allowed the floor.
    best = np.zeros((len(ROLLS), len(rows)), np.float32)
    for box in UPPER:
        np.maximum(best, upper[box].take(_POINTS[box] // (box + 1), axis=0), out=best)
    for box, value in zip(LOWER, lower, strict=True):
        (scoring,) = _POINTS[box].nonzero()
        gain = _POINTS[box, scoring, None].astype(np.float32)
        best[scoring] = np.maximum(best[scoring], fifty if box is Box.FIVE_KIND else value + gain)

    # A joker goes in its own upper box; else in a lower box; else as a zero in an upper box.
    joker = (lower[:, None] + _JOKER_POINTS[:, :, None]).max(axis=0)
    joker = np.where(joker > FORBIDDEN / 2, joker, upper[:, 0].max(axis=0))
    joker = np.where(upper[:, 5] > FORBIDDEN / 2, upper[:, 5], joker)
    joker += EXTRA_BONUS * (columns >= _HOLDS_FIFTY)
    best[_FIVE_ALIKE] = np.where(columns >= _HOLDS_ZERO, joker, best[_FIVE_ALIKE])
    return floor, best


def _upper_values(table: Values, rows: Indices, columns: Indices) -> Values:
    """The value of writing 0 to 5 dice in each upper box, indexed [box, count, card]."""
    filled, before = _FILLED[rows], _SUBTOTAL[rows]
    bits = (1 << np.arange(6))[:, None, None]
    gain = np.outer(FACES, range(6))[:, :, None]
    after = np.minimum(before + gain, BONUS_AT)
    next_rows = _ROW.take((filled | bits) * (BONUS_AT + 1) + after)
    gain = gain + BONUS * ((after == BONUS_AT) & (before < BONUS_AT))
    return np.where(filled & bits, FORBIDDEN, gain + table.take(next_rows * COLUMNS + columns))


def _lower_value(table: Values, rows: Indices, columns: Indices, box: Box) -> Values:
    """The value of writing a zero in a lower box."""
    bit = _LOWER_BITS.get(box, _HOLDS_ZERO)
    is_open = columns < _HOLDS_ZERO if box is Box.FIVE_KIND else columns & bit == 0
    return np.where(is_open, table[rows, columns + bit * is_open], FORBIDDEN)


def _count_bits(numbers: Indices) -> Indices:
    return np.array([number.bit_count() for number in numbers.tolist()])
