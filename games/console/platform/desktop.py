"""What Pyxel does not tell us on the desktop: focus, fullscreen, and where a key sits.

SDL is asked where its functions can be reached, which is on Linux.
"""

import ctypes
import os
import sys
from functools import cache
from typing import Any

import pyxel

_SDL_WINDOW_FULLSCREEN = 1
# SDL numbers the places on a keyboard after what a US keyboard prints there, from A.
_PLACE_OF_A = 4
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


@cache
def _sdl(name: str, result: Any, *arguments: Any) -> Any:
    """One of SDL's functions, or None."""
    function = getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
    if function:
        function.restype, function.argtypes = result, arguments
    return function


def video_driver() -> str | None:
    ask = _sdl("SDL_GetCurrentVideoDriver", ctypes.c_char_p)
    name = ask() if ask else None
    return name.decode() if name else None


def has_focus() -> bool:
    """True when there is no telling."""
    if sys.platform == "win32":
        user32, process = ctypes.windll.user32, ctypes.c_ulong()
        user32.GetWindowThreadProcessId(user32.GetForegroundWindow(), ctypes.byref(process))
        return process.value == os.getpid()
    focused_window = _sdl("SDL_GetKeyboardFocus", ctypes.c_void_p)
    return focused_window is None or focused_window() is not None


def letter_at(key: int) -> str | None:
    """The letter that a US keyboard has in this key's place."""
    place_of = _sdl("SDL_GetScancodeFromKey", ctypes.c_int, ctypes.c_int32)
    index = place_of(key) - _PLACE_OF_A if place_of else -1
    return _LETTERS[index] if 0 <= index < len(_LETTERS) else None


class Desktop:
    """The window, as `current.Platform` describes it."""

    def __init__(self) -> None:
        self._had_focus = False
        self._pads = 0
        self._fullscreen = False

    def lost_player(self) -> bool:
        had_focus, self._had_focus = self._had_focus, has_focus()
        count_pads = _sdl("SDL_NumJoysticks", ctypes.c_int)
        pads_before, self._pads = self._pads, max(count_pads(), 0) if count_pads else 0
        return (had_focus and not self._had_focus) or self._pads < pads_before

    def is_touch_screen(self) -> bool:
        return False

    def has_fullscreen(self) -> bool:
        return True

    def is_fullscreen(self) -> bool:
        current_window = _sdl("SDL_GL_GetCurrentWindow", ctypes.c_void_p)
        if current_window and (window := current_window()):
            flags = _sdl("SDL_GetWindowFlags", ctypes.c_uint32, ctypes.c_void_p)(window)
            return bool(flags & _SDL_WINDOW_FULLSCREEN)
        return self._fullscreen

    def set_fullscreen(self, on: bool) -> None:
        self._fullscreen = on
        pyxel.fullscreen(on)

    def update(self) -> None:
        if pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_RETURN in pyxel.input_keys:
            self._fullscreen = not self._fullscreen  # Pyxel has done so itself.

    def key_in_place_of(self, letter: str) -> int:
        key_at = _sdl("SDL_GetKeyFromScancode", ctypes.c_int32, ctypes.c_int)
        key = key_at(_PLACE_OF_A + _LETTERS.index(letter)) if key_at and video_driver() else 0
        return key or ord(letter)

    def languages(self) -> list[str]:
        for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            if value := os.environ.get(variable):
                return value.split(":")
        if sys.platform == "win32":  # It sets none of those.
            import locale

            number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
            return [locale.windows_locale.get(number, "")]
        return []
