"""The shelf, where a game is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from games.catalog import Game
from games.console import dialogs, paint, scenery, sprites, text, window
from games.console.colors import GOLD, INK, PALE, SILVER
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, SCREEN, Rect, centered
from games.console.input import Instruction
from games.console.menu import Button, Menu, draw_button
from games.shelf.settings import LiveSettings, SettingsPage
from games.storage.store import Store

CARTRIDGE_WIDTH, GAP, IN_VIEW = 96, 6, 3


def _centered_row(y: int, w: int, h: int, count: int) -> list[Rect]:
    return centered(y, count * (w + GAP) - GAP, h)._replace(w=w).side_by_side(count, GAP)


class Shelf(MenuScene):
    tune = "shelf"
    safe_to_leave = True

    def __init__(
        self,
        console: Console,
        store: Store,
        live_settings: LiveSettings,
        games: Sequence[Game],
        open_game: Callable[[Game], None],
    ) -> None:
        self.store, self.games, self.open_game = store, games, open_game
        settings = partial(SettingsPage, console, live_settings)
        extras = [
            Button(
                "Settings", lambda: console.push(settings()), "Sound, screen, colours and motion."
            )
        ]
        if not window.IN_BROWSER:  # There it would leave a dead canvas.
            extras.append(Button("Quit", self._quit, "Close the cartridge."))
        cartridges = [Button(game.title, partial(open_game, game), game.pitch) for game in games]
        self._first_in_view = 0
        self._extras = _centered_row(151, 72, 17, len(extras))
        super().__init__(console, Menu(console, cartridges + extras, self._areas()))

    def _quit(self) -> None:
        self.store.retry()
        if self.store.all_written:
            window.close()
        else:
            warning = "Some of your play could not be saved, and will be lost."
            dialogs.ask(self.console, "Quit?", warning, Button("Quit", window.close), "Stay")

    def _areas(self) -> list[Rect]:
        leftmost = _centered_row(32, CARTRIDGE_WIDTH, 96, IN_VIEW)[0]
        start = leftmost.moved(-self._first_in_view * (CARTRIDGE_WIDTH + GAP), 0)
        return start.side_by_side(len(self.games), GAP) + self._extras

    def update(self) -> None:
        super().update()
        if self.menu.selected < len(self.games):
            # Slide just far enough to bring the chosen cartridge into view.
            at = self.menu.selected
            self._first_in_view = min(max(self._first_in_view, at - IN_VIEW + 1), at)
            self.menu.areas = self._areas()

    def open_file(self, path: Path) -> bool:
        self.open_game(next(game for game in self.games if game.opens_files))
        return self.console.scene.open_file(path)

    def draw(self) -> None:
        scenery.wallpaper("wallpaper", SILVER, self.console.frame)
        text.heading("Pick a game", CENTER, 7)
        sprites.draw_strip("plank", 127)
        for at, (control, area) in enumerate(zip(self.menu.controls, self.menu.areas, strict=True)):
            if at < len(self.games):
                self._draw_cartridge(self.games[at], area, selected=at == self.menu.selected)
            else:
                draw_button(area, control.label, selected=at == self.menu.selected)
        pitch = centered(134, 304, 15)
        paint.panel(pitch)
        text.within(self.menu.about, pitch, PALE)

    def _draw_cartridge(self, game: Game, area: Rect, *, selected: bool) -> None:
        if selected:
            area = area.moved(0, -4 - self.sway // 6 % 2)
        sprites.draw("cartridge", area.x, area.y, GOLD if selected else SILVER)
        sprites.draw(f"cover-{game.key}", area.x + 8, area.y + 14)
        label = Rect(area.x + 8, area.y + 70, 80, 13)
        paint.fill(label, INK)
        if SCREEN.holds(label.center):
            text.within(game.title, label, GOLD.light if selected else PALE)

    def instruction(self) -> Instruction:
        return Instruction("Choose with the arrows and select with {confirm}", "Tap a game to play")
