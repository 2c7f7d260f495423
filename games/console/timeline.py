"""Every animation is a timeline: steps that play one after another, and can be skipped."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from games.console.audio import Audio
from games.console.drawing import motion


class Moment(NamedTuple):
    """How far a step has got."""

    frame: int
    frames: int

    @property
    def frames_left(self) -> int:
        return self.frames - self.frame

    def tween(self, start: float, end: float) -> int:
        """A value on its way from `start`, which reaches `end` on the step's last frame."""
        return round(start + (end - start) * (self.frame + 1) / self.frames)


Draw = Callable[[Moment], None]


class _Step(NamedTuple):
    frames: int = 0
    draw: Draw | None = None
    action: Callable[[], object] | None = None
    sound: str | None = None


class Timeline:
    """A step that is added while nothing is playing starts at once."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._steps: deque[_Step] = deque()
        self._frame = 0

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def hold(self, frames: int, draw: Draw | None = None) -> None:
        """Show something that the player needs to see, or only wait."""
        self._add(_Step(frames, draw))

    def flourish(self, frames: int, draw: Draw) -> None:
        """Show something that is only decoration, which Less motion leaves out."""
        if not motion.reduced:
            self.hold(frames, draw)

    def sound(self, name: str) -> None:
        """Add a sound effect, which is not played if the timeline is skipped."""
        self._add(_Step(sound=name))

    def then(self, action: Callable[[], object]) -> None:
        """Add an action, which runs even if the timeline is skipped. It must add no steps."""
        self._add(_Step(action=action))

    def skip(self) -> None:
        for step in self._take_all():
            if step.action:
                step.action()

    def cancel(self) -> None:
        self._take_all()

    def update(self) -> None:
        if self._steps:
            self._frame += 1
            self._pass_finished_steps()

    def draw(self) -> None:
        if self._steps and (draw := self._steps[0].draw):
            draw(Moment(self._frame, self._steps[0].frames))

    def _add(self, step: _Step) -> None:
        self._steps.append(step)
        self._pass_finished_steps()

    def _take_all(self) -> deque[_Step]:
        steps, self._steps, self._frame = self._steps, deque(), 0
        return steps

    def _pass_finished_steps(self) -> None:
        while self._steps and self._frame >= self._steps[0].frames:
            step, self._frame = self._steps.popleft(), 0
            if step.sound:
                self._audio.effect(step.sound)
            if step.action:
                step.action()
