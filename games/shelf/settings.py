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
    ("Back, pause", "Esc, P", "B, Start", "Corner button"),
)


@dataclass(frozen=True)
class Settings:
    music: bool = True
    effects: bool = True
    fullscreen: bool = False
    colorblind_safe: bool = False
    reduced_motion: bool = False


SETTINGS = Document("settings.json", Settings)


class LiveSettings:
    """Keeps the console, the window and the saved settings in step."""

    def __init__(self, console: Console, store: Store) -> None:
        self.console, self.store = console, store
        self._applied = Settings()
        self._was_fullscreen = False
        self._load()

    @property
    def current(self) -> Settings:
        """Fullscreen is as the window has it, since Alt+Enter and a browser can change it too."""
        return replace(self._applied, fullscreen=window.platform().is_fullscreen())

    def flip(self, field: str) -> None:
        on = not getattr(self.current, field)
        self._save(field, on)
        if field == "fullscreen":
            window.platform().set_fullscreen(on)

    def refresh(self) -> None:
        fullscreen = self.current.fullscreen
        if fullscreen != self._was_fullscreen:
            self._was_fullscreen = fullscreen
            if fullscreen != self._applied.fullscreen:
                self._save("fullscreen", fullscreen)
        if not self._was_read:
            self._load()

    def _load(self) -> None:
        self._apply(self.store.load(SETTINGS))
        self._was_read = self.store.is_readable(SETTINGS)

    def _save(self, field: str, on: bool) -> None:
        self._applied = replace(self._applied, **{field: on})
        self.store.update(SETTINGS, lambda saved: replace(saved, **{field: on}))
        self._apply(self._applied)

    def _apply(self, settings: Settings) -> None:
        self.console.audio.switch_music(settings.music)
        self.console.audio.effects_on = settings.effects
        motion.reduced = settings.reduced_motion
        paint.color_players(colorblind_safe=settings.colorblind_safe)
        if settings.fullscreen != self._applied.fullscreen:
            window.platform().set_fullscreen(settings.fullscreen)
        self._applied = settings


class SettingsPage(MenuScene):
    safe_to_leave = True

    def __init__(self, console: Console, live: LiveSettings) -> None:
        self.live_settings = live
        switches = [
            self._switch("Music", "music", "Tunes and jingles."),
            self._switch("Effects", "effects", "The sounds of presses and of play."),
            self._switch("Fullscreen", "fullscreen", "Fill the whole display."),
            self._switch("Safe colours", "colorblind_safe", "For colour-blind players."),
            self._switch("Less motion", "reduced_motion", "No wipes, sparks, drifting or demos."),
        ]
        super().__init__(console, Menu.column(console, switches, centered(32, 176, 15)))

    @property
    def settings(self) -> Settings:
        return self.live_settings.current

    def _switch(self, label: str, field: str, about: str) -> Option:
        return Option(
            label,
            lambda: "On" if getattr(self.settings, field) else "Off",
            lambda _steps: self.live_settings.flip(field),
            lambda: about,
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
