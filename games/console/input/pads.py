"""Turns gamepads into presses."""

from collections import Counter
from collections.abc import Iterator

import pyxel

from games.console.input.presses import REPEAT_AFTER, REPEAT_EVERY, Action, Device, Press, pad_name

STICK_THRESHOLD = 16_000
# Pyxel names four pads. But it counts each one that was there at the start twice, and goes on
# numbering past the fourth.
PLACES = 12
_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A

_DPAD = {
    pyxel.GAMEPAD1_BUTTON_DPAD_UP: Action.UP,
    pyxel.GAMEPAD1_BUTTON_DPAD_DOWN: Action.DOWN,
    pyxel.GAMEPAD1_BUTTON_DPAD_LEFT: Action.LEFT,
    pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
_BUTTONS = _DPAD | {
    pyxel.GAMEPAD1_BUTTON_A: Action.CONFIRM,
    pyxel.GAMEPAD1_BUTTON_B: Action.BACK,
    pyxel.GAMEPAD1_BUTTON_X: Action.ERASE,
    pyxel.GAMEPAD1_BUTTON_Y: Action.HINT,
    pyxel.GAMEPAD1_BUTTON_START: Action.PAUSE,
    pyxel.GAMEPAD1_BUTTON_BACK: Action.OTHER,  # Select.
}
_STICK = (
    (pyxel.GAMEPAD1_AXIS_LEFTX, Action.LEFT, Action.RIGHT),
    (pyxel.GAMEPAD1_AXIS_LEFTY, Action.UP, Action.DOWN),
)


class Pads:
    def __init__(self) -> None:
        self._frames_tilted = Counter[tuple[int, Action]]()

    def poll(self) -> Iterator[Press]:
        tilted = Counter[tuple[int, Action]]()
        for pad in range(PLACES):
            yield from _buttons(pad)
            for action in _tilts(pad):
                frames = self._frames_tilted[pad, action]
                tilted[pad, action] = frames + 1
                if frames == 0 or (frames >= REPEAT_AFTER and frames % REPEAT_EVERY == 0):
                    yield Press(action, Device.PAD, held=frames > 0)
        self._frames_tilted = tilted


def _buttons(pad: int) -> Iterator[Press]:
    for first_pads_button, action in _BUTTONS.items():
        button = first_pads_button + pad * _STRIDE
        if pyxel.btnp(button):
            name = pad_name(pad) if action is Action.CONFIRM else ""
            yield Press(action, Device.PAD, button=name, source=button)
        elif first_pads_button in _DPAD and pyxel.btnp(button, REPEAT_AFTER, REPEAT_EVERY):
            yield Press(action, Device.PAD, held=True)


def _tilts(pad: int) -> Iterator[Action]:
    for axis, negative, positive in _STICK:
        tilt = pyxel.btnv(axis + pad * _STRIDE)
        if abs(tilt) > STICK_THRESHOLD:
            yield negative if tilt < 0 else positive
