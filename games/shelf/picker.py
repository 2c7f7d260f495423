"""The shelf, where a game is chosen."""

from functools import partial
from pathlib import Path

from games.console import window
from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import GOLD, INK, PALE, SILVER, WHITE
from games.console.drawing.geometry import SCREEN, TITLE, Rect, centered
from games.console.input.presses import Instruction
from games.console.platform.current import IN_BROWSER
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button, Menu, arrows_or, draw_button
from games.core.language import _
from games.core.thinking import Thinking
from games.play import going_online
from games.play.listing import Listing, Services, every_game
from games.progress.trophies import BEATEN, MASTERED
from games.shelf.loader import GameLoader
from games.shelf.progress_watch import ProgressWatch
from games.shelf.settings import LiveSettings
from games.shelf.settings_page import SettingsPage
from games.shelf.storage_watch import StorageWatch

CARTRIDGE_WIDTH, GAP, IN_VIEW = 96, 6, 3
CARTRIDGES = centered(32, SCREEN.w, 96)
PITCH = centered(134, 304, 15)
BUTTONS = centered(151, 306, 17)


def _row_for(buttons: list[Button]) -> list[Rect]:
    """Return a rectangle for each button: its label's width, plus a share of the spare room."""
    widths = [text.width(each.label) for each in buttons]
    spare = (BUTTONS.w - sum(widths)) // len(widths)
    return [cell.inset(1, 0) for cell in BUTTONS.columns(*(width + spare for width in widths))]


class Shelf(MenuScreen):
    tune = "shelf"
    reopens = True

    def __init__(self, services: Services, settings: LiveSettings, loader: GameLoader) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.settings, self.loader = services, settings, loader
        self.listings = {listing.key: listing for listing in loader.listings}
        self._first_in_view = 0
        self.console.each_frame.append(ProgressWatch(services, loader).update)
        self.console.each_second.append(StorageWatch(services).look)
        self.refresh()

    def refresh(self) -> None:
        """The words are made again, since the language may have changed."""
        cartridges = [
            Button(key, listing.title, partial(self._open, listing), _(listing.pitch))
            for key, listing in self.listings.items()
        ]
        about = _("Sound, screen, colours, motion and language.")
        extras = [
            Button(
                "daily",
                _("Daily"),
                self._show_daily,
                _("A challenge in each game, the same for everyone today."),
            ),
            Button(
                "trophies",
                _("Trophies"),
                self._show_trophies,
                _("Feats worth telling someone about."),
            ),
            going_online.button(self.services),
            Button("settings", _("Settings"), self._show_settings, about),
        ]
        if not IN_BROWSER:  # In a browser, quitting would leave a frozen page.
            extras.append(
                Button("quit", _("Quit"), self._quit, _("Close the cartridge."), final=True)
            )
        leftmost = CARTRIDGES.cells(IN_VIEW, CARTRIDGE_WIDTH, GAP)[0]
        first = leftmost.moved(-self._first_in_view * (CARTRIDGE_WIDTH + GAP), 0)
        areas = first.side_by_side(len(cartridges), GAP) + _row_for(extras)
        self.menu.replace_controls(cartridges + extras, areas)

    def open_at_once(self, listing: Listing) -> None:
        self.console.push(self.loader.finish(listing).main_menu(self.services))

    def follow_link(self, link: str) -> None:
        self.menu.selected = going_online.button(self.services).id  # A bookmark reads the cursor.
        going_online.follow_link(self.services, link)

    def _open(self, listing: Listing) -> None:
        def load() -> Thinking[Scene]:
            while (screens := self.loader.work_on(listing)) is None:
                yield
            return screens.main_menu(self.services)

        open_when_loaded(self.console, load())

    def _show_settings(self) -> None:
        self.console.push(SettingsPage(self.services, self.settings))

    def _show_daily(self) -> None:
        def load() -> Thinking[Scene]:
            loaded = yield from every_game(self.loader)
            from games.shelf.daily_page import DailyPage

            return DailyPage(
                self.services,
                loaded,
            )

        open_when_loaded(self.console, load())

    def _show_trophies(self) -> None:
        def load() -> Thinking[Scene]:
            loaded = yield from every_game(self.loader)
            from games.shelf.trophy_page import TrophyPage

            results = self.services.results
            games = {listing: results.totals(each.progress) for listing, each in loaded.items()}
            return TrophyPage(
                self.console, {key: each for key, each in games.items() if each.TROPHIES}
            )

        open_when_loaded(self.console, load())

    def _quit(self) -> None:
        self.services.store.retry()
        if self.services.store.all_written:
            window.close()
        else:
            warning = _("Some of your play could not be saved, and will be lost.")
            yes = Button("quit", _("Quit"), window.close)
            dialogs.ask(self.console, _("Quit?"), warning, yes, _("Stay"))

    def update(self) -> None:
        super().update()
        self.loader.work_ahead()
        if self.menu.selected in self.listings:
            # Slide just far enough to bring the chosen cartridge into view.
            chosen = list(self.listings).index(self.menu.selected)
            first_in_view = min(max(self._first_in_view, chosen - IN_VIEW + 1), chosen)
            if first_in_view != self._first_in_view:
                self._first_in_view = first_in_view
                self.refresh()

    def open_file(self, path: Path) -> bool:
        self.open_at_once(
            next(listing for listing in self.listings.values() if listing.opens_files)
        )
        return self.console.scene.open_file(path)

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Pick a game"), TITLE)
        sprites.draw_strip("plank", CARTRIDGES.bottom - 1)
        for control, area in self.menu:
            selected = control.id == self.menu.selected
            if control.id in self.listings:
                self._draw_cartridge(self.listings[control.id], area, selected=selected)
            else:
                draw_button(area, control.label, selected=selected)
        paint.panel(PITCH)
        text.center(self.menu.about, PITCH.inset(3, 0), PALE)

    def _draw_cartridge(self, listing: Listing, area: Rect, *, selected: bool) -> None:
        if selected:
            area = area.moved(0, -4 - self.decor_frame // 6 % 2)
            paint.rounded(area.first_row(area.h - 9).inset(-2), WHITE)
        screens = self.loader.loaded.get(listing.key)
        won = self.services.results.totals(screens.progress).trophies if screens else {}
        is_mastered = MASTERED in won
        is_gold = is_mastered or BEATEN in won
        sprites.draw("cartridge", area.x, area.y, GOLD if is_gold else SILVER)
        _grip, cover, label = area.inset(8, 0).rows(14, 56, 13)
        sprites.draw_centered(listing.cover, cover.center)
        if is_mastered:
            sprites.draw_centered("piece-king", (area.center[0], area.y + 5))
        paint.fill(label, INK)
        if SCREEN.holds(label.center):
            text.center(listing.title, label, GOLD.light if selected else PALE)

    def instruction(self) -> Instruction:
        return arrows_or(_("Tap a game to play"))
