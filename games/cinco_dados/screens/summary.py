"""The end of a game: the result, above the high scores."""

from collections.abc import Sequence

from games.cinco_dados.game import Game
from games.cinco_dados.saves import TABLE_SIZE, HighScore, SavedRecord
from games.cinco_dados.screens import look, scores
from games.cinco_dados.screens.review import ReviewPage
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, LIME, PALE, PLAYERS, WHITE, YELLOW
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.console.widgets.menu import Button, Menu
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _

RESULT = centered(27, 316, 47)
BELOW = centered(77, 316, 73)
REVIEW, _GAP, MENU = centered(153, 220, 17).columns(128, 4, REST)


class Standings(ResultScreen):
    """The result, for the people in `seats`. A subclass adds the buttons, and what is below."""

    reviewed_first = 0  # A seat.

    def __init__(
        self, console: Console, record: SavedRecord, game: Game, seats: Sequence[int]
    ) -> None:
        self.record, self.game = record, game
        self.top_ten: set[str] = set()
        lost = seats and all(game.place(seat) > 1 for seat in seats)
        super().__init__(console, Menu(console), Verdict.LOST if lost else Verdict.WON)

    def review(self) -> None:
        self.console.push(ReviewPage(self.console, self.record, self.reviewed_first))

    def on(self, press: Press) -> bool:
        if press.action is not Action.HINT:
            return super().on(press)
        self.console.audio.effect("confirm")
        self.review()
        return True

    def draw_background(self) -> None:
        look.felt()

    def draw_result(self) -> None:
        text.heading(self._heading(), TITLE)
        paint.panel(RESULT, GOLD.mid)
        if len(self.record.seats) == 1:
            self._draw_score()
        else:
            self._draw_ranking()

    def _heading(self) -> str:
        players = self.record.seats
        winners = [player.name for seat, player in enumerate(players) if self.game.place(seat) == 1]
        if len(players) == 1 and not players[0].computer:
            return _("Congratulations!")
        return _("{name} wins!", name=winners[0]) if len(winners) == 1 else _("A shared win!")

    def _draw_score(self) -> None:
        name = self.record.seats[0].name
        left, middle, right = RESULT.inset(3).columns(58, REST, 58)
        score, line = middle.rows(26, REST)
        text.heading(_("Final score: {total}", total=self.game.cards[0].total), score, PLAYERS[0])
        places = left.cells(2, look.DIE, 4) + right.cells(2, look.DIE, 4)
        for at, (place, face, tilt) in enumerate(
            zip(places, (5, 6, 6, 5), (-1, 0, 0, 1), strict=True)
        ):
            look.die(face, place, lift=3 if self.decor_frame // 3 % 6 == at else 0, tilt=tilt)
        if name in self.top_ten:
            text.center(_("{name}, you made the top ten!", name=name), line, LIME)
        else:
            text.center(_("Well played, {name}.", name=name), line, PALE)

    def _draw_ranking(self) -> None:
        players = self.record.seats
        columns = RESULT.inset(3, 5).cells(2 if len(players) > 3 else 1, 146, gap=10)
        rows = [row for column in columns for row in column.rows(REST, REST, REST)]
        for seat, row in zip(sorted(range(len(players)), key=self.game.place), rows, strict=False):
            place = self.game.place(seat)
            number, name, total, news = row.columns(10, 64, 22, REST)
            text.left(f"{place}.", number, YELLOW if place == 1 else PALE)
            text.left(players[seat].name, name, PLAYERS[seat].light)
            text.right(str(self.game.cards[seat].total), total, WHITE)
            if players[seat].name in self.top_ten:
                text.right(_("Top ten!"), news, LIME)


class Summary(Standings):
    def __init__(
        self, console: Console, record: SavedRecord, game: Game, entries: list[HighScore]
    ) -> None:
        people = [seat for seat, player in enumerate(record.seats) if not player.computer]
        super().__init__(console, record, game, people)
        self.entries = entries
        self.top_ten = {entry.name for entry in entries if entry.game == record.id}
        self._label_buttons()
        self.menu.selected = "main-menu"

    def _label_buttons(self) -> None:
        label = Instruction(_("Review the game ({hint})"), _("Review the game"))
        buttons = [
            Button("review", label.worded_for(self.console.device), self.review),
            Button("main-menu", _("Main menu"), self.leave),
        ]
        self.menu.replace_controls(buttons, [REVIEW, MENU])

    def on(self, press: Press) -> bool:
        if not press.at:  # Each button has a key of its own, so the arrows have nothing to do.
            self.menu.selected = "main-menu"
        return press.action not in DIRECTIONS and super().on(press)

    def update(self) -> None:
        super().update()
        self._label_buttons()

    def draw_result(self) -> None:
        super().draw_result()
        paint.panel(BELOW)
        header, table = BELOW.inset(3).rows(12, REST)
        text.center(_("High scores"), header, YELLOW)
        scores.draw_legend(self.entries, header.inset(3, 0))
        halves = table.cells(2, 154)
        rows = [row for half in halves for row in half.rows(*[11] * (TABLE_SIZE // 2))]
        for place, row in enumerate(rows):
            scores.draw_row(self.entries, place, row, self.record.id)

    def instruction(self) -> Instruction:
        return Instruction(scores.return_instruction().buttons, _("Tap a button"))
