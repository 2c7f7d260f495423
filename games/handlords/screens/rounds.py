"""A skirmish on the screen: each round with its countdown, then the champion."""

import math

from games.console import dialogs, paint, portrait, sprites, text
from games.console.colors import GOLD, INK, PALE, PLAYERS, SLATE, WHITE, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, FPS, Rect, centered
from games.console.input import PLAYER_KEYS, Action, Device, Instruction, Press
from games.console.particles import Confetti
from games.handlords.screens import guide
from games.handlords.screens.field import Field
from games.handlords.screens.fight import Fight, Interlude
from games.handlords.skirmish import ROUND_TICKS, Series, round_winner

COUNTDOWN_FRAMES = 3 * FPS
HURRIED_TICKS = 4  # In each frame, once every person is out.
LAST_SECONDS = 10


def button_name(person: int, people: int, device: Device) -> str:
    if people == 1:
        return Instruction("{space}", "Tap").worded_for(device)
    # Whoever holds the mouse, the others still need to know their keys.
    other = "tap" if device is Device.POINTER else f"pad {person + 1}"
    return f"{PLAYER_KEYS[person]} or {other}"


def _draw_pips(series: Series, seat: int, x: int, y: int) -> None:
    first = Rect(x - 5 * series.wins_needed + 1, y, 8, 5)
    for at, pip in enumerate(first.side_by_side(series.wins_needed)):
        paint.rounded(pip, YELLOW if at < series.wins[seat] else SLATE)


class Round(Fight):
    aftermath_frames = 2 * FPS

    def __init__(self, console: Console, series: Series) -> None:
        super().__init__(console, Field(series.next_round(), PLAYERS))
        self.series, self.countdown = series, COUNTDOWN_FRAMES
        self.starts = [self.field.middle(seat) for seat in range(len(series.seats))]

    def on(self, press: Press) -> bool:
        if press.leaves and not self.aftermath:
            leave = dialogs.give_up(self.console, "This skirmish will be lost.")
            dialogs.pause(self.console, [guide.button(self.console), leave])
        elif not self.countdown and (seat := self._seat_of(press)) is not None:
            self.presses.append(seat)
        return True

    def _seat_of(self, press: Press) -> int | None:
        people = self.series.people
        if press.action is Action.TAP and (at := press.at):
            return min(people, key=lambda seat: math.dist(self.starts[seat], at), default=None)
        if press.player is None or (len(people) == 1 and press.proceeds):
            return people[0] if people and press.proceeds else None
        return dict(enumerate(people)).get(press.player)

    def tick(self) -> None:
        if self.countdown:
            if self.countdown % FPS == 0:
                self.console.audio.effect("lock")
            self.countdown -= 1
            if not self.countdown:
                self.console.audio.effect("start")
            return
        people = self.series.people
        all_out = people and not any(seat in self.match.alive for seat in people)
        for _ in range(HURRIED_TICKS if all_out else 1):
            if not self.aftermath:
                super().tick()
        left = ROUND_TICKS - self.match.ticks_played
        if 0 < left <= LAST_SECONDS * FPS and left % FPS == 0:
            self.console.audio.effect("lock")

    def is_decided(self) -> bool:
        return round_winner(self.match) is not None

    def conclude(self) -> None:
        self.series.wins[round_winner(self.match) or 0] += 1
        champion = self.series.champion
        lost = champion is not None and self.series.people and champion not in self.series.people
        self.console.audio.jingle(
            "cleared" if champion is None else "defeat" if lost else "victory"
        )

    def move_on(self) -> None:
        console, series = self.console, self.series
        over = series.champion is not None
        console.replace(Standings(console, series, self.field) if over else Round(console, series))

    def draw(self) -> None:
        super().draw()
        if self.countdown:
            self._draw_countdown()
        elif (winner := round_winner(self.match)) is not None:
            paint.panel(centered(70, 150, 52), GOLD.dark)
            text.heading(self.field.names[winner], CENTER, 77, self.field.ramps[winner])
            how = "won the round" if self.match.winner is not None else "held the most ground"
            text.center(how, CENTER, 98, PALE)
            _draw_pips(self.series, winner, CENTER, 110)

    def _draw_countdown(self) -> None:
        people = self.series.people
        for seat, (x, y) in enumerate(self.starts):
            # Beside the start, so that it does not hide the hands that it names.
            x, y = min(max(x, 42), 278), min(max(y + (30 if y < 96 else -30), 28), 164)
            plate = Rect(x - 32, y - 16, 64, 32 if seat in people else 22)
            paint.panel(plate, self.field.ramps[seat].light, INK)
            text.center(self.field.names[seat], x, plate.y + 4, self.field.ramps[seat].light)
            _draw_pips(self.series, seat, x, plate.y + 13)
            if seat in people:
                key = button_name(people.index(seat), len(people), self.console.device)
                text.center(key, x, plate.y + 21, WHITE)
        paint.panel(centered(75, 72, 42), GOLD.dark)
        text.center(f"Round {self.series.round}", CENTER, 81, PALE)
        text.heading(str(math.ceil(self.countdown / FPS)), CENTER, 94)

    def instruction(self) -> Instruction:
        if self.countdown:
            return Instruction.always(text.shortened(self.series.arena.name.upper(), 130))
        left = max(ROUND_TICKS - self.match.ticks_played, 0)
        clock = text.clock(math.ceil(left / FPS))
        if left <= LAST_SECONDS * FPS:
            return Instruction.always(f"Most ground wins  {clock}")
        people = len(self.series.people)
        keys = "{space}" if people == 1 else " ".join(PLAYER_KEYS[:people])
        if not people:
            return Instruction.always(clock)
        return Instruction(
            f"{keys}: turn   {clock}", f"{'Tap' if people == 1 else keys}: turn   {clock}"
        )


class Standings(Interlude):
    def __init__(self, console: Console, series: Series, field: Field) -> None:
        super().__init__(console, field, guarded=True)
        self.series, self.confetti = series, Confetti()

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif self.guard.passes(press):
            self.console.audio.effect("confirm")
            self.console.replace(Round(self.console, self.series.again()))
        return True

    def update(self) -> None:
        super().update()
        self.confetti.update()

    def draw(self) -> None:
        series, champion = self.series, self.series.champion or 0
        self.field.draw()
        paint.dim()
        self.confetti.draw()
        paint.panel(centered(26, 264, 122), GOLD.mid)
        text.heading(f"{self.field.names[champion]} won!", CENTER, 36, self.field.ramps[champion])
        for seat, opponent in enumerate(series.seats):
            x, ramp = CENTER - 30 * len(series.seats) + 60 * seat + 6, self.field.ramps[seat]
            y = 64 - (seat == champion) * (self.sway // 3 % 2)
            if opponent:
                portrait.draw(opponent.name, x, y, ramp, "smug" if seat == champion else "beaten")
            else:
                sprites.draw("big-paper" if seat == champion else "big-rock", x, y, ramp)
            text.center(self.field.names[seat], x + 24, 119, ramp.light)
            _draw_pips(series, seat, x + 24, 132)

    def instruction(self) -> Instruction:
        if not self.listening:
            return Instruction("Hands off for a moment…", "One moment…")
        return Instruction(
            "Press any button for a rematch, or {back} for the line-up", "Tap for a rematch"
        )
