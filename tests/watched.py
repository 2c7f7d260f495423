"""A driver that reads the screen's text, and fails on any that overlaps or overflows."""

from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

from games.console import resources
from games.console.console import INSTRUCTION, Console
from games.console.drawing import paint, text
from games.console.drawing.geometry import FOOTER, SCREEN, Rect
from tools.driver import Driver


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def contains(outer, inner):
    return outer.holds(inner[:2]) and outer.holds((inner.right - 1, inner.bottom - 1))


@contextmanager
def watching_text():
    """Gives the list of (words, area, colour) on the screen. Drawing raises on an overflow."""
    shown, plates = [], []

    def spy(owner, name, note):
        original = getattr(owner, name)

        def noting(*arguments, **keywords):
            note(*arguments, **keywords)
            original(*arguments, **keywords)

        return patch.object(owner, name, noting)

    def note(words, area, color):
        plate = next((each for each in reversed(plates) if each.holds(area.center)), SCREEN)
        assert contains(plate, area), f"{words!r} leaves its panel or the screen"
        shown.append((words, area, color))

    def note_text(words, x, y, color=None):
        if words:
            note(words, Rect(x, y, text.width(words), text.CAP_HEIGHT), color)

    def check_line(words, area, color=None):
        assert text.width(words) <= area.w, f"{words!r} is {text.width(words)} px in {area.w}"

    def check_paragraph(words, area, color=None, centered=False):
        assert text.height(words, area.w) <= area.h, f"{words!r} has too many lines"

    def note_heading(words, area, ramp=None):
        width = text.heading_width(words)
        assert width <= area.w, f"{words!r} is {width} px in {area.w}"
        note(words, area.middle(width, 2 * text.CAP_HEIGHT), None)

    def note_cover(area=SCREEN):
        shown[:] = [each for each in shown if not overlap(each[1], area)]
        plates[:] = [each for each in plates if not contains(area, each)]

    def note_panel(area, *_colors):
        note_cover(area)
        plates.append(area)

    with (
        spy(Console, "draw", lambda console: (shown.clear(), plates.clear())),
        spy(text, "draw", note_text),
        spy(text, "left", check_line),
        spy(text, "center", check_line),
        spy(text, "right", check_line),
        spy(text, "paragraph", check_paragraph),
        spy(text, "heading", note_heading),
        spy(paint, "dim", note_cover),
        spy(paint, "panel", note_panel),
        spy(Console, "_draw_footer", lambda console: note_panel(FOOTER)),
    ):
        yield shown


class WatchedDriver(Driver):
    def __init__(self, shown, home, game, seed, locale):
        self.shown, self._checked = shown, None
        super().__init__(home, game, seed, locale)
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
        for words, _, _ in self.shown:
            assert set(words) <= resources.index()["glyphs"].keys(), f"{words!r} lacks a glyph"
            assert "{" not in words, f"{words!r} has a placeholder left"
        for (a, first, _), (b, second, _) in combinations(self.shown, 2):
            assert not overlap(first, second), f"{a!r} overlaps {b!r} on {self.scene_name}"
        instruction = self.scene.instruction()
        for device in type(self.console.device):
            words = instruction.worded_for(device)
            assert len(text.wrap(words, INSTRUCTION.w)) <= 2, words
