"""The frame loop: a stack of scenes, with the instruction line and notices on top."""

from collections import deque
from collections.abc import Callable
from time import monotonic

import numpy as np

from games.console import motion, paint, sprites, text, window
from games.console.audio import Audio
from games.console.colors import AMBER, DUSK, INK, PALE, SALMON, SLATE
from games.console.devices import Devices
from games.console.geometry import FOOTER, FPS, HEIGHT, WIDTH, Point, Rect, centered
from games.console.guard import Guard
from games.console.input import Action, Device, Press
from games.console.scene import Scene
from games.console.sprites import Pixels

WIPE_FRAMES = 4
COMPLAINT_FRAMES = FPS
NOTICE_FRAMES = 7 * FPS
CURSOR_FRAMES = 3 * FPS
INSTRUCTION_WIDTH = 288
# No frame runs while the window is hidden or the machine sleeps.
ABSENCE_SECONDS = 1.0

# The frame of a wipe at which each pixel changes over: diamonds that grow from left to right.
_DIAMONDS = np.add.outer(abs(np.arange(HEIGHT) % 16 - 8), abs(np.arange(WIDTH) % 16 - 8))
_WIPE_ORDER = ((_DIAMONDS + np.arange(WIDTH) // 32) * WIPE_FRAMES // 26).astype(np.uint8)


class Console:
    def __init__(self, device: Device = Device.KEYBOARD) -> None:
        self.audio = Audio()
        self.device = device  # The one used last, which instructions are worded for.
        self.frame = 0
        self.guard = Guard()
        self.each_second: list[Callable[[], None]] = []
        self._updated_at = monotonic()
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

    def push(self, scene: Scene, *, wipe: bool = True) -> None:
        if not wipe:
            self._wipe_from = None
        elif not scene.overlay:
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
        self._show_complaint(message)

    def _show_complaint(self, message: str) -> None:
        self._complaint = message
        self._complaint_until = self.frame + max(COMPLAINT_FRAMES, len(message) * 2 // 3)

    def notify(self, message: str) -> None:
        """Show something that the player must know, over whatever scene is up."""
        if message not in self._notices:
            self._notices.append(message)

    def update(self) -> None:
        self.frame += 1
        self.guard.update()
        self._pause_if_absent()
        for press in self._devices.poll(typing=self.scene.typing):
            self._deliver(press)
        scene, offer = self.scene, self.scene.offer()
        self._update_scenes()
        if self.scene is not scene:
            self.guard.note_new_scene(asked_for=False)
        elif self.scene.offer() != offer:
            self.guard.note_change()
        if self.scene.tune:
            self.audio.loop(self.scene.tune)
        if self._notices and not self.scene.holds_notices:
            self._notice_age = (self._notice_age + 1) % NOTICE_FRAMES
            if self._notice_age == 0:
                self._notices.popleft()

    def _pause_if_absent(self) -> None:
        before, self._updated_at = self._updated_at, monotonic()
        window.platform().update()
        lost = window.platform().lost_player() or self._updated_at - before > ABSENCE_SECONDS
        if lost and self.scene.live:
            self.scene.pause()
            self.guard.note_new_scene(asked_for=False)

    def _update_scenes(self) -> None:
        if (path := self._devices.dropped_file()) and not self.scene.open_file(path):
            self.complain("A file cannot be opened from this screen")
        if self.frame % FPS == 0:
            for task in self.each_second:
                task()
            self.scene.refresh()
        for scene in list(self._scenes):
            scene.tend()
        self.scene.update()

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
            self._pointer = press.at
            self._cursor_until = 0 if press.finger else self.frame + CURSOR_FRAMES
        if press.action is Action.POINT:
            self.scene.on(press)
            return
        scene = self.scene
        if self._notice_plate().holds(press.at) and not scene.holds_notices:
            self._dismiss_notice(press)
            return
        meant = scene.meaning_of(press)
        if not self.guard.admits(press, safe=scene.is_safe(meant)) and not scene.live:
            if self.guard.strays_in_a_row > 1:  # One is half of a double click, and needs no word.
                self._show_complaint("Too quick. Wait a moment, then press once")
            return
        self._complaint_until = 0
        skipping = meant.proceeds and scene.animating
        if not scene.on(meant):
            self._refuse(press)
        if self.scene is not scene:
            self.guard.note_new_scene(asked_for=True)
        if skipping:
            self.guard.note_change()

    def _refuse(self, press: Press) -> None:
        if press.device is Device.POINTER:
            self.audio.effect("refuse")
        else:
            self.complain("Incorrect Key Press")

    def _dismiss_notice(self, press: Press) -> None:
        if self.guard.admits(press, safe=False):
            self.audio.effect("back")
            self._notices.popleft()
            self._notice_age = 0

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

    def _notice_plate(self) -> Rect:
        if not self._notices:
            return Rect(0, 0, 0, 0)
        return centered(2, 300, len(text.wrap(self._notices[0], 280)) * text.LINE + 10)

    def _draw_notice(self) -> None:
        if self._notices:
            plate = self._notice_plate()
            paint.panel(plate, AMBER)
            text.paragraph(self._notices[0], Rect(20, 8, 280, plate.h), centered=True)
