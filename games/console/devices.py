"""Turns the keyboard, gamepads and pointer into presses."""

from collections.abc import Iterator
from pathlib import Path

import pyxel

from games.console.input import PLAYER_KEYS, Action, Device, Press

REPEAT_AFTER, REPEAT_EVERY = 6, 2
STICK_THRESHOLD = 16_000

_ARROWS = {
    pyxel.KEY_UP: Action.UP,
    pyxel.KEY_DOWN: Action.DOWN,
    pyxel.KEY_LEFT: Action.LEFT,
    pyxel.KEY_RIGHT: Action.RIGHT,
}
_REPEATING_KEYS = _ARROWS | {pyxel.KEY_BACKSPACE: Action.ERASE}
_KEYS = _REPEATING_KEYS | {
    pyxel.KEY_RETURN: Action.CONFIRM,
    pyxel.KEY_KP_ENTER: Action.CONFIRM,
    pyxel.KEY_SPACE: Action.CONFIRM,
    pyxel.KEY_ESCAPE: Action.BACK,
    pyxel.KEY_P: Action.PAUSE,
    pyxel.KEY_H: Action.HINT,
}
_PLAYER_KEYS = {getattr(pyxel, f"KEY_{key}"): player for player, key in enumerate(PLAYER_KEYS)}
_MODIFIERS = {pyxel.KEY_CAPSLOCK, pyxel.KEY_UNKNOWN} | {
    getattr(pyxel, f"KEY_{side}{name}")
    for side in ("", "L", "R")
    for name in ("SHIFT", "CTRL", "ALT", "GUI")
}
_KEYPAD_DIGITS = {getattr(pyxel, f"KEY_KP_{digit}") for digit in range(10)}
_FIRST_UNPRINTABLE_KEY = 0x4000_0000

_PADS = [f"GAMEPAD{number}" for number in (1, 2, 3, 4)]
_DPAD = {
    getattr(pyxel, f"{pad}_BUTTON_DPAD_{action.name}"): action
    for pad in _PADS
    for action in _ARROWS.values()
}
_BUTTONS = {
    getattr(pyxel, f"{pad}_BUTTON_{name}"): action
    for pad in _PADS
    for name, action in (
        ("A", Action.CONFIRM),
        ("B", Action.BACK),
        ("X", Action.ERASE),
        ("Y", Action.HINT),
        ("START", Action.PAUSE),
    )
}
_PLAYER_BUTTONS = {getattr(pyxel, f"{pad}_BUTTON_A"): player for player, pad in enumerate(_PADS)}
_STICKS = [
    (getattr(pyxel, f"{pad}_AXIS_LEFT{axis}"), sign, action)
    for pad in _PADS
    for axis, sign, action in (
        ("X", -1, Action.LEFT),
        ("X", 1, Action.RIGHT),
        ("Y", -1, Action.UP),
        ("Y", 1, Action.DOWN),
    )
]


class Devices:
    def __init__(self) -> None:
        self._pointer: tuple[int, int] | None = None
        self._frames_tilted = [0] * len(_STICKS)

    def poll(self, *, typing: bool) -> list[Press]:
        """This frame's presses, in order. While `typing`, printable keys give only text."""
        return [*_keyboard(typing), *self._pads(), *self._pointing()]

    def dropped_file(self) -> Path | None:
        return next(map(Path, pyxel.dropped_files), None)

    def _pads(self) -> Iterator[Press]:
        for button, action in _DPAD.items():
            if pyxel.btnp(button, hold=REPEAT_AFTER, repeat=REPEAT_EVERY):
                yield Press(action, Device.PAD)
        for button, action in _BUTTONS.items():
            if pyxel.btnp(button):
                yield Press(action, Device.PAD, player=_PLAYER_BUTTONS.get(button))
        for stick, (axis, sign, action) in enumerate(_STICKS):
            held = self._frames_tilted[stick]
            tilted = pyxel.btnv(axis) * sign > STICK_THRESHOLD
            self._frames_tilted[stick] = held + 1 if tilted else 0
            if tilted and (held == 0 or (held >= REPEAT_AFTER and held % REPEAT_EVERY == 0)):
                yield Press(action, Device.PAD)

    def _pointing(self) -> Iterator[Press]:
        before, self._pointer = self._pointer, (pyxel.mouse_x, pyxel.mouse_y)
        if before not in (None, self._pointer):
            yield Press(Action.POINT, Device.POINTER, self._pointer)
        if pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT):
            yield Press(Action.TAP, Device.POINTER, self._pointer)
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            yield Press(Action.BACK, Device.POINTER)


def _keyboard(typing: bool) -> Iterator[Press]:
    # `btnp` reports two taps inside one frame as one; `input_keys` lists both.
    keys = [key for key in pyxel.input_keys if key not in _MODIFIERS]
    if pyxel.btn(pyxel.KEY_ALT) and not pyxel.input_text:
        return  # Alt with Enter or Tab is for Pyxel or the desktop.
    if typing and pyxel.KEY_V in keys and (pyxel.btn(pyxel.KEY_CTRL) or pyxel.btn(pyxel.KEY_GUI)):
        yield Press(Action.PASTE)
        return
    typed = list(pyxel.input_text) if typing else []
    # Text with no key of its own, from key repeat or an input method, goes first.
    while len(typed) > sum(map(_is_printable, keys)):
        yield Press(Action.TEXT, character=typed.pop(0))
    for key in keys:
        if not (typing and _is_printable(key)):
            yield Press(_KEYS.get(key, Action.OTHER), player=_PLAYER_KEYS.get(key))
        elif typed or key == pyxel.KEY_SPACE:  # Space must work even if it brings no text.
            yield Press(Action.TEXT, character=typed.pop(0) if typed else " ")
    for key, action in _REPEATING_KEYS.items():
        if key not in keys and pyxel.btnp(key, hold=REPEAT_AFTER, repeat=REPEAT_EVERY):
            yield Press(action)


def _is_printable(key: int) -> bool:
    return pyxel.KEY_SPACE <= key < _FIRST_UNPRINTABLE_KEY or key in _KEYPAD_DIGITS
