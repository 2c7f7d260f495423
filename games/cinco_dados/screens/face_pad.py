"""The pad on which a roll of real dice is entered, a face at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cinco_dados.rules import FACES, Dice
from games.cinco_dados.screens import buttons, look
from games.cinco_dados.screens.cursor import digit_of
from games.console.console import Console
from games.console.drawing import paint, sprites
from games.console.drawing.colors import INK, YELLOW
from games.console.drawing.geometry import Rect
from games.console.input.presses import Instruction, Press
from games.console.widgets.menu import Button, Menu
from games.core.language import _

# Undo stays where it is when the pad closes, and a second tap on NEXT finds no key.
FACE_KEYS = Rect(4, 130, 31, 40).side_by_side(len(FACES), gap=1)
ENTERED, BESIDE_KEYS = buttons.ROLL, (buttons.HINT_BUTTON, buttons.UNDO)


class FacePad:
    def __init__(
        self, console: Console, done: Callable[[Dice], None], others: Sequence[Button]
    ) -> None:
        """`done` is given the five faces. The two `others` go beside the keys."""
        self.console, self.done = console, done
        self.entered: Dice = ()
        keys = [Button(str(face), "", partial(self._enter, face)) for face in FACES]
        self.menu = Menu(console, [*keys, *others], [*FACE_KEYS, *BESIDE_KEYS])

    def _enter(self, face: int) -> None:
        self.entered += (face,)
        if len(self.entered) == 5:
            dice, self.entered = self.entered, ()
            self.done(dice)

    def on(self, press: Press) -> bool:
        if digit_of(press) not in FACES:
            return self.menu.on(press)
        self.console.audio.effect("toggle")
        self._enter(digit_of(press))
        return True

    def draw(self) -> None:
        for at, place in enumerate(ENTERED.middle(ENTERED.w, 13).cells(5, 13, gap=1)):
            paint.rounded(place, YELLOW if at == len(self.entered) else INK)
            paint.rounded(place.inset(1), INK)
            if at < len(self.entered):
                sprites.draw_centered(f"pips-{self.entered[at]}", place.center)
        self.menu.draw()
        for face, key in zip(FACES, FACE_KEYS, strict=True):
            look.die(face, key)

    def instruction(self, request: str) -> Instruction:
        how = Instruction(
            _("Type 1 to 6, or pick with the arrows. {erase} undoes"), _("Tap each face")
        )
        return how.with_line_above(self.menu.about or request)
