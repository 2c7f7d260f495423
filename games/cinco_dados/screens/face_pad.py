"""The pad on which a roll of real dice is entered, a face at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cinco_dados.rules import FACES, Dice
from games.cinco_dados.screens import look
from games.cinco_dados.screens.cursor import digit_of
from games.console.console import Console
from games.console.drawing import paint, sprites
from games.console.drawing.colors import INK, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Instruction, Press
from games.console.widgets.menu import Button, Menu
from games.core.language import _

PAD = Rect(207, 36, 112, 135)
# Undo stays where it is when the pad closes, and a second tap on NEXT finds no key.
BUTTONS, _GAP, *_FACE_ROWS, ENTERED = PAD.inset(4).rows(19, 3, 40, 40, REST)
FACE_KEYS = [key for row in _FACE_ROWS for key in row.inset(0, 1).cells(3, 34, gap=1)]


class FacePad:
    def __init__(
        self, console: Console, done: Callable[[Dice], None], buttons: Sequence[Button]
    ) -> None:
        """`done` is given the five faces. `buttons` go above the keys."""
        self.console, self.done = console, done
        self.entered: Dice = ()
        keys = [Button(str(face), "", partial(self._enter, face)) for face in FACES]
        places = [*FACE_KEYS, *BUTTONS.columns(*[REST] * len(buttons))]
        self.menu = Menu(console, [*keys, *buttons], places)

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
        paint.panel(PAD)
        for at, place in enumerate(ENTERED.middle(ENTERED.w, 16).cells(5, 16, gap=3)):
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
