"""The curtain that falls when two people pass the device between them."""

from collections.abc import Callable

from games.console import paint, sprites, text
from games.console.colors import GOLD, PALE
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Device, Instruction, Press
from games.console.menu import draw_button
from games.console.scene import Scene
from games.rps_battle.screens.cast import RAMPS, Cast

PLATE = centered(44, 176, 102)
# Clear of the board and the picker, so that no tap meant for those can land on one.
BUTTONS = (Rect(4, 82, 64, 26), Rect(252, 82, 64, 26))


class Curtain(Scene):
    """It lifts only for a button at the side, which no amount of skipping reaches."""

    corner_icon = "pause"

    def __init__(
        self, console: Console, cast: Cast, seat: int | None, pause: Callable[[], None]
    ) -> None:
        """With no `seat`, both may look."""
        super().__init__(console)
        self.cast, self.seat, self.open_menu = cast, seat, pause
        on_the_left = seat == 0
        self.button = BUTTONS[0] if on_the_left else BUTTONS[1]
        self.towards, self.arrow = (Action.LEFT, "←") if on_the_left else (Action.RIGHT, "→")
        self.selected = False

    def is_safe(self, press: Press) -> bool:
        return False  # Not even an arrow, which a moment ago was moving a piece.

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.open_menu()
        elif press.action is Action.POINT:
            return True
        elif self.button.holds(press.at) or (self.selected and press.action is Action.CONFIRM):
            self.console.audio.effect("page")
            self.console.pop()
        elif press.action is self.towards:
            self.selected = True
            self.console.audio.effect("move")
        else:
            self.selected = False
            self.console.audio.effect("refuse")
        return True

    @property
    def label(self) -> str:
        return "Show us" if self.seat is None else f"I am {self.cast.name(self.seat)}"

    def draw(self) -> None:
        ramp = GOLD if self.seat is None else RAMPS[self.seat]
        for y in range(0, 172, 32):
            sprites.draw_strip("curtain", y, 0, ramp)
        sprites.draw_strip("valance", 0, 0, ramp)
        paint.panel(PLATE, ramp.light)
        if self.seat is None:
            heading, words = "Both picks are in", "Now you may both look"
        else:
            heading = f"Over to {self.cast.name(self.seat)}"
            words = f"{self.cast.name(1 - self.seat)}, no peeking!"
        text.heading(heading, CENTER, 52, ramp)
        sprites.draw_centered("big-paper", (CENTER, 99 + self.sway // 5 % 2), ramp)
        text.center(words, CENTER, 130, PALE)
        pointing = self.console.device is Device.POINTER
        draw_button(self.button, self.label, selected=self.selected or pointing)

    def instruction(self) -> Instruction:
        how = Instruction(f"Press {self.arrow}, then {{confirm}}", f'Tap "{self.label}"')
        if self.selected:
            how = Instruction("Now press {confirm}", how.pointer)
        if self.seat is None:
            return how
        return how.after(f"When only {self.cast.name(self.seat)} can see the screen:\n")
