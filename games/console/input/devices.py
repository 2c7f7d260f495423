"""Gathers the presses of the keyboard, the gamepads and the pointer."""

import math
from pathlib import Path
from typing import Protocol

import pyxel

from games.console.drawing.geometry import SCREEN, Point
from games.console.input import keys
from games.console.input.holds import Holds
from games.console.input.pads import Pads
from games.console.input.presses import Action, Device, Press
from games.console.platform.current import IN_BROWSER

# A resting mouse must move this far, in pixels, to take over from the keys or a pad.
NUDGE = 8


class Pointers(Protocol):
    def poll(self) -> list[Press]: ...

    def dropped_file(self) -> Path | None: ...


class Mouse:
    def __init__(self) -> None:
        self._at: Point | None = None  # Pyxel does not know before the first frame.

    def poll(self) -> list[Press]:
        before, self._at = self._at, (pyxel.mouse_x, pyxel.mouse_y)
        presses = []
        if before not in (None, self._at):
            is_held = pyxel.btn(pyxel.MOUSE_BUTTON_LEFT) and not pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
            presses.append(Press(Action.POINT, Device.POINTER, self._at, dragging=is_held))
        if pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT):
            presses.append(
                Press(Action.TAP, Device.POINTER, self._at, source=pyxel.MOUSE_BUTTON_LEFT)
            )
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            presses.append(Press(Action.BACK, Device.POINTER))
        return presses

    def dropped_file(self) -> Path | None:
        return next(map(Path, pyxel.dropped_files), None)


class Devices:
    def __init__(self, holds: Holds) -> None:
        self._pads = Pads()
        self._pointers: Pointers = Mouse()
        if IN_BROWSER:
            from games.console.input.page_input import PageInput

            self._pointers = PageInput(holds)
        self._mouse_at: Point | None = None
        self._mouse_rests = True

    def poll(self, *, typing: bool) -> list[Press]:
        """This frame's presses, in order. While `typing`, printable keys give only text."""
        self._mouse_at = self._mouse_at or (pyxel.mouse_x, pyxel.mouse_y)
        presses = [*keys.poll(typing=typing), *self._pads.poll()]
        if presses:
            self._mouse_rests = True
        for press in self._pointers.poll():
            if press.action is not Action.POINT or self._is_aiming(press.at):
                self._mouse_at, self._mouse_rests = press.at or self._mouse_at, False
                presses.append(press)
        return presses

    def _is_aiming(self, at: Point | None) -> bool:
        """Whether the mouse is in use: inside the window, and moved by more than a bump."""
        if at is None or not SCREEN.holds(at):
            return False
        return not self._mouse_rests or math.dist(at, self._mouse_at or at) >= NUDGE

    def dropped_file(self) -> Path | None:
        return self._pointers.dropped_file()
