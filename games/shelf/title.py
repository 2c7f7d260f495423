"""The title screen."""

from games import __version__
from games.console import paint, scenery, sprites, text
from games.console.colors import GOLD, PLAYERS, STEEL, WHITE
from games.console.console import Console
from games.console.geometry import CENTER, WIDTH, centered
from games.console.input import Action, Instruction, Press
from games.console.particles import Particles
from games.console.scene import Scene

# Two hands pump three times, throw, and hold what they threw.
PUMP = (0, -7, -10, -6, 2)
PUMP_FRAMES = 3 * len(PUMP)
THROW_FRAMES = 45
THROWS = (("paper", "rock"), ("paper", "scissors"), ("rock", "scissors"), ("scissors", "rock"))


class Title(Scene):
    tune = "shelf"
    corner = None

    def __init__(self, console: Console, shelf: Scene) -> None:
        super().__init__(console)
        self.shelf = shelf
        self.sparks = Particles()

    def on(self, press: Press) -> bool:
        if press.action is not Action.POINT:
            self.console.audio.effect("start")
            self.console.push(self.shelf)
        return True

    def update(self) -> None:
        super().update()
        self.sparks.update()
        if self.age % THROW_FRAMES == PUMP_FRAMES:
            self.sparks.burst((CENTER, 118), GOLD)

    def draw(self) -> None:
        scenery.sunset(self.console.frame)
        throw, moment = divmod(self.age, THROW_FRAMES)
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
        text.within("PRESS START", plate, GOLD.light if self.age // 10 % 2 else WHITE)
        text.right(f"v{__version__}", WIDTH - 3, 163, STEEL)

    def instruction(self) -> Instruction:
        return Instruction("Press {confirm} to start", "Tap anywhere to start")
