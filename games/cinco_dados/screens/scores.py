"""The rows of the high-score table."""

from games.cinco_dados.progress.totals import HighScore
from games.console.drawing import paint, text
from games.console.drawing.colors import DUSK, FELT, LIME, MIST, PALE, SKY, SLATE, STEEL, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Instruction
from games.core.language import _


def return_instruction(other_buttons: str) -> Instruction:
    """Return the line for a page whose cursor is on Main menu."""
    keys = _("Press {enter_space} to return to the main menu")
    return Instruction(f"{other_buttons}\n{keys}", _("Tap a button"))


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
