"""The ending of the Conquest or the ladder: each rival speaks, and the player is crowned."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import (
    AMBER,
    COPPER,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PLAYERS,
    SLATE,
    UMBER,
    WHITE,
    Ramp,
)
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.drawing.particles import Particles
from games.console.input.presses import Action, Instruction, Press
from games.console.timeline import Moment
from games.console.widgets.menu import Button
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _

SEATS = [Rect(x, y, portrait.SIZE, portrait.SIZE) for x in (5, 57, 215, 267) for y in (28, 80)]
SPOTLIGHT = centered(26, 102, 104)
WORDS = centered(131, 314, 21)
LAST_WORD_FRAMES, WALK_FRAMES = 40, 4
RAYS = 12


class Farewell(NamedTuple):
    name: str
    ramp: Ramp
    words: str


class Ending(ResultScreen):
    def __init__(
        self,
        console: Console,
        backdrop: Callable[[], None],
        heading: str,
        farewells: Sequence[Farewell],
        closing: str,
        buttons: Sequence[Button],
    ) -> None:
        """There is room for eight farewells."""
        super().__init__(console, Verdict.WON)
        self.lay_out(buttons)
        self.backdrop, self.heading, self.closing = backdrop, heading, closing
        self.seated: list[Farewell] = []
        self.sparks = Particles()
        self.tune = "shelf"
        for farewell, seat in zip(farewells, SEATS, strict=False):
            self.timeline.sound("page")
            self.timeline.hold(LAST_WORD_FRAMES, partial(_draw_speaking, farewell))
            self.timeline.flourish(WALK_FRAMES, partial(_draw_walking, farewell, seat))
            self.timeline.then(partial(self.seated.append, farewell))
        self.timeline.then(self._crown)

    def is_final(self, press: Press) -> bool:
        return press.action is not Action.POINT  # Even a skip, since it is not shown again.

    def _crown(self) -> None:
        self.tune = None
        self.console.audio.jingle("victory")
        self.sparks.burst(SPOTLIGHT.center, GOLD, 60, speed=12)

    def update(self) -> None:
        super().update()
        self.sparks.update()

    def draw_background(self) -> None:
        self.backdrop()
        paint.dim()

    def draw_result(self) -> None:
        text.heading(self.heading, TITLE.moved(0, -1))
        for seat in SEATS:
            paint.panel(seat.inset(-2), SLATE, INK)
        for (name, ramp, _words), seat in zip(self.seated, SEATS, strict=False):
            portrait.draw(name, seat, ramp, "beaten")
        paint.panel(SPOTLIGHT, GOLD.mid, NIGHT if self.animating else UMBER)
        paint.panel(WORDS)
        if not self.animating:
            self._draw_champion()
            text.center(self.closing, WORDS.inset(4, 0), WHITE)
        self.sparks.draw()

    def _draw_champion(self) -> None:
        x, y = SPOTLIGHT.center
        with paint.clipped(SPOTLIGHT.inset(2)):
            for ray in range(RAYS):
                start = math.tau * ray / RAYS + self.decor_frame / 40
                edges = (start, start + math.pi / RAYS)
                left, right = ((x + 80 * math.cos(a), y + 80 * math.sin(a)) for a in edges)
                paint.triangle((x, y), left, right, COPPER)
            paint.disc((x, y + 4), 34, AMBER)
        hop = self.decor_frame // 5 % 2
        sprites.draw_centered("big-scissors", (x, y + 16), PLAYERS[0])
        sprites.draw_centered("big-crown", (x, y - 26 - hop), GOLD)

    def instruction(self) -> Instruction:
        if self.animating:
            return Instruction(_("Press {confirm} to skip"), _("Tap to skip"))
        return super().instruction()


def _draw_speaking(farewell: Farewell, _moment: Moment) -> None:
    face, name = SPOTLIGHT.inset(0, 16).rows(56, REST)
    portrait.draw(farewell.name, face, farewell.ramp, "calm")
    text.center(farewell.name, name, farewell.ramp.light)
    text.center(f'"{farewell.words}"', WORDS.inset(4, 0), PALE)


def _draw_walking(farewell: Farewell, seat: Rect, moment: Moment) -> None:
    start = SPOTLIGHT.middle(seat.w, seat.h)
    place = seat._replace(x=moment.tween(start.x, seat.x), y=moment.tween(start.y, seat.y))
    portrait.draw(farewell.name, place, farewell.ramp, "beaten")
