"""The RPS Battle menu."""

from collections.abc import Callable

from games.console.drawing import sprites
from games.console.drawing.geometry import CENTER, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.record import Record, Setup
from games.play.game_menu import GameMenu
from games.play.listing import Services
from games.progress.entries import ABANDONED
from games.progress.local_games import LocalGames
from games.rps_battle import moves
from games.rps_battle.choice import Choice
from games.rps_battle.contract import GAME
from games.rps_battle.events import Event
from games.rps_battle.moves import Move, Say, Step
from games.rps_battle.pieces import MODES
from games.rps_battle.progress import PROGRESS
from games.rps_battle.puzzles.books import PUZZLES
from games.rps_battle.rules import Game
from games.rps_battle.screens import board, guide, words
from games.rps_battle.screens.ladder import LadderScreen
from games.rps_battle.screens.local import LocalBattle, LocalBattleSession
from games.rps_battle.screens.new_game import NewGame
from games.rps_battle.screens.past_games import past_games
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.screens.puzzle_books import PuzzleList
from games.rps_battle.view import Seen, View

CASTLES = ((6, 84), (250, 84))
ARMIES = (Rect(0, 145, 76, 24), Rect(244, 145, 76, 24))


def _is_under_way(record: Record) -> bool:
    """Against the computer, once the player has made a step."""
    log = map(moves.parse, record.moves)
    has_stepped = any(seat == 0 and isinstance(move, Step) for seat, move in log)
    return has_stepped and Choice.of(record.setup).computer is not None


class MainMenu(GameMenu[Game, Move, View, Event]):
    tune = "rps-battle"

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.results, GAME, PROGRESS))

    def _setup(self, choice: Choice) -> Setup:
        return choice.setup(first=self.services.rng.randrange(2))

    def set_up(self, start: Callable[[Setup], None]) -> None:
        self.console.push(NewGame(self.services, lambda choice: start(self._setup(choice))))

    def play_screen(self, session: LocalBattleSession) -> Scene:
        return LocalBattle(self.services, session)

    def describe(self, record: Record) -> str:
        return words.summary(Choice.of(record.setup))

    def cost_of_abandoning(self, record: Record) -> str:
        if not _is_under_way(record):
            return ""
        return _("The unfinished game will count as a loss.")

    def abandon(self, record: Record) -> None:
        if _is_under_way(record) and self.games.find(record.id) == record:
            session = self.games.open(record)
            session.mark(ABANDONED, "yes")
            session.send(0, Say.RESIGN)
        else:
            super().abandon(record)

    def leading_buttons(self) -> list[Button]:
        about = _("Eight rivals, each harder than the last.")
        return [Button("ladder", _("Ladder"), self._show_ladder, about)]

    def more_buttons(self) -> list[Button]:
        about = _("Take the King by force, or work out where it hides.")
        buttons = [Button("puzzles", _("Puzzles and cases"), self._show_puzzles, about)]
        if self.services.results.totals(PROGRESS).games:
            about = _("Review them, or watch them again.")
            buttons.append(Button("past-games", _("Past games"), self._show_past, about))
        return [*buttons, guide.button(self.console)]

    def _show_ladder(self) -> None:
        def challenge(choice: Choice) -> None:
            self.new_game(lambda start: start(self._setup(choice)), over=screen)

        screen = LadderScreen(self.services, challenge)
        self.console.push(screen)

    def _show_puzzles(self) -> None:
        self.console.push(PuzzleList(self.services, PUZZLES))

    def _show_past(self) -> None:
        self.console.push(past_games(self.services))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        sprites.draw_centered("logo-rps-battle", (CENTER, 42))
        for seat in (0, 1):
            sprites.draw("castle", *CASTLES[seat], RAMPS[seat], mirrored=seat == 1)
            for at, place in enumerate(ARMIES[seat].cells(3, board.SQUARE)):
                hopping = (self.decor_frame // 4 + 3 * seat) % 8 == at
                kind = MODES["classic"].elements[at] if seat == 0 else None
                board.draw_piece(Seen(seat, kind), place.moved(0, -3 if hopping else 0))
        self.menu.draw_on_plate()
