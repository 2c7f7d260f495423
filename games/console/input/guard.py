"""Keeps a slip from doing what cannot be undone.

Only a press that its scene calls final, such as a roll, can be ignored: when it is the second
half of a double click, or comes too soon after a surprise to be an answer to it. An ignored press
does not start the wait again. The exception is after a fight, where people mash their button.
"""

import math

from games.console.input.presses import Action, Press

# A press counts once this many frames have passed.
DOUBLE_CLICK_FRAMES = 3
SURPRISE_FRAMES = 4
HANDS_OFF_FRAMES = 9
# Two taps closer than this, in pixels, are a double click.
SAME_PLACE = 16


class Guard:
    def __init__(self) -> None:
        self._last_press = Press(Action.OTHER)
        self._after_fight = False
        # Frames since the last press that counted, the last press of all, and the last surprise.
        self._since_counted = self._since_pressed = self._since_surprise = HANDS_OFF_FRAMES

    @property
    def is_mashing(self) -> bool:
        """Whether the presses of a fight that is over are still coming."""
        return self._after_fight and self._since_pressed < HANDS_OFF_FRAMES

    @property
    def is_too_soon(self) -> bool:
        """Whether the screen changed by itself too recently for anyone to have reacted."""
        return self._since_surprise < SURPRISE_FRAMES

    def update(self) -> None:
        self._since_counted += 1
        self._since_pressed += 1
        self._since_surprise += 1

    def note_change(self) -> None:
        """Note that a press now means something else. Unless a press caused that, start a wait."""
        if self._since_counted:
            self.note_surprise()

    def note_surprise(self) -> None:
        self._since_surprise = 0

    def note_end_of_fight(self) -> None:
        self._after_fight = True

    def ignores(self, press: Press) -> bool:
        """Whether this press, if it is final, would be ignored now."""
        is_mashed = self.is_mashing and not press.leaves
        return press.held or self.is_too_soon or is_mashed or self._is_double_click(press)

    def admits(self, press: Press, *, final: bool) -> bool:
        ignored = final and self.ignores(press)
        self._since_pressed = 0
        if not ignored:
            self._last_press, self._since_counted, self._after_fight = press, 0, False
        return not ignored

    def _is_double_click(self, press: Press) -> bool:
        last = self._last_press
        if self._since_counted >= DOUBLE_CLICK_FRAMES or press.action is not last.action:
            return False
        if press.at and last.at:
            return math.dist(press.at, last.at) < SAME_PLACE
        return press.action is not Action.OTHER or press.button == last.button
