"""Where the player is, so that a page that is reloaded can come back to it."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from games.console.console import Console
from games.console.scene import Scene
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.loading import Loading
from games.console.widgets.menu import Button
from games.core.record import Record
from games.online import page
from games.play.listing import Services, UnderWay

ONLINE = ("online", "rejoin-online")  # The shelf's button has one or the other of these ids.


@runtime_checkable
class PlayScreen(Protocol):
    def under_way(self) -> UnderWay | None:
        """Return the game, for its `Screens.reopen`, or None if it is not one to come back to."""


@dataclass(frozen=True)
class Bookmark:
    buttons: tuple[str, ...] = ()  # The ids of those that lead from the shelf to the last page.
    record: Record | None = None  # The game that is being played there.
    ticks: int = 0
    link: str = ""  # The page's, at the time. If it is the same now, this is only a reload.

    def gives_way_to(self, link: str) -> bool:
        """Return whether the page's link says better where to go: to its server, or to a room."""
        is_online = any(each in ONLINE for each in self.buttons)
        is_reload_in_a_game = self.record and link == self.link
        return bool(link) and (is_online or ("room=" in link and not is_reload_in_a_game))


def make(console: Console, shelf: Scene) -> Bookmark | None:
    """Return a bookmark, or None at the title."""
    if shelf not in console.scenes:
        return None
    below, *scenes = console.scenes[console.scenes.index(shelf) :]
    buttons = []
    for scene in scenes:
        if not (scene.reopens and isinstance(below, MenuScreen)):
            break
        buttons.append(below.button_for(scene))
        below = scene
    games = (each.under_way() for each in reversed(scenes) if isinstance(each, PlayScreen))
    record, ticks = next(filter(None, games), (None, 0))
    return Bookmark(tuple(buttons), record, ticks, page.opened_link())


def follow(services: Services, bookmark: Bookmark) -> None:
    """Go from the shelf as far towards a bookmark as is still possible."""
    console = services.console
    for wanted in bookmark.buttons:
        if not _press(console, ONLINE if wanted in ONLINE else (wanted,)):
            break
    for listing in services.loader.listings:
        if bookmark.record and bookmark.record.game == listing.key:
            reopen = services.loader.finish(listing).reopen
            if reopen and not services.results.is_over(bookmark.record.id):
                reopen(services, UnderWay(bookmark.record, bookmark.ticks))


def _press(console: Console, ids: tuple[str, ...]) -> bool:
    """Press the button with one of these ids, and return whether a page opened."""
    before = console.scene
    if not isinstance(before, MenuScreen):
        return False
    for control in before.menu.controls:
        if control.id in ids and isinstance(control, Button):
            before.menu.selected = control.id
            control.act()
    while isinstance(console.scene, Loading):
        console.scene.update()
    return console.scene is not before
