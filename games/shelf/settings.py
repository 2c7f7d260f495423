"""The settings: what they are, and how they take effect."""

from dataclasses import dataclass, field, replace
from typing import Any

from games.console.audio import FULL_VOLUME
from games.console.console import Console
from games.console.drawing import motion, paint
from games.console.platform.current import platform
from games.core import codec, language
from games.storage.document import Fields
from games.storage.store import Document, Store

FOLLOW_SYSTEM = ""
VOLUMES = range(FULL_VOLUME + 1)


@dataclass(frozen=True)
class Settings:
    music: int = FULL_VOLUME
    effects: int = FULL_VOLUME
    fullscreen: bool = False
    colorblind_safe: bool = False
    reduced_motion: bool = False
    surge_button: bool = field(default=False, metadata=codec.OMIT_IF_EMPTY)
    language: str = field(default=FOLLOW_SYSTEM, metadata=codec.OMIT_IF_EMPTY)


def _check(settings: Settings) -> None:
    if not {settings.music, settings.effects} <= set(VOLUMES):
        raise ValueError("a volume is out of range")


def _switches_to_volumes(fields: Fields) -> Fields:
    switches = {name: fields[name] for name in ("music", "effects") if name in fields}
    return fields | {name: FULL_VOLUME * codec.decode(bool, on) for name, on in switches.items()}


SETTINGS = Document("settings.json", Settings, 2, _check, (_switches_to_volumes,))


class LiveSettings:
    """Keeps the console, the window and the saved settings in step."""

    def __init__(self, console: Console, store: Store) -> None:
        self.console, self.store = console, store
        self._applied = Settings()
        self._was_fullscreen = False
        language.use(language.best_match(platform().languages()))  # For warnings while loading.
        self._load()

    @property
    def current(self) -> Settings:
        """Fullscreen is as the window has it, since Alt+Enter and a browser can change it too."""
        return replace(self._applied, fullscreen=platform().is_fullscreen())

    def change(self, name: str, value: int | str) -> None:
        self._save(name, value)
        if name == "fullscreen":
            platform().set_fullscreen(bool(value))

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

    def _save(self, name: str, value: int | str) -> None:
        change: dict[str, Any] = {name: value}
        self._applied = replace(self._applied, **change)
        self.store.update(SETTINGS, lambda saved: replace(saved, **change))
        self._apply(self._applied)

    def _apply(self, settings: Settings) -> None:
        self.console.audio.set_volumes(settings.music, settings.effects)
        language.use(language.best_match([settings.language, *platform().languages()]))
        self.console.has_surge_button = settings.surge_button
        motion.reduced = settings.reduced_motion
        paint.color_players(colorblind_safe=settings.colorblind_safe)
        if settings.fullscreen != self._applied.fullscreen:
            platform().set_fullscreen(settings.fullscreen)
        self._applied = settings
