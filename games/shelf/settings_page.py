"""The page on which the settings are changed."""

from pathlib import Path

import numpy as np

from games.console.audio import FULL_VOLUME
from games.console.drawing import paint, scenery, text, tiles
from games.console.drawing.colors import MIST, PLAYERS, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.platform.current import platform
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import LANGUAGES, _
from games.play.listing import Services
from games.shelf.settings import FOLLOW_SYSTEM, VOLUMES, LiveSettings, Settings

FIRST_ROW = centered(27, 176, 12)
SAMPLES = Rect(16, 27, 46, 30).stacked(3, gap=1) + Rect(258, 27, 46, 30).stacked(3, gap=1)
CONTROLS = centered(128, 288, 43)


class SettingsPage(MenuScreen):
    reopens = True

    def __init__(self, services: Services, live: LiveSettings) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services = services
        self.live_settings = live
        self.refresh()

    @property
    def settings(self) -> Settings:
        return self.live_settings.current

    def refresh(self) -> None:
        options: list[Control] = [
            self._volume("music", _("Music"), _("Tunes and jingles.")),
            self._volume("effects", _("Effects"), _("The sounds of presses and of play.")),
            self._switch("fullscreen", _("Fullscreen"), _("Fill the whole display.")),
            self._switch("colorblind_safe", _("Safe colours"), _("For colour-blind players.")),
            self._switch(
                "reduced_motion", _("Less motion"), _("No wipes, sparks, drifting or demos.")
            ),
            self._switch(
                "surge_button",
                _("Surge button"),
                _("In Handlords, ↑ is a press that stays held until the next."),
            ),
            Option("language", _("Language"), self._language, self._change_language),
            Button("progress", _("Export or import progress"), self._transfer),
        ]
        if not platform().has_fullscreen():
            options = [each for each in options if each.id != "fullscreen"]
        self.menu.replace_controls(options, FIRST_ROW.stacked(len(options), gap=0))

    def _transfer(self) -> None:
        from games.shelf.transfer_dialog import TransferDialog

        self.console.push(TransferDialog(self.services))

    def open_file(self, path: Path) -> bool:
        self._transfer()
        return self.console.scene.open_file(path)

    def _switch(self, field: str, label: str, about: str) -> Option:
        return Option(
            field,
            label,
            lambda: _("On") if getattr(self.settings, field) else _("Off"),
            lambda _steps: self.live_settings.change(field, not getattr(self.settings, field)),
            lambda: about,
        )

    def _volume(self, field: str, label: str, about: str) -> Option:
        def shown() -> str:
            volume = getattr(self.settings, field)
            return f"{100 * volume // FULL_VOLUME}%" if volume else _("Off")

        def step(steps: int) -> None:
            self.live_settings.change(field, stepped(VOLUMES, getattr(self.settings, field), steps))

        return Option(field, label, shown, step, lambda: about)

    def _language(self) -> str:
        return LANGUAGES.get(self.settings.language) or _("System")

    def _change_language(self, steps: int) -> None:
        now = self.settings.language if self.settings.language in LANGUAGES else FOLLOW_SYSTEM
        self.live_settings.change("language", stepped([FOLLOW_SYSTEM, *LANGUAGES], now, steps))
        self.refresh()

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Settings"), TITLE.moved(0, -3))
        self.menu.draw_on_plate()
        for ramp, sample, symbol in zip(
            PLAYERS, SAMPLES, ("rock", "paper", "scissors") * 2, strict=True
        ):
            paint.panel(sample, ramp.mid)
            faint, behind, *_others, advancing = tiles.block(f"army-{symbol}", ramp)[0]
            inside = sample.inset(3)
            paint.fill(inside, ramp.dark)
            tiles.draw(np.array([[faint, faint, faint, behind, advancing]] * 3), inside.x, inside.y)
        _draw_controls()


def _draw_controls() -> None:
    table = (
        ("", _("Keyboard"), _("Gamepad"), _("Pointer")),
        (_("Move"), _("Arrows"), _("D-pad, stick"), _("Point")),
        (_("Select"), _("Enter, Space"), "A", _("Tap")),
        (_("Back, pause"), "Esc, P", "B, Start", _("Corner button")),
    )
    paint.panel(CONTROLS)
    rows = CONTROLS.inset(8, 3).rows(REST, REST, REST, REST)
    for row, (cells, row_area) in enumerate(zip(table, rows, strict=True)):
        for column, area in enumerate(row_area.columns(REST, REST, REST, REST)):
            text.left(cells[column], area, MIST if row and column else YELLOW)
