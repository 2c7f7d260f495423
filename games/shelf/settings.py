"""The settings: what they are, how they take effect, and their page."""

from dataclasses import dataclass, replace

from games.console import paint, scenery, text, window
from games.console.colors import MIST, SILVER, YELLOW
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, centered
from games.console.menu import Menu, Option
from games.storage.store import Document, Store

CONTROLS = (
    ("", "Keyboard", "Gamepad", "Pointer"),
    ("Move", "Arrows", "D-pad, stick", "Point"),
    ("Select", "Enter, Space", "A", "Tap"),
    ("Back, pause", "Esc", "B, Start", "Corner button"),
)


@dataclass(frozen=True)
class Settings:
    music: bool = True
    effects: bool = True
    fullscreen: bool = False


SETTINGS = Document("settings.json", Settings)


def restore(console: Console, store: Store) -> None:
    _apply(console, Settings(), store.load(SETTINGS))


def _apply(console: Console, before: Settings, after: Settings) -> None:
    console.audio.switch_music(after.music)
    console.audio.effects_on = after.effects
    if after.fullscreen != before.fullscreen:
        window.set_fullscreen(after.fullscreen)


class SettingsPage(MenuScene):
    def __init__(self, console: Console, store: Store) -> None:
        self.store = store
        self.settings = store.load(SETTINGS)
        switches = [
            self._switch("Music", "music", "Tunes and jingles."),
            self._switch("Effects", "effects", "The sounds of presses and of play."),
            self._switch("Fullscreen", "fullscreen", "Fill the whole display."),
        ]
        super().__init__(console, Menu.column(console, switches, centered(40, 176, 17)))

    def _switch(self, label: str, field: str, about: str) -> Option:
        def flip(_steps: int) -> None:
            before, change = self.settings, {field: not getattr(self.settings, field)}
            self.settings = self.store.update(SETTINGS, lambda saved: replace(saved, **change))
            _apply(self.console, before, self.settings)

        return Option(
            label, lambda: "On" if getattr(self.settings, field) else "Off", flip, lambda: about
        )

    def draw(self) -> None:
        scenery.wallpaper("wallpaper", SILVER, self.console.frame)
        text.heading("Settings", CENTER, 7)
        self.menu.draw_on_plate()
        plate = centered(108, 288, 56)
        paint.panel(plate)
        for row, cells in enumerate(CONTROLS):
            for column, cell in enumerate(cells):
                color = MIST if row and column else YELLOW
                text.draw(cell, plate.x + 9 + 68 * column, plate.y + 8 + 11 * row, color)
