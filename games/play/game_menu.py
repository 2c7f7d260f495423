"""The main menu of a turn-based game: Continue, New game, and whatever the game adds."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic

from games.console.drawing.geometry import Rect, centered
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.contract import Event, Intent, State, View
from games.core.language import _
from games.core.record import Record, Setup
from games.core.session import LocalSession
from games.play.listing import Services
from games.progress.local_games import LocalGames

MENU_BOTTOM, MENU_HEIGHT, MENU_WIDTH, ROW_HEIGHT = 166, 91, 124, 17


class GameMenu(MenuScreen, Generic[State, Intent, View, Event]):
    reopens = True

    def __init__(self, services: Services, games: LocalGames[State, Intent, View, Event]) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.games = services, games
        self.refresh()

    @abstractmethod
    def set_up(self, start: Callable[[Setup], None]) -> None:
        """Find out who plays, on screens of its own if need be, and then call `start`."""

    @abstractmethod
    def play_screen(self, session: LocalSession[State, Intent, View, Event]) -> Scene: ...

    def describe(self, record: Record) -> str:
        """Return the line that describes the unfinished game, for the Continue button."""
        return ""

    def leading_buttons(self) -> list[Button]:
        """Return the buttons that come between Continue and New game."""
        return []

    def more_buttons(self) -> list[Button]:
        return []

    def buttons(self) -> list[Button]:
        new_game = Button("new-game", _("New game"), partial(self.new_game, self.set_up))
        buttons = [*self.leading_buttons(), new_game]
        if record := self.games.unfinished():
            buttons.insert(
                0, Button("continue", _("Continue"), self._continue, self.describe(record))
            )
        leave = Button("quit", _("Quit"), self.console.pop, _("Back to the shelf."))
        return [*buttons, *self.more_buttons(), leave]

    def refresh(self) -> None:
        buttons = self.buttons()
        self.menu.replace_controls(buttons, _rows(len(buttons)))

    def resume(self) -> None:
        self.refresh()
        self.menu.select_first()

    def begin(self, setup: Setup, replacing: Record | None = None) -> Scene:
        if replacing:
            self.abandon(replacing)
        record = self.games.game.new_record(setup, self.services.rng)
        return self.play_screen(self.games.open(record))

    def abandon(self, record: Record) -> None:
        self.games.discard(record)

    def cost_of_abandoning(self, record: Record) -> str:
        """Return a warning if replacing this game costs more than the game itself, or else ""."""
        return ""

    def new_game(
        self, set_up: Callable[[Callable[[Setup], None]], None], over: Scene | None = None
    ) -> None:
        """The game opens on top of `over`, or of this menu."""
        replacing = self.games.unfinished()

        def start(setup: Setup) -> None:
            self.console.pop_to(over or self)
            self.console.push(self.begin(setup, replacing))

        warning = self.cost_of_abandoning(replacing) if replacing else ""
        dialogs.start_over(
            self.console, partial(set_up, start), warning, unfinished=bool(replacing)
        )

    def _continue(self) -> None:
        if record := self.games.unfinished():
            self.console.push(self.play_screen(self.games.open(record)))
        else:
            self.console.complain(_("That game has been finished in another window"))
            self.refresh()

    def reopen(self, game_id: str) -> None:
        if record := self.games.find(game_id):
            self.console.push(self.play_screen(self.games.open(record)))


def _rows(count: int) -> list[Rect]:
    height = min(ROW_HEIGHT, MENU_HEIGHT // count)
    return centered(MENU_BOTTOM - height * count, MENU_WIDTH, height - 1).stacked(count, gap=1)
