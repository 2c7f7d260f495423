"""Whose key, pad or part of the screen is whose, when people share a device."""

import math
from collections.abc import Callable, Sequence
from itertools import permutations

from games.console.drawing.geometry import HEIGHT, WIDTH, Point, Rect
from games.console.input import keys
from games.console.input.presses import (
    PAD_PREFIX,
    PHONE_PREFIX,
    Action,
    Device,
    Instruction,
    Press,
    button_label,
    pad_name,
    phone_name,
)
from games.core.language import _

_SIDES = Rect(0, 0, WIDTH // 2, HEIGHT).side_by_side(2, gap=0)
_ENDS = Rect(0, 0, WIDTH, HEIGHT // 2).stacked(2, gap=0)
_QUARTERS = [side._replace(y=end.y, h=end.h) for side in _SIDES for end in _ENDS]


class Buttons:
    """People are numbered from 0. `claimed` names the key or pad that each chose, if any."""

    def __init__(
        self, people: int, claimed: Sequence[str], with_phones: Callable[[], Sequence[int]] = tuple
    ) -> None:
        self.people, self.with_phones = people, with_phones
        self._owners = {button: person for person, button in enumerate(claimed[:people]) if button}
        self.names = list(claimed[:people]) + [""] * (people - len(claimed))
        corners = keys.corner_keys()
        for person in range(people):
            # Someone who chose a pad gets a key too, in case that pad is gone.
            if not self.names[person] or self.names[person].startswith(PAD_PREFIX):
                spare = [key for key in (corners[person], *corners) if key not in self._owners]
                self._owners[spare[0]] = person
                self.names[person] = self.names[person] or spare[0]
        self._with_pads: set[int] = set()

    def label(self, person: int, device: Device) -> str:
        if person in self.with_phones():
            return _("Phone")
        if self.people == 1:
            return Instruction("{space}", _("Tap")).worded_for(device)
        return button_label(self.names[person])

    def owner_of(self, press: Press) -> int | None:
        if press.held or not self.people:
            return None
        if press.button.startswith(PHONE_PREFIX):
            phones = map(phone_name, range(self.people))
            return next((at for at, name in enumerate(phones) if name == press.button), None)
        if self.people == 1 and press.proceeds:
            return 0
        if press.device is Device.PAD and press.button:
            return self._owner_of_pad(press.button)
        if press.button in self._owners:
            return self._owners[press.button]
        return 0 if press.action is Action.CONFIRM else None

    def _owner_of_pad(self, pad: str) -> int | None:
        """An unclaimed pad goes to the person of its number, or else the last who has none."""
        if pad not in self._owners:
            free = [person for person in range(self.people) if person not in self._with_pads]
            # A claimed pad may only be waiting for its first press.
            free.sort(
                key=lambda person: (
                    not self.names[person].startswith(PAD_PREFIX),
                    pad == pad_name(person),
                )
            )
            if not free:
                return None
            self._owners[pad] = free[-1]
        self._with_pads.add(self._owners[pad])
        return self._owners[pad]


def tap_zones(starts: Sequence[Point]) -> list[Rect]:
    """For each of two or more people, a half or a quarter of the screen near their start."""
    layouts = [_SIDES, _ENDS] if len(starts) == 2 else [_QUARTERS]
    choices = (zones for layout in layouts for zones in permutations(layout, len(starts)))

    def distance(zones: Sequence[Rect]) -> float:
        return sum(math.dist(zone.center, start) for zone, start in zip(zones, starts, strict=True))

    return list(min(choices, key=distance))
