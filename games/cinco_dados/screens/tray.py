"""The dice beside the card: where they lie, and how they tumble."""

from functools import partial

from games.cinco_dados.contract import Rolled
from games.cinco_dados.rules import Dice
from games.cinco_dados.screens import look
from games.console.drawing import motion, paint, sprites, text
from games.console.drawing.colors import INK, LIME, PINE, SKY, YELLOW
from games.console.drawing.geometry import REST, Point, Rect
from games.console.timeline import Moment, Timeline

# They zigzag down the felt, which gives them room to be large.
SLOTS = [Rect(218 + 37 * (at % 2), 38 + 19 * at, look.BIG_DIE, look.BIG_DIE) for at in range(5)]
# The frames until the first die settles, and between one die and the next.
TUMBLE, BRISK_TUMBLE = (5, 2), (2, 1)
# A tumbling die's height in pixels, by the frames that it has left in the air.
_LIFT = (0, 1, 4, 2, 6, 8, 5, 3)


def die_at(point: Point | None) -> int | None:
    """Return the place of the die there, counting the box that is drawn round a locked one."""
    return next((at for at, slot in enumerate(SLOTS) if slot.inset(-2).holds(point)), None)


class Tray:
    def __init__(self) -> None:
        self.airborne: list[int] = []  # The timeline draws these places.

    def throw(self, timeline: Timeline, rolled: Rolled, tumble: tuple[int, int]) -> None:
        """The dice settle one after another."""
        timeline.then(partial(self.airborne.extend, rolled.places))
        timeline.sound("rattle")
        first, between = tumble
        for order, place in enumerate(rolled.places):
            draw = partial(self._draw_airborne, rolled.dice, between)
            timeline.hold(between if order else first, draw)
            timeline.then(partial(self.airborne.remove, place))
            timeline.sound("clack")

    def _draw_airborne(self, dice: Dice, between: int, moment: Moment) -> None:
        for order, place in enumerate(self.airborne):
            left, slot = moment.frames_left + between * order, SLOTS[place]
            # Neighbours run through their faces in opposite orders.
            face = (dice[place] + (-left if place % 2 else left)) % 6 + 1
            if motion.reduced:
                look.big_die(face, slot)
            else:
                lift = min(_LIFT[left % len(_LIFT)], slot.y)
                look.big_die(face, slot.moved(left // 2, 0), lift=lift, flying=left % 3 > 0)

    def draw(
        self,
        dice: Dice,
        locked: frozenset[int],
        cursor: int | None,
        advised: frozenset[int],
        hop: int,
        *,
        numbered: bool,
    ) -> None:
        """Draw the dice that have settled. `hop` is the frame of their victory bounce, or 0."""
        for place, slot in enumerate(SLOTS):
            if not dice:
                paint.rounded(slot, PINE)
            elif place not in self.airborne:
                if place in locked:
                    paint.rounded(slot.inset(-2), YELLOW)
                look.big_die(dice[place], slot, lift=_LIFT[(hop + place) % 4] if hop else 0)
                if place in locked:
                    paint.outline(slot.inset(-1), YELLOW)
                    paint.outline(slot.inset(-2), YELLOW)
            _draw_marks(place, locked=place in locked, advised=place in advised, numbered=numbered)
        if cursor is not None and cursor < len(SLOTS):
            sprites.draw("pointer", SLOTS[cursor].x - 12, SLOTS[cursor].y + 11)


def _draw_marks(place: int, *, locked: bool, advised: bool, numbered: bool) -> None:
    """Beside a die, on its outer side: its key, a padlock, and the coach's dot."""
    slot = SLOTS[place]
    side = slot.first_column(9).moved(slot.w + 3 if place % 2 else -12, 0)
    top, _middle, bottom = side.rows(11, REST, 10)
    if locked:
        sprites.draw_centered("padlock", top.center)
    elif numbered:
        text.center(str(place + 1), top, LIME)
    if advised:
        paint.disc(bottom.center, 4, INK)
        paint.disc(bottom.center, 3, SKY)
