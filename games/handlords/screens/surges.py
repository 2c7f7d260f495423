"""Surges, in picture and sound: a ring that fills, waves that run to the front, and the crash."""

import math
from collections.abc import Sequence

import numpy as np

from games.console.console import Console
from games.console.drawing import motion, paint, text, tiles
from games.console.drawing.colors import (
    GOLD,
    INK,
    LOSING,
    MIST,
    SILVER,
    SLATE,
    WHITE,
    WINNING,
    YELLOW,
)
from games.console.drawing.geometry import SCREEN, TILE, Point, Rect
from games.handlords.match import Fizzled, Landed, LetGo
from games.handlords.screens.armies import Mask, grown
from games.handlords.screens.badges import Badges
from games.handlords.screens.impacts import LARGE_SHAKE, SMALL_SHAKE, Impacts
from games.handlords.surge import ARMED, FLIGHT, FULL, SurgeRound, Wave

CELLS_A_TICK = 2  # How fast a wave runs.
SCORE_FRAMES, SCORE_WIDTH = 12, 64
SPARKS_A_TICK = 5
_CRASHES = {1: "surge-wins", 0: "surge-ties", -1: "surge-loses"}


def draw_cells(cells: Mask, tile: int) -> None:
    tiles.draw(np.where(cells, tile, tiles.tile("nothing")))


def draw_ring(at: Point, radius: int, charge: int) -> None:
    """Draw a bead for each tick of charge. They turn from grey to gold once it is armed."""
    color = MIST if charge < ARMED else YELLOW if charge < FULL else WHITE
    size = 3 if radius > 24 else 2
    for bead in range(FULL):
        angle = math.tau * (bead + 1) / FULL
        place = round(at[0] + radius * math.sin(angle)), round(at[1] - radius * math.cos(angle))
        is_lit, is_overfull = bead < charge, bead < charge - FULL
        paint.disc(place, size + is_lit, INK)
        paint.disc(
            place, size - 1 + is_lit, LOSING.light if is_overfull else color if is_lit else SLATE
        )


class Surges:
    def __init__(
        self, console: Console, fought: SurgeRound, badges: Badges, impacts: Impacts
    ) -> None:
        self.console, self.round, self.badges, self.impacts = console, fought, badges, impacts
        self.field = badges.field
        self._cells = self.field.cells.copy()
        self._taken: Mask = np.zeros(self._cells.shape, bool)  # In the last tick, by a surge.
        self._shown_at = 0  # The frame.
        self._charges = [0] * len(fought.seats)
        self._scores: dict[int, tuple[Wave, Point, int]] = {}  # By seat, with its last frame.

    def show(self, events: Sequence[object], *, is_shocked: bool = False) -> None:
        """Called after each tick, once the field has caught up. A shock flashes as a surge does."""
        audio, struck = self.console.audio, np.full(self._cells.shape, is_shocked)
        for seat, surge in enumerate(self.round.surges):
            before, self._charges[seat] = self._charges[seat], surge.charge
            if before < FULL <= surge.charge:
                audio.effect("charged")
            elif before < surge.charge < FULL and surge.charge // 2 > before // 2:
                audio.effect(f"charge-{min(surge.charge // 2 - 1, 5)}")
        for event in events:
            if isinstance(event, Fizzled):
                audio.effect("fizzle")
            elif isinstance(event, LetGo):
                audio.effect("let-go")
            elif isinstance(event, Landed):
                self._crash(event.seat)
        for seat, (wave, at, _until) in self._scores.items():
            if wave is self.round.surges[seat].wave:
                struck |= (self._cells == seat) | (self.field.cells == seat)
                self._scores[seat] = wave, at, self.console.frame + SCORE_FRAMES
        self._taken = (self._cells != self.field.cells) & struck
        self._cells, self._shown_at = self.field.cells.copy(), self.console.frame
        self._throw_sparks()

    def _crash(self, seat: int) -> None:
        wave, listener = self.round.surges[seat].wave, self.field.you
        if wave is None or not wave.force * wave.thirds:
            self.console.audio.effect("fizzle")
            return
        self.console.audio.effect(
            _CRASHES[self.field.standing(seat if listener is None else listener)]
        )
        self.impacts.shake(LARGE_SHAKE if wave.was_full and wave.thirds == 3 else SMALL_SHAKE)
        front = np.argwhere(self._front(seat))
        if len(front):
            row, column = front[len(front) // 2].tolist()
            at = SCREEN.inset(36, 28).nearest((column * TILE, row * TILE))
            self._scores[seat] = wave, at, self.console.frame + SCORE_FRAMES

    def _throw_sparks(self) -> None:
        taken = np.argwhere(self._taken).tolist()
        for row, column in taken[:: len(taken) // SPARKS_A_TICK + 1]:
            self.impacts.sparks.burst((column * TILE + 4, row * TILE + 4), GOLD, 2, speed=6)

    def _front(self, seat: int) -> Mask:
        armies = self.field.armies
        front: Mask = armies.front & (armies.cells == seat)
        return front

    @property
    def _is_running(self) -> bool:
        """Whether this frame had a tick. A charge does not outlast a pause, so it is not shown."""
        return self._shown_at >= self.console.frame - 1

    def draw_on_ground(self) -> None:
        for seat in self.round.alive:
            surge, ramp = self.round.surges[seat], self.field.ramps[seat]
            if surge.charge and self._is_running:
                behind = grown(self._front(seat), int(surge.charge >= FULL))
                glow = tiles.tile("glow", GOLD if surge.charge >= ARMED else SILVER)
                draw_cells(behind & (self.field.cells == seat), glow)
            elif surge.wave:
                draw_cells(self._crests(seat, surge.wave), tiles.tile("flash", ramp))

    def _crests(self, seat: int, wave: Wave) -> Mask:
        """Return the cells that a wave is passing. It has a crest for each third of its force."""
        own, front = self.field.cells == seat, self._front(seat)
        crests = np.zeros(own.shape, bool)
        for crest in range(wave.thirds):
            distance = (FLIGHT - wave.age + crest) * CELLS_A_TICK
            if distance > 0:
                inside = grown(front, distance - 1)
                crests |= grown(inside, 1) & ~inside
        crests &= own
        return crests

    def draw_over_front(self) -> None:
        if self._is_running and not motion.reduced:
            draw_cells(self._taken, tiles.tile("flash", GOLD))
        for seat in self.round.alive:
            if (charge := self.round.surges[seat].charge) and self._is_running:
                draw_ring(self.badges.places[seat], self.badges.radius(seat) + 3, charge)
        drawn: list[Point] = []
        for seat, (wave, at, until) in self._scores.items():
            has_room = all(math.dist(at, other) > SCORE_WIDTH for other in drawn)
            if self.console.frame < until and wave.hands_won and has_room:
                self._draw_score(seat, wave, at)
                drawn.append(at)

    def _draw_score(self, seat: int, wave: Wave, at: Point) -> None:
        """Show the hands that it took, or lost. With one person here, they are theirs."""
        is_anothers = self.field.you not in (None, seat) and len(self.round.alive) == 2
        hands = -wave.hands_won if is_anothers else wave.hands_won
        text.heading(
            f"{hands:+}", Rect(*at, 0, 0).middle(SCORE_WIDTH, 24), WINNING if hands > 0 else LOSING
        )
