"""The title screen."""

from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from games import __version__
from games.catalog import Game
from games.console import motion, paint, scenery, sprites, text
from games.console.colors import GOLD, PLAYERS, STEEL, WHITE
from games.console.console import Console
from games.console.geometry import CENTER, WIDTH, centered
from games.console.input import Action, Instruction, Press
from games.console.particles import Particles
from games.console.scene import Scene
from games.shelf.attract import Attract
from games.shelf.picker import Shelf

# Two hands pump three times, throw, and hold what they threw.
PUMP = (0, -7, -10, -6, 2)
PUMP_FRAMES = 3 * len(PUMP)
THROW_FRAMES = 45
DEMO_AFTER_FRAMES = 4 * THROW_FRAMES
THROWS = (("paper", "rock"), ("paper", "scissors"), ("rock", "scissors"), ("scissors", "rock"))


class Title(Scene):
    tune = "shelf"
    corner = None

    def __init__(self, console: Console, shelf: Shelf, demo: Callable[[Game], Scene]) -> None:
        super().__init__(console)
        self.shelf, self.demo = shelf, demo
        self._to_show = cycle(shelf.games)
        self.sparks = Particles()

    def on(self, press: Press) -> bool:
        if press.action is not Action.POINT:
            self.console.audio.effect("start")
            self.console.push(self.shelf)
        return True

    def open_file(self, path: Path) -> bool:
        self.console.push(self.shelf)
        return self.shelf.open_file(path)

    def resume(self) -> None:
        self.age = 0

    def update(self) -> None:
        super().update()
        if self.sway >= DEMO_AFTER_FRAMES:
            game = next(self._to_show)
            self.console.push(Attract(self.console, game, self.demo(game)))
        self.sparks.update()
        if self.age % THROW_FRAMES == PUMP_FRAMES:
            self.sparks.burst((CENTER, 118), GOLD)

    def draw(self) -> None:
        scenery.sunset(self.console.frame)
        throw, moment = divmod(PUMP_FRAMES if motion.reduced else self.age, THROW_FRAMES)
        pumping = moment < PUMP_FRAMES
        left, right = ("rock", "rock") if pumping else THROWS[throw % len(THROWS)]
        y = 94 + (PUMP[moment % len(PUMP)] if pumping else 0)
        for hand, ramp, mirrored in ((left, PLAYERS[0], False), (right, PLAYERS[1], True)):
            for name, x in (("sleeve", -2), ("sleeve", 30), (f"reach-{hand}", 62)):
                mirror_x = WIDTH - x - sprites.locate(name).w
                sprites.draw(name, mirror_x if mirrored else x, y, ramp, mirrored=mirrored)
        self.sparks.draw()
        sprites.draw_centered("logo", (CENTER, 44))
        plate = centered(152, 88, 15)
        paint.panel(plate)
        text.within("PRESS START", plate, GOLD.light if self.sway // 10 % 2 else WHITE)
        text.right(f"v{__version__}", WIDTH - 3, 163, STEEL)

    def instruction(self) -> Instruction:
        return Instruction("Press {confirm} to start", "Tap anywhere to start")
