"""Turns presses, and buttons that stay down after them, into turns and surges."""

from collections.abc import Sequence
from typing import NamedTuple

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, YELLOW
from games.console.drawing.geometry import FPS, REST, Rect
from games.console.input.holds import Hold
from games.console.input.presses import Action, Device, Instruction, Press, Source
from games.core.contract import Gesture, Input, Signal
from games.core.language import _
from games.handlords.surge import HELD_AFTER, SurgeRound

SURGE_BUTTON = Rect(8, 9, 62, 20)


class _Down(NamedTuple):
    source: Source
    since: int  # The frame.


class Holding:
    """With the surge button on, the first person here uses that, and never has to hold."""

    def __init__(self, console: Console, fought: SurgeRound, seats: Sequence[int]) -> None:
        self.console, self.round, self.seats = console, fought, seats
        self.button_seat = seats[0] if seats and console.has_surge_button else None
        self._down: dict[int, _Down] = {}  # By seat.
        self._charging: set[int] = set()
        self._dropped: set[int] = set()
        self.drop()  # A game that is opened again may have been left in the middle of a charge.

    def is_surge_button(self, press: Press) -> bool:
        is_aimed = press.action is Action.UP or (press.proceeds and SURGE_BUTTON.holds(press.at))
        return self.button_seat is not None and is_aimed

    def press_surge_button(self, press: Press) -> list[Input]:
        """It is a press that stays down until the next, so it is worth just what holding is."""
        seat = self.button_seat
        if seat is None or press.held:
            return []
        if seat in self._down:
            return self._end(seat, Gesture.LET_GO)
        inputs = self.press(seat, press)
        self._down[seat] = _Down(press.source, self.console.frame)
        return inputs

    def press(self, seat: int, press: Press) -> list[Input]:
        down = self._down.get(seat)
        is_another_button = down and down.source != press.source and self._hold(down) is Hold.DOWN
        if seat in self._charging and is_another_button and seat != self.button_seat:
            return []
        if seat not in self._charging and self.round.surges[seat].is_held:
            self._dropped.add(seat)  # Online, its letting go may have been lost on the way.
        inputs = [*self._take_drops(), *self._end(seat, Gesture.LET_GO), seat]
        if seat != self.button_seat:
            self._down[seat] = _Down(press.source, self.console.frame)
        return inputs

    def update(self) -> list[Input]:
        """Called before each tick."""
        inputs = self._take_drops()
        for seat, down in list(self._down.items()):
            hold = Hold.DOWN if seat == self.button_seat else self._hold(down)
            is_due = hold is Hold.DOWN and self.console.frame - down.since >= HELD_AFTER
            if hold in (Hold.UP, Hold.LOST):
                inputs += self._end(seat, Gesture.LET_GO if hold is Hold.UP else Gesture.DROP)
            elif is_due and seat not in self._charging:
                self._charging.add(seat)
                inputs.append(Signal(seat, Gesture.HOLD))
        return inputs

    def drop(self) -> None:
        """Forget every button. Each charge then comes to nothing, at the next tick."""
        self._dropped |= {seat for seat in self.seats if self.round.surges[seat].is_held}
        self._dropped |= self._charging
        self._down, self._charging = {}, set()

    def _hold(self, down: _Down) -> Hold:
        return self.console.holds_down.of(down.source)

    def _end(self, seat: int, gesture: Gesture) -> list[Input]:
        self._down.pop(seat, None)
        if seat not in self._charging:
            return []
        self._charging.remove(seat)
        return [Signal(seat, gesture)]

    def _take_drops(self) -> list[Input]:
        seats, self._dropped = sorted(self._dropped), set()
        return [Signal(seat, Gesture.DROP) for seat in seats]

    def draw(self) -> None:
        if self.button_seat is not None and self.console.device is Device.POINTER:
            paint.panel(SURGE_BUTTON, GOLD.mid)
            icon, label = SURGE_BUTTON.inset(3).columns(14, REST)
            sprites.draw_centered("family-storm", icon.center)
            is_charging = self.button_seat in self._down
            text.center(_("Let go") if is_charging else _("Surge"), label, YELLOW)

    def instruction(self, usual: Instruction) -> Instruction:
        """Return what the bottom wall says: the usual line and how to surge, by turns."""
        if self.button_seat in self._down:
            return Instruction(_("↑: let go"), "")
        if not self.round.ticks_played // (4 * FPS) % 2:
            return usual
        if self.button_seat is None:
            return Instruction.always(_("Hold: surge"))
        return Instruction(_("↑: turn, surge"), usual.pointer)
