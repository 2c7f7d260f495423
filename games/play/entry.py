"""What the catalogue holds for each game, and what a game's screens are given."""

import random
from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Protocol

from games.core.thinking import Thinking
from games.storage.store import Store

if TYPE_CHECKING:  # The commands read the catalogue, and must not load Pyxel.
    from games.console.console import Console
    from games.console.scene import Scene
    from games.online.contract import OnlineGame
    from games.online.screens.games import GameScreens
    from games.progress.merging import Carried
    from games.progress.trophies import Feats


class Loader(Protocol):
    @property
    def entries(self) -> "Sequence[Entry]": ...

    def work_on(self, entry: "Entry") -> "Screens | None": ...


class Services(NamedTuple):
    console: "Console"
    store: Store
    rng: random.Random
    loader: Loader  # Online, any game may be played.


class Challenge(NamedTuple):
    """A game's daily challenge, which depends on the date alone."""

    about: str  # Marked with `N_`.
    open: Callable[[Services, date], None]
    describe: Callable[[int], str]  # A score, in words that spoil nothing.
    # Whether the try with this id is a saved game.
    can_be_continued: Callable[[Store, str], bool] = lambda store, game_id: False


class Screens(NamedTuple):
    main_menu: Callable[[Services], "Scene"]
    demo: Callable[[Services], "Scene"] | None = None  # The computer playing, for the title.
    online: Callable[[Services], "GameScreens"] | None = None
    feats: "Feats | None" = None
    challenge: Challenge | None = None


class Entry(NamedTuple):
    key: str
    title: str
    pitch: str  # Marked with `N_`.
    # Imports the game a part at a time, yielding in between, so that no frame is dropped.
    load: Callable[[], Thinking[Screens]]
    cover: str = "versus"  # A sprite of up to 80×56.
    opens_files: bool = False  # A file dropped on the shelf goes to this game.
    online: Callable[[], "OnlineGame"] | None = None  # Imports what a server needs, and no screen.
    carried: Callable[[], "Sequence[Carried]"] = tuple  # The saves that an export holds.


def every_game(loader: Loader) -> Thinking[dict[Entry, Screens]]:
    """Waits until they have all loaded."""
    loaded = {}
    for entry in loader.entries:
        while (screens := loader.work_on(entry)) is None:
            yield
        loaded[entry] = screens
    return loaded
