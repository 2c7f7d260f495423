"""The Cinco Dados menu."""

from collections.abc import Callable

from games.cinco_dados import memory
from games.cinco_dados.contract import GAME, Event, Intent, Position
from games.cinco_dados.game import MAX_PLAYERS, Variant
from games.cinco_dados.saves import (
    FORMAT,
    SLOT,
    SavedPlayer,
    day_of,
    is_daily_practice,
    setup_for,
)
from games.cinco_dados.screens import guide, look
from games.cinco_dados.screens.duplicate import DuplicateDice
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
from games.core.record import Record, Setup
from games.core.thinking import in_frames
from games.play.entry import Services
from games.play.game_menu import GameMenu
from games.progress.local_games import LocalGames

TABLES = {Variant.USUAL: LocalDice, Variant.DUPLICATE: DuplicateDice, Variant.REAL: RealDice}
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

    def _last_table(self) -> Setup | None:
        """Return the players of the last game, and the way that they played it."""
        seats = self.services.store.load(SLOT).last_seats
        if not 1 <= len(seats) <= MAX_PLAYERS:
            return None
        records = [self.games.unfinished(), *(each.heading for each in self._finished_games())]
        for record in filter(None, records):
            options = record.setup.options
            if record.setup.players == setup_for(seats).players and not day_of(
                options.get("luck", "")
            ):
                variant = next((each for each in Variant if each == options.get("variant")), None)
                return setup_for(seats, variant or Variant.USUAL)
        return setup_for(seats)

    def leading_buttons(self) -> list[Button]:
        setup = self._last_table()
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
        return [scores, guide.button(self.console)]

    def _show_scores(self) -> None:
        self.console.push(ScoresPage(self.services))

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
