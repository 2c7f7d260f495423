"""A stage's goal and stars, in words."""

from collections.abc import Sequence

from games.console.drawing import sprites, text
from games.console.drawing.colors import MIST, PALE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.core.language import N_, _, ngettext
from games.handlords.conquest.stage import Measure, Region, Stage, Star
from games.handlords.screens import words

REGIONS = {
    Region.MEADOW: N_("The Meadows"),
    Region.CANYON: N_("Red Canyon"),
    Region.HARBOUR: N_("Mask Harbour"),
    Region.PEAKS: N_("The High Peaks"),
}


def star_lines(stage: Stage) -> list[str]:
    return [words.goal(stage), *map(_star_line, stage.stars)]


def _star_line(star: Star) -> str:
    if star.measure is Measure.SECONDS:
        return _("Win within {seconds} s", seconds=star.most)
    if star.measure is Measure.PRESSES:
        return ngettext("Press only once", "Press at most {count} times", star.most)
    return _("Lose at most {count} hands", count=star.most) if star.most else _("Lose no hand")


def draw_stars(stage: Stage, earned: Sequence[int], area: Rect, notes: Sequence[str] = ()) -> None:
    """A row for each, with a note at its right if there are any."""
    lines = star_lines(stage)
    for star, row in enumerate(area.rows(*[REST] * len(lines))):
        is_earned = star in earned
        picture, line = row.columns(12, REST)
        sprites.draw_centered("star" if is_earned else "star-empty", picture.moved(-1, 0).center)
        text.left(lines[star], line, YELLOW if is_earned else PALE)
        if notes:
            text.right(notes[star], line, MIST)
