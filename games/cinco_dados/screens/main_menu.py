"""The Cinco Dados menu."""

from collections.abc import Callable

from games.cinco_dados import daily, last_table
from games.cinco_dados.contract import GAME, Event, Intent, Position, setup_for
from games.cinco_dados.game import Variant
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens import guide, look
from games.cinco_dados.screens.duplicate import DuplicateDice
from games.cinco_dados.screens.high_stakes.menu import HighStakesMenu
from games.cinco_dados.screens.local import LocalDice, LocalDiceSession
from games.cinco_dados.screens.real import RealDice
from games.cinco_dados.screens.scores_page import ScoresPage
from games.cinco_dados.screens.setup import VARIANTS, CountPrompt
from games.console.console import INSTRUCTION
from games.console.drawing import sprites, text
from games.console.drawing.geometry import STAGE, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.players import Player
from games.core.record import Record, Setup
from games.play.game_menu import GameMenu
from games.play.listing import Services
from games.progress.local_games import LocalGames

TABLES = {Variant.USUAL: LocalDice, Variant.DUPLICATE: DuplicateDice, Variant.REAL: RealDice}
SCATTERED = [
    Rect(x, y, look.DIE, look.DIE)
    for x, y in ((28, 30), (50, 88), (20, 132), (262, 44), (268, 116))
]


class MainMenu(GameMenu[Position, Intent, Position, Event]):
    tune = "cinco-dados"

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.results, GAME, PROGRESS))

    def set_up(self, start: Callable[[Setup], None]) -> None:
        last = last_table.recall(self.services.results)

        def seated(players: tuple[Player, ...], variant: Variant) -> None:
            last_table.remember(self.services.results, setup := setup_for(players, variant))
            start(self._with_fresh_luck(setup))

        self.console.push(CountPrompt(self.console, last.players if last else (), seated))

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
        if daily.counted_day(record.setup):
            return _("Your unfinished daily challenge will be given up.")
        return ""

    def leading_buttons(self) -> list[Button]:
        setup = last_table.recall(self.services.results)
        if setup is None:
            return []

        def play_again() -> None:
            self.new_game(lambda start: start(self._with_fresh_luck(setup)))

        about = ", ".join(player.name for player in setup.players)
        if variant := setup.options.get("variant"):
            about = f"{_(VARIANTS[Variant(variant)][0])}: {about}"
        if text.width(about) > INSTRUCTION.w:
            about = _("The same players as last time.")
        return [Button("play-again", _("Play again"), play_again, about, final=True)]

    def more_buttons(self) -> list[Button]:
        about = _("The top ten, each player's figures, and drills.")
        scores = Button("high-scores", _("High scores"), self._show_scores, about)
        pitch = _("A run: build a set of charms, and beat twelve tables.")
        run = Button("high-stakes", _("High Stakes"), self._show_high_stakes, pitch)
        return [run, scores, guide.button(self.console)]

    def _show_scores(self) -> None:
        self.console.push(ScoresPage(self.services))

    def _show_high_stakes(self) -> None:
        self.console.push(HighStakesMenu(self.services))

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
