"""Sparks and confetti. They are only for show, so they use no game's randomness."""

import math
import random
from dataclasses import dataclass

from games.console.drawing import motion, paint
from games.console.drawing.colors import PLAYERS, Ramp
from games.console.drawing.geometry import WIDTH, Point, Rect


@dataclass(slots=True)
class _Particle:
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    life: int
    ramp: Ramp


class Particles:
    def __init__(self) -> None:
        self._rng = random.Random(0)
        self._particles: list[_Particle] = []

    def burst(self, at: Point, ramp: Ramp, count: int = 24, speed: float = 7) -> None:
        for _ in range(motion.unless_reduced(count)):
            angle, pace = self._rng.uniform(0, math.tau), speed * self._rng.uniform(0.3, 1)
            dx, dy = math.cos(angle) * pace, math.sin(angle) * pace - 2
            self._particles.append(_Particle(*at, dx, dy, 0.7, self._rng.randint(7, 14), ramp))

    def confetti(self) -> None:
        """One frame's fall of confetti."""
        for _ in range(motion.unless_reduced(2)):
            x = self._rng.uniform(0, WIDTH)
            dx, dy = self._rng.uniform(-1, 1), self._rng.uniform(-1, 1)
            self._particles.append(
                _Particle(x, -2, dx, dy + 3, 0.03, 55, self._rng.choice(PLAYERS))
            )

    def update(self) -> None:
        for particle in self._particles:
            particle.x += particle.dx
            particle.y += particle.dy
            particle.dy += particle.gravity
            particle.life -= 1
        self._particles = [particle for particle in self._particles if particle.life > 0]

    def draw(self) -> None:
        for particle in self._particles:
            size = 1 if particle.life < 3 else 2 + particle.life // 3 % 2
            color = particle.ramp[2 + particle.life // 4 % 3]
            paint.fill(Rect(int(particle.x), int(particle.y), size, min(size, 2)), color)
