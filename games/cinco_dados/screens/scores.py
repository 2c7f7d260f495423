"""The high-score table."""

from games.cinco_dados.saves import TABLE_SIZE, HighScore
from games.cinco_dados.screens import look
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import DUSK, FELT, LIME, MIST, PALE, SKY, SLATE, STEEL, YELLOW
from games.console.drawing.geometry import REST, STAGE, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.screen import Screen
from games.core.language import _

PLATE = centered(28, 220, 140)


def return_instruction() -> Instruction:
    return Instruction(
        _("Press {enter_space} to return to the main menu"), _("Tap to return to the main menu")
    )


def draw_row(entries: list[HighScore], place: int, area: Rect, new_game: str | None = None) -> None:
    entry = entries[place] if place < len(entries) else None
    is_new = entry is not None and entry.game == new_game
    if is_new or place % 2 == 0:
        paint.fill(area, FELT if is_new else DUSK)
    date_width = text.width("0000-00-00")
    number, _gap, name, score, star, date = area.inset(1, 0).columns(
        10, 4, REST, 19, area.w // 3 - date_width + 4, date_width + 1
    )
    text.right(str(place + 1), number, YELLOW if place < 3 else STEEL)
    if entry is None:
        text.left("-", name, SLATE)
        return
    text.left(entry.name, name, LIME if is_new else PALE)
    text.right(str(entry.score), score, LIME if is_new else YELLOW)
    if entry.hinted:
        text.left("*", star.moved(1, 0), SKY)
    text.right(entry.date, date, MIST)


def draw_legend(entries: list[HighScore], line: Rect) -> None:
    if any(entry.hinted for entry in entries):
        text.right(_("* with hints"), line, SKY)


class ScoresPage(Screen):
    safe_to_leave = True

    def __init__(self, console: Console, entries: list[HighScore]) -> None:
        super().__init__(console)
        self.entries = entries

    def on(self, press: Press) -> bool:
        if press.proceeds or press.leaves:
            self.console.back()
        return press.proceeds or press.leaves

    def draw(self) -> None:
        look.page(_("High scores"))
        paint.panel(PLATE)
        *rows, legend = PLATE.inset(6).rows(*[12] * TABLE_SIZE, 11)
        for place, row in enumerate(rows):
            draw_row(self.entries, place, row)
        draw_legend(self.entries, legend)
        left, _plate, right = STAGE.inset(0, 32).moved(0, 12).columns(REST, PLATE.w, REST)
        for at in range(3):
            look.die(6 - at, left.rows(REST, REST, REST)[at], tilt=at - 1)
            look.die(1 + at, right.rows(REST, REST, REST)[at], tilt=1 - at)

    def instruction(self) -> Instruction:
        return return_instruction()
