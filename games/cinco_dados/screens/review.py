"""The review: how much of each player's score was luck, and how much was decisions."""

from games.cinco_dados import review
from games.cinco_dados.game import parse_move
from games.cinco_dados.saves import Record
from games.cinco_dados.screens import look
from games.console import paint, text
from games.console.colors import DUSK, LIME, MIST, PALE, PLAYERS, SALMON, SKY, STEEL, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Instruction, Press
from games.console.scene import Scene

BALANCE = centered(27, 304, 58)
MISTAKES = centered(88, 304, 81)
ZERO_X, BAR_REACH = 226, 78


class ReviewPage(Scene):
    def __init__(self, console: Console, record: Record) -> None:
        super().__init__(console)
        self.record = record
        self._show(0)

    def _show(self, seat: int) -> None:
        players = len(self.record.seats)
        self.seat, self.age = seat % players, 0
        self.review = review.review(players, map(parse_move, self.record.moves), self.seat)

    def on(self, press: Press) -> bool:
        players = len(self.record.seats)
        if press.leaves or (press.proceeds and self.seat == players - 1):
            self.console.back()
        elif players > 1 and (press.proceeds or press.action in (Action.LEFT, Action.RIGHT)):
            self.console.audio.effect("page")
            self._show(self.seat + (-1 if press.action is Action.LEFT else 1))
        else:
            return False
        return True

    def draw(self) -> None:
        look.felt()
        text.heading(f"Review: {self.record.seats[self.seat].name}", CENTER, 7, PLAYERS[self.seat])
        self._draw_balance()
        self._draw_mistakes()

    def _draw_balance(self) -> None:
        par, luck, decisions = self.review.par, self.review.luck, self.review.decisions
        paint.panel(BALANCE)
        rows = {"Best play averages": par, "Luck": luck, "Decisions": decisions}
        rows["Final score"] = par + luck + decisions
        scale = BAR_REACH / max(abs(luck), abs(decisions), 400) * min(self.age + 1, 5) / 5
        for row, (label, tenths) in enumerate(rows.items()):
            y, is_change = BALANCE.y + 7 + 12 * row, row in (1, 2)
            color = (LIME if tenths >= 0 else SALMON) if is_change else YELLOW
            text.draw(label, BALANCE.x + 8, y, PALE)
            text.right(f"{tenths / 10:{'+' if is_change else ''}.1f}", 140, y, color)
            if is_change:
                length = round(abs(tenths) * scale)
                paint.fill(Rect(ZERO_X - BAR_REACH, y, 2 * BAR_REACH, 7), DUSK)
                paint.fill(Rect(ZERO_X - length * (tenths < 0), y, length, 7), color)
        paint.fill(Rect(ZERO_X, BALANCE.y + 15, 1, 27), MIST)

    def _draw_mistakes(self) -> None:
        paint.panel(MISTAKES)
        if not self.review.costliest:
            text.within("Not one decision could have been better. Flawless!", MISTAKES, LIME)
            return
        for label, x in (
            ("Costliest decisions", 16),
            ("Played", 122),
            ("Better", 200),
            ("Cost", 285),
        ):
            text.draw(label, x, MISTAKES.y + 6, YELLOW)
        for row, mistake in enumerate(self.review.costliest):
            y = MISTAKES.y + 18 + 20 * row
            if row % 2 == 0:
                paint.fill(Rect(MISTAKES.x + 3, y - 2, MISTAKES.w - 6, 20), DUSK)
            text.draw(f"Round {mistake.round}", 16, y, MIST)
            text.draw(f"roll {3 - mistake.rolls_left}", 16, y + 9, STEEL)
            look.small_dice(tuple(sorted(mistake.dice)), 62, y + 4)
            look.choice(mistake.played, 122, y + 4, PALE)
            look.choice(mistake.better, 200, y + 4, SKY)
            text.right(f"{mistake.cost:.1f}", 304, y + 4, SALMON)

    def instruction(self) -> Instruction:
        if len(self.record.seats) == 1:
            return Instruction("Press {confirm} to return to the summary", "Tap to go back")
        last = self.seat == len(self.record.seats) - 1
        tap = "Tap to go back" if last else "Tap for the next player"
        return Instruction("Change player with ←/→, or go back with {back}", tap)
