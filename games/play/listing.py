"""What the catalogue holds for each game, and what a game's screens are given."""

import random
from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from games.core.record import Record
from games.core.thinking import Thinking
from games.storage.store import Store

if TYPE_CHECKING:  # The commands read the catalogue, and must not load Pyxel.
    from games.console.console import Console
    from games.console.scene import Scene
    from games.online.contract import OnlineGame
    from games.online.screens.games import GameScreens
    from games.progress.results import Results
    from games.progress.totals import GameProgress


class Loader(Protocol):
    @property
    def listings(self) -> "Sequence[Listing]": ...

    def work_on(self, listing: "Listing") -> "Screens | None": ...

    def finish(self, listing: "Listing") -> "Screens": ...


class Services(NamedTuple):
    console: "Console"
    store: Store
    rng: random.Random
    loader: Loader  # Online, any game may be played.
    results: "Results"


class Challenge(NamedTuple):
    """A game's daily challenge, which depends on the date alone."""

    about: str  # Marked with `N_`.
    open: Callable[[Services, date], None]
    describe: Callable[[int], str]  # A score, in words that spoil nothing.
    # Whether the try with this id is a saved game.
    can_be_continued: Callable[[Services, str], bool] = lambda services, game_id: False


class UnderWay(NamedTuple):
    record: Record
    ticks: int = 0  # Of a real-time game.


class Screens(NamedTuple):
    main_menu: Callable[[Services], "Scene"]
    progress: "GameProgress[Any]"
    demo: Callable[[Services], "Scene"] | None = None  # The computer playing, for the title.
    online: Callable[[Services], "GameScreens"] | None = None
    challenge: Challenge | None = None
    # Opens the play screen of a game that a reload has interrupted. See `bookmark.py`.
    reopen: Callable[[Services, UnderWay], None] | None = None


class Listing(NamedTuple):
    """A game in the catalogue. It names its modules, so that each is imported only if wanted."""

    key: str
    title: str
    pitch: str  # Marked with `N_`.
    # One is imported in each step, and its `fill_tables` is run if it has one.
    # The last has `SCREENS`.
    modules: tuple[str, ...]
    progress: str  # The module with its `PROGRESS`. It imports no screen.
    cover: str = "versus"  # A sprite of up to 80×56.
    opens_files: bool = False  # A file dropped on the shelf goes to this game.
    online: str = ""  # The module with its `ONLINE`, which is all that a server needs.

    def load(self) -> Thinking[Screens]:
        for name in self.modules:
            module = import_module(name)
            yield
            if hasattr(module, "fill_tables"):
                yield from module.fill_tables()
        screens: Screens = module.SCREENS
        return screens

    def load_progress(self) -> "GameProgress[Any]":
        return cast("GameProgress[Any]", import_module(self.progress).PROGRESS)

    def load_online(self) -> "OnlineGame":
        return cast("OnlineGame", import_module(self.online).ONLINE)


def every_game(loader: Loader) -> Thinking[dict[Listing, Screens]]:
    """Load every game, a little in each frame, and return their screens."""
    loaded = {}
    for listing in loader.listings:
        while (screens := loader.work_on(listing)) is None:
            yield
        loaded[listing] = screens
    return loaded
