"""Keeps the page round the screen in step with the game: its buttons, keyboard and wake lock."""

import json
from typing import Any

import js
import numpy as np
import pyxel
from pyodide.ffi import to_js

from games.console.console import Console
from games.console.drawing import paint
from games.console.drawing.geometry import HEIGHT, WIDTH
from games.console.input.presses import Device
from games.console.platform import page
from games.console.platform.current import platform
from games.console.scene import TextField


class Handheld:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._upright = js.matchMedia("(orientation: portrait)")
        self._has_lost_webgl = False
        self._told: dict[str, object] = {}
        page.listen("webglcontextlost", self._note_lost_webgl)

    def _note_lost_webgl(self, _event: Any) -> None:
        self._has_lost_webgl = True

    def _is_news(self, name: str, value: object) -> bool:
        before, self._told[name] = self._told.get(name), value
        return before != value

    def update(self) -> None:
        console = self.console
        console.update()
        if self._is_news("awake", awake := any(each.keeps_screen_on for each in console.scenes)):
            js.keepAwake(awake)
        if not platform().is_touch_screen():
            return
        if self._is_news("upright", upright := self._upright.matches):
            console.device = Device.PAD if upright else Device.POINTER
        if self._is_news("fight", colors := list(map(paint.css, console.scene.fight_buttons))):
            js.showFightButtons(to_js(colors))
        if colors and upright:  # Start is covered, so the line must not name it.
            console.device = Device.POINTER
        field = console.scene.text_field
        if self._is_news("field", field) or field:  # The phone's text may have been refused.
            js.showTextField(js.JSON.parse(json.dumps(field and _on_the_page(field))))

    def draw(self) -> None:
        self.console.draw()
        if self._has_lost_webgl:
            # Each colour as the four bytes R, G, B and A.
            colors = (np.array(list(pyxel.colors), np.uint32) << 8 | 0xFF).byteswap()
            js.showOnSpareScreen(to_js(colors.take(paint.screen()).tobytes()), WIDTH, HEIGHT)


def _on_the_page(field: TextField) -> dict[str, object]:
    left, top, scale = page.screen_place()
    x, y, w, h = (length * scale for length in field.box)
    grown = max(page.FINGERTIP - h, 0)  # Upwards, since there are keys below it.
    box = {"left": left + x, "top": top + y - grown, "width": w, "height": h + grown}
    return {**field._asdict(), "box": box}
