"""The Cinco Dados menu."""

from collections.abc import Callable
from functools import partial

from games.cinco_dados import memory
from games.cinco_dados.contract import GAME, Event, Intent, Position
from games.cinco_dados.game import Variant
from games.cinco_dados.memory import MEMORY
from games.cinco_dados.saves import (
    FORMAT,
    HIGH_SCORES,
    SLOT,
    SavedPlayer,
    day_of,
    is_daily_practice,
    setup_for,
)
from games.cinco_dados.screens import drills, guide, look
from games.cinco_dados.screens.duplicate import DuplicateDice
from games.cinco_dados.screens.local import LocalDice, LocalDiceSession
from games.cinco_dados.screens.players import PlayersPage
from games.cinco_dados.screens.real import RealDice
from games.cinco_dados.screens.scores import ScoresPage
from games.cinco_dados.screens.setup import CountPrompt
from games.console.drawing import sprites
from games.console.drawing.geometry import STAGE, Rect
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.record import Record, Setup
from games.core.thinking import in_frames
from games.play import going_online
from games.play.entry import Services
from games.play.game_menu import GameMenu
from games.progress.local_games import LocalGames

TABLES = {Variant.USUAL: LocalDice, Variant.DUPLICATE: DuplicateDice, Variant.REAL: RealDice}
MOST_NAMES_OFFERED = 5
SCATTERED = [
    Rect(x, y, look.DIE, look.DIE)
    for x, y in ((28, 30), (50, 88), (20, 132), (262, 44), (268, 116))
]


class MainMenu(GameMenu[Position, Intent, Position, Event]):
    tune = "cinco-dados"

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.store, GAME, FORMAT))
        self._remembering = in_frames(memory.catching_up(services.store))

    def resume(self) -> None:
        super().resume()
        self._remembering = in_frames(memory.catching_up(self.services.store))

    def update(self) -> None:
        super().update()
        next(self._remembering, None)

    def set_up(self, start: Callable[[Setup], None]) -> None:
        last_players = self.services.store.load(SLOT).last_seats

        def seated(players: tuple[SavedPlayer, ...], variant: Variant) -> None:
            start(self._with_fresh_luck(setup_for(players, variant)))

        self.console.push(CountPrompt(self.console, last_players, seated))

    def _with_fresh_luck(self, setup: Setup) -> Setup:
        if setup.options.get("variant") != Variant.DUPLICATE:
            return setup
        return setup.having("luck", str(self.services.rng.getrandbits(48)))

    def play_screen(self, session: LocalDiceSession) -> Scene:
        table = TABLES[session.state.game.variant]
        return table(self.services, session, lambda setup: self.begin(self._with_fresh_luck(setup)))

    def describe(self, record: Record) -> str:
        return _("Round {number} of 13.", number=GAME.replay(record).game.round)

    def cost_of_abandoning(self, record: Record) -> str:
        if day_of(record.setup.options.get("luck", "")) and not is_daily_practice(record.setup):
            return _("Your unfinished daily challenge will be given up.")
        return ""

    def more_buttons(self) -> list[Button]:
        return [
            going_online.button(self.services, GAME.key),
            Button(
                "drills", _("Drills"), self._drill, _("Your costliest decisions, as questions.")
            ),
            Button(
                "players", _("Players"), self._show_players, _("Averages, charts and past games.")
            ),
            Button("high-scores", _("High scores"), self._show_scores),
            guide.button(self.console),
        ]

    def _drill(self) -> None:
        careers = self.services.store.load(MEMORY).careers
        waiting = [name for name in reversed(careers) if careers[name].questions][
            :MOST_NAMES_OFFERED
        ]
        if not waiting:
            drills.begin(self.services, None)
            return
        buttons = [
            Button("cancel", _("Cancel"), dialogs.do_nothing),
            *(
                Button(f"name-{name}", name, partial(drills.begin, self.services, name))
                for name in waiting
            ),
            Button("starter-set", _("The starter set"), partial(drills.begin, self.services, None)),
        ]
        whose = dialogs.Dialog(self.console, _("Whose drills?"), "", buttons)
        whose.menu.selected = buttons[1].id
        self.console.push(whose)

    def _show_players(self) -> None:
        if self.services.store.load(MEMORY).careers:
            self.console.push(PlayersPage(self.services))
        else:
            self.console.complain(_("Finish a game first"))

    def _show_scores(self) -> None:
        self.console.push(ScoresPage(self.console, self.services.store.load(HIGH_SCORES).ranked()))

    def draw(self) -> None:
        look.felt()
        sprites.draw_strip("plank", 162)
        for number, place in enumerate(SCATTERED):
            throws, moment = divmod(self.decor_frame + 70 - 13 * number, 75)
            tumbling = max(7 - moment, 0)
            face = (number + 2 * throws + tumbling) % 6 + 1
            look.die(face, place, lift=2 * tumbling, tilt=(number + tumbling) % 3 - 1)
        above_menu = STAGE.first_row(self.menu.areas[0].y - 2)
        sprites.draw_centered("logo-cinco-dados", above_menu.center)
        self.menu.draw_on_plate()
