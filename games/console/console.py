"""The frame loop: a stack of scenes, with the instruction line and notices on top."""

from collections.abc import Callable, Sequence
from time import monotonic
from types import UnionType

import numpy as np

from games.console.audio import Audio
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import DUSK, INK, PALE, SALMON, SLATE, YELLOW
from games.console.drawing.geometry import FOOTER, FPS, HEIGHT, REST, WIDTH, Point, Rect
from games.console.input import fingers
from games.console.input.devices import Devices
from games.console.input.guard import Guard
from games.console.input.holds import Holds
from games.console.input.presses import Action, Device, Press
from games.console.notices import Notices
from games.console.platform.current import platform
from games.console.scene import Scene
from games.console.timeline import Moment, Timeline
from games.console.toasts import Toasts
from games.core.language import _

WIPE_FRAMES = 4
COMPLAINT_FRAMES = FPS
CURSOR_FRAMES = 3 * FPS
INSTRUCTION = Rect(5, FOOTER.y + 1, 288, FOOTER.h - 1)
BESIDE_TOAST = INSTRUCTION.columns(18, REST)[1]
INSTRUCTION_LINE = 9
# No frame runs while the window is hidden or the machine sleeps.
ABSENCE_SECONDS = 1.0

# The frame of a wipe at which each pixel changes over: diamonds that grow from left to right.
_DIAMONDS = np.add.outer(abs(np.arange(HEIGHT) % 16 - 8), abs(np.arange(WIDTH) % 16 - 8))
_WIPE_ORDER = ((_DIAMONDS + np.arange(WIDTH) // 32) * WIPE_FRAMES // 26).astype(np.uint8)


class Console:
    def __init__(self) -> None:
        self.audio = Audio()
        self.device = Device.KEYBOARD  # The one used last, which instructions are worded for.
        self.frame = 0
        self.guard, self.holds_down = Guard(), Holds()
        self.has_surge_button = False  # The setting for people who cannot hold a button.
        self.toasts = Toasts(self.audio)
        self.each_frame: list[Callable[[], None]] = []
        self.each_second: list[Callable[[], None]] = []
        self._updated_at = monotonic()
        self._devices = Devices(self.holds_down)
        self._scenes: list[Scene] = []
        self.pointer: Point = (0, 0)
        self._cursor_until = 0
        self._wipe = Timeline(self.audio)
        self._complaint = ""
        self._complaint_until = 0
        self._notices = Notices()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def scenes(self) -> Sequence[Scene]:
        """Every open scene, from the bottom up."""
        return self._scenes

    def push(self, scene: Scene, *, wipe: bool = True) -> None:
        if not wipe:
            self._wipe.cancel()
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

    def close(self, scene: Scene) -> None:
        """Close a scene, and every scene above it."""
        self.pop_to(scene)
        self.pop()

    def replace(self, scene: Scene, *, wipe: bool = True) -> None:
        if wipe:
            self.wipe()
        self._scenes[-1] = scene

    def swap(self, old: Scene, new: Scene) -> None:
        """Replace a scene, under whatever is open above it."""
        if old is self.scene:
            self.wipe()
        self._scenes[self._scenes.index(old)] = new

    def holds(self, kind: type | UnionType) -> bool:
        """Whether such a scene is open, even if it is covered."""
        return any(isinstance(scene, kind) for scene in self._scenes)

    def back(self) -> None:
        self.audio.effect("back")
        self.pop()

    def complain(self, message: str) -> None:
        """Briefly turn the instruction line into a red message."""
        self.audio.effect("refuse")
        self._complaint = message
        self._complaint_until = self.frame + max(COMPLAINT_FRAMES, len(message) * 2 // 3)

    def notify(self, message: str) -> None:
        """Show news over this screen, until it is left."""
        self._notices.notify(message)

    def warn(self, message: str) -> None:
        """Show something that the player must know, whichever screen they go on to."""
        self._notices.warn(message)

    def update(self) -> None:
        self.frame += 1
        self.guard.update()
        self._wipe.update()
        self._pause_if_absent()
        for press in self._devices.poll(typing=self.scene.typing):
            self.deliver(press)
        scene = self.scene
        self._update_scenes()
        if self.scene is not scene:
            self.guard.note_change()
        if self.scene.tune:
            self.audio.loop(self.scene.tune)
        if not self.scene.holds_notices:
            self._notices.update(self.scene)
            self.toasts.update()

    def _pause_if_absent(self) -> None:
        before, self._updated_at = self._updated_at, monotonic()
        platform().update()
        lost = platform().lost_player() or self._updated_at - before > ABSENCE_SECONDS
        if lost and self.scene.live:
            self.scene.pause()

    def _update_scenes(self) -> None:
        if (path := self._devices.dropped_file()) and not self.scene.open_file(path):
            self.complain(_("A file cannot be opened from this screen"))
        if self.frame % FPS == 0:
            for task in self.each_second:
                task()
            self.scene.refresh()
        for scene in list(self._scenes):
            if scene in self._scenes:  # One below it may just have closed it.
                scene.update_background()
        self.scene.update()
        for task in self.each_frame:
            task()

    def draw(self) -> None:
        first = max(at for at, scene in enumerate(self._scenes) if not scene.overlay)
        self._scenes[first].draw()
        if self.scene.overlay:
            paint.dim()
            self.scene.draw()
        if self.scene.has_footer:
            self._draw_footer()
        if not self.scene.holds_notices:
            self._notices.draw()
        self._wipe.draw()
        if self.device is Device.POINTER and self.frame < self._cursor_until:
            sprites.draw("cursor", *self.pointer)

    def deliver(self, press: Press) -> None:
        """Hand a press to the scene. One from a phone comes this way too."""
        self.device = press.device
        if press.at:
            self.pointer = press.at
            self._cursor_until = 0 if press.finger else self.frame + CURSOR_FRAMES
        if press.action is Action.POINT:
            if self.scene.takes_drags or not press.finger:
                self.scene.on(press)
            return
        scene = self.scene
        if press.at and press.finger:
            areas = [*scene.tap_areas(), *filter(None, [scene.corner])]
            press = press._replace(at=fingers.aimed_at(press.at, areas, press.finger))
        meant = scene.meaning_of(press)
        if not scene.holds_notices and self._notices.dismiss_at(press.at):
            self.guard.admits(press, final=False)
            self.audio.effect("back")
        elif self.guard.admits(press, final=scene.is_final(meant)):
            self._complaint_until = 0
            if not scene.on(meant):
                self._refuse(press)

    def _refuse(self, press: Press) -> None:
        if press.device is Device.POINTER:
            self.audio.effect("refuse")
        else:
            self.complain(_("Incorrect Key Press"))

    def wipe(self) -> None:
        """Change over gradually from what is on the screen now."""
        if not self.frame:
            return
        before = paint.screen().copy()

        def draw(moment: Moment) -> None:
            np.copyto(paint.screen(), before, where=moment.frame < _WIPE_ORDER)

        self._wipe.cancel()
        self._wipe.flourish(WIPE_FRAMES - 1, draw)

    def _draw_footer(self) -> None:
        paint.fill(FOOTER, INK)
        paint.fill(FOOTER.first_row(1), SLATE)
        words, color = self.scene.instruction().worded_for(self.device), PALE
        place, what_to_do = INSTRUCTION, words.rpartition("\n")[2]
        if self.frame < self._complaint_until:
            words, color = self._complaint, SALMON
        elif self.toasts.words and not self.scene.holds_notices:
            self.toasts.draw()
            place, words, color = BESIDE_TOAST, self.toasts.words, YELLOW
            if text.width(what_to_do) <= place.w:
                words += f"\n{what_to_do}"
        lines = text.wrap(words, place.w)
        block = place.middle(place.w, INSTRUCTION_LINE * len(lines))
        for line, area in zip(lines, block.rows(*[REST] * len(lines)), strict=True):
            text.left(line, area, color)
        if self.scene.corner:
            paint.rounded(self.scene.corner.inset(3), DUSK)
            sprites.draw_centered(self.scene.corner_icon, self.scene.corner.center)
