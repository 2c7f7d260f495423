"""The Cinco Dados menu."""

from collections.abc import Callable

from games.cinco_dados.contract import GAME, Event, Intent, Position
from games.cinco_dados.saves import FORMAT, HIGH_SCORES, SLOT, setup_for
from games.cinco_dados.screens import guide, look
from games.cinco_dados.screens.local import LocalDice, LocalDiceSession
from games.cinco_dados.screens.scores import ScoresPage
from games.cinco_dados.screens.setup import CountPrompt
from games.console.drawing import sprites
from games.console.drawing.geometry import STAGE, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.record import Record, Setup
from games.play import going_online
from games.play.entry import Services
from games.play.game_menu import GameMenu
from games.progress.local_games import LocalGames

SCATTERED = [
    Rect(x, y, look.DIE, look.DIE)
    for x, y in ((28, 30), (50, 88), (20, 132), (262, 44), (268, 116))
]


class MainMenu(GameMenu[Position, Intent, Position, Event]):
    tune = "cinco-dados"

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.store, GAME, FORMAT))

    def set_up(self, start: Callable[[Setup], None]) -> None:
        last_players = self.services.store.load(SLOT).last_seats
        self.console.push(
            CountPrompt(self.console, last_players, lambda players: start(setup_for(players)))
        )

    def play_screen(self, session: LocalDiceSession) -> Scene:
        return LocalDice(self.services, session)

    def describe(self, record: Record) -> str:
        return _("Round {number} of 13.", number=GAME.replay(record).game.round)

    def more_buttons(self) -> list[Button]:
        return [
            going_online.button(self.services, GAME.key),
            Button("high-scores", _("High scores"), self._show_scores),
            guide.button(self.console),
        ]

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
