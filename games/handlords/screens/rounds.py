"""A skirmish on the screen: each round with its countdown, then the champion."""

import math

from games.console import dialogs, paint, portrait, sprites, text
from games.console.colors import GOLD, INK, PALE, PLAYERS, SLATE, WHITE, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, FPS, SCREEN, Rect, centered
from games.console.input import Action, Device, Instruction, Press
from games.console.particles import Confetti
from games.handlords.screens import guide, status
from games.handlords.screens.buttons import Buttons, tap_zones
from games.handlords.screens.field import Field
from games.handlords.screens.fight import Fight, Interlude
from games.handlords.skirmish import ROUND_TICKS, Series, round_winner

COUNTDOWN_FRAMES = 3 * FPS
HURRIED_TICKS = 4  # In each frame, once every person is out.
LAST_SECONDS = 10
KEYS_WIDTH = 76  # The room for people's keys in the status row.
FLASH_FRAMES = 4


def button_name(buttons: Buttons, person: int, device: Device) -> str:
    if buttons.people == 1:
        return Instruction("{space}", "Tap").worded_for(device)
    return buttons.names[person]


def _draw_pips(series: Series, seat: int, x: int, y: int) -> None:
    first = Rect(x - 5 * series.wins_needed + 1, y, 8, 5)
    for at, pip in enumerate(first.side_by_side(series.wins_needed)):
        paint.rounded(pip, YELLOW if at < series.wins[seat] else SLATE)


class Round(Fight):
    aftermath_frames = 2 * FPS

    def __init__(self, console: Console, series: Series, buttons: Buttons) -> None:
        super().__init__(console, Field(series.next_round(), PLAYERS))
        self.buttons = buttons
        self.series, self.countdown = series, COUNTDOWN_FRAMES
        self.starts = [self.field.middle(seat) for seat in range(len(series.seats))]
        self.zones: dict[int, Rect] = {}
        if len(people := series.people) > 1:
            zones = tap_zones([self.starts[seat] for seat in people])
            self.zones = dict(zip(people, zones, strict=True))
        self._tried_at: dict[int, int] = {}  # By seat, when its button was last tried.

    @property
    def live(self) -> bool:
        return self.series.champion is None  # The next round follows by itself.

    def open_menu(self) -> None:
        if self.countdown:
            self.countdown = COUNTDOWN_FRAMES
        leave = dialogs.give_up(self.console, "This skirmish will be lost.")
        dialogs.pause(self.console, [guide.button(self.console), leave])

    def take(self, press: Press) -> None:
        seat = self._seat_of(press)
        if seat is not None and self.countdown:
            self._tried_at[seat] = self.age
        elif seat is not None:
            self.presses.append(seat)

    def _seat_of(self, press: Press) -> int | None:
        if press.at and self.zones:
            at = SCREEN.nearest(press.at)  # On a phone, a thumb may well land beside the screen.
            return next((seat for seat, zone in self.zones.items() if zone.holds(at)), None)
        person = self.buttons.owner_of(press)
        return None if person is None else self.series.people[person]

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
        if series.champion is None:
            console.replace(Round(console, series, self.buttons))
        else:
            console.replace(Standings(console, series, self.field, self.buttons))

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
        pointing = self.console.device is Device.POINTER
        for seat, zone in self.zones.items() if pointing else ():
            area = zone._replace(y=max(zone.y, status.TOP.bottom))
            area = area._replace(h=min(zone.bottom, status.BOTTOM.y) - area.y)
            for margin, color in (
                (0, INK),
                (1, self.field.ramps[seat].light),
                (2, self.field.ramps[seat].mid),
            ):
                paint.outline(area.inset(margin), color)
        for seat in range(len(self.starts)):
            self._draw_label(seat, pointing=pointing)
        paint.panel(centered(75, 72, 42), GOLD.dark)
        text.center(f"Round {self.series.round}", CENTER, 81, PALE)
        text.heading(str(math.ceil(self.countdown / FPS)), CENTER, 94)

    def _draw_label(self, seat: int, *, pointing: bool) -> None:
        people, ramp, (x, y) = self.series.people, self.field.ramps[seat], self.starts[seat]
        lines = []
        if seat in people:
            lines.append(button_name(self.buttons, people.index(seat), self.console.device))
        if pointing and seat in self.zones:
            lines[0] += ", or tap"
            lines.append("in this frame")
        # Beside the start, so that it does not hide the hands that it names.
        x, y = min(max(x, 42), 278), min(max(y + (30 if y < 96 else -36), 28), 154)
        plate = Rect(x - 35, y - 16, 70, 22 + text.LINE * len(lines))
        tried = self.age - self._tried_at.get(seat, -FLASH_FRAMES) < FLASH_FRAMES
        paint.panel(plate, ramp.light, ramp.dark if tried else INK)
        text.center(self.field.names[seat], x, plate.y + 4, ramp.light)
        _draw_pips(self.series, seat, x, plate.y + 13)
        text.paragraph("\n".join(lines), plate.moved(0, 21), WHITE, centered=True)

    def instruction(self) -> Instruction:
        if self.countdown:
            return Instruction.always(text.shortened(self.series.arena.name.upper(), 130))
        left = max(ROUND_TICKS - self.match.ticks_played, 0)
        clock = text.clock(math.ceil(left / FPS))
        if left <= LAST_SECONDS * FPS:
            return Instruction.always(f"Most ground wins  {clock}")
        playing = [at for at, seat in enumerate(self.series.people) if seat in self.match.alive]
        if not playing or self.aftermath:
            return Instruction.always(clock)
        if self.buttons.people == 1:
            return Instruction(f"{{space}}: turn   {clock}", f"Tap: turn   {clock}")
        # Whoever holds the mouse, the others still need to know their keys.
        keys = " ".join(self.buttons.names[person] for person in playing)
        return Instruction.always(
            f"{keys}: turn   {clock}" if text.width(keys.upper()) <= KEYS_WIDTH else clock
        )


class Standings(Interlude):
    def __init__(self, console: Console, series: Series, field: Field, buttons: Buttons) -> None:
        super().__init__(console, field)
        self.buttons = buttons
        self.series, self.confetti = series, Confetti()

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.action is not Action.POINT:
            self.console.audio.effect("confirm")
            self.console.replace(Round(self.console, self.series.again(), self.buttons))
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
