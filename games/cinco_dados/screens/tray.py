"""The dice beside the card: where they lie, and how they tumble."""

from games.cinco_dados.game import Roll
from games.cinco_dados.rules import Dice
from games.cinco_dados.screens import look
from games.console import motion, paint, sprites
from games.console.audio import Audio
from games.console.colors import PINE, SKY, YELLOW
from games.console.geometry import Rect

SLOTS = Rect(201, 4, look.DIE, look.DIE).stacked(5, gap=4)
FIRST_SETTLES, THEN_EVERY = 5, 2
# By frames left in the air.
_LIFT = (0, 1, 4, 2, 6, 8, 5, 3)


def touch_area(place: int) -> Rect:
    """A die and the box that is drawn round it when it is locked."""
    return SLOTS[place].inset(-2)


class Tray:
    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self._airborne: dict[int, int] = {}  # Frames until each rolled die settles.

    @property
    def rolling(self) -> bool:
        return bool(self._airborne)

    def throw(self, roll: Roll) -> None:
        rolled = [place for place in range(5) if place not in roll.locked]
        self._airborne = {place: FIRST_SETTLES + THEN_EVERY * n for n, place in enumerate(rolled)}
        self.audio.effect("rattle")

    def settle(self) -> None:
        self._airborne.clear()

    def update(self) -> None:
        if 1 in self._airborne.values():
            self.audio.effect("clack")
        self._airborne = {place: left - 1 for place, left in self._airborne.items() if left > 1}

    def draw(
        self,
        dice: Dice,
        locked: frozenset[int],
        cursor: int | None,
        advised: frozenset[int],
        hop: int,
    ) -> None:
        """`hop` counts down a wave of delight that runs along the dice."""
        for place, slot in enumerate(SLOTS):
            if not dice:
                paint.rounded(slot, PINE)
            elif left := self._airborne.get(place):
                face = (dice[place] + left * (1 + place % 2 * 4)) % 6 + 1
                lift, tilt = _LIFT[left % len(_LIFT)], (0, 1, -1)[left % 3]
                shift, lift, tilt = map(motion.showy, (left // 2, min(lift, slot.y), tilt))
                look.die(face, slot.x + shift, slot.y, lift=lift, tilt=tilt)
            else:
                if place in locked:
                    paint.rounded(slot.inset(-2), YELLOW)
                    sprites.draw("padlock", slot.right + 3, slot.y + 2)
                look.die(dice[place], slot.x, slot.y, lift=_LIFT[(hop + place) % 4] if hop else 0)
                if place in locked:
                    paint.outline(slot.inset(-1), YELLOW)
            if place in advised:
                paint.disc((slot.right + 6, slot.y + 17), 3, SKY)
            if place == cursor:
                sprites.draw("pointer", slot.x - 13, slot.y + 7)
