"""Loads the games a little at a time, while the title or the shelf is up."""

import gc
from collections.abc import Sequence

from games.core.thinking import Thinking, advance
from games.play.listing import Listing, Screens
from games.progress.results import Results

SECONDS_PER_FRAME = 0.005  # No step is begun after this, and one may take four times as long.


class GameLoader:
    def __init__(self, listings: Sequence[Listing], results: Results) -> None:
        self.listings, self._results = listings, results
        self._loading = {listing.key: self._load(listing) for listing in listings}
        self.loaded: dict[str, Screens] = {}

    def _load(self, listing: Listing) -> Thinking[Screens]:
        screens = yield from listing.load()
        yield from self._results.catching_up(screens.progress)
        return screens

    def work_on(self, listing: Listing) -> Screens | None:
        """Do one frame's share. Gives the game's screens once they are ready."""
        if listing.key not in self.loaded and (
            done := advance(self._loading[listing.key], SECONDS_PER_FRAME)
        ):
            self.loaded[listing.key] = done.answer
            gc.freeze()  # Code and art stay for good. Searching them for garbage costs a frame.
        return self.loaded.get(listing.key)

    def work_ahead(self) -> None:
        if listing := next((each for each in self.listings if each.key not in self.loaded), None):
            self.work_on(listing)

    def finish(self, listing: Listing) -> Screens:
        while (screens := self.work_on(listing)) is None:
            pass
        return screens
