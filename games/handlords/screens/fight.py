"""What the campaign and skirmishes share: a fight on the screen, and the pause that follows one."""

from abc import abstractmethod

from games.console.console import Console
from games.console.geometry import FPS
from games.console.guard import Guard
from games.console.particles import Particles
from games.console.scene import Scene
from games.handlords.match import Eliminated, Event, Turned
from games.handlords.screens import status
from games.handlords.screens.field import Field


class Interlude(Scene):
    """A screen over the arena that waits for a deliberate key."""

    def __init__(self, console: Console, field: Field, *, guarded: bool) -> None:
        super().__init__(console)
        self.field = field
        self.guard = Guard(console) if guarded else Guard(console, deaf_frames=-1)

    @property
    def listening(self) -> bool:
        return self.guard.listening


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
