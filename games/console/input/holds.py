"""Whether the key, button or finger that made a press is still down."""

from enum import Enum, auto

import pyxel

from games.console.input.presses import Source


class Hold(Enum):
    DOWN = auto()
    UP = auto()
    UNSURE = auto()  # A phone has pressed, and will say more only if that becomes a hold.
    LOST = auto()  # It is not down, but the player did not lift it: a gesture or a dead link did.


class Holds:
    """Pyxel knows its own keys and buttons. A page's fingers and phones are reported here."""

    def __init__(self) -> None:
        self._reported: dict[str, Hold] = {}

    def report(self, source: str, hold: Hold) -> None:
        if hold is Hold.UP:
            self._reported.pop(source, None)
        elif hold is not Hold.LOST or source in self._reported:
            self._reported[source] = hold

    def of(self, source: Source) -> Hold:
        if isinstance(source, int):
            return Hold.DOWN if pyxel.btn(source) else Hold.UP
        return self._reported.get(source, Hold.UP)
