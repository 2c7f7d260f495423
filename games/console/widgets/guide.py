"""The illustrated "How to play" that each game fills with its own pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.console.console import Console
from games.console.drawing import motion, paint, text
from games.console.drawing.colors import DUSK, INK, PALE, SLATE, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.console.widgets.menu import Button
from games.core.language import _

PLATE = centered(28, 288, 140)
HEADER, PICTURE, WORDS, DOTS = PLATE.inset(8, 3).rows(15, 68, REST, 6)
BACK_ARROW = PLATE.first_row(18).first_column(32)
# With less motion each picture stands at this frame, at which it has made its point.
STILL_FRAME = 22


@dataclass(frozen=True)
class Page:
    title: str  # This and the words are marked with `N_`.
    words: str
    illustrate: Callable[[Rect, int], None]  # Given the picture's area and the frame.


class Guide(Screen):
    reopens = True

    def __init__(
        self, console: Console, pages: Sequence[Page], backdrop: Callable[[int], None]
    ) -> None:
        super().__init__(console)
        self.pages, self.backdrop = pages, backdrop
        self.page = 0

    def on(self, press: Press) -> bool:
        tapped_left = press.action is Action.TAP and BACK_ARROW.holds(press.at)
        if self.page > 0 and (press.action is Action.LEFT or tapped_left):
            self._turn(-1)
        elif self.page < len(self.pages) - 1 and (press.action is Action.RIGHT or press.proceeds):
            self._turn(1)
        elif press.leaves or press.proceeds:
            self.console.back()
        else:
            return False
        return True

    def _turn(self, step: int) -> None:
        self.page += step
        self.age = 0
        self.console.audio.effect("page")

    def tap_areas(self) -> list[Rect]:
        return [BACK_ARROW]

    def draw(self) -> None:
        page = self.pages[self.page]
        self.backdrop(self.console.frame)
        text.heading(_("How to play"), TITLE)
        paint.panel(PLATE)
        text.center(_(page.title), HEADER, YELLOW)
        if self.page > 0:
            text.left("◀", HEADER, PALE)
        if self.page < len(self.pages) - 1:
            text.right("▶", HEADER, PALE)
        paint.rounded(PICTURE.inset(-1), INK)
        paint.fill(PICTURE, DUSK)
        with paint.clipped(PICTURE):
            page.illustrate(PICTURE, STILL_FRAME if motion.reduced else self.age)
        text.paragraph(_(page.words), WORDS, PALE, centered=True)
        for at, dot in enumerate(DOTS.first_row(3).cells(len(self.pages), 6)):
            paint.rounded(dot, YELLOW if at == self.page else SLATE)

    def instruction(self) -> Instruction:
        if self.page == len(self.pages) - 1:
            return Instruction(_("Press {confirm} to close, or ← to look back"), _("Tap to close"))
        return Instruction(
            _("Turn the page with ←/→, or leave with {back}"), _("Tap for the next page")
        )


def guide_button(
    console: Console, pages: Sequence[Page], backdrop: Callable[[int], None]
) -> Button:
    def open_guide() -> None:
        console.push(Guide(console, pages, backdrop))

    about = _("The rules, in pictures.")
    return Button("how-to-play", _("How to play"), open_guide, about, closes_dialog=False)
