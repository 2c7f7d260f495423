"""A player with a person's uneven timing, who notices each press that does nothing."""

import math
import random
from pathlib import Path
from typing import Any
from unittest.mock import patch

from games.console.drawing import paint
from games.console.drawing.geometry import FPS, Point
from games.console.input.presses import Action, Device, Press
from tools.driver import Driver
from tools.fake_network import Network, SlowLine

QUICK, PATIENT = (0.2, 0.35), (0.8, 1.2)  # Seconds between presses.
REACTION_SECONDS = 0.25


class _Finger:
    """Touches the screen with no movement before it, as on a phone."""

    def __init__(self) -> None:
        self.touches: list[Press] = []

    def poll(self) -> list[Press]:
        touches, self.touches = self.touches, []
        return touches

    def dropped_file(self) -> None:
        return None


class TimedPlayer(Driver):
    """Presses when a person would, whether or not the cartridge is ready for it."""

    def __init__(self, home: Path, network: Network, pace: tuple[float, float], seed: int) -> None:
        self.network, self.pace, self.rng = network, pace, random.Random(seed)
        self.presses, self.lost = 0, list[str]()
        self._finger, self._free_at, self._pressed_in = _Finger(), 0.0, 0
        with patch("games.console.input.devices.Mouse", lambda: self._finger):
            super().__init__(home, seed=seed)
        self._deliver, self._seen = self.console.deliver, self._situation()
        patch.object(self.console, "deliver", self._deliver_and_check).start()
        self.after_frame = self._watch

    def _situation(self) -> tuple[object, bool]:
        return self.scene, self.scene.animating

    def _watch(self) -> None:
        before, self._seen = self._seen, self._situation()
        if before != self._seen and self._pressed_in != self.console.frame:
            self._free_at = max(self._free_at, self.console.frame / FPS + REACTION_SECONDS)

    def get_ready(self) -> None:
        """Wait out the pause since the last press, and the reaction to anything new."""
        self.wait_until(lambda: self.console.frame + 1 >= math.ceil(self._free_at * FPS - 1e-9))

    def wait_to_press(self, press: Press) -> None:
        self.get_ready()
        # A press falls somewhere inside its frame, and the next is timed from there.
        now = max(self._free_at, (self.console.frame + self.rng.random()) / FPS)
        self._free_at = now + self.rng.uniform(*self.pace)

    def click(self, at: Point) -> None:
        self._finger.touches.append(Press(Action.TAP, Device.POINTER, at, finger=True))
        self.wait()

    def _deliver_and_check(self, press: Press) -> None:
        self.console.device = press.device
        before = self._all_that_a_press_can_change()
        self._deliver(press)
        self.presses, self._pressed_in = self.presses + 1, self.console.frame
        if self._all_that_a_press_can_change() == before:
            self.lost.append(f"{press.action.name} on {self.scene_name}")

    def _all_that_a_press_can_change(self) -> Any:
        """A complaint in the footer is left out: it is what a lost press may get."""
        scene, line = self.scene, self.network.line
        scene.draw()
        on_their_way = line.sent if isinstance(line, SlowLine) else 0
        pending = [*getattr(scene, "inputs", ())], getattr(scene, "hurried", False)
        return scene, paint.screen().tobytes(), scene.instruction(), on_their_way, pending
