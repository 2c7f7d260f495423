"""Finished games, local and online, to review."""

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import PALE, STEEL, WHITE, YELLOW
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option
from games.core.language import _
from games.core.record import Setup
from games.play.entry import Services
from games.progress.history import FinishedGame
from games.rps_battle import ladder
from games.rps_battle.contract import GAME
from games.rps_battle.pieces import MODES
from games.rps_battle.screens import board, words
from games.rps_battle.screens.local import review_button
from games.rps_battle.screens.player_names import RAMPS, PlayerNames

CARD = centered(31, 208, 68)
FIRST_ROW = centered(109, 160, 17)


def _is_readable(setup: Setup) -> bool:
    """A record in the history is not checked until it is wanted."""
    try:
        GAME.rules.start(setup)
        PlayerNames.of(setup)
    except ValueError:
        return False
    return True


def readable(games: list[FinishedGame]) -> list[FinishedGame]:
    return [each for each in games if _is_readable(each.heading.setup)]


class PastGames(MenuScreen):
    def __init__(self, services: Services, games: list[FinishedGame]) -> None:
        self.services, self.games, self.at = services, games, 0
        controls: list[Control] = [
            Option("game", _("Game"), self._place, self._step),
            Button("review", _("Review"), self._review, _("Where it was won and lost.")),
        ]
        super().__init__(services.console, Menu.column(services.console, controls, FIRST_ROW))

    @property
    def names(self) -> PlayerNames:
        return PlayerNames.of(self.games[self.at].heading.setup)

    def _place(self) -> str:
        return _("{number} of {count}", number=self.at + 1, count=len(self.games))

    def _step(self, steps: int) -> None:
        self.at = (self.at + steps) % len(self.games)

    def _review(self) -> None:
        review_button(self.services, self.games[self.at].record).act()

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_("Past games"), TITLE)
        game, names = self.games[self.at], self.names
        paint.panel(CARD)
        face, facts = CARD.inset(6).columns(60, REST)
        if names.computer:
            portrait.draw(ladder.NAMES[names.computer], face, RAMPS[1])
        else:
            sprites.draw_centered("big-paper", face.center, RAMPS[1])
        winner = next((seat for seat in (0, 1) if seat in game.result.winners), None)
        lines = (
            (_("{first} v {second}", first=names.name(0), second=names.name(1)), WHITE),
            (names.winner_line(winner), YELLOW),
            (words.title(MODES[game.heading.setup.options["mode"]]), PALE),
            (game.date[:10], STEEL),
        )
        for (line, color), row in zip(lines, facts.rows(REST, REST, REST, REST), strict=True):
            text.left(line, row, color)
        self.menu.draw_on_plate()
