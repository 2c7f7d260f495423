"""Real dice: the cartridge is the score pad, and anything on it can be put right."""

from collections.abc import Callable

from games.cinco_dados.contract import EnterRoll, Intent, RollDice
from games.cinco_dados.rules import FACES, Dice
from games.cinco_dados.screens import buttons, card, tray
from games.cinco_dados.screens.correcting import Correcting
from games.cinco_dados.screens.cursor import digit_of
from games.cinco_dados.screens.face_pad import FacePad
from games.cinco_dados.screens.hints import in_a_few_words
from games.cinco_dados.screens.local import LocalDice, LocalDiceSession
from games.cinco_dados.screens.summary import Summary
from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.core.record import Setup
from games.play import leaving
from games.play.listing import Services


def _correct_button(act: Callable[[], None], label: str) -> Button:
    return Button("correct", label, act, _("Put any box right. Later turns stay as they are."))


class RealDice(LocalDice):
    """The score pad. The keys for entering dice open at each turn, and again on NEXT."""

    roll_label = N_("NEXT")

    def __init__(
        self, services: Services, session: LocalDiceSession, again: Callable[[Setup], Scene]
    ) -> None:
        super().__init__(services, session, again)
        session.finishes_itself = False  # It can be corrected until its summary is left.
        self._wants_pad = self._die_was_tapped = False
        self._last_entered: Dice = ()
        beside_keys = [
            _correct_button(self._correct, _("Correct")),
            Button("erase", _("Undo"), self._undo),
        ]
        self.pad = FacePad(self.console, self._enter, beside_keys)

    @property
    def is_entering(self) -> bool:
        game = self.position.game
        return not game.over and (self._wants_pad or not game.dice)

    @property
    def may_take_back(self) -> bool:
        return False  # Undo does that here, and more.

    def pause_buttons(self) -> list[Button]:
        return [_correct_button(self._correct, _("Correct a box")), *super().pause_buttons()]

    def tap_areas(self) -> list[Rect]:
        if self.is_entering:
            return [card.AREA, *self.pad.menu.areas]
        return [*super().tap_areas(), buttons.UNDO]

    def _enter(self, dice: Dice) -> None:
        self._wants_pad, self._last_entered = False, dice
        super().send(EnterRoll(dice))

    def _undo(self) -> None:
        """Erase the last thing that was entered: a face, or a box."""
        self.timeline.skip()
        dice = self.position.game.dice
        self.console.audio.effect("back")
        if self.pad.entered:
            self.pad.entered = self.pad.entered[:-1]
        elif self._wants_pad and dice:
            self._wants_pad = False
        elif dice:
            as_entered = self._last_entered if sorted(self._last_entered) == sorted(dice) else dice
            self._enter_again(as_entered[:-1])
        elif self.position.game.turns_played:
            self._take_back_past_hints()
        else:
            self.console.complain(_("There is nothing to undo"))

    def _enter_again(self, right_faces: Dice) -> None:
        self._take_back_past_hints()
        self._wants_pad, self.pad.entered = True, right_faces

    def _take_back_past_hints(self) -> None:
        while self.local.record.moves[-1].startswith("hint"):
            self.take_back()
        self.take_back()

    def _correct(self) -> None:
        self.timeline.skip()
        if not self.position.game.turns_played:
            self.console.complain(_("No box has been filled yet"))
        else:
            self.console.push(Correcting(self.console, self.local, self.show_next_update))

    def send(self, intent: Intent) -> None:
        if isinstance(intent, RollDice):
            self._wants_pad = True
            self.console.audio.effect("confirm")
        else:
            super().send(intent)

    def follow_hint(self) -> None:
        if self.hint and isinstance(self.hint.choice, tuple):
            self.console.complain(_("Roll your own dice, then enter all five"))
        else:
            super().follow_hint()

    def is_final(self, press: Press) -> bool:
        """A held Backspace stops once the faces are gone.

        The dice lie where the keys do, so the second half of a double click is kept off both.
        """
        if press.action is not Action.TAP:
            return press.held and press.action is Action.ERASE and not self.pad.entered
        if self.is_entering:
            return self._die_was_tapped or card.AREA.holds(press.at)
        return tray.die_at(press.at) is not None

    def on(self, press: Press) -> bool:
        game, is_tap = self.position.game, press.action is Action.TAP
        if is_tap:
            self._die_was_tapped = not self.is_entering and tray.die_at(press.at) is not None
        if press.action is Action.ERASE or (
            is_tap and self._shows_undo and buttons.UNDO.holds(press.at)
        ):
            self._undo()
        elif game.over or press.leaves or self.asks_for_sheet(press):
            return super().on(press)
        elif self.is_entering or (digit_of(press) in FACES and game.rolls_left):
            return self._on_pad(press)
        elif (place := tray.die_at(press.at)) is not None:
            if is_tap:
                self._enter_again(game.dice[:place] + game.dice[place + 1 :])
        else:
            return super().on(press)
        return True

    def _on_pad(self, press: Press) -> bool:
        shown = self.shown_seat
        if press.action is not Action.POINT:
            self.timeline.skip()
            self.occasion.cancel()
        self._wants_pad = bool(self.position.game.dice)
        cell = card.cell_at(press.at, shown, len(self.players))
        if (
            press.action is Action.TAP
            and cell
            and self.position.game.cards[cell[0]].boxes[cell[1]] is not None
        ):
            self.console.push(Correcting(self.console, self.local, self.show_next_update, cell))
            return True
        return self.pad.on(press)

    def show_result(self) -> None:
        self.console.replace(RealSummary(self.services, self.local, self.again))

    @property
    def _shows_undo(self) -> bool:
        return bool(self.position.game.dice) and not self.is_entering

    def draw_tray(self) -> None:
        if self.is_entering and not self.before_score:
            self.pad.draw()
        else:
            super().draw_tray()
        if self._shows_undo:
            buttons.draw_undo()

    def instruction(self) -> Instruction:
        if self.is_entering:
            request = self.score_line if self.scored else _("Roll your dice, and enter all five")
            return self.pad.instruction(request)
        if self.hint and isinstance(self.hint.choice, tuple):
            advice = _("{move}, and roll again.", move=in_a_few_words(self.hint.choice))
            return Instruction.always(self.hint.runner_up()).with_line_above(advice)
        if not self.is_ready or self.hint or self.cursor.confirming_zero:
            return super().instruction()
        how = Instruction(
            _("↑/↓ and {confirm} fill a box. {erase} corrects the dice"),
            _("Tap a box twice to fill it, or a die to correct it"),
        )
        if self.position.game.rolls_left:
            return how.with_line_above(_("Choose a box, or enter your next roll"))
        return how.with_line_above(
            _("Please select an open spot on your score card to place this roll")
        )


class RealSummary(Summary):
    """The game goes into the players' records only when this is left."""

    def __init__(
        self, services: Services, session: LocalDiceSession, again: Callable[[Setup], Scene]
    ) -> None:
        def rematch() -> Scene:
            session.finish()
            return again(session.record.setup)

        def show_corrected() -> None:
            self.console.replace(RealSummary(services, session, again))

        def correct() -> None:
            self.console.push(Correcting(self.console, session, show_corrected))

        self.session = session
        extras = [_correct_button(correct, _("Correct"))]
        super().__init__(services, session.record, session.state.game, rematch, extras)

    def leave(self) -> None:
        self.session.finish()
        super().leave()

    def update_background(self) -> None:
        leaving.leave_if_overtaken(self, self.session)
