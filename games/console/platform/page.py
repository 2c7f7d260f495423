"""What Pyxel does not tell us on a page: focus, fullscreen, the keyboard and the language."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy


def listen(event: str, listener: Callable[[Any], None]) -> None:
    js.addEventListener(event, create_proxy(listener), True)


def _ignore(_error: Any) -> None:
    """Ignore a browser's refusal. The setting shows the real state in any case."""


class Page:
    """The page, as `current.Platform` describes it."""

    def __init__(self) -> None:
        self._lost_player = False
        self._layout: Any = None
        for event in ("blur", "visibilitychange", "gamepaddisconnected", "fullscreenchange"):
            listen(event, self._note_absence)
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
        """Do nothing: in a browser, every change arrives as an event."""

    def key_in_place_of(self, letter: str) -> int:
        printed = self._layout.get(f"Key{letter.upper()}") if self._layout else None
        is_latin = isinstance(printed, str) and len(printed) == 1 and printed.isascii()
        return ord(str(printed) if is_latin else letter)

    def languages(self) -> list[str]:
        return list(js.navigator.languages)


def download(name: str, content: str) -> None:
    js.offerDownload(name, content)


def ask_for_file() -> None:
    """The one that is chosen arrives as if it had been dropped."""
    js.askForFile()
