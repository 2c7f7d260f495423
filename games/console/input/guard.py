"""Keeps a press that was meant for what came before from acting on what is there now.

The console asks the guard about every press. A press is stray if, within `QUIET_FRAMES`:

- it repeats the press before, as the second half of a double click does; or
- what it would do has changed by itself, as when the dice settle just before a "skip"; or
- the scene has changed by itself, as when a draw is offered.

A stray press starts the wait again, so mashing never gets through. A press that the scene calls
safe, such as moving a cursor, is never held up, and shows that the player has seen the screen.
"""

import math

from games.console.input.presses import Action, Press

QUIET_FRAMES = 8
NEW_SCENE_FRAMES = 12
# Two taps closer than this, in pixels, are one finger bouncing.
SAME_PLACE = 16


class Guard:
    def __init__(self) -> None:
        self.strays_in_a_row = 0
        self._last_press: Press | None = None
        self._opened_scene = False  # Whether the last press did.
        # Each of these is the number of frames still to wait.
        self._repeat_wait = 0
        self._change_wait = 0
        self._interruption_wait = 0

    @property
    def is_quiet(self) -> bool:
        """Whether any press would be taken."""
        return not (self._repeat_wait or self._change_wait or self._interruption_wait)

    @property
    def is_interrupted(self) -> bool:
        return self._interruption_wait > 0

    def update(self) -> None:
        self._repeat_wait = max(self._repeat_wait - 1, 0)
        self._change_wait = max(self._change_wait - 1, 0)
        self._interruption_wait = max(self._interruption_wait - 1, 0)
        if self.is_quiet:
            self.strays_in_a_row = 0

    def note_change(self) -> None:
        """What a press would do has changed, and no aimed press asked for that."""
        self._change_wait = QUIET_FRAMES

    def note_new_scene(self, *, asked_for: bool) -> None:
        if asked_for:
            self._opened_scene, self._interruption_wait = True, 0
        else:
            self._interruption_wait = NEW_SCENE_FRAMES

    def admits(self, press: Press, *, safe: bool) -> bool:
        if press.held:
            return safe
        if self.is_stray(press, safe=safe):
            self.strays_in_a_row += 1
            self._start_waiting_again(press)
            return False
        self._last_press, self._opened_scene = press, False
        self._repeat_wait, self._change_wait = QUIET_FRAMES, 0
        self.strays_in_a_row = 0
        return True

    def is_stray(self, press: Press, *, safe: bool) -> bool:
        if safe:
            # Even a harmless press must not run on into a scene that the player has not seen.
            unseen = self.is_interrupted or (self._opened_scene and self._repeats(press))
            return press.proceeds and unseen
        if self.is_interrupted or self._repeats(press):
            return True
        return press.proceeds and self._change_wait > 0

    def _repeats(self, press: Press) -> bool:
        last = self._last_press
        if last is None or not self._repeat_wait:
            return False
        if press.at and last.at:
            return math.dist(press.at, last.at) < SAME_PLACE
        return _kind(press) is _kind(last)

    def _start_waiting_again(self, press: Press) -> None:
        self._last_press, self._repeat_wait = press, QUIET_FRAMES
        if self._change_wait:
            self._change_wait = QUIET_FRAMES
        if self._interruption_wait:
            self._interruption_wait = max(self._interruption_wait, QUIET_FRAMES)


def _kind(press: Press) -> Action:
    if press.proceeds:
        return Action.CONFIRM
    return Action.BACK if press.leaves else press.action
