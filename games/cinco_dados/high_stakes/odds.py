"""Exact odds, for any five dice: every throw is weighed, and the best locks are chosen after it.

A table has an axis for each die and one more for whatever is being valued. Along a die's axis are
its six faces. A table of locks has a seventh place there, for "roll this die again".
"""

from collections.abc import Collection
from functools import cache

import numpy as np

from games.cinco_dados.high_stakes import hands
from games.cinco_dados.high_stakes.bosses import Boss
from games.cinco_dados.high_stakes.dice import Die, Face, Throw
from games.cinco_dados.high_stakes.hands import Hand, Numbers
from games.core.thinking import Thinking

DICE, AGAIN = 5, 6
ENOUGH_ALIKE = 3  # An upper box counts as made with this many of its number.


class Throws:
    """Every throw of some dice. Those that show the same faces are one throw of the hand."""

    def __init__(self, hand: Hand, rows: Numbers) -> None:
        self.hand, self._rows = hand, rows

    def spread(self, values: Numbers) -> Numbers:
        """Turn values by the hand's throws into a table."""
        return np.asarray(values[self._rows])


def every_throw(dice: tuple[Die, ...]) -> Thinking[Throws]:
    shown: list[tuple[Face, ...]] = [()]
    rows = np.zeros((), np.intp)
    for die in dice:  # A die at a time, so that equal throws merge before they multiply.
        found: dict[tuple[Face, ...], int] = {}
        following = []
        for faces in shown:
            following.append(
                [found.setdefault(tuple(sorted((*faces, up))), len(found)) for up in die]
            )
            yield
        shown, rows = list(found), np.array(following)[rows]
    for faces in shown:
        hands.readings_of(faces)
        yield
    return Throws(Hand(shown), rows)


@cache
def _forbidden(most_locks: int, sticks_first_die: bool) -> Numbers:
    is_locked = np.indices((AGAIN + 1,) * DICE) < AGAIN
    locks = is_locked.sum(axis=0)
    # With all five locked, the player simply stops rolling.
    return np.asarray(((locks > most_locks) & (locks < DICE)) | (sticks_first_die & ~is_locked[0]))


def by_locks(table: Numbers, boss: Boss) -> Numbers:
    """Return the mean of a table after one more roll, for every way to lock the dice."""
    for axis in range(DICE):
        table = np.concatenate([table, table.mean(axis=axis, keepdims=True)], axis=axis)
    table[_forbidden(boss.most_locks, boss.sticks_first_die)] = -np.inf
    return table


def with_best_locks(locks: Numbers) -> Numbers:
    """Return, for each throw, the best that a table of locks offers it."""
    for axis in range(DICE):
        kept, again = np.split(locks, [AGAIN], axis=axis)
        locks = np.maximum(kept, again)
    return locks


def place_of(throw: Throw, locked: Collection[int]) -> tuple[int, ...]:
    return tuple(up if at in locked else AGAIN for at, up in enumerate(throw))


def is_made(hand: Hand) -> Numbers:
    enough = ENOUGH_ALIKE * (hands.BOXES + 1)
    by_reading = np.where(hand.is_upper, hand.points >= enough, hand.points > 0)
    return np.asarray(by_reading[hand.choices].any(axis=1))


class Odds:
    """The chance of making each box, for someone who plays the rest of the turn for that box."""

    def __init__(self, dice: tuple[Die, ...], boss: Boss) -> None:
        # Gold changes no chance, and without it far fewer throws differ.
        self.dice = tuple(tuple(Face(face.number) for face in die) for die in dice)
        self.boss = boss
        self._tables: list[list[Numbers]] = []  # By rolls left, and then by box.

    def working_out(self, rolls: int) -> Thinking[None]:
        throws = yield from every_throw(self.dice)
        yield
        tables = [throws.spread(column) for column in is_made(throws.hand).T.astype(float)]
        self._tables.append(tables)
        yield
        while len(self._tables) < rolls:
            tables = []
            for table in self._tables[-1]:
                tables.append(with_best_locks(by_locks(table, self.boss)))
                yield
            self._tables.append(tables)

    def of(self, throw: Throw, locked: Collection[int], rolls_left: int) -> list[float] | None:
        """Return each box's chance if the unlocked dice are rolled now, once that is known."""
        if not 0 < rolls_left <= len(self._tables):
            return None
        place = tuple(up if at in locked else slice(None) for at, up in enumerate(throw))
        return [float(np.mean(table[place])) for table in self._tables[rolls_left - 1]]
