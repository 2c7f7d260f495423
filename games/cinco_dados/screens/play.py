"""The game itself: presses go to the cursor, and intents to the session."""

from collections.abc import Sequence

from games.cinco_dados.contract import (
    AskHint,
    Intent,
    ToggleLock,
)
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import buttons, card, rail, tray
from games.cinco_dados.screens.cursor import ROLL, names_roll
from games.cinco_dados.screens.sheet import Sheet
from games.cinco_dados.screens.table import DiceSession, Table
from games.console.console import Console
from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Device, Instruction, Press
from games.core.contract import RefusalError
from games.core.language import _
from games.core.players import Player

SHEET_KEY = "S"


class DiceScreen(Table):
    corner_icon = "pause"

    def __init__(self, console: Console, session: DiceSession, players: Sequence[Player]) -> None:
        super().__init__(console, session, players, self._send_or_follow_hint)
        self.hurried = False
        self._was_ready = True

    def open_menu(self) -> None:
        """What Esc does. A demo has no menu."""

    def show_result(self) -> None:
        self.finished = True

    def is_final(self, press: Press) -> bool:
        return self.is_ready and (self.cursor.rolls(press) or self.fills_for_good(press))

    def fills_for_good(self, press: Press) -> bool:
        return self.cursor.fills(press)

    def tap_areas(self) -> list[Rect]:
        return [*map(card.row_area, Box), *tray.SLOTS, buttons.ROLL, buttons.HINT_BUTTON]

    def on(self, press: Press) -> bool:
        if self.asks_for_sheet(press):
            self.open_sheet()
        elif press.leaves and self.cursor.confirming_zero:
            self.cursor.confirming_zero = False
            self.console.audio.effect("back")
        elif press.leaves and not self.position.game.over:
            self.open_menu()
        elif self.is_ready:
            if press.action is not Action.POINT:
                self.timeline.skip()
                self.occasion.cancel()
            return self.cursor.on(press)
        elif press.action is Action.POINT:
            return False
        elif self.waits_for_others:
            hurries = press.proceeds or press.leaves or names_roll(press)
            self.hurried = self.hurried or hurries
            return hurries
        else:
            return self._on_while_rolling(press)
        return True

    def asks_for_sheet(self, press: Press) -> bool:
        is_select = press.action is Action.OTHER and press.device is Device.PAD
        is_tap = press.action is Action.TAP and rail.AREA.holds(press.at) and not self.hint
        return self.has_sheet and (press.button == SHEET_KEY or is_select or is_tap)

    def open_sheet(self) -> None:
        self.console.audio.effect("page")
        names = [player.name for player in self.players]
        self.console.push(Sheet(self.console, names, lambda: self.position.game))

    def _on_while_rolling(self, press: Press) -> bool:
        """Any press settles the dice. One that locks a die or picks a box does that too."""
        die = tray.die_at(press.at)
        has_settled = die is not None and die not in self.tray.airborne
        is_aimed = has_settled or card.box_at(press.at) is not None
        only_skips = names_roll(press) or (press.proceeds and (self._celebrating or not is_aimed))
        self.timeline.skip()
        self.console.audio.effect("clack")
        return only_skips or self.cursor.on(press)

    def _send_or_follow_hint(self, intent: Intent) -> None:
        if isinstance(intent, AskHint) and self.hint:
            self.follow_hint()
        else:
            self.send(intent)

    def follow_hint(self) -> None:
        if self.hint is None:
            return
        self.console.audio.effect("move")
        self._hint_followed = True
        self.cursor.put(ROLL, self.hint.choice if isinstance(self.hint.choice, Box) else None)
        if self.cursor.box is None:
            for place in sorted(self.hint.places(self.position) ^ self.position.locked):
                self.send(ToggleLock(place))

    def send(self, intent: Intent) -> None:
        try:
            self.session.send(self.position.game.seat, intent)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
        else:
            self.show_next_update()

    def update(self) -> None:
        super().update()
        if self.hurried:
            self.timeline.skip()
            self.occasion.cancel()
        if self.position.game.over and not (self.timeline.busy or self.occasion.busy):
            self.show_result()
        elif not (self.timeline.busy or self.position.game.over):
            self.let_others_play()
        if self.is_ready and not self._was_ready:
            self.hurried = False
            self.console.guard.note_change()
        self._was_ready = self.is_ready

    def let_others_play(self) -> None:
        self.session.poll()
        self.show_next_update()

    def instruction(self) -> Instruction:
        game = self.position.game
        if game.over:
            return Instruction.always(self.score_line)
        if self.waits_for_others:
            return self.waiting_instruction().with_line_above(self.score_line)
        if not game.dice:
            return self.cursor.instruction().with_line_above(self.score_line)
        if self._celebrating:
            return Instruction(
                _("Cinco Dados! Press {confirm} to skip"), _("Cinco Dados! Tap to skip")
            )
        if self.timeline.busy:
            return Instruction(_("Rolling… Press {confirm} to skip"), _("Rolling… Tap to skip"))
        if self.hint and not (self._hint_followed or self.cursor.confirming_zero):
            how = Instruction.always(_("Roll now, with the locks as they are."))
            if what := self.hint.what_to_do(self.position):
                how = Instruction(
                    _("{move} {hint} does that", move=what),
                    _("{move} Tap Hint to do that", move=what),
                )
            return Instruction(*(f"{line}\n{self.hint.runner_up()}" for line in how))
        return self.cursor.instruction()

    def waiting_instruction(self) -> Instruction:
        name = self.players[self.position.game.seat].name
        return Instruction(
            _("{name} is playing. Press {confirm} to hurry", name=name),
            _("{name} is playing. Tap to hurry", name=name),
        )
