"""The high-score table."""

from games.cinco_dados.saves import TABLE_SIZE, HighScore
from games.cinco_dados.screens import look
from games.console import paint, text
from games.console.colors import DUSK, FELT, LIME, MIST, PALE, SKY, SLATE, STEEL, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Instruction, Press
from games.console.scene import Scene

RETURN = Instruction(
    "Press {enter/space} to return to the main menu", "Tap to return to the main menu"
)


def draw_row(entries: list[HighScore], place: int, area: Rect, new_game: str | None = None) -> None:
    y = area.y + (area.h - text.CAP_HEIGHT) // 2
    entry = entries[place] if place < len(entries) else None
    is_new = entry is not None and entry.game == new_game
    if is_new or place % 2 == 0:
        paint.fill(area, FELT if is_new else DUSK)
    text.right(str(place + 1), area.x + 11, y, YELLOW if place < 3 else STEEL)
    if entry is None:
        text.draw("-", area.x + 15, y, SLATE)
        return
    score_x = area.right - area.w // 3 - 7
    text.draw(entry.name, area.x + 15, y, LIME if is_new else PALE)
    text.right(str(entry.score), score_x, y, LIME if is_new else YELLOW)
    text.draw("*" * entry.hinted, score_x + 1, y, SKY)
    text.right(entry.date, area.right - 2, y, MIST)


def draw_legend(entries: list[HighScore], right: int, y: int) -> None:
    if any(entry.hinted for entry in entries):
        text.right("* with hints", right, y, SKY)


class ScoresPage(Scene):
    safe_to_leave = True

    def __init__(self, console: Console, entries: list[HighScore]) -> None:
        super().__init__(console)
        self.entries = entries

    def on(self, press: Press) -> bool:
        if press.proceeds or press.leaves:
            self.console.back()
        return press.proceeds or press.leaves

    def draw(self) -> None:
        look.page("High scores")
        paint.panel(centered(28, 220, 140))
        for place, area in enumerate(centered(34, 208, 12).stacked(TABLE_SIZE, gap=0)):
            draw_row(self.entries, place, area)
        draw_legend(self.entries, CENTER + 102, 156)
        for row in range(3):
            look.die(6 - row, 13, 42 + 44 * row, tilt=row - 1)
            look.die(1 + row, 283, 42 + 44 * row, tilt=1 - row)

    def instruction(self) -> Instruction:
        return RETURN
