"""The frame loop: a stack of scenes, with the instruction line and notices on top."""

from collections import deque

import numpy as np

from games.console import motion, paint, sprites, text
from games.console.audio import Audio
from games.console.colors import AMBER, DUSK, INK, PALE, SALMON, SLATE
from games.console.devices import Devices
from games.console.geometry import FOOTER, FPS, HEIGHT, WIDTH, Point, Rect, centered
from games.console.input import Action, Device, Press
from games.console.scene import Scene
from games.console.sprites import Pixels

WIPE_FRAMES = 4
COMPLAINT_FRAMES = FPS
NOTICE_FRAMES = 7 * FPS
CURSOR_FRAMES = 3 * FPS
INSTRUCTION_WIDTH = 288

# The frame of a wipe at which each pixel changes over: diamonds that grow from left to right.
_DIAMONDS = np.add.outer(abs(np.arange(HEIGHT) % 16 - 8), abs(np.arange(WIDTH) % 16 - 8))
_WIPE_ORDER = ((_DIAMONDS + np.arange(WIDTH) // 32) * WIPE_FRAMES // 26).astype(np.uint8)


class Console:
    def __init__(self, device: Device = Device.KEYBOARD) -> None:
        self.audio = Audio()
        self.device = device  # The one used last, which instructions are worded for.
        self.frame = 0
        self._devices = Devices()
        self._scenes: list[Scene] = []
        self._pointer: Point = (0, 0)
        self._cursor_until = 0
        self._wipe_from: Pixels | None = None
        self._wipe_started = 0
        self._complaint = ""
        self._complaint_until = 0
        self._notices: deque[str] = deque()
        self._notice_age = 0

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene) -> None:
        if not scene.overlay:
            self.wipe()
        self._scenes.append(scene)

    def pop(self) -> None:
        if not self._scenes.pop().overlay:
            self.wipe()
            self.scene.resume()

    def pop_to(self, scene: Scene) -> None:
        """Close everything above a scene."""
        del self._scenes[self._scenes.index(scene) + 1 :]

    def replace(self, scene: Scene, *, wipe: bool = True) -> None:
        if wipe:
            self.wipe()
        self._scenes[-1] = scene

    def back(self) -> None:
        self.audio.effect("back")
        self.pop()

    def complain(self, message: str) -> None:
        """Briefly turn the instruction line into a red message."""
        self.audio.effect("refuse")
        self._complaint = message
        self._complaint_until = self.frame + max(COMPLAINT_FRAMES, len(message) * 2 // 3)

    def notify(self, message: str) -> None:
        """Show something that the player must know, over whatever scene is up."""
        self._notices.append(message)

    def update(self) -> None:
        self.frame += 1
        for press in self._devices.poll(typing=self.scene.typing):
            self._deliver(press)
        if (path := self._devices.dropped_file()) and not self.scene.open_file(path):
            self.complain("A file cannot be opened from this screen")
        for scene in list(self._scenes):
            scene.tend()
        self.scene.update()
        if self.scene.tune:
            self.audio.loop(self.scene.tune)
        if self._notices and not self.scene.holds_notices:
            self._notice_age = (self._notice_age + 1) % NOTICE_FRAMES
            if self._notice_age == 0:
                self._notices.popleft()

    def draw(self) -> None:
        first = max(at for at, scene in enumerate(self._scenes) if not scene.overlay)
        self._scenes[first].draw()
        if self.scene.overlay:
            paint.dim()
            self.scene.draw()
        if self.scene.has_footer:
            self._draw_footer()
        if not self.scene.holds_notices:
            self._draw_notice()
        wiped = self.frame - self._wipe_started
        if self._wipe_from is not None and wiped < WIPE_FRAMES - 1:
            np.copyto(paint.screen(), self._wipe_from, where=wiped < _WIPE_ORDER)
        if self.device is Device.POINTER and self.frame < self._cursor_until:
            sprites.draw("cursor", *self._pointer)

    def _deliver(self, press: Press) -> None:
        self.device = press.device
        if press.at:
            self._pointer, self._cursor_until = press.at, self.frame + CURSOR_FRAMES
        if press.action is Action.POINT:
            self.scene.on(press)
            return
        self._complaint_until = 0
        if press.action is Action.TAP and self.scene.corner and self.scene.corner.holds(press.at):
            press = Press(Action.BACK, Device.POINTER)
        if self.scene.on(press):
            return
        if press.device is Device.POINTER:
            self.audio.effect("refuse")
        else:
            self.complain("Incorrect Key Press")

    def wipe(self) -> None:
        """Change over gradually from what is on the screen now."""
        if self.frame and not motion.reduced:
            self._wipe_from, self._wipe_started = paint.screen().copy(), self.frame

    def _draw_footer(self) -> None:
        paint.fill(FOOTER, INK)
        paint.fill(FOOTER._replace(h=1), SLATE)
        words, color = self.scene.instruction().worded_for(self.device), PALE
        if self.frame < self._complaint_until:
            words, color = self._complaint, SALMON
        lines = text.wrap(words, INSTRUCTION_WIDTH)
        top = FOOTER.y + (7 if len(lines) == 1 else 2)
        for row, line in enumerate(lines):
            text.draw(line, 5, top + 9 * row, color)
        if self.scene.corner:
            paint.rounded(self.scene.corner.inset(3), DUSK)
            sprites.draw_centered(self.scene.corner_icon, self.scene.corner.center)

    def _draw_notice(self) -> None:
        if self._notices:
            lines = text.wrap(self._notices[0], 280)
            plate = centered(2, 300, len(lines) * text.LINE + 10)
            paint.panel(plate, AMBER)
            text.paragraph(self._notices[0], Rect(20, 8, 280, plate.h), centered=True)
