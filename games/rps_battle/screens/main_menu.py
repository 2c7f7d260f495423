"""The RPS Battle menu."""

from collections.abc import Callable

from games.console.console import Console
from games.console.drawing import sprites
from games.console.drawing.geometry import CENTER, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.record import Record, Setup
from games.core.replay import Replay
from games.play import going_online
from games.play.entry import Services
from games.play.game_menu import GameMenu
from games.progress.local_games import LocalGames
from games.rps_battle.contract import GAME
from games.rps_battle.events import Event
from games.rps_battle.moves import Move
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.saves import FORMAT, Choice
from games.rps_battle.screens import board, guide, words
from games.rps_battle.screens.local import LocalBattle, LocalBattleSession
from games.rps_battle.screens.new_game import NewGame
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.screens.result import BattleReplay
from games.rps_battle.view import Seen, View

CASTLES = ((6, 84), (250, 84))
ARMIES = (Rect(22, 145, 76, 24), Rect(222, 145, 76, 24))


def _replay_screen(console: Console, replay: Replay[Game, Move, View, Event]) -> Scene:
    return BattleReplay(
        console, replay, 0, PlayerNames.local(Choice.of(replay.record.setup).strength)
    )


class MainMenu(GameMenu[Game, Move, View, Event]):
    tune = "rps-battle"

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.store, GAME, FORMAT), _replay_screen)

    def _setup(self, choice: Choice) -> Setup:
        return choice.setup(first=self.services.rng.randrange(2))

    def set_up(self, start: Callable[[Setup], None]) -> None:
        self.console.push(NewGame(self.services, lambda choice: start(self._setup(choice))))

    def play_screen(self, session: LocalBattleSession) -> Scene:
        return LocalBattle(self.services, session, lambda choice: self.begin(self._setup(choice)))

    def describe(self, record: Record) -> str:
        return words.summary(Choice.of(record.setup))

    def more_buttons(self) -> list[Button]:
        return [going_online.button(self.services, GAME.key), guide.button(self.console)]

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        sprites.draw_centered("logo-rps-battle", (CENTER, 42))
        for seat in (0, 1):
            sprites.draw("castle", *CASTLES[seat], RAMPS[seat], mirrored=seat == 1)
            for at, place in enumerate(ARMIES[seat].cells(3, board.SQUARE)):
                hopping = (self.decor_frame // 4 + 3 * seat) % 8 == at
                kind = MODES["classic"].elements[at] if seat == 0 else None
                board.draw_piece(
                    Seen(seat, kind, False, False), place.moved(0, -3 if hopping else 0)
                )
        self.menu.draw_on_plate()
