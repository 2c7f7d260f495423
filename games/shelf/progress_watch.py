"""Keeps the totals up to date behind whatever is on the screen, and announces new trophies."""

from functools import partial

from games.console.drawing.geometry import FPS
from games.core.language import _
from games.core.thinking import Thinking, advance
from games.play.listing import Listing, Screens, Services
from games.shelf import trophy_art
from games.shelf.loader import GameLoader

SECONDS_PER_FRAME = 0.006
ANNOUNCED_SINGLY = 3  # More at once come from an import, and get one line for them all.


class ProgressWatch:
    def __init__(self, services: Services, loader: GameLoader) -> None:
        self.console, self.results, self.loader = services.console, services.results, loader
        self._known: dict[str, set[str]] = {}  # By game, the trophies not to announce again.
        self._work: Thinking[None] | None = None

    def update(self) -> None:
        for key, screens in self.loader.loaded.items():
            if key not in self._known:
                self._known[key] = set(self.results.totals(screens.progress).trophies)
        if self.console.scene.live:
            return
        if self._work is None and self.console.frame % (FPS // 3) == 0:
            self._work = self._look()
        if self._work and advance(self._work, SECONDS_PER_FRAME):
            self._work = None

    def _look(self) -> Thinking[None]:
        results = self.results
        for listing in self.loader.listings:
            if listing.key in self._known:
                screens = self.loader.loaded[listing.key]
                yield from results.catching_up(screens.progress)
                totals = results.totals(screens.progress)
                for note in (yield from totals.notes_to_add(results.log.record_of)):
                    yield
                    results.add(note)
                self._announce(listing, screens)
                yield

    def _announce(self, listing: Listing, screens: Screens) -> None:
        totals, known = self.results.totals(screens.progress), self._known[listing.key]
        new = [each for each in totals.TROPHIES if each.name in totals.trophies.keys() - known]
        known.update(totals.trophies)
        for trophy in new[-1:] if len(new) > ANNOUNCED_SINGLY else new:
            title = _("You have won a trophy: {title}", title=_(trophy.title))
            if len(new) > ANNOUNCED_SINGLY:
                title = _(
                    "You have won {count} trophies in {game}", count=len(new), game=listing.title
                )
            self.console.toasts.add(title, partial(trophy_art.draw_emblem, listing.key, trophy))
