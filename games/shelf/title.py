"""The title screen."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from games import __version__
from games.console.drawing import motion, paint, scenery, sprites, text
from games.console.drawing.colors import GOLD, PLAYERS, STEEL, WHITE
from games.console.drawing.geometry import CENTER, REST, STAGE, WIDTH, centered
from games.console.drawing.particles import Particles
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.console.timeline import Moment
from games.core.language import _
from games.play.listing import Services
from games.shelf.attract import Attract

if TYPE_CHECKING:
    from games.shelf.picker import Shelf

# Two hands pump three times, throw, and hold what they threw.
PUMP = (0, -7, -10, -6, 2)
PUMP_FRAMES = 3 * len(PUMP)
SHOWN_FRAMES = 30
DEMO_AFTER_FRAMES = 180
HANDS_Y = 94
START = centered(152, 88, 15)
THROWS = (("paper", "rock"), ("paper", "scissors"), ("rock", "scissors"), ("scissors", "rock"))


class Title(Screen):
    tune = "shelf"
    corner = None

    def __init__(self, shelf: Callable[[], "Shelf"], demo_services: Services) -> None:
        super().__init__(demo_services.console)
        self.shelf, self.demo_services = shelf, demo_services
        self._to_show = cycle(demo_services.loader.listings)
        self._throws = cycle(THROWS)
        self.sparks = Particles()

    @property
    def animating(self) -> bool:
        return False  # The hands go on for ever, so a press is never a skip.

    def on(self, press: Press) -> bool:
        if press.action is not Action.POINT:
            self.console.audio.effect("start")
            self.console.push(self.shelf())
        return True

    def open_file(self, path: Path) -> bool:
        self.console.push(self.shelf())
        return self.shelf().open_file(path)

    def resume(self) -> None:
        self.age = 0

    def update(self) -> None:
        super().update()
        self.sparks.update()
        if not self.timeline.busy:
            self._throw()
        if self.decor_frame >= DEMO_AFTER_FRAMES:
            self._show_demo()
        elif self.age == 2:  # The first frame has enough to do.
            self.shelf()
        elif self.age > 2:
            self.shelf().loader.work_ahead()

    def _throw(self) -> None:
        hands = THROWS[0] if motion.reduced else next(self._throws)
        self.timeline.flourish(PUMP_FRAMES, _draw_pumping)
        self.timeline.then(partial(self.sparks.burst, (CENTER, HANDS_Y + 24), GOLD))
        self.timeline.hold(SHOWN_FRAMES, lambda _moment: _draw_hands(hands, HANDS_Y))

    def _show_demo(self) -> None:
        listing = next(self._to_show)
        if demo := self.shelf().loader.finish(listing).demo:
            self.console.push(Attract(self.console, listing.title, demo(self.demo_services)))

    def draw(self) -> None:
        scenery.sunset(self.console.frame)
        self.timeline.draw()
        self.sparks.draw()
        sprites.draw_centered("logo", (CENTER, 44))
        paint.panel(START)
        text.center(_("PRESS START"), START, GOLD.light if self.decor_frame // 10 % 2 else WHITE)
        text.right(f"v{__version__}", STAGE.inset(3, 2).rows(REST, text.CAP_HEIGHT)[-1], STEEL)

    def instruction(self) -> Instruction:
        return Instruction(_("Press {confirm} to start"), _("Tap anywhere to start"))


def _draw_pumping(moment: Moment) -> None:
    _draw_hands(("rock", "rock"), HANDS_Y + PUMP[moment.frame % len(PUMP)])


def _draw_hands(hands: tuple[str, str], y: int) -> None:
    left, right = hands
    for hand, ramp, mirrored in ((left, PLAYERS[0], False), (right, PLAYERS[1], True)):
        for name, x in (("sleeve", -2), ("sleeve", 30), (f"reach-{hand}", 62)):
            mirror_x = WIDTH - x - sprites.locate(name).w
            sprites.draw(name, mirror_x if mirrored else x, y, ramp, mirrored=mirrored)
