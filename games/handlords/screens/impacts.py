"""Effects for an army's collapse or elimination: rubble, a shock wave and a shake."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from games.console.console import Console
from games.console.drawing import motion, paint
from games.console.drawing.colors import Ramp
from games.console.drawing.geometry import TILE, Point
from games.console.drawing.particles import Particles
from games.handlords.screens.field import Field

# An army that was at least this large has collapsed when it is down to a quarter.
LARGE_ARMY = 80
RUBBLE = 14
SMALL_SHAKE, LARGE_SHAKE = (2, -1), (4, -3, 3, -2, 1)
WAVE_FRAMES, WAVE_SPEED = 7, 16


class Impacts:
    def __init__(self, console: Console, field: Field) -> None:
        self.console, self.field = console, field
        self.sparks = Particles()
        self._peaks = field.round.territory()
        self._shake: deque[int] = deque()
        self._waves: list[tuple[Point, Ramp, int]] = []  # With the frame at which each began.

    def update(self) -> None:
        self.sparks.update()
        if self._shake:
            self._shake.popleft()
        self._waves = [each for each in self._waves if self.console.frame - each[2] < WAVE_FRAMES]

    def watch_for_collapses(self) -> None:
        for seat, held in enumerate(self.field.round.territory()):
            self._peaks[seat] = peak = max(self._peaks[seat], held)
            if peak >= LARGE_ARMY and 0 < held < peak // 4:
                self._peaks[seat] = held
                self._collapse(seat)

    def _collapse(self, seat: int) -> None:
        self.console.audio.effect("collapse")
        self.shake(SMALL_SHAKE)
        hands = np.argwhere(self.field.cells == seat)
        for row, column in hands[:: max(len(hands) // RUBBLE, 1)].tolist():
            self.sparks.burst((column * TILE, row * TILE), self.field.ramps[seat], 3, speed=3)

    def eliminate(self, seat: int) -> None:
        at, ramp = self.field.whereabouts(seat), self.field.ramps[seat]
        self.console.audio.effect("eliminated")
        self.sparks.burst(at, ramp, 60, speed=11)
        self.shake(LARGE_SHAKE)
        if not motion.reduced:
            self._waves.append((at, ramp, self.console.frame))

    def shake(self, offsets: Sequence[int]) -> None:
        if not motion.reduced:
            self._shake = deque(offsets)

    def draw(self) -> None:
        for at, ramp, began in self._waves:
            radius = WAVE_SPEED * (self.console.frame - began + 1)
            for inward, color in enumerate((ramp.glint, ramp.light, ramp.light, ramp.mid)):
                paint.ring(at, radius - inward, color)
        self.sparks.draw()
        if self._shake:
            paint.screen()[:] = np.roll(paint.screen(), self._shake[0], axis=0)
