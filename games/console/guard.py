"""Keeps presses that were meant for what came before from acting on what has just appeared."""

from games.console.console import Console
from games.console.input import Action, Press


class Guard:
    """Deaf at first, and then until the buttons have been left alone, so hammering never passes."""

    def __init__(self, console: Console, *, deaf_frames: int = 12, quiet_frames: int = 8) -> None:
        self._console, self._quiet_frames = console, quiet_frames
        self._listening_from = console.frame + deaf_frames

    @property
    def listening(self) -> bool:
        return self._console.frame > self._listening_from

    def passes(self, press: Press) -> bool:
        if press.action is Action.POINT:
            return False
        if not self.listening:
            quiet_until = self._console.frame + self._quiet_frames
            self._listening_from = max(self._listening_from, quiet_until)
        return self.listening
