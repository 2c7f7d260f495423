"""The row of dice: where they lie, and how they tumble and land."""

from collections.abc import Collection, Sequence
from functools import partial

from games.cinco_dados.rules import Dice
from games.cinco_dados.screens import look
from games.console.drawing import motion, paint, sprites, text
from games.console.drawing.colors import INK, LIME, MIST, PINE, SKY, WHITE, YELLOW
from games.console.drawing.geometry import Point, Rect
from games.console.timeline import Moment, Timeline

SLOTS = Rect(5, 131, look.BIG_DIE, look.BIG_DIE).side_by_side(5, gap=6)
# The frames until the first die settles, and between one die and the next.
TUMBLE, BRISK_TUMBLE = (5, 2), (2, 1)
# A tumbling die's height in pixels, by the frames that it has left: each bounce is lower.
_LIFT = (0, 4, 5, 0, 8, 13, 12, 7, 0, 10, 17, 19, 16, 10)
_HOP = (0, 4, 6, 3)
DUST_FRAMES = 3


def die_at(point: Point | None) -> int | None:
    """Return the place of the die there, counting the box that is drawn round a locked one."""
    return next((at for at, slot in enumerate(SLOTS) if slot.inset(-2).holds(point)), None)


class Tray:
    def __init__(self) -> None:
        self.airborne: list[int] = []  # The timeline draws these places.
        self.gilded: Collection[int] = ()
        self._since_landing = [DUST_FRAMES] * len(SLOTS)

    def update(self) -> None:
        self._since_landing = [frames + 1 for frames in self._since_landing]

    def throw(
        self, timeline: Timeline, dice: Dice, places: Sequence[int], tumble: tuple[int, int]
    ) -> None:
        """The dice settle one after another."""
        timeline.then(partial(self.airborne.extend, places))
        timeline.sound("rattle")
        first, between = tumble
        for order, place in enumerate(places):
            draw = partial(self._draw_airborne, dice, between)
            timeline.hold(between if order else first, draw)
            timeline.then(partial(self._land, place))
            timeline.sound("clack")

    def _land(self, place: int) -> None:
        self.airborne.remove(place)
        self._since_landing[place] = DUST_FRAMES if motion.reduced else 0

    def _draw_airborne(self, dice: Dice, between: int, moment: Moment) -> None:
        for order, place in enumerate(self.airborne):
            left, slot = moment.frames_left + between * order, SLOTS[place]
            # Neighbours run through their faces in opposite orders.
            face = (dice[place] + (-left if place % 2 else left)) % 6 + 1
            if motion.reduced:
                look.big_die(face, slot)
            else:
                lift = _LIFT[left % len(_LIFT)]
                look.big_die(face, slot.moved(left, 0), lift=lift, flying=lift > 0 and left % 3 > 0)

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
                lift = _HOP[(hop + place) % len(_HOP)] if hop else 0
                self._draw_die(dice[place], place, lift, is_locked=place in locked)
            _draw_marks(place, locked=place in locked, advised=place in advised, numbered=numbered)
        if cursor is not None and cursor < len(SLOTS):
            paint.outline(SLOTS[cursor].inset(-3), WHITE)
            sprites.draw("pointer-down", SLOTS[cursor].x + 9, SLOTS[cursor].y - 7)

    def _draw_die(self, face: int, place: int, lift: int, *, is_locked: bool) -> None:
        slot, age = SLOTS[place], self._since_landing[place]
        if is_locked:
            paint.rounded(slot.inset(-2), YELLOW)
        with look.gold_if(place in self.gilded):
            look.big_die(face, slot.moved(0, 2 if age == 0 else 0), lift=lift)
        if is_locked:
            paint.outline(slot.inset(-1), YELLOW)
            paint.outline(slot.inset(-2), YELLOW)
        if age < DUST_FRAMES:
            for x in (slot.x - 1 - 2 * age, slot.right + 2 * age):
                paint.disc((x, slot.bottom - age), 2 - age, MIST if age else WHITE)


def _draw_marks(place: int, *, locked: bool, advised: bool, numbered: bool) -> None:
    """Under a die: its key, a padlock, and the coach's dot."""
    slot = SLOTS[place]
    padlock, key, dot = Rect(slot.x, slot.bottom + 1, slot.w, 8).columns(10, 12, 10)
    if locked:
        sprites.draw_centered("padlock", padlock.moved(0, -1).center)
    if numbered:
        paint.rounded(key.middle(9, 9), INK)
        text.center(str(place + 1), key.moved(0, 1).first_row(7), LIME)
    if advised:
        paint.disc(dot.moved(0, -1).center, 4, INK)
        paint.disc(dot.moved(0, -1).center, 3, SKY)
