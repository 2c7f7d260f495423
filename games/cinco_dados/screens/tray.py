"""The dice beside the card: where they lie, and how they tumble."""

from functools import partial

from games.cinco_dados.contract import Rolled
from games.cinco_dados.rules import Dice
from games.cinco_dados.screens import look
from games.console.drawing import motion, paint, sprites
from games.console.drawing.colors import PINE, SKY, YELLOW
from games.console.drawing.geometry import Rect
from games.console.timeline import Moment, Timeline

SLOTS = Rect(201, 4, look.DIE, look.DIE).stacked(5, gap=4)
FIRST_SETTLES, THEN_EVERY = 5, 2
# By frames left in the air.
_LIFT = (0, 1, 4, 2, 6, 8, 5, 3)
_TILT = (0, 1, -1)


def touch_area(place: int) -> Rect:
    """A die and the box that is drawn round it when it is locked."""
    return SLOTS[place].inset(-2)


class Tray:
    def __init__(self) -> None:
        self.airborne: list[int] = []  # The timeline draws these places.

    def throw(self, timeline: Timeline, rolled: Rolled) -> None:
        """The dice settle one after another."""
        timeline.then(partial(self.airborne.extend, rolled.places))
        timeline.sound("rattle")
        for order, place in enumerate(rolled.places):
            timeline.hold(
                THEN_EVERY if order else FIRST_SETTLES, partial(self._draw_airborne, rolled.dice)
            )
            timeline.then(partial(self.airborne.remove, place))
            timeline.sound("clack")

    def _draw_airborne(self, dice: Dice, moment: Moment) -> None:
        for order, place in enumerate(self.airborne):
            left, slot = moment.frames_left + THEN_EVERY * order, SLOTS[place]
            # Neighbours run through their faces in opposite orders.
            face = (dice[place] + (-left if place % 2 else left)) % 6 + 1
            if motion.reduced:
                look.die(face, slot)
            else:
                lift = min(_LIFT[left % len(_LIFT)], slot.y)
                look.die(face, slot.moved(left // 2, 0), lift=lift, tilt=_TILT[left % 3])

    def draw(
        self,
        dice: Dice,
        locked: frozenset[int],
        cursor: int | None,
        advised: frozenset[int],
        hop: int,
    ) -> None:
        """`hop` counts the frames of a wave of delight that runs along the dice."""
        for place, slot in enumerate(SLOTS):
            if not dice:
                paint.rounded(slot, PINE)
            elif place not in self.airborne:
                if place in locked:
                    paint.rounded(slot.inset(-2), YELLOW)
                    sprites.draw("padlock", slot.right + 3, slot.y + 2)
                look.die(dice[place], slot, lift=_LIFT[(hop + place) % 4] if hop else 0)
                if place in locked:
                    paint.outline(slot.inset(-1), YELLOW)
            if place in advised:
                paint.disc((slot.right + 6, slot.y + 17), 3, SKY)
            if place == cursor:
                sprites.draw("pointer", slot.x - 13, slot.y + 7)
