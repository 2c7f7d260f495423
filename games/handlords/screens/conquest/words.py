"""A stage's goal and stars, in words."""

from collections.abc import Sequence

from games.console.drawing import sprites, text
from games.console.drawing.colors import MIST, PALE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.core.language import N_, _, ngettext
from games.handlords.conquest.rules import Defeat
from games.handlords.conquest.stage import Goal, Measure, Region, Stage, Star

REGIONS = {
    Region.MEADOW: N_("The Meadows"),
    Region.CANYON: N_("Red Canyon"),
    Region.HARBOUR: N_("Mask Harbour"),
    Region.PEAKS: N_("The High Peaks"),
}
DEFEATS = {
    Defeat.WIPED_OUT: N_("Wiped out"),
    Defeat.OUT_OF_TIME: N_("Out of time"),
    Defeat.FLAG_LOST: N_("Flag lost"),
}
_GOALS = {
    Goal.WIN: N_("Wipe them out within {seconds} s"),
    Goal.LAST: N_("Last {seconds} s"),
    Goal.GUARD: N_("Keep a hand on the flag for {seconds} s"),
    Goal.REACH: N_("Reach the flag within {seconds} s"),
    Goal.HOLD: N_("Hold the flag for {hold} s out of {seconds}"),
}


def star_lines(stage: Stage) -> list[str]:
    goal = _(_GOALS[stage.goal], seconds=stage.seconds, hold=stage.hold_seconds)
    return [goal, *map(_star_line, stage.stars)]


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
