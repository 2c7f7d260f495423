"""The end of a game: the result and the final card, above the high scores."""

from collections.abc import Callable, Sequence

from games.cinco_dados.contract import GAME
from games.cinco_dados.game import ROUNDS, Game
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.progress.totals import TABLE_SIZE
from games.cinco_dados.rules import UPPER, Box
from games.cinco_dados.screens import look, scores
from games.cinco_dados.screens.review import ReviewPage
from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import (
    DUSK,
    GOLD,
    LIME,
    MIST,
    PALE,
    PLAYERS,
    SKY,
    STEEL,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, SCREEN, STAGE, TITLE, Rect, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import N_, _
from games.core.record import Record
from games.play.listing import Services

CARD_AREA = centered(24, 318, 70)
SCORES = centered(95, 318, 61)
ROW_HEIGHT, HEADER_HEIGHT = 9, 11
# Over the lower boxes' columns. The upper ones have their dice.
_MARKS = ("3×", "4×", N_("FH"), N_("SS"), N_("LS"), "5×", "?")


class Standings(ResultScreen):
    """The result, for the people in `seats`. A subclass adds the buttons."""

    button_row = centered(156, SCREEN.w, 15)
    card_area = STAGE.middle(CARD_AREA.w, CARD_AREA.h)
    par: int | None = None  # For the daily dice.

    def __init__(self, console: Console, record: Record, game: Game, seats: Sequence[int]) -> None:
        self.record, self.game = record, game
        self.reviewed_first = next(iter(seats), 0)
        self.top_ten: set[str] = set()
        lost = seats and all(game.place(seat) > 1 for seat in seats)
        super().__init__(console, Verdict.LOST if lost else Verdict.WON)

    def review(self) -> None:
        self.console.push(ReviewPage(self.console, self.record, self.reviewed_first))

    def review_buttons(self) -> list[Button]:
        if self.game.rounds < ROUNDS:  # The coach's values are those of a whole game.
            return []
        return [Button("review", _("Review"), self.review, _("Your luck, and your decisions."))]

    def on(self, press: Press) -> bool:
        if press.action is not Action.HINT or self.game.rounds < ROUNDS:
            return super().on(press)
        self.console.audio.effect("confirm")
        self.review()
        return True

    def draw_background(self) -> None:
        look.felt()

    def heading(self) -> str:
        players = self.record.setup.players
        winners = [player.name for seat, player in enumerate(players) if self.game.place(seat) == 1]
        if len(players) == 1 and not players[0].computer:
            return _("Congratulations!")
        return _("{name} wins!", name=winners[0]) if len(winners) == 1 else _("A shared win!")

    def draw_result(self) -> None:
        text.heading(self.heading(), TITLE.moved(0, -1))
        players = len(self.record.setup.players)
        height = HEADER_HEIGHT + players * ROW_HEIGHT
        paint.panel(self.card_area, GOLD.mid)
        inside = self.card_area.inset(4, 2)
        if players == 1:
            score, line, inside = inside.rows(24, 16, REST)
            self._draw_score(score, line)
        header, *rows = inside.middle(inside.w, height).rows(HEADER_HEIGHT, *[ROW_HEIGHT] * players)
        _draw_header(header)
        for seat, row in zip(sorted(range(players), key=self.game.place), rows, strict=True):
            self._draw_row(seat, row)

    def _draw_score(self, score: Rect, line: Rect) -> None:
        name = self.record.setup.players[0].name
        text.heading(_("Final score: {total}", total=self.game.cards[0].total), score, PLAYERS[0])
        is_top = name in self.top_ten
        praise = _("You made the top ten!") if is_top else _("Well played.")
        if self.par is not None:
            praise += "  " + _("Par on these dice: {score}.", score=self.par)
        text.center(praise, line, LIME if is_top else PALE)

    def _draw_row(self, seat: int, row: Rect) -> None:
        card, name, place = (
            self.game.cards[seat],
            self.record.setup.players[seat].name,
            self.game.place(seat),
        )
        number, name_area, *boxes, bonus, total, news = _columns(row)
        text.left(f"{place}.", number, YELLOW if place == 1 else PALE)
        text.left(name, name_area, PLAYERS[seat].light)
        for at, (points, cell) in enumerate(zip(card.boxes, boxes, strict=True)):
            if at % 2 == 0:
                paint.fill(cell, DUSK)
            text.center("" if points is None else str(points), cell, PALE if points else STEEL)
        text.right(str(card.bonus + card.extra_points), bonus, SKY)
        text.right(str(card.total), total, WHITE)
        if name in self.top_ten and len(self.record.setup.players) > 1:
            text.right(_("Top ten!"), news, LIME)


def _columns(row: Rect) -> list[Rect]:
    return row.columns(8, 60, *[12] * len(Box), 22, 22, REST)


def _draw_header(row: Rect) -> None:
    _number, _name, *boxes, bonus, total, _news = _columns(row)
    for box, cell in zip(UPPER, boxes, strict=False):
        sprites.draw_centered(f"pips-{box + 1}", cell.center)
    for at, (mark, cell) in enumerate(zip(_MARKS, boxes[len(UPPER) :], strict=True)):
        if at % 2 == 0:
            paint.fill(cell, DUSK)
        text.center(_(mark), cell, SKY if at % 2 else YELLOW)
    text.right("+", bonus, SKY)
    text.right("=", total, MIST)


class Summary(Standings):
    card_area = CARD_AREA

    def __init__(
        self,
        services: Services,
        record: Record,
        game: Game,
        rematch: Callable[[], Scene],
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(services.console, record, game, record.setup.people)
        totals = services.results.totals(PROGRESS)
        self.entries, self.reviewed_first = totals.top_ten, 0
        entered = {entry.name for entry in self.entries if entry.game == record.id}
        names = (player.name for player in record.setup.players)
        self.top_ten = {name for name in names if totals.people.find(name) in entered}
        again = Button("rematch", _("Rematch"), lambda: self.console.replace(rematch()))
        self.lay_out(
            [
                again,
                *self.review_buttons(),
                *extras,
                Button("main-menu", _("Main menu"), self.leave),
            ]
        )
        self.menu.selected = "main-menu"

    def draw_result(self) -> None:
        super().draw_result()
        paint.panel(SCORES)
        header, table = SCORES.inset(3, 2).rows(11, REST)
        text.center(_("High scores"), header, YELLOW)
        scores.draw_legend(self.entries, header.inset(3, 0))
        halves = table.cells(2, 155)
        rows = [row for half in halves for row in half.rows(*[ROW_HEIGHT] * (TABLE_SIZE // 2))]
        for place, row in enumerate(rows):
            scores.draw_row(self.entries, place, row, self.record.id)

    def instruction(self) -> Instruction:
        if self.menu.selected != "main-menu":
            return super().instruction()
        return scores.return_instruction(_("←/→ lead to the review and a rematch"))


class PastSummary(Standings):
    is_news = False

    def __init__(self, console: Console, record: Record, day: str, seat: int) -> None:
        """Raises ValueError if the record is not of a whole game."""
        game, self.day = GAME.replay(record).game, day
        if not game.over:
            raise ValueError("it is not over")
        super().__init__(console, record, game, [seat])
        self.lay_out([*self.review_buttons(), Button("back", _("Back"), self.leave)])

    def heading(self) -> str:
        return self.day
