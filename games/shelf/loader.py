"""Loads the games a little at a time, while the title or the shelf is up."""

import gc
from collections.abc import Sequence

from games.core.thinking import advance
from games.play.entry import Entry, Screens

SECONDS_PER_FRAME = 0.005  # No step is begun after this, and one may take four times as long.


class GameLoader:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._loading = {entry.key: entry.load() for entry in entries}
        self.loaded: dict[str, Screens] = {}

    def work_on(self, entry: Entry) -> Screens | None:
        """Do one frame's share. Gives the game's screens once they are ready."""
        if entry.key not in self.loaded and (
            done := advance(self._loading[entry.key], SECONDS_PER_FRAME)
        ):
            self.loaded[entry.key] = done.answer
            gc.freeze()  # Code and art stay for good. Searching them for garbage costs a frame.
        return self.loaded.get(entry.key)

    def work_ahead(self) -> None:
        if entry := next((each for each in self.entries if each.key not in self.loaded), None):
            self.work_on(entry)

    def finish(self, entry: Entry) -> Screens:
        while (screens := self.work_on(entry)) is None:
            pass
        return screens
