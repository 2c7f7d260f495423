"""The whole score sheet, with a column for each player."""

from collections.abc import Callable, Sequence

from games.cinco_dados.game import Game
from games.cinco_dados.rules import LOWER, UPPER, Card
from games.cinco_dados.screens import card, look
from games.cinco_dados.screens.card import GRAND_TOTAL, Row, Total
from games.cinco_dados.screens.names import short_names
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import COCOA, CREAM, INK, PEACH, PLAYERS, SAND, WHITE, YELLOW
from games.console.drawing.geometry import REST, STAGE, Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.core.language import _

ROWS: tuple[Row, ...] = (
    *UPPER,
    card.UPPER_SUBTOTAL,
    card.BONUS,
    *LOWER,
    card.EXTRA_BONUS,
    card.LOWER_SUBTOTAL,
    GRAND_TOTAL,
)
HEADER, *LINES = STAGE.rows(10, *[9] * len(ROWS))
LABEL_WIDTH = 62


def columns(line: Rect, players: int) -> list[Rect]:
    """Return the label's part of a line, then each player's."""
    return line.columns(REST, *[(line.w - LABEL_WIDTH) // players] * players)


class Sheet(Screen):
    overlay = True

    def __init__(self, console: Console, names: Sequence[str], game: Callable[[], Game]) -> None:
        """An online game goes on meanwhile, so it is asked for at each frame."""
        super().__init__(console)
        self.game = game
        self.names = short_names(names, columns(HEADER, len(names))[1].w - 2)

    def is_final(self, press: Press) -> bool:
        return press.action is Action.TAP  # Or a double click would open it and close it again.

    def on(self, press: Press) -> bool:
        if press.action is not Action.POINT:
            self.console.back()
        return True

    def draw(self) -> None:
        game, players = self.game(), len(self.names)
        paint.fill(STAGE, COCOA)
        for seat, place in enumerate(columns(HEADER, players)[1:]):
            paint.fill(place, PLAYERS[seat].dark)
            text.center(self.names[seat], place.moved(0, 2), WHITE)
        for at, (row, line) in enumerate(zip(ROWS, LINES, strict=True)):
            label, *cells = columns(line, players)
            if row is not GRAND_TOTAL:
                paint.fill(line, PEACH if isinstance(row, Total) else WHITE if at % 2 else CREAM)
            name = _(row.label) if isinstance(row, Total) else look.label(row)
            text.left(name, label.moved(2, 0), CREAM if row is GRAND_TOTAL else COCOA)
            for seat, cell in enumerate(cells):
                paint.fill(cell.first_column(1), SAND)
                if seat == game.seat or not game.hides_others:
                    best = YELLOW if game.place(seat) == 1 and not game.hides_others else WHITE
                    color = best if row is GRAND_TOTAL else INK
                    text.center(_written(row, game.cards[seat]), cell, color)

    def instruction(self) -> Instruction:
        return Instruction(_("Press any key to go back"), _("Tap to go back"))


def _written(row: Row, scores: Card) -> str:
    number = row.value(scores) if isinstance(row, Total) else scores.boxes[row]
    return "" if number is None else str(number)
