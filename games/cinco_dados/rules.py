"""The score card, and what dice score on it."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations_with_replacement

from games.core.contract import RefusalError
from games.core.language import N_

Dice = tuple[int, ...]

FACES = range(1, 7)
ROLLS: list[Dice] = list(combinations_with_replacement(FACES, 5))
BONUS_AT, BONUS, EXTRA_BONUS = 63, 35, 100


class Box(IntEnum):
    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_KIND = 6
    FOUR_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    FIVE_KIND = 11
    CHANCE = 12

    @property
    def key(self) -> str:
        return _KEYS[self]


# These are in saves and commands, so they are written out.
_KEYS = (
    *("ones", "twos", "threes", "fours", "fives", "sixes"),
    *("three_kind", "four_kind", "full_house", "small_straight", "large_straight"),
    *("five_kind", "chance"),
)
BOXES = {box.key: box for box in Box}
UPPER, LOWER = tuple(Box)[:6], tuple(Box)[6:]
FIXED_POINTS = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.FIVE_KIND: 50,
}


class IllegalMoveError(RefusalError):
    """A move that the rules refuse. The message is for the player."""


def five_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def points(box: Box, dice: Dice, *, joker: bool = False) -> int:
    if box in UPPER:
        return dice.count(box + 1) * (box + 1)
    return FIXED_POINTS.get(box, sum(dice)) if joker or _qualifies(box, dice) else 0


def _qualifies(box: Box, dice: Dice) -> bool:
    faces = set(dice)
    most = max(map(dice.count, faces))
    match box:
        case Box.THREE_KIND:
            return most >= 3
        case Box.FOUR_KIND:
            return most >= 4
        case Box.FIVE_KIND:
            return most == 5
        case Box.FULL_HOUSE:
            return most == 3 and len(faces) == 2
        case Box.SMALL_STRAIGHT | Box.LARGE_STRAIGHT:
            run = 4 if box is Box.SMALL_STRAIGHT else 5
            return any(faces.issuperset(range(low, low + run)) for low in faces)
    return True


@dataclass(frozen=True)
class Card:
    boxes: tuple[int | None, ...] = (None,) * len(Box)
    extra_bonuses: int = 0

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in Box if self.boxes[box] is None]

    @property
    def upper_subtotal(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper_subtotal >= BONUS_AT else 0

    @property
    def extra_points(self) -> int:
        return self.extra_bonuses * EXTRA_BONUS

    @property
    def lower_subtotal(self) -> int:
        """The lower boxes and the extra bonuses."""
        return sum(filter(None, self.boxes[len(UPPER) :])) + self.extra_points

    @property
    def total(self) -> int:
        return self.upper_subtotal + self.bonus + self.lower_subtotal

    def is_joker(self, dice: Dice) -> bool:
        return five_alike(dice) and self.boxes[Box.FIVE_KIND] is not None

    def choices(self, dice: Dice) -> list[Box]:
        """The boxes that these dice may go in."""
        open_boxes = self.open_boxes
        if not self.is_joker(dice):
            return open_boxes
        own_box = UPPER[dice[0] - 1]
        if own_box in open_boxes:
            return [own_box]
        return [box for box in open_boxes if box in LOWER] or open_boxes

    def written(self, box: Box, dice: Dice) -> "Card":
        if self.boxes[box] is not None:
            raise IllegalMoveError(N_("That box is already filled"), "box-filled")
        joker = self.is_joker(dice)
        if joker and box not in self.choices(dice):
            raise IllegalMoveError(N_("A joker cannot go there"), "joker-misplaced")
        boxes = (*self.boxes[:box], points(box, dice, joker=joker), *self.boxes[box + 1 :])
        if joker and self.boxes[Box.FIVE_KIND]:
            return Card(boxes, self.extra_bonuses + 1)
        return Card(boxes, self.extra_bonuses)
