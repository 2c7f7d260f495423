"""What the campaign and skirmishes share: a fight on the screen, and the pause that follows one."""

import math
from abc import abstractmethod

from games.console import paint, text
from games.console.colors import GOLD, PALE
from games.console.console import Console
from games.console.geometry import CENTER, FPS, centered
from games.console.input import Action, Press
from games.console.particles import Particles
from games.console.scene import Scene
from games.handlords.match import Eliminated, Event, Turned
from games.handlords.screens import status
from games.handlords.screens.field import Field

RESUME_FRAMES_A_COUNT = 10


class Interlude(Scene):
    """A screen over the arena that waits for a deliberate key."""

    def __init__(self, console: Console, field: Field) -> None:
        super().__init__(console)
        self.field = field

    @property
    def listening(self) -> bool:
        return not self.console.guard.is_interrupted

    def is_safe(self, press: Press) -> bool:
        return False  # Any key goes on from here, even an arrow.


class Fight(Scene):
    has_footer = False
    holds_notices = True
    corner = status.PAUSE_CORNER
    aftermath_frames = FPS

    def __init__(self, console: Console, field: Field) -> None:
        super().__init__(console)
        self.field, self.match = field, field.match
        self.tune = "handlords"
        self.sparks = Particles()
        self.presses: list[int] = []
        self.aftermath = 0  # Frames since it was decided.
        self.resuming = 0  # Frames until play goes on after a pause.

    @property
    def live(self) -> bool:
        return not self.aftermath

    def is_safe(self, press: Press) -> bool:
        return True

    def on(self, press: Press) -> bool:
        if press.leaves and self.live:
            self.pause()
        elif press.action is Action.TAP and status.NEAR_PAUSE.holds(press.at):
            return False
        elif not (self.resuming or press.action is Action.POINT):
            self.take(press)
        return True

    def pause(self) -> None:
        self.presses.clear()
        if self.match.ticks_played and not self.aftermath:
            self.resuming = 3 * RESUME_FRAMES_A_COUNT
        self.open_menu()

    @abstractmethod
    def take(self, press: Press) -> None:
        """Add the press to `presses`, if it is anyone's."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def is_decided(self) -> bool: ...

    @abstractmethod
    def conclude(self) -> None:
        """Called on the tick that decides it."""

    @abstractmethod
    def move_on(self) -> None:
        """Called when the aftermath has been shown."""

    def update(self) -> None:
        super().update()
        self.sparks.update()
        if self.resuming:
            if self.resuming % RESUME_FRAMES_A_COUNT == 0:
                self.console.audio.effect("lock")
            self.resuming -= 1
            return
        if not self.aftermath:
            self.tick()
            return
        self.field.follow()
        self.aftermath += 1
        if self.aftermath > self.aftermath_frames:
            self.move_on()

    def tick(self) -> None:
        watched = self.field.you or 0
        held = self.match.cells.count(watched)
        events = self.match.step(self.presses)
        self.presses.clear()
        self._show(events, gained=self.match.cells.count(watched) - held)
        if self.is_decided():
            self.aftermath, self.tune = 1, None
            self.conclude()

    def _show(self, events: list[Event], gained: int) -> None:
        audio, seats = self.console.audio, self.match.seats
        # There is one effect channel, so people's turns are sounded last, over the others'.
        for event in sorted(events, key=lambda e: isinstance(e, Turned) and not seats[e.seat]):
            if isinstance(event, Eliminated):
                place, ramp = self.field.whereabouts(event.seat), self.field.ramps[event.seat]
                self.sparks.burst(place, ramp, 60)
                audio.effect("eliminated")
            elif seats[event.seat]:
                audio.effect("rival-turn")
            else:
                audio.effect(f"turn-{self.match.symbol(event.seat).name.lower()}")
        if abs(gained) > 1 and self.age % 3 == 0:
            audio.background_effect("advance" if gained > 0 else "retreat")
        self.field.follow([event.seat for event in events if isinstance(event, Turned)])

    def draw(self) -> None:
        self.field.draw()
        self.sparks.draw()
        status.draw(self.field, self.instruction().worded_for(self.console.device).upper())
        if self.resuming and self.console.scene is self:
            # At the top, so that the front can be studied meanwhile.
            paint.panel(centered(10, 72, 38), GOLD.dark)
            text.center("Get ready", CENTER, 16, PALE)
            text.heading(str(math.ceil(self.resuming / RESUME_FRAMES_A_COUNT)), CENTER, 28)
