"""The mouse, each finger, the page's own buttons and dropped files, as a browser reports them."""

import json
import math
from pathlib import Path
from typing import Any

import pyxel

from games.console.drawing.geometry import Point
from games.console.input.holds import Hold, Holds
from games.console.input.presses import Action, Device, Press, phone_name
from games.console.platform import page

_LEFT_BUTTON, _RIGHT_BUTTON = 0, 2
WIDEST_FINGERTIP = 32  # In the game's pixels. On a very small screen, more would reach too far.


class PageInput:
    """Pyxel has one pointer, and would ignore a second finger."""

    def __init__(self, holds: Holds) -> None:
        self._holds = holds
        self._presses: list[Press] = []
        self._dropped_name = ""
        page.listen("pointerdown", self._note_press)
        page.listen("pointerup", lambda event: self._note_hold(event, Hold.UP))
        page.listen("pointercancel", lambda event: self._note_hold(event, Hold.LOST))
        page.listen("pointermove", self._note_move)
        page.listen("page-press", self._note_button)
        page.listen("drop", self._note_drop)

    def _note_hold(self, event: Any, hold: Hold) -> None:
        self._holds.report(_source(event.pointerId), hold)

    def _note_press(self, event: Any) -> None:
        self._note_hold(event, Hold.DOWN)
        if _is_the_pages(event):
            return
        if event.button == _LEFT_BUTTON:
            self._presses.append(
                _pointer_press(Action.TAP, event)._replace(source=_source(event.pointerId))
            )
        elif event.button == _RIGHT_BUTTON:
            self._presses.append(Press(Action.BACK, Device.POINTER))

    def _note_move(self, event: Any) -> None:
        if _is_the_pages(event):
            return
        if self._presses and self._presses[-1].action is Action.POINT:
            self._presses.pop()
        moved = _pointer_press(Action.POINT, event)
        self._presses.append(moved._replace(dragging=bool(event.buttons & 1)))

    def _note_button(self, event: Any) -> None:
        """Take a press of the handheld's buttons, or of the phone's keyboard."""
        sent = json.loads(event.detail)
        press = Press(Action[sent["action"]], Device.PAD, held=sent.get("held", False))
        if "pointer" in sent:
            press = press._replace(source=_source(sent["pointer"]))
        if "person" in sent:
            press = press._replace(device=Device.POINTER, button=phone_name(sent["person"]))
        if "text" in sent:
            press = press._replace(device=Device.POINTER, character=sent["text"])
        self._presses.append(press)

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


def _source(pointer: int) -> str:
    return f"pointer {pointer}"


def _is_the_pages(event: Any) -> bool:
    return bool(event.target.closest("[data-own-presses]"))


def _pointer_press(action: Action, event: Any) -> Press:
    left, top, scale = page.screen_place()
    at: Point = int((event.clientX - left) / scale), int((event.clientY - top) / scale)
    fingertip = min(math.ceil(page.FINGERTIP / scale), WIDEST_FINGERTIP)
    return Press(
        action, Device.POINTER, at, finger=0 if event.pointerType == "mouse" else fingertip
    )
