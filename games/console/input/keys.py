"""Turns the keyboard into presses, whatever its layout."""

from collections.abc import Iterator

import pyxel

from games.console.input.presses import REPEAT_AFTER, REPEAT_EVERY, Action, Press
from games.console.platform import desktop
from games.console.platform.current import platform

_REPEATING_KEYS = {
    pyxel.KEY_UP: Action.UP,
    pyxel.KEY_DOWN: Action.DOWN,
    pyxel.KEY_LEFT: Action.LEFT,
    pyxel.KEY_RIGHT: Action.RIGHT,
    pyxel.KEY_BACKSPACE: Action.ERASE,
}
_ACTIONS = _REPEATING_KEYS | {
    pyxel.KEY_RETURN: Action.CONFIRM,
    pyxel.KEY_KP_ENTER: Action.CONFIRM,
    pyxel.KEY_SPACE: Action.CONFIRM,
    pyxel.KEY_ESCAPE: Action.BACK,
    pyxel.KEY_P: Action.PAUSE,
    pyxel.KEY_H: Action.HINT,
}
_KEYPAD = {getattr(pyxel, f"KEY_KP_{digit}"): str(digit) for digit in range(10)} | {
    pyxel.KEY_KP_PERIOD: ".",
    pyxel.KEY_KP_PLUS: "+",
    pyxel.KEY_KP_MINUS: "-",
    pyxel.KEY_KP_MULTIPLY: "*",
    pyxel.KEY_KP_DIVIDE: "/",
}
_NAMES = {key: f"Num {sign}" for key, sign in _KEYPAD.items()} | {
    pyxel.KEY_UP: "↑",
    pyxel.KEY_DOWN: "↓",
    pyxel.KEY_LEFT: "←",
    pyxel.KEY_RIGHT: "→",
    pyxel.KEY_SPACE: "Space",
    pyxel.KEY_RETURN: "Enter",
    pyxel.KEY_KP_ENTER: "Enter",
    pyxel.KEY_TAB: "Tab",
}
# SDL's own numbers, for which Pyxel has no names.
_DEAD_KEY, _ALT_GR = 0x4000_0000, 0x4000_0101
# These only change what the next key does.
_MODIFIERS = {pyxel.KEY_CAPSLOCK, pyxel.KEY_NUMLOCKCLEAR, pyxel.KEY_UNKNOWN, _DEAD_KEY, _ALT_GR} | {
    getattr(pyxel, f"KEY_{side}{name}")
    for side in ("", "L", "R")
    for name in ("SHIFT", "CTRL", "ALT", "GUI")
}
_LAST_LATIN_1 = 0xFF


def poll(*, typing: bool) -> Iterator[Press]:
    """This frame's presses, in order. While `typing`, printable keys give only text."""
    # `btnp` reports two taps inside one frame as one; `input_keys` lists both.
    sources = [key for key in pyxel.input_keys if key not in _MODIFIERS]
    keys = list(map(_as_latin, sources))
    if pyxel.btn(pyxel.KEY_ALT) and not pyxel.input_text:
        return  # Alt with Enter or Tab is for Pyxel or the desktop.
    if typing and pyxel.KEY_V in keys and (pyxel.btn(pyxel.KEY_CTRL) or pyxel.btn(pyxel.KEY_GUI)):
        yield Press(Action.PASTE)
        return
    typed = list(pyxel.input_text) if typing else []
    # Text with no key of its own, from key repeat or an input method, goes first.
    while len(typed) > sum(map(_is_printable, keys)):
        yield Press(Action.TEXT, character=typed.pop(0))
    for key, source in zip(keys, sources, strict=True):
        if not (typing and _is_printable(key)):
            yield Press(_ACTIONS.get(key, Action.OTHER), button=_name(key), source=source)
        elif key == pyxel.KEY_SPACE:  # The prompt knows whether this is text or means "go on".
            del typed[:1]
            yield Press(Action.CONFIRM, character=" ")
        elif typed:
            yield Press(Action.TEXT, character=typed.pop(0))
    for key, action in _REPEATING_KEYS.items():
        if key not in keys and pyxel.btnp(key, hold=REPEAT_AFTER, repeat=REPEAT_EVERY):
            yield Press(action, held=True)


def corner_keys() -> list[str]:
    """The names of four keys, one near each corner of the letters on this keyboard."""
    keys = (_as_latin(platform().key_in_place_of(letter)) for letter in "zmqo")
    # On a layout that has P in such a place, that key pauses, and the US letter has to serve.
    return [
        _name(key) if _name(key) and key != pyxel.KEY_P else letter
        for key, letter in zip(keys, "ZMQO", strict=True)
    ]


def _as_latin(key: int) -> int:
    """A key of another script counts as the Latin letter that is printed beside it."""
    if _LAST_LATIN_1 < key < _DEAD_KEY and (letter := desktop.letter_at(key)):
        return ord(letter)
    return key


def _name(key: int) -> str:
    """Return a key's name, or "" if the font cannot print it."""
    if key in _NAMES:
        return _NAMES[key]
    if pyxel.KEY_SPACE < key < pyxel.KEY_DELETE or (
        ord("à") <= key <= ord("þ") and key != ord("÷")
    ):
        return chr(key).upper()
    return ""


def _is_printable(key: int) -> bool:
    return (pyxel.KEY_SPACE <= key < _DEAD_KEY and key != pyxel.KEY_DELETE) or key in _KEYPAD
