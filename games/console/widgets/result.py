"""The screen at the end of a game: a jingle, confetti for a win, and buttons for what is next."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto

from games.console.console import Console
from games.console.drawing.geometry import SCREEN, Rect, centered
from games.console.drawing.particles import Particles
from games.console.input.presses import Action, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu


class Verdict(Enum):
    """How the game ended for the people at this device."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()


class ResultScreen(MenuScreen):
    """A subclass may put a banner on the timeline. The buttons then wait for it."""

    confetti_frames: int | None = None  # None is for ever.
    button_row = centered(154, SCREEN.w, 17)
    is_news = True  # An old result has no jingle and no confetti.

    def __init__(self, console: Console, verdict: Verdict) -> None:
        super().__init__(console, Menu(console))
        self.verdict = verdict
        self._confetti = Particles()
        if self.is_news:
            console.audio.jingle("victory" if verdict is Verdict.WON else "defeat")

    def lay_out(self, buttons: Sequence[Button]) -> None:
        """Place the buttons. The first should be the player's likeliest next step."""
        self.menu.replace_controls(buttons, self.button_places(len(buttons)))

    def button_places(self, count: int) -> list[Rect]:
        return self.button_row.cells(count, min(96, self.button_row.w // count - 4), gap=4)

    def is_final(self, press: Press) -> bool:
        """Leaving a new result is final, since the screen cannot be opened again."""
        return self.is_news and (press.leaves or (press.proceeds and not self.animating))

    def on(self, press: Press) -> bool:
        if self.animating and press.action is not Action.POINT:
            self.timeline.skip()
            if press.proceeds:
                return True
        return super().on(press)

    def update(self) -> None:
        had_banner = self.animating
        super().update()
        if had_banner and not self.animating:
            self.console.guard.note_change()
        self._confetti.update()
        falling = self.confetti_frames is None or self.age < self.confetti_frames
        if self.verdict is Verdict.WON and falling and self.is_news:
            self._confetti.confetti()

    def draw(self) -> None:
        self.draw_background()
        self._confetti.draw()
        self.draw_result()
        if self.animating:
            self.timeline.draw()
        else:
            self.draw_buttons()

    def draw_buttons(self) -> None:
        self.menu.draw()

    @abstractmethod
    def draw_background(self) -> None: ...

    @abstractmethod
    def draw_result(self) -> None: ...
