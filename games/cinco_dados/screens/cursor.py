"""The cursor on the dice screen. It turns a person's presses into intents."""

from collections.abc import Callable, Sequence

from games.cinco_dados.contract import AskHint, FillBox, Intent, Position, RollDice, ToggleLock
from games.cinco_dados.rules import LOWER, UPPER, Box
from games.cinco_dados.screens import buttons, card, look, tray
from games.console.console import Console
from games.console.input.presses import DIRECTIONS, Action, Device, Instruction, Press
from games.console.widgets.menu import stepped
from games.core.language import _

ROLL = 5  # The cursor's place after the five dice.
ROLL_KEY = "R"


def digit_of(press: Press) -> int:
    """The number on the key, in the top row or the keypad. It is 0 for any other."""
    name = press.button.removeprefix("Num ")
    return int(name) if name.isdecimal() else 0


def names_roll(press: Press) -> bool:
    """Whether this press means ROLL, wherever the cursor is."""
    return press.button == ROLL_KEY or (press.action is Action.TAP and buttons.ROLL.holds(press.at))


def across_from(box: Box, choices: Sequence[Box]) -> Box:
    """Return the choice in the card's other section that is nearest, or else the same box."""

    def row(each: Box) -> int:
        return (UPPER if each in UPPER else LOWER).index(each)

    others = [each for each in choices if (each in UPPER) != (box in UPPER)]
    return min(others, key=lambda each: abs(row(each) - row(box)), default=box)


class Cursor:
    def __init__(
        self, console: Console, position: Position, send: Callable[[Intent], None]
    ) -> None:
        self.console, self.position, self.send = console, position, send
        self.place = ROLL
        self.box: Box | None = None  # The cursor is on the card when this is set.
        self.confirming_zero = False
        self._tapped_box: Box | None = None  # A second tap on it fills it.

    @property
    def choices(self) -> list[Box]:
        game = self.position.game
        return game.card.choices(game.dice) if game.dice else []

    @property
    def richest_box(self) -> Box:
        card, dice = self.position.game.card, self.position.game.dice
        return max(self.choices, key=lambda box: card.written(box, dice).total)

    def put(self, place: int, box: Box | None = None) -> None:
        self.place, self.box, self.confirming_zero, self._tapped_box = place, box, False, None

    def rolls(self, press: Press) -> bool:
        """Whether this press would roll the dice."""
        if press.action is Action.CONFIRM:
            return self.box is None and self.place == ROLL
        return names_roll(press)

    def fills(self, press: Press) -> bool:
        """Whether this press would fill a box, or ask about a zero."""
        if press.action is Action.TAP:
            return self._tapped_box is not None and card.box_at(press.at) is self._tapped_box
        return press.action is Action.CONFIRM and self.box is not None

    def on(self, press: Press) -> bool:
        if press.at:
            return self._point(press)
        game, digit = self.position.game, digit_of(press)
        if press.button == ROLL_KEY or (game.dice and 1 <= digit <= len(game.dice)):
            self._shortcut(digit - 1 if digit else ROLL)
        elif press.action is Action.CONFIRM:
            self._confirm()
        elif not game.dice:
            return False
        elif press.action is Action.HINT:
            self.send(AskHint())
        elif press.action in DIRECTIONS:
            self._move(*DIRECTIONS[press.action])
        else:
            return False
        return True

    def _shortcut(self, place: int) -> None:
        if not self.position.game.rolls_left:
            self.console.complain(_("No rolls are left"))
            return
        self.put(ROLL)  # So that Space rolls, after any number of locks.
        if place == ROLL:
            self._confirm()
        else:
            self.send(ToggleLock(place))

    def _point(self, press: Press) -> bool:
        tapped = press.action is Action.TAP
        die = tray.die_at(press.at) if self.position.game.dice else None
        place = ROLL if buttons.ROLL.holds(press.at) else die
        if (box := card.box_at(press.at)) is not None:
            self._point_at_box(box, tapped=tapped)
        elif place is not None and self.position.game.rolls_left:
            self._go(place, None)
            if tapped:
                self._confirm()
        elif tapped and self.position.game.dice and buttons.HINT_BUTTON.holds(press.at):
            self.send(AskHint())
        else:
            return False
        return True

    def _point_at_box(self, box: Box, *, tapped: bool) -> None:
        if box not in self.choices:
            if tapped:
                self.console.complain(self._why_not(box))
            return
        self._go(self.place, box)
        if tapped and box is self._tapped_box:
            self._confirm()
        elif tapped:
            self._tapped_box = box
            self.console.audio.effect("toggle")

    def _move(self, across: int, down: int) -> None:
        """The dice are a row, and the card a column. The other two arrows cross between them."""
        self.confirming_zero = False
        if self.box is None:
            self._go((self.place + across) % (ROLL + 1), self.richest_box if down else None)
        elif across and self.position.game.rolls_left:
            self._go(self.place, None)
        elif len(self.choices) == 1 and len(self.position.game.card.open_boxes) > 1:
            self.console.complain(self._joker_rule()[1])
        elif across:
            self._go(self.place, across_from(self.box, self.choices))
        else:
            self._go(self.place, stepped(self.choices, self.box, down))

    def _go(self, place: int, box: Box | None) -> None:
        if (place, box) != (self.place, self.box):
            self.put(place, box)
            self.console.audio.effect("move")

    def _confirm(self) -> None:
        game = self.position.game
        if self.box is not None:
            if self.confirming_zero or game.card.written(self.box, game.dice).boxes[self.box]:
                self.send(FillBox(self.box))
            else:
                self.confirming_zero = True
                self.console.audio.effect("query")
        elif self.place != ROLL:
            self.send(ToggleLock(self.place))
        elif len(self.position.locked) == 5:
            self._go(ROLL, self.richest_box)
        else:
            self.send(RollDice())

    def _why_not(self, box: Box) -> str:
        if not self.position.game.dice:
            return _("Roll the dice first")
        if box not in self.position.game.card.open_boxes:
            return _("That box is already filled")
        return self._joker_rule()[1]

    def _joker_rule(self) -> tuple[str, str]:
        """Return where this joker may go, as a short label and as a sentence."""
        first = self.choices[0]
        if first is UPPER[self.position.game.dice[0] - 1]:
            name = look.label(first)
            return name, _("A joker must go in {box} while that box is open", box=name)
        if first in LOWER:
            return _("lower"), _("A joker must go in a lower box while one is open")
        return _("upper"), _("With the lower boxes full, a joker is a zero in an upper box")

    def instruction(self) -> Instruction:
        game = self.position.game
        if not game.dice:
            return Instruction.always(_("Select the ROLL button to roll the dice"))
        if self.confirming_zero:
            again = Instruction(
                _("{confirm} confirms; moving away cancels"), _("Tap it again to confirm")
            )
            return again.with_line_above(_("Are you sure you want to enter a score of 0?"))
        if self.box is None and self.console.device is Device.PAD:
            return Instruction.always(
                _(
                    "←/→ move among the dice; A locks or unlocks a die.\n"
                    "ROLL rolls the unlocked dice. ↑/↓ cross to the card"
                )
            )
        if self.box is None:
            return Instruction(
                _(
                    "←/→ move among the dice; {space} or 1 to 5 locks or unlocks a die.\n"
                    "ROLL (R) rolls the unlocked dice. ↑/↓ cross to the card"
                ),
                _(
                    "Tap a die to lock or unlock it.\n"
                    "ROLL rolls the unlocked dice. Tap a box to score"
                ),
            )
        keys, tap = _("Choose with ↑/↓ and confirm with {confirm}"), _("Tap it again to confirm")
        if game.rolls_left:
            keys = _("Choose with ↑/↓ and confirm with {confirm}; ←/→ dice")
        if self._tapped_box is None:
            tap = _("Tap a box to see its score, and again to confirm")
        request = _("Please select an open spot on your score card to place this roll")
        if game.card.is_joker(game.dice):
            where = self._joker_rule()[0]
            keys = _("Joker ({where}): choose with ↑/↓ and confirm with {confirm}", where=where)
            if self._tapped_box is None:
                tap = _("Joker ({where}): tap a box, and again to confirm", where=where)
        return Instruction(keys, tap).with_line_above(request)
