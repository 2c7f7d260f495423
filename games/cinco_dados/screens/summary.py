"""The end of a game: the result, above the high scores."""

from games.cinco_dados.saves import HIGH_SCORES, TABLE_SIZE, SavedGame
from games.cinco_dados.screens import look, scores
from games.cinco_dados.screens.review import ReviewPage
from games.console import paint, text
from games.console.colors import GOLD, LIME, PALE, PLAYERS, WHITE, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Device, Instruction, Press
from games.console.menu import draw_button
from games.console.particles import Confetti
from games.console.scene import Scene

RESULT = centered(27, 316, 47)
REVIEW = Rect(60, 153, 118, 17)
MENU = Rect(182, 153, 78, 17)


class Summary(Scene):
    def __init__(self, console: Console, saved: SavedGame) -> None:
        super().__init__(console)
        self.record, self.game = saved.record, saved.game
        self.entries = saved.store.load(HIGH_SCORES).ranked()
        self.top_ten = {entry.name for entry in self.entries if entry.game == self.record.id}
        self.confetti = Confetti()
        people = [at for at, seat in enumerate(self.record.seats) if not seat.computer]
        self.lost = bool(people) and all(self.game.place(seat) > 1 for seat in people)
        console.audio.jingle("defeat" if self.lost else "victory")

    def on(self, press: Press) -> bool:
        if press.action is Action.HINT or (press.proceeds and REVIEW.holds(press.at)):
            self.console.audio.effect("confirm")
            self.console.push(ReviewPage(self.console, self.record))
        elif (
            press.leaves
            or press.action is Action.CONFIRM
            or (press.proceeds and MENU.holds(press.at))
        ):
            self.console.back()
        else:
            return False
        return True

    def update(self) -> None:
        super().update()
        if not self.lost:
            self.confetti.update()

    def draw(self) -> None:
        seats = self.record.seats
        winners = [seat.name for at, seat in enumerate(seats) if self.game.place(at) == 1]
        verdict = f"{winners[0]} wins!" if len(winners) == 1 else "A shared win!"
        look.felt()
        self.confetti.draw()
        text.heading(
            "Congratulations!" if len(seats) == 1 and not seats[0].computer else verdict, CENTER, 7
        )
        paint.panel(RESULT, GOLD.mid)
        if len(seats) == 1:
            self._draw_score()
        else:
            self._draw_ranking()
        paint.panel(centered(77, 316, 73))
        text.center("High scores", CENTER, 83, YELLOW)
        scores.draw_legend(self.entries, 312, 83)
        for place in range(TABLE_SIZE):
            area = Rect(5 + 156 * (place // 5), 92 + 11 * (place % 5), 154, 11)
            scores.draw_row(self.entries, place, area, self.record.id)
        label = Instruction("Review the game ({hint})", "Review the game")
        draw_button(REVIEW, label.worded_for(self.console.device), selected=False)
        draw_button(MENU, "Main menu", selected=self.console.device is not Device.POINTER)

    def _draw_score(self) -> None:
        name = self.record.seats[0].name
        text.heading(f"Final score: {self.game.cards[0].total}", CENTER, RESULT.y + 9, PLAYERS[0])
        for at, x in enumerate((12, 40, 256, 284)):
            hop = 3 * (self.sway // 3 % 6 == at)
            look.die((5, 6, 6, 5)[at], x, RESULT.y + 12, lift=hop, tilt=(-1, 0, 0, 1)[at])
        if name in self.top_ten:
            text.center(f"{name}, you made the top ten!", CENTER, RESULT.y + 33, LIME)
        else:
            text.center(f"Well played, {name}.", CENTER, RESULT.y + 33, PALE)

    def _draw_ranking(self) -> None:
        seats = self.record.seats
        for row, seat in enumerate(sorted(range(len(seats)), key=self.game.place)):
            x = 10 + 156 * (row // 3) if len(seats) > 3 else 88
            y, place = RESULT.y + 8 + 12 * (row % 3), self.game.place(seat)
            text.draw(f"{place}.", x, y, YELLOW if place == 1 else PALE)
            text.draw(seats[seat].name, x + 10, y, PLAYERS[seat].light)
            text.right(str(self.game.cards[seat].total), x + 96, y, WHITE)
            if seats[seat].name in self.top_ten:
                text.draw("Top ten!", x + 103, y, LIME)

    def instruction(self) -> Instruction:
        return Instruction(scores.RETURN.buttons, "Tap a button")
