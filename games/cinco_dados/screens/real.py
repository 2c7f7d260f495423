"""Real dice: the cartridge is the score pad, and each roll is entered a face at a time."""

from functools import cached_property, partial

from games.cinco_dados.contract import EnterRoll, Intent, RollDice, ToggleLock
from games.cinco_dados.rules import FACES
from games.cinco_dados.screens import card, look
from games.cinco_dados.screens.cursor import digit_of
from games.cinco_dados.screens.hints import in_a_few_words
from games.cinco_dados.screens.local import LocalDice
from games.console.drawing import paint, sprites
from games.console.drawing.colors import INK, YELLOW
from games.console.drawing.geometry import Rect
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.console.widgets.menu import Button, Menu
from games.core.language import N_, _

PAD = Rect(207, 36, 112, 135)
ENTERED, *_FACE_ROWS, _GAP, BACK = PAD.inset(4).rows(26, 38, 38, 3, 20)
FACE_KEYS = [key for row in _FACE_ROWS for key in row.inset(0, 1).cells(3, 34, gap=1)]


class RealDice(LocalDice):
    """A turn opens on the pad of faces. So does NEXT, for a turn's next roll."""

    roll_label = N_("NEXT")
    entered: tuple[int, ...] = ()
    _wants_pad = False

    @cached_property
    def menu(self) -> Menu:
        keys = [Button(str(face), "", partial(self._enter, face), safe=True) for face in FACES]
        erase = Button("erase", _("Undo"), self._erase)
        return Menu(self.console, [*keys, erase], [*FACE_KEYS, BACK])

    @property
    def is_entering(self) -> bool:
        game = self.position.game
        return not (game.over or self.timeline.busy) and (self._wants_pad or not game.dice)

    @property
    def may_take_back(self) -> bool:
        return False  # The pad has a button of its own.

    def _enter(self, face: int) -> None:
        self.entered += (face,)
        if len(self.entered) == 5:
            dice, self.entered, self._wants_pad = self.entered, (), False
            super().send(EnterRoll(dice))

    def _erase(self) -> None:
        """The last face; or else the last roll, which is then entered again, or the last box."""
        game = self.position.game
        if self.entered:
            self.entered = self.entered[:-1]
        elif self._wants_pad:
            self._wants_pad = False
        elif all(move.startswith("hint") for move in self.local.record.moves):
            self.console.complain(_("There is nothing to undo"))
        else:
            while self.local.record.moves[-1].startswith("hint"):
                self.take_back()
            self.take_back()
            self._wants_pad = bool(game.dice)

    def send(self, intent: Intent) -> None:
        if isinstance(intent, RollDice):
            self._wants_pad = True
            self.console.audio.effect("confirm")
        elif isinstance(intent, ToggleLock):  # A tap on a die means that it is wrong.
            self._erase()
        else:
            super().send(intent)

    def follow_hint(self) -> None:
        if self.hint and isinstance(self.hint.choice, tuple):
            self.console.complain(_("Roll your own dice, then enter all five"))
        else:
            super().follow_hint()

    def is_safe(self, press: Press) -> bool:
        if digit_of(press) in FACES or (self.entered and press.action is Action.ERASE):
            return not press.held
        if self.is_entering and not press.leaves:
            # The press that opened the pad must not run on into its first face.
            return press.action in DIRECTIONS or (bool(self.entered) and self.menu.is_safe(press))
        corrects = press.action is Action.ERASE or (press.at and not card.AREA.holds(press.at))
        return not corrects and super().is_safe(press)

    def on(self, press: Press) -> bool:
        game, face = self.position.game, digit_of(press)
        if game.over or press.leaves:
            return super().on(press)
        if press.action is Action.ERASE:
            self.timeline.skip()
            self._erase()
        elif face in FACES and (game.rolls_left or self.timeline.busy):
            self.timeline.skip()
            self.console.audio.effect("toggle")
            self._wants_pad = self.position.game.rolls_left > 0
            if self._wants_pad:
                self._enter(face)
        else:
            return self.menu.on(press) if self.is_entering else super().on(press)
        return True

    def draw_tray(self) -> None:
        if not self.is_entering:
            super().draw_tray()
            return
        paint.panel(PAD)
        for at, place in enumerate(ENTERED.middle(ENTERED.w, 16).cells(5, 16, gap=3)):
            paint.rounded(place, YELLOW if at == len(self.entered) else INK)
            paint.rounded(place.inset(1), INK)
            if at < len(self.entered):
                sprites.draw_centered(f"pips-{self.entered[at]}", place.center)
        self.menu.draw()
        for face, key in zip(FACES, FACE_KEYS, strict=True):
            look.die(face, key)

    def instruction(self) -> Instruction:
        if self.is_entering:
            how = Instruction(
                _("Type 1 to 6, or pick with the arrows. {erase} undoes"), _("Tap each face")
            )
            return how.with_line_above(_("Roll your dice, and enter all five"))
        if self.hint and isinstance(self.hint.choice, tuple):
            advice = _("{move}, and roll again.", move=in_a_few_words(self.hint.choice))
            return Instruction.always(self.hint.runner_up()).with_line_above(advice)
        if self.timeline.busy or self.hint or self.cursor.confirming_zero:
            return super().instruction()
        how = Instruction(
            _("↑/↓ and {confirm} fill a box. {erase} corrects the dice"),
            _("Tap a box twice to fill it, or a die to correct them"),
        )
        if self.position.game.rolls_left:
            return how.with_line_above(_("Choose a box, or enter your next roll"))
        return how.with_line_above(
            _("Please select an open spot on your score card to place this roll")
        )
