"""What Pyxel does not tell us on a page: each finger, focus, fullscreen and dropped files."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import js
import pyxel
from pyodide.ffi import create_proxy

from games.console.geometry import HEIGHT, WIDTH, Point
from games.console.input import Action, Device, Press

_LEFT_BUTTON, _RIGHT_BUTTON = 0, 2


def _listen(event: str, listener: Callable[[Any], None]) -> None:
    js.addEventListener(event, create_proxy(listener), True)


def _ignore(_error: Any) -> None:
    """A browser may refuse, and the setting then goes on showing what is so."""


class Page:
    """The page, as `window.Platform` describes it."""

    def __init__(self) -> None:
        self._lost_player = False
        self._layout: Any = None
        for event in ("blur", "visibilitychange", "gamepaddisconnected", "fullscreenchange"):
            _listen(event, self._note_absence)
        keyboard = getattr(js.navigator, "keyboard", None)  # Only Chromium's kin have it.
        if keyboard:
            keyboard.getLayoutMap().then(self._note_layout, _ignore)

    def _note_layout(self, layout: Any) -> None:
        self._layout = layout

    def _note_absence(self, event: Any) -> None:
        # In fullscreen, Esc is the browser's. The player who pressed it wanted a pause.
        if event.type == "fullscreenchange" and self.is_fullscreen():
            return
        if event.type == "blur" and js.document.hasFocus():  # Only the canvas lost it.
            return
        self._lost_player = True

    def lost_player(self) -> bool:
        lost, self._lost_player = self._lost_player, False
        return lost

    def is_fullscreen(self) -> bool:
        return bool(getattr(js.document, "fullscreenElement", None))

    def set_fullscreen(self, on: bool) -> None:
        if not getattr(js.document, "fullscreenEnabled", False) or on == self.is_fullscreen():
            return
        request = (
            js.document.documentElement.requestFullscreen if on else js.document.exitFullscreen
        )
        request().catch(_ignore)

    def update(self) -> None:
        """Everything arrives as an event."""

    def key_in_place_of(self, letter: str) -> int:
        printed = self._layout.get(f"Key{letter.upper()}") if self._layout else None
        is_latin = isinstance(printed, str) and len(printed) == 1 and printed.isascii()
        return ord(str(printed) if is_latin else letter)


class PagePointers:
    """The mouse and every finger. Pyxel has one pointer, and ignores a second finger."""

    def __init__(self) -> None:
        self._presses: list[Press] = []
        self._dropped_name = ""
        _listen("pointerdown", self._note_press)
        _listen("pointermove", self._note_move)
        _listen("drop", self._note_drop)

    def _note_press(self, event: Any) -> None:
        finger = event.pointerType != "mouse"
        if event.button == _LEFT_BUTTON:
            self._presses.append(Press(Action.TAP, Device.POINTER, _place(event), finger=finger))
        elif event.button == _RIGHT_BUTTON:
            self._presses.append(Press(Action.BACK, Device.POINTER))

    def _note_move(self, event: Any) -> None:
        if event.pointerType == "mouse":
            if self._presses and self._presses[-1].action is Action.POINT:
                self._presses.pop()
            self._presses.append(Press(Action.POINT, Device.POINTER, _place(event)))

    def _note_drop(self, event: Any) -> None:
        if event.dataTransfer.files.length:
            self._dropped_name = event.dataTransfer.files.item(0).name

    def poll(self) -> list[Press]:
        presses, self._presses = self._presses, []
        return presses

    def dropped_file(self) -> Path | None:
        # The page's script leaves it here, under a name that has lost its accents.
        dropped = getattr(pyxel, "_dropped_files", [])
        if not dropped:
            return None
        path = Path(dropped.pop(0))
        name, self._dropped_name = Path(self._dropped_name).name, ""
        return path.replace(path.with_name(name)) if name and path.exists() else path


def _place(event: Any) -> Point:
    """Pyxel scales the screen to fit the canvas, and centres it."""
    box = js.document.getElementById("canvas").getBoundingClientRect()
    scale = min(box.width / WIDTH, box.height / HEIGHT) or 1
    x = (event.clientX - box.left - box.width / 2) / scale + WIDTH / 2
    y = (event.clientY - box.top - box.height / 2) / scale + HEIGHT / 2
    return int(x), int(y)
