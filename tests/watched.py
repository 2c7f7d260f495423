"""A driver that reads the screen's text, and fails on any that is clipped or overlaps."""

from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

from games.console import paint, resources, text
from games.console.console import INSTRUCTION_WIDTH, Console
from games.console.geometry import FOOTER, SCREEN, Rect
from tools.driver import Driver


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@contextmanager
def watching_text():
    shown = []

    def spy(owner, name, note):
        original = getattr(owner, name)

        def noting(*arguments, **keywords):
            note(*arguments, **keywords)
            original(*arguments, **keywords)

        return patch.object(owner, name, noting)

    def note_text(words, x, y, color=None):
        if words:
            shown.append((words, Rect(x, y, text.width(words), text.CAP_HEIGHT), color))

    def note_heading(words, x, y, ramp=None):
        width = text.heading_width(words)
        shown.append((words, Rect(x - width // 2, y, width, 16), None))

    def note_cover(area=SCREEN, *_):
        shown[:] = [each for each in shown if not overlap(each[1], area)]

    with (
        spy(Console, "draw", lambda console: shown.clear()),
        spy(text, "draw", note_text),
        spy(text, "heading", note_heading),
        spy(paint, "dim", note_cover),
        spy(paint, "panel", note_cover),
        spy(Console, "_draw_footer", lambda console: note_cover(FOOTER)),
    ):
        yield shown


class WatchedDriver(Driver):
    def __init__(self, shown, home, game, seed):
        self.shown, self._checked = shown, None
        super().__init__(home, game, seed)
        self.after_frame = self._check_text

    @property
    def text(self):
        return " ".join(words for words, _, _ in self.shown)

    def color_of(self, words):
        return next(color for each, _, color in self.shown if each == words)

    def _check_text(self):
        if self.shown == self._checked:
            return
        self._checked = list(self.shown)
        for words, area, _ in self.shown:
            assert SCREEN.holds(area[:2]), f"{words!r} is clipped"
            assert SCREEN.holds((area.right - 1, area.bottom - 1)), f"{words!r} is clipped"
            assert set(words) <= resources.index()["glyphs"].keys(), f"{words!r} lacks a glyph"
        for (a, first, _), (b, second, _) in combinations(self.shown, 2):
            assert not overlap(first, second), f"{a!r} overlaps {b!r} on {self.scene_name}"
        instruction = self.scene.instruction().worded_for(self.console.device)
        assert len(text.wrap(instruction, INSTRUCTION_WIDTH)) <= 2, instruction
