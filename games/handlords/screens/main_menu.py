"""The Handlords menu, over a fight between the four opponents."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from games.console.drawing import motion, paint, portrait, sprites
from games.console.drawing.geometry import CENTER, REST, Rect, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu
from games.core.language import _
from games.handlords import arena
from games.handlords.campaign import LEVELS, RECORDS, Level
from games.handlords.contract import KEY
from games.handlords.match import Round
from games.handlords.opponents import OPPONENTS, Difficulty
from games.handlords.screens import guide, levels
from games.handlords.screens.arenas import ArenasPage
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.conquest.world import WorldMap
from games.handlords.screens.difficulty import difficulty_option
from games.handlords.screens.field import Field
from games.handlords.screens.lineup import LineupPage
from games.handlords.screens.practice import Practice
from games.play import going_online
from games.play.entry import Services

PORTRAITS = Rect(14, 62, 48, 48).stacked(2, gap=7) + Rect(258, 62, 48, 48).stacked(2, gap=7)
_ROWS = centered(63, 164, 16).stacked(6, gap=1)
AREAS = [
    cell
    for row, count in zip(_ROWS, (1, 2, 2, 1, 1, 2), strict=True)
    for cell in row.columns(*[REST] * count)
]
NEARLY_BEATEN = 40  # Cells.


class MainMenu(MenuScreen):
    tune = "handlords-ready"
    safe_to_leave = True

    def __init__(self, services: Services) -> None:
        console, self.services = services.console, services
        self.field = _exhibition(seed=1)
        super().__init__(console, Menu(console))
        self.refresh()

    def _controls(self) -> list[Control]:
        console = self.console
        return [
            Button(
                "conquest",
                _("Conquest"),
                self._conquest,
                _("Four regions, and a new idea in each stage."),
            ),
            Button(
                "campaign",
                _("Campaign"),
                partial(self._begin, LEVELS),
                _("Five levels, four rivals, one life."),
            ),
            Button(
                "practice", _("Practice"), self._practice, _("Any level that you have reached.")
            ),
            Button(
                "skirmish",
                _("Skirmish"),
                self._skirmish,
                _("Two to four people or rivals, in any arena."),
            ),
            Button("arenas", _("Arenas"), self._arenas, _("Paint your own, and share them.")),
            going_online.button(self.services, KEY),
            difficulty_option(self.services.store),
            guide.button(console),
            Button("quit", _("Quit"), console.pop, _("Back to the shelf.")),
        ]

    def refresh(self) -> None:
        self.menu.replace_controls(self._controls(), AREAS)

    @property
    def difficulty(self) -> Difficulty:
        return self.services.store.load(RECORDS).difficulty

    def _begin(self, chosen: Sequence[Level]) -> None:
        self.console.push(levels.begin(self.services, chosen, self.difficulty))

    def _conquest(self) -> None:
        self.console.push(WorldMap(self.services))

    def _arenas(self) -> None:
        self.console.push(ArenasPage(self.services, self.difficulty))

    def _skirmish(self) -> None:
        self.console.push(LineupPage(self.services))

    def _practice(self) -> None:
        reached = self.services.store.load(RECORDS).level_reached
        self.console.push(Practice(self.console, reached, lambda level: self._begin([level])))

    def open_file(self, path: Path) -> bool:
        self._skirmish()
        return self.console.scene.open_file(path)

    def update(self) -> None:
        super().update()
        if motion.reduced:
            return
        self.field.round.step()
        self.field.follow()
        if len(self.field.round.alive) < 3:
            self.field = _exhibition(seed=self.age)

    def draw(self) -> None:
        self.field.draw()
        paint.dim()
        sprites.draw_centered("logo-handlords", (CENTER, 31))
        held = self.field.round.territory()
        for seat, (opponent, place) in enumerate(zip(OPPONENTS, PORTRAITS, strict=False)):
            mood: portrait.Mood = "smug" if held[seat] == max(held) else "calm"
            portrait.draw(
                opponent.name,
                place,
                RAMPS[opponent],
                mood if held[seat] > NEARLY_BEATEN else "beaten",
            )
        self.menu.draw_on_plate()


def _exhibition(seed: int) -> Field:
    """A fight that is already under way."""
    fought = Round(arena.built_in("campaign/corners"), OPPONENTS[:4], Difficulty.EASY, seed)
    for _tick in range(90):
        fought.step()
    return Field(fought)
