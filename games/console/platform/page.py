"""What Pyxel does not tell us on a page: focus, fullscreen, the keyboard and the language.

The functions of `js` that are not the browser's own are in `games/shipping/page/`.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from games.console.drawing.geometry import HEIGHT, WIDTH

FINGERTIP = 44  # The least size of a control, in CSS pixels.


def listen(event: str, listener: Callable[[Any], None]) -> None:
    js.addEventListener(event, create_proxy(listener), True)


def screen_place() -> tuple[float, float, float]:
    """Return the left and top of the game's screen on the page, and its scale."""
    box = js.document.getElementById("canvas").getBoundingClientRect()
    scale = min(box.width / WIDTH, box.height / HEIGHT) or 1
    left = box.left + (box.width - WIDTH * scale) / 2
    return left, box.top + (box.height - HEIGHT * scale) / 2, scale


def _ignore(_error: Any) -> None:
    """Ignore a browser's refusal to tell its keyboard's layout."""


class Page:
    """The page, as `current.Platform` describes it."""

    def __init__(self) -> None:
        self._lost_player = False
        self._layout: Any = None
        self._coarse_pointer = js.matchMedia("(pointer: coarse)")
        for event in ("blur", "visibilitychange", "gamepaddisconnected", "fullscreenchange"):
            listen(event, self._note_absence)
        keyboard = getattr(js.navigator, "keyboard", None)  # Only Chromium's kin have it.
        if keyboard:
            keyboard.getLayoutMap().then(self._note_layout, _ignore)

    def _note_layout(self, layout: Any) -> None:
        self._layout = layout

    def _note_absence(self, event: Any) -> None:
        # In fullscreen, Esc is the browser's. The player who pressed it wanted a pause.
        if event.type == "fullscreenchange" and js.document.fullscreenElement:
            return
        if event.type == "blur" and js.document.hasFocus():  # Only the canvas lost it.
            return
        self._lost_player = True

    def lost_player(self) -> bool:
        lost, self._lost_player = self._lost_player, False
        return lost

    def is_touch_screen(self) -> bool:
        return bool(self._coarse_pointer.matches)

    def has_fullscreen(self) -> bool:
        return bool(getattr(js.document, "fullscreenEnabled", False))  # An iPhone has not.

    def is_fullscreen(self) -> bool:
        """Return whether it is, or will be at the next press."""
        return bool(js.wantsFullscreen)

    def set_fullscreen(self, on: bool) -> None:
        js.setFullscreen(on)

    def update(self) -> None:
        """Do nothing: in a browser, every change arrives as an event."""

    def key_in_place_of(self, letter: str) -> int:
        printed = self._layout.get(f"Key{letter.upper()}") if self._layout else None
        is_latin = isinstance(printed, str) and len(printed) == 1 and printed.isascii()
        return ord(str(printed) if is_latin else letter)

    def languages(self) -> list[str]:
        return list(js.navigator.languages)


class Browser:
    """The browser's care of the saves, as `shelf.safekeeping.Browser` describes it."""

    @property
    def keeps_storage(self) -> bool | None:
        return js.isStorageSafe if isinstance(js.isStorageSafe, bool) else None

    @property
    def is_installable(self) -> bool:
        return bool(js.isInstallable)

    def ask_to_keep_storage(self) -> None:
        js.askToKeepStorage()

    def install(self) -> bool:
        return bool(js.install())


def saved_bookmark() -> str:
    return str(js.savedBookmark())


def save_bookmark(bookmark: str) -> None:
    js.saveBookmark(bookmark)


def download(name: str, content: str) -> None:
    js.offerDownload(name, content)


def ask_for_file() -> None:
    """The one that is chosen arrives as if it had been dropped."""
    js.askForFile()
