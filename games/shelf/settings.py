"""The settings: what they are, how they take effect, and their page."""

from dataclasses import dataclass, replace

from games.console import motion, paint, scenery, text, tiles, window
from games.console.colors import MIST, PLAYERS, SILVER, YELLOW
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect, centered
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
    colorblind_safe: bool = False
    reduced_motion: bool = False


SETTINGS = Document("settings.json", Settings)


def restore(console: Console, store: Store) -> None:
    _apply(console, Settings(), store.load(SETTINGS))


def _apply(console: Console, before: Settings, after: Settings) -> None:
    console.audio.switch_music(after.music)
    console.audio.effects_on = after.effects
    motion.reduced = after.reduced_motion
    paint.color_players(colorblind_safe=after.colorblind_safe)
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
            self._switch("Safe colours", "colorblind_safe", "For colour-blind players."),
            self._switch("Less motion", "reduced_motion", "No wipes, sparks, drifting or demos."),
        ]
        super().__init__(console, Menu.column(console, switches, centered(32, 176, 15)))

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
        for seat, ramp in enumerate(PLAYERS):
            sample = Rect((16, 258)[seat // 3], 27 + 30 * (seat % 3), 46, 30)
            paint.panel(sample, ramp.mid)
            army = tiles.block(f"army-{('rock', 'paper', 'scissors')[seat % 3]}", ramp)[:, :1]
            tiles.draw(army.repeat(3, axis=0).repeat(5, axis=1), sample.x + 3, sample.y + 3)
        plate = centered(118, 288, 52)
        paint.panel(plate)
        for row, cells in enumerate(CONTROLS):
            for column, cell in enumerate(cells):
                color = MIST if row and column else YELLOW
                text.draw(cell, plate.x + 9 + 68 * column, plate.y + 6 + 11 * row, color)
