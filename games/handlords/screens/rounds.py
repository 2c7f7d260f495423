"""A skirmish on the screen: each round with its countdown, then the champion."""

import math
from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import GOLD, INK, PALE, SLATE, WHITE, YELLOW, Ramp
from games.console.drawing.geometry import FPS, REST, SCREEN, Rect, centered
from games.console.input.presses import Device, Instruction, Press
from games.console.scene import Scene
from games.console.timeline import Moment
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.console.widgets.result import Verdict
from games.core.language import _
from games.core.real_time import Ticking
from games.handlords.contract import RoundEnded, Skirmish
from games.handlords.screens import guide, status, words
from games.handlords.screens.buttons import Buttons, tap_zones
from games.handlords.screens.field import Field
from games.handlords.screens.fight import LAST_SECONDS, Fight, draw_count
from games.handlords.screens.result import ArenaResult
from games.handlords.skirmish import ROUND_TICKS

FLASH_FRAMES = 4
COUNT_PLATE = centered(75, 72, 42)
WINNER_PLATE = centered(70, 150, 52)
STANDINGS_PLATE = centered(24, 264, 122)
LABEL_WIDTH = 74


def _draw_pips(skirmish: Skirmish, seat: int, row: Rect) -> None:
    for at, pip in enumerate(row.middle(row.w, 5).cells(skirmish.wins_needed, 8)):
        paint.rounded(pip, YELLOW if at < skirmish.wins[seat] else SLATE)


class SkirmishFight(Fight):
    def __init__(
        self,
        console: Console,
        session: Ticking[Skirmish, object],
        buttons: Buttons,
        rematch: Callable[[], None],
        field: Field | None = None,
    ) -> None:
        self.skirmish = session.state
        super().__init__(console, session, field or Field(self.skirmish.round))
        self.buttons, self.rematch, self.people = buttons, rematch, self.field.here
        self.starts = [self.field.middle(seat) for seat in range(len(self.round.seats))]
        self.zones: dict[int, Rect] = {}
        if len(self.people) > 1:
            zones = tap_zones([self.starts[seat] for seat in self.people])
            self.zones = dict(zip(self.people, zones, strict=True))
        self._tried_at: dict[int, int] = {}  # By seat, when its button was last pressed.
        self.count_down()

    @property
    def live(self) -> bool:
        return self.session.result is None  # The next round follows by itself.

    @property
    def seconds_left(self) -> int | None:
        played = self.round.ticks_played
        return math.ceil(max(ROUND_TICKS - played, 0) / FPS) if played else None

    def count_down(self) -> None:
        if self.round.ticks_played:
            super().count_down()
            return
        for number in (3, 2, 1):
            self.timeline.hold(FPS, partial(self._draw_count, number))
            self.timeline.sound("lock" if number > 1 else "start")

    def open_menu(self) -> None:
        leave = dialogs.give_up(self.console, _("This skirmish will be lost."))
        dialogs.pause(self.console, [guide.button(self.console), leave])

    def take(self, press: Press) -> None:
        if (seat := self._seat_of(press)) is not None:
            self._tried_at[seat] = self.age
            self.press_for(seat, press)

    def _seat_of(self, press: Press) -> int | None:
        if press.at and self.zones:
            at = SCREEN.nearest(press.at)  # On a phone, a thumb may well land beside the screen.
            return next((seat for seat, zone in self.zones.items() if zone.holds(at)), None)
        person = self.buttons.owner_of(press)
        return None if person is None else self.people[person]

    def tick(self) -> None:
        for _tick in range(self.skirmish.speed):
            if not self.ended:
                super().tick()
        left = ROUND_TICKS - self.round.ticks_played
        if 0 < left <= LAST_SECONDS * FPS and left % FPS == 0:
            self.console.audio.effect("lock")

    def announce(self, ended: RoundEnded) -> None:
        if not self.session.result:
            self.console.audio.jingle("cleared")
        self.timeline.hold(2 * FPS, partial(self._draw_winner, ended))
        self.timeline.then(self.move_on)

    def move_on(self) -> None:
        if result := self.session.result:
            (champion,) = result.winners
            following: Scene = Standings(
                self.console, self.skirmish, champion, self.field, self.rematch
            )
        else:
            following = SkirmishFight(self.console, self.session, self.buttons, self.rematch)
        self.console.replace(following)

    def draw_badges(self) -> None:
        if self.round.ticks_played:  # Until then, the players' labels are there.
            super().draw_badges()

    def _draw_winner(self, ended: RoundEnded, moment: Moment) -> None:
        winner = ended.winner or 0
        paint.panel(WINNER_PLATE, GOLD.dark)
        name, how, pips = WINNER_PLATE.inset(3).rows(22, 13, REST)
        text.heading(self.field.names[winner], name, self.field.ramps[winner])
        text.center(_("Most ground held") if ended.by_ground else _("Round won"), how, PALE)
        _draw_pips(self.skirmish, winner, pips)

    def _draw_count(self, number: int, moment: Moment) -> None:
        self.draw_countdown(number)

    def draw_countdown(self, number: int) -> None:
        self.draw_labels()
        draw_count(COUNT_PLATE, _("Round {number}", number=self.skirmish.number), number)

    def draw_labels(self) -> None:
        pointing = self.console.device is Device.POINTER
        if pointing:
            for seat, zone in self.zones.items():
                _draw_zone(zone, self.field.ramps[seat])
        for seat in range(len(self.starts)):
            self._draw_label(seat, pointing=pointing)

    def _draw_label(self, seat: int, *, pointing: bool) -> None:
        ramp, (x, y), how = self.field.ramps[seat], self.starts[seat], ""
        if seat in self.people:
            how = self.buttons.label(self.people.index(seat), self.console.device)
        if pointing and seat in self.zones:
            how = _("{button}, or tap\nin this frame", button=how)
        height = 22 + (text.height(how, LABEL_WIDTH - 6) + 3 if how else 0)
        # Beside the start, so that it does not hide the hands that it names.
        x, y = min(max(x, 42), 278), min(max(y + (14 if y < 96 else -52), 12), 182 - height)
        plate = Rect(x - LABEL_WIDTH // 2, y, LABEL_WIDTH, height)
        tried = self.age - self._tried_at.get(seat, -FLASH_FRAMES) < FLASH_FRAMES
        paint.panel(plate, ramp.light, ramp.dark if tried else INK)
        name, pips, lines = plate.inset(3).rows(9, 7, REST)
        text.center(self.field.names[seat], name, ramp.light)
        _draw_pips(self.skirmish, seat, pips)
        if how:
            text.paragraph(how, lines, WHITE, centered=True)

    def instruction(self) -> Instruction:
        if not self.round.ticks_played:
            name = words.arena_name(self.skirmish.arena).upper()
            return Instruction.always(text.shortened(name, status.INSTRUCTION.w))
        if self.round.ticks_played >= ROUND_TICKS - LAST_SECONDS * FPS:
            return Instruction.always(_("Most ground wins"))
        playing = [at for at, seat in enumerate(self.people) if seat in self.round.alive]
        # Whoever holds the mouse, the others still need to know their keys.
        keys = " ".join(self.buttons.label(person, self.console.device) for person in playing)
        line = _("{keys}: turn", keys=keys)
        fits = text.width(line.upper()) <= status.BESIDE_CLOCK.w
        if self.ended or not playing:
            return Instruction.always("")
        usual = Instruction.always(line if fits else "")
        return self.holding.instruction(usual) if self.holding else usual


def _draw_zone(zone: Rect, ramp: Ramp) -> None:
    top, bottom = max(zone.y, status.TOP.bottom), min(zone.bottom, status.BOTTOM.y)
    for margin, color in enumerate((INK, ramp.light, ramp.mid)):
        paint.outline(Rect(zone.x, top, zone.w, bottom - top).inset(margin), color)


class Standings(ArenaResult):
    def __init__(
        self,
        console: Console,
        skirmish: Skirmish,
        champion: int,
        field: Field,
        rematch: Callable[[], None],
    ) -> None:
        self.skirmish, self.champion = skirmish, champion
        lost = field.here and champion not in field.here
        super().__init__(console, field, Verdict.LOST if lost else Verdict.WON)
        self.lay_out([Button("rematch", _("Rematch"), rematch), self.menu_button()])

    def draw_result(self) -> None:
        names, ramps, champion = self.field.names, self.field.ramps, self.champion
        paint.panel(STANDINGS_PLATE, GOLD.mid)
        title, row = STANDINGS_PLATE.inset(3).rows(30, REST)
        verdict = (
            _("You won!") if champion == self.field.you else _("{name} won!", name=names[champion])
        )
        text.heading(verdict, title, ramps[champion])
        for seat, place in enumerate(row.cells(len(names), 62)):
            face, name, pips = place.rows(56, 13, 11)
            won = seat == champion
            if won:
                face = face.moved(0, -(self.decor_frame // 3 % 2))
            if opponent := self.skirmish.seats[seat]:
                portrait.draw(opponent.name, face, ramps[seat], "smug" if won else "beaten")
            else:
                sprites.draw_centered("big-paper" if won else "big-rock", face.center, ramps[seat])
            text.center(names[seat], name, ramps[seat].light)
            _draw_pips(self.skirmish, seat, pips)
