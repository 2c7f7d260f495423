"""The platform that the cartridge is running on."""

import sys
from functools import cache
from typing import Protocol

from games.console.platform.desktop import Desktop

IN_BROWSER = sys.platform == "emscripten"


class Platform(Protocol):
    def update(self) -> None:
        """Called once a frame."""

    def lost_player(self) -> bool:
        """Whether the player's attention has gone elsewhere since this was last asked."""

    def is_touch_screen(self) -> bool: ...

    def has_fullscreen(self) -> bool: ...

    def is_fullscreen(self) -> bool: ...

    def set_fullscreen(self, on: bool) -> None: ...

    def key_in_place_of(self, letter: str) -> int:
        """The key that this keyboard has where a US one has that letter."""

    def languages(self) -> list[str]:
        """The locales that the player prefers, the best first."""


@cache
def platform() -> Platform:
    if IN_BROWSER:
        from games.console.platform.page import Page

        return Page()
    return Desktop()
