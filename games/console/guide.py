"""The illustrated "How to play" that each game fills with its own pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.console import motion, paint, text
from games.console.colors import DUSK, INK, PALE, SLATE, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Instruction, Press
from games.console.menu import Button
from games.console.scene import Scene

PLATE = centered(28, 288, 140)
PICTURE = centered(46, 272, 68)
BACK_ARROW = Rect(PLATE.x, PLATE.y, 32, 18)
# With less motion each picture stands at this frame, at which it has made its point.
STILL_FRAME = 22


@dataclass(frozen=True)
class Page:
    title: str
    words: str
    illustrate: Callable[[Rect, int], None]  # Given the picture's area and the frame.


class Guide(Scene):
    safe_to_leave = True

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

    def is_safe(self, press: Press) -> bool:
        return super().is_safe(press) or (press.proceeds and self.page < len(self.pages) - 1)

    def _turn(self, step: int) -> None:
        self.page += step
        self.age = 0
        self.console.audio.effect("page")

    def draw(self) -> None:
        page = self.pages[self.page]
        self.backdrop(self.console.frame)
        text.heading("How to play", CENTER, 7)
        paint.panel(PLATE)
        text.center(page.title, CENTER, PLATE.y + 7, YELLOW)
        if self.page > 0:
            text.draw("◀", PICTURE.x, PLATE.y + 7, PALE)
        if self.page < len(self.pages) - 1:
            text.right("▶", PICTURE.right, PLATE.y + 7, PALE)
        paint.rounded(PICTURE.inset(-1), INK)
        paint.fill(PICTURE, DUSK)
        with paint.clipped(PICTURE):
            page.illustrate(PICTURE, STILL_FRAME if motion.reduced else self.age)
        text.paragraph(page.words, PICTURE.moved(0, PICTURE.h + 6), PALE, centered=True)
        for at in range(len(self.pages)):
            dot = Rect(CENTER - 4 * len(self.pages) + 8 * at + 1, PLATE.bottom - 7, 6, 3)
            paint.rounded(dot, YELLOW if at == self.page else SLATE)

    def instruction(self) -> Instruction:
        if self.page == len(self.pages) - 1:
            return Instruction("Press {confirm} to close, or ← to look back", "Tap to close")
        return Instruction("Turn the page with ←/→, or leave with {back}", "Tap for the next page")


def guide_button(
    console: Console, pages: Sequence[Page], backdrop: Callable[[int], None]
) -> Button:
    about = "The rules, in pictures."
    return Button(
        "How to play",
        lambda: console.push(Guide(console, pages, backdrop)),
        about,
        closes_dialog=False,
    )
