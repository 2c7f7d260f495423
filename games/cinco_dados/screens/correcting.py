"""Correcting a box on the score pad: which box, then its dice, then where they belong."""

from collections.abc import Callable
from enum import Enum, auto

from games.cinco_dados import corrections
from games.cinco_dados.contract import GAME
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box, Dice
from games.cinco_dados.screens import buttons, card, look, rail, tray
from games.cinco_dados.screens.face_pad import FacePad
from games.cinco_dados.screens.local import LocalDiceSession
from games.console.console import Console
from games.console.drawing import paint
from games.console.drawing.colors import BLUE, RED, SKY
from games.console.drawing.geometry import Rect
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.console.screen import Screen
from games.console.widgets.menu import Button, draw_button, stepped
from games.core.language import _


class Part(Enum):
    WHICH_BOX = auto()
    DICE = auto()
    WHERE = auto()


class Correcting(Screen):
    """Nothing changes until the last press, and Esc goes back a part."""

    def __init__(
        self,
        console: Console,
        session: LocalDiceSession,
        done: Callable[[], None],
        cell: tuple[int, Box] | None = None,
    ) -> None:
        """`cell` is the seat and the box, if they have been chosen already."""
        super().__init__(console)
        self.session, self.done = session, done
        self.turns = corrections.turns_of(session.record)
        self.turn = self.turns[cell] if cell else list(self.turns.values())[-1]
        self.part = Part.DICE if cell else Part.WHICH_BOX
        self.dice, self.box = self.turn.dice, self.turn.box
        self.preview: Game | None = None  # None if the rules refuse the correction.
        beside_keys = [
            Button("same", _("Same"), self._keep_dice, _("The dice were right, but not the box.")),
            Button("erase", _("Undo"), self._erase),
        ]
        self.pad = FacePad(console, self._take_dice, beside_keys)

    def is_final(self, press: Press) -> bool:
        return press.proceeds and self.part is Part.WHERE

    def tap_areas(self) -> list[Rect]:
        return list(self.pad.menu.areas) if self.part is Part.DICE else [card.AREA, buttons.ROLL]

    def on(self, press: Press) -> bool:
        if press.leaves or press.action is Action.ERASE:
            self._go_back(press)
            return True
        if self.part is Part.DICE:
            return self.pad.on(press)
        if press.action is Action.TAP and buttons.ROLL.holds(press.at):
            press = Press(Action.CONFIRM)
        return self._choose_turn(press) if self.part is Part.WHICH_BOX else self._choose_box(press)

    def _go_back(self, press: Press) -> None:
        self.console.audio.effect("back")
        if self.part is Part.DICE and self.pad.entered and not press.leaves:
            self._erase()
        elif press.held:
            return
        elif self.part is Part.WHICH_BOX:
            self.console.pop()
        else:
            self.part, self.pad.entered = stepped(list(Part), self.part, -1), ()

    def _choose_turn(self, press: Press) -> bool:
        seat, box = self.turn.seat, self.turn.box
        players = len(self.session.record.setup.players)
        if (tapped := rail.seat_at(press.at, players)) is not None:
            theirs = [turn for turn in self.turns.values() if turn.seat == tapped]
            if theirs and press.proceeds:
                self.console.audio.effect("move")
                self.turn = theirs[-1]
            return bool(theirs)
        if press.at:
            cell = card.cell_at(press.at, seat, players)
            if cell not in self.turns:
                return False
            seat, box = cell
        elif press.action in DIRECTIONS:
            across, down = DIRECTIONS[press.action]
            seat = stepped(sorted({each for each, _box in self.turns}), seat, across)
            filled = [each for each in Box if (seat, each) in self.turns]
            box = stepped(filled, min(filled, key=lambda each: abs(each - box)), down)
        elif press.action is not Action.CONFIRM:
            return False
        if press.action is not Action.POINT:
            self.console.audio.effect("confirm" if press.proceeds else "move")
        self.turn = self.turns[seat, box]
        if press.proceeds:
            self.part = Part.DICE
        return True

    def _erase(self) -> None:
        self.pad.entered = self.pad.entered[:-1]

    def _keep_dice(self) -> None:
        self._take_dice(self.turn.dice)

    def _take_dice(self, dice: Dice) -> None:
        self.part, self.dice = Part.WHERE, dice
        self._show(self.turn.box)

    def _show(self, box: Box) -> None:
        self.box = box
        self._record = corrections.corrected(self.session.record, self.turn, self.dice, box)
        try:
            self.preview = GAME.replay(self._record).game
        except ValueError:
            self.preview = None

    def _choose_box(self, press: Press) -> bool:
        tapped = card.box_at(press.at) if press.action is Action.TAP else None
        if press.action is Action.CONFIRM:
            self._apply()
        elif tapped is not None or press.action in (Action.UP, Action.DOWN):
            down = 1 if press.action is Action.DOWN else -1
            self._show(stepped(list(Box), self.box, down) if tapped is None else tapped)
            self.console.audio.effect("move")
        else:
            return False
        return True

    def _apply(self) -> None:
        if self.preview is None:
            self.console.complain(_("That would leave a joker where it cannot go"))
            return
        self.console.audio.effect("score")
        self.session.rewrite(self._record.moves)
        self.console.pop()
        self.done()

    def draw(self) -> None:
        seat, names = self.turn.seat, [each.name for each in self.session.record.setup.players]
        is_placing = self.part is Part.WHERE
        game = self.preview if is_placing and self.preview else self.session.state.game
        look.felt()
        card.draw(game, names, seat, None, previews=False)
        cell = card.cell_area(self.box if is_placing else self.turn.box, seat, len(names))
        for margin in (0, -1):
            paint.outline(cell.inset(margin), RED if is_placing and not self.preview else BLUE)
        rail.draw(game, self.session.record.setup.players, seat)
        paint.panel(rail.BUTTON, SKY)
        look.small_dice(self.turn.dice, rail.BUTTON.middle(5 * look.SMALL_DIE))
        if self.part is Part.DICE:
            self.pad.draw()
            return
        for face, slot in zip(self.dice if is_placing else self.turn.dice, tray.SLOTS, strict=True):
            look.big_die(face, slot)
        draw_button(buttons.ROLL, _("Save") if is_placing else _("Correct"), selected=True)

    def instruction(self) -> Instruction:
        if self.part is Part.DICE:
            return self.pad.instruction(_("Enter the five dice that it should have had"))
        if self.part is Part.WHICH_BOX:
            how = Instruction(
                _("Choose with the arrows and select with {confirm}"),
                _("Tap a player, then the score"),
            )
            return how.with_line_above(_("Which box is wrong?"))
        how = Instruction(
            _("Choose with ↑/↓ and confirm with {confirm}"),
            _("Tap a box to move them there, then Save"),
        )
        if self.box is not self.turn.box and (self.turn.seat, self.box) in self.turns:
            swap = _("The dice that were there go to {box}.", box=look.label(self.turn.box))
            return how.with_line_above(swap)
        return how.with_line_above(_("Where do these dice belong?"))
