"""The Handlords menu, over a fight between the four opponents."""

from pathlib import Path

from games.console.drawing import motion, paint, portrait, sprites
from games.console.drawing.geometry import CENTER, Rect, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.handlords import arena
from games.handlords.match import Round
from games.handlords.opponents import OPPONENTS, Difficulty
from games.handlords.screens import guide
from games.handlords.screens.campaign_page import CampaignPage
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.conquest.world import WorldMap
from games.handlords.screens.field import Field
from games.handlords.screens.gauntlet.menu import GauntletMenu
from games.handlords.screens.lineup import LineupPage
from games.handlords.screens.past_games import past_games
from games.play.listing import Services

PORTRAITS = Rect(14, 62, 48, 48).stacked(2, gap=7) + Rect(258, 62, 48, 48).stacked(2, gap=7)
FIRST_ROW = centered(61, 136, 14)
NEARLY_BEATEN = 40  # Cells.


class MainMenu(MenuScreen):
    reopens = True
    tune = "handlords-ready"

    def __init__(self, services: Services) -> None:
        console, self.services = services.console, services
        self.field = _exhibition(seed=1)
        buttons = [
            Button(
                "conquest",
                _("Conquest"),
                lambda: console.push(WorldMap(services)),
                _("Four regions, and a new idea in each stage."),
            ),
            Button(
                "gauntlet",
                _("The Gauntlet"),
                lambda: console.push(GauntletMenu(services)),
                _("A run of nine fights, with surges and boons."),
            ),
            Button(
                "campaign",
                _("Campaign"),
                lambda: console.push(CampaignPage(services)),
                _("Five levels, four rivals, one life."),
            ),
            Button(
                "skirmish",
                _("Skirmish"),
                self._skirmish,
                _("Two to four people or rivals, in any arena or your own."),
            ),
            Button("past-games", _("Past games"), lambda: console.push(past_games(services))),
            guide.button(console),
            Button("quit", _("Quit"), console.pop, _("Back to the shelf.")),
        ]
        super().__init__(console, Menu.column(console, buttons, FIRST_ROW))

    def _skirmish(self) -> None:
        self.console.push(LineupPage(self.services))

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
