"""The curtain that falls when two people pass the device between them."""

from collections.abc import Callable

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, PALE
from games.console.drawing.geometry import REST, STAGE, Rect, centered
from games.console.input.presses import Action, Device, Instruction, Press
from games.console.screen import Screen
from games.console.widgets.menu import draw_button
from games.core.language import _
from games.rps_battle.screens.player_names import RAMPS, PlayerNames

PLATE = centered(44, 176, 102)
SIDE_BUTTONS = (Rect(4, 82, 64, 26), Rect(252, 82, 64, 26))
LIFT_BUTTON = centered(149, 124, 20)


class Curtain(Screen):
    """Lifting it takes two different presses, so that no amount of skipping does it."""

    corner_icon = "pause"

    def __init__(
        self, console: Console, names: PlayerNames, seat: int | None, pause: Callable[[], None]
    ) -> None:
        """`seat` is who may look once it is lifted, or None for both."""
        super().__init__(console)
        self.names, self.seat, self.open_menu = names, seat, pause
        on_the_left = seat == 0
        self.button = SIDE_BUTTONS[0] if on_the_left else SIDE_BUTTONS[1]
        self.towards, self.arrow = (Action.LEFT, "←") if on_the_left else (Action.RIGHT, "→")
        self.selected = False

    def is_final(self, press: Press) -> bool:
        """Lifting is final. So is any held key, such as an arrow left over from moving a piece."""
        return press.held or self._lifts(press)

    def tap_areas(self) -> list[Rect]:
        return [self.button, LIFT_BUTTON]

    def _lifts(self, press: Press) -> bool:
        return self.selected and (press.action is Action.CONFIRM or LIFT_BUTTON.holds(press.at))

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.open_menu()
        elif press.action is Action.POINT:
            return True
        elif self._lifts(press):
            self.console.audio.effect("page")
            self.console.pop()
        elif press.action is self.towards or self.button.holds(press.at):
            self.selected = True
            self.console.audio.effect("move")
        else:
            self.selected = False
            self.console.audio.effect("refuse")
        return True

    @property
    def label(self) -> str:
        return (
            _("Show us") if self.seat is None else _("I am {name}", name=self.names.name(self.seat))
        )

    def draw(self) -> None:
        ramp = GOLD if self.seat is None else RAMPS[self.seat]
        for y in range(0, STAGE.h, 32):
            sprites.draw_strip("curtain", y, 0, ramp)
        sprites.draw_strip("valance", 0, 0, ramp)
        paint.panel(PLATE, ramp.light)
        if self.seat is None:
            heading, words = _("Both picks are in"), _("Now you may both look")
        else:
            heading = _("Over to {name}", name=self.names.name(self.seat))
            words = _("{name}, no peeking!", name=self.names.name(1 - self.seat))
        title, hand, line = PLATE.inset(3).rows(24, 56, REST)
        text.heading(heading, title, ramp)
        sprites.draw_centered("big-paper", hand.moved(0, self.decor_frame // 5 % 2).center, ramp)
        text.center(words, line, PALE)
        pointing = self.console.device is Device.POINTER
        draw_button(self.button, self.label, selected=pointing and not self.selected)
        if self.selected:
            draw_button(LIFT_BUTTON, _("Lift the curtain"), selected=True)

    def instruction(self) -> Instruction:
        keys = (
            _("Now press {confirm}")
            if self.selected
            else _("Press {arrow}, then {confirm}", arrow=self.arrow)
        )
        how = Instruction(
            keys, _('Tap "{button}"', button=_("Lift the curtain") if self.selected else self.label)
        )
        if self.seat is None:
            return how
        return how.with_line_above(
            _("When only {name} can see the screen:", name=self.names.name(self.seat))
        )
