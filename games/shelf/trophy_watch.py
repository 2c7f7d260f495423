"""Awards trophies a little at a time, behind whatever is on the screen."""

from functools import partial

from games.console.console import Console
from games.core.language import _
from games.core.thinking import Thinking, advance, in_frames
from games.progress.trophies import Awards
from games.shelf import trophy_art
from games.shelf.loader import GameLoader
from games.storage.store import Store

SECONDS_PER_FRAME = 0.003
ANNOUNCED_SINGLY = 3  # More at once come from old saves, and get one line for them all.


class TrophyWatch:
    def __init__(self, console: Console, store: Store, loader: GameLoader) -> None:
        self.console, self.store, self.loader = console, store, loader
        self._awards: dict[str, Awards] = {}
        self._looking: Thinking[None] | None = None
        self._looked_at = (0, 0)

    @property
    def is_busy(self) -> bool:
        """There is something new to look at once anything is saved, or another game has loaded."""
        return self._looking is not None or self._looked_at != self._state

    @property
    def _state(self) -> tuple[int, int]:
        return self.store.changes, len(self.loader.loaded)

    def update(self) -> None:
        if self.console.scene.live or not self.is_busy:
            return
        if (
            self._looking is None
        ):  # It begins in the next frame: this one may have had much to save.
            self._looked_at, self._looking = self._state, in_frames(self._look(), SECONDS_PER_FRAME)
        elif advance(self._looking):
            self._looking = None

    def _look(self) -> Thinking[None]:
        for entry in self.loader.entries:
            screens = self.loader.loaded.get(entry.key)
            if screens and screens.feats:
                awards = self._awards.setdefault(
                    entry.key, Awards(self.store, entry.key, screens.feats)
                )
                new = yield from awards.look()
                for trophy in new[-1:] if len(new) > ANNOUNCED_SINGLY else new:
                    title = _("You have won a trophy: {title}", title=_(trophy.title))
                    if len(new) > ANNOUNCED_SINGLY:
                        title = _(
                            "You have won {count} trophies in {game}",
                            count=len(new),
                            game=entry.title,
                        )
                    picture = partial(trophy_art.draw_emblem, entry.key, trophy)
                    self.console.toasts.add(title, picture)
