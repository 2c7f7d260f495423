"""A game on a server: the same table, with a clock and a stand-in for whoever is away."""

from collections import deque
from dataclasses import replace
from typing import cast

from games.cinco_dados.contract import AskHint, Event, Intent, Locked, Position, Scored, ToggleLock
from games.cinco_dados.game import Game
from games.cinco_dados.screens import buttons, guide, look
from games.cinco_dados.screens.cursor import names_roll
from games.cinco_dados.screens.play import DiceScreen
from games.cinco_dados.screens.summary import Standings
from games.cinco_dados.screens.table import UNHURRIED
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, MIST, SALMON
from games.console.input.presses import Action, Instruction, Press
from games.core.contract import NO_SEAT, RefusalError
from games.core.language import _
from games.core.session import Update
from games.online.client.remote import RemoteSession
from games.online.protocol import Presence, Ready
from games.online.screens.play import HURRY_SECONDS, OnlinePlay
from games.online.screens.result import OnlineResult

RemoteDice = RemoteSession[Intent, Position, Event]

MOST_UPDATES_BEHIND = 6


class OnlineDice(DiceScreen):
    tempo = UNHURRIED._replace(thought=0, box=4)  # The others take their own time.

    def __init__(self, play: OnlinePlay) -> None:
        self.play, self.remote = play, cast(RemoteDice, play.remote)
        self._locks_on_the_way: deque[int] = deque()
        self._setbacks = self.remote.lost_intents
        self._stand_ins_score = ""  # Its last for this player, who may not have been looking.
        super().__init__(play.console, self.remote, self.remote.players)
        if self.remote.is_watching:
            self.offers_hints, self.corner_icon = False, "back"
        else:
            self.offers_hints = self.remote.match.settings.options["hints"] == "on"
        self.console.audio.effect("start")

    @property
    def _is_stood_in(self) -> bool:
        seat = self.remote.seat
        return seat != NO_SEAT and self.remote.match.players[seat].stood_in

    @property
    def waits_for_others(self) -> bool:
        return super().waits_for_others or self._is_stood_in

    @property
    def is_ready(self) -> bool:
        return super().is_ready and not self.remote.unanswered

    def open_menu(self) -> None:
        leave = self.play.leave_button(_("The computer will finish your game."))
        self.play.open_menu(guide.button(self.console), [leave], _("The clock is still running."))

    def on(self, press: Press) -> bool:
        if press.action is Action.POINT or self.asks_for_sheet(press):
            return super().on(press)
        if self.remote.is_watching:
            return self.play.on_while_watching(self, press)
        if press.leaves:
            return super().on(press)
        if self._is_stood_in:
            self.console.audio.effect("confirm")
            return self.remote.request(Ready())
        if self.remote.unanswered:  # If it is a roll that is on its way, this skips its tumble.
            self.hurried = self.cursor.box is None
            return True
        return self.on_while_waiting(press) if self.waits_for_others else super().on(press)

    def on_while_waiting(self, press: Press) -> bool:
        self._catch_up(behind=0)
        self.timeline.skip()
        is_due = self.is_ready and not self.position.game.dice
        return not (is_due and names_roll(press)) or super().on(press)

    def _catch_up(self, behind: int) -> None:
        while len(self.remote.updates) > behind:
            self.timeline.skip()
            self.show_next_update()

    def send(self, intent: Intent) -> None:
        try:
            self.remote.send(self.remote.seat, intent)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
            return
        if isinstance(intent, ToggleLock):  # It cannot be refused, so it is shown at once.
            self._locks_on_the_way.append(intent.place)
            locked = self.position.locked ^ {intent.place}
            self.cursor.position = replace(self.position, locked=locked)
            self.console.audio.effect("lock" if intent.place in locked else "unlock")
        else:
            self.remote.unanswered = not isinstance(intent, AskHint)
            self.console.audio.effect("confirm")

    def update_background(self) -> None:
        if not self.play.close_if_gone(self):
            return
        if self.remote.match.ending:
            self.play.close_with_no_winner(self)
            return
        self._drop_own_locks()
        self._catch_up(MOST_UPDATES_BEHIND)
        if self.console.scene is not self:  # The game goes on behind a menu.
            self.timeline.update()
            self.occasion.cancel()
            if not self.timeline.busy:
                self.show_next_update()

    def _drop_own_locks(self) -> None:
        """Drop the server's echoes of our own locks, which have been shown already."""
        updates, expected = self.remote.updates, self._locks_on_the_way
        while expected and updates:
            match updates[0].events:
                case [Locked(place)] if place == expected[0]:
                    updates.popleft()
                    expected.popleft()
                case _:
                    break
        if self.remote.lost_intents != self._setbacks or (expected and updates):
            self._setbacks = self.remote.lost_intents
            expected.clear()
            if not updates:
                updates.append(Update(self.remote.latest))

    def _show_score(self, scored: Scored, before: Game) -> None:
        super()._show_score(scored, before)
        if scored.seat == self.remote.seat:
            box = look.label(scored.box)
            line = _("It scored {points} in {box} for you.", points=scored.points, box=box)
            self._stand_ins_score = line if self._is_stood_in else ""

    def show_result(self) -> None:
        seats = [] if self.remote.is_watching else [self.remote.seat]
        page = Standings(self.console, self.remote.record(), self.position.game, seats)
        self.console.replace(OnlineResult(self.play, page, page.review_buttons()))

    def draw(self) -> None:
        super().draw()
        playing = self.remote.match.players[self.position.game.seat]
        if not (self.remote.result or playing.computer or playing.stood_in):
            left = self.play.seconds_left
            paint.rounded(buttons.CLOCK, INK)
            text.center(
                text.clock(min(left, 599)), buttons.CLOCK, SALMON if left <= HURRY_SECONDS else MIST
            )
        self.play.draw_connection()

    def instruction(self) -> Instruction:
        if self.remote.is_watching:
            return self.play.watching_instruction(self.waiting_instruction()[0])
        if self._is_stood_in and self.play.client.connected:
            return Instruction(
                _("The computer is playing for you. Press {confirm} to take over"),
                _("The computer is playing for you. Tap to take over"),
            ).with_line_above(self._stand_ins_score)
        return self.play.instruction() or super().instruction()

    def waiting_instruction(self) -> Instruction:
        seat = self.position.game.seat
        name, playing = self.players[seat].name, self.remote.match.players[seat]
        if playing.stood_in and playing.presence is Presence.GONE:
            return Instruction.always(_("{name} has left. The computer plays on", name=name))
        if playing.stood_in:
            return Instruction.always(_("The computer is playing for {name}", name=name))
        if playing.presence is not Presence.HERE:
            return Instruction.always(_("{name} has lost connection.", name=name))
        return Instruction.always(_("{name} is playing", name=name))
