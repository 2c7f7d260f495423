"""The mouse, each finger and dropped files, as a browser reports them."""

from pathlib import Path
from typing import Any

import js
import pyxel

from games.console.drawing.geometry import HEIGHT, WIDTH, Point
from games.console.input.presses import Action, Device, Press
from games.console.platform.page import listen

_LEFT_BUTTON, _RIGHT_BUTTON = 0, 2


class PagePointers:
    """The mouse and every finger. Pyxel has one pointer, and ignores a second finger."""

    def __init__(self) -> None:
        self._presses: list[Press] = []
        self._dropped_name = ""
        listen("pointerdown", self._note_press)
        listen("pointermove", self._note_move)
        listen("drop", self._note_drop)

    def _note_press(self, event: Any) -> None:
        finger = event.pointerType != "mouse"
        if event.button == _LEFT_BUTTON:
            self._presses.append(Press(Action.TAP, Device.POINTER, _place(event), finger=finger))
        elif event.button == _RIGHT_BUTTON:
            self._presses.append(Press(Action.BACK, Device.POINTER))

    def _note_move(self, event: Any) -> None:
        if self._presses and self._presses[-1].action is Action.POINT:
            self._presses.pop()
        finger, dragging = event.pointerType != "mouse", bool(event.buttons & 1)
        moved = Press(Action.POINT, Device.POINTER, _place(event), finger=finger, dragging=dragging)
        self._presses.append(moved)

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
