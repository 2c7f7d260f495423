"""The score of a turn as points times mult, and how it is counted up, charm by charm."""

from functools import partial

from games.cinco_dados.high_stakes import scoring
from games.cinco_dados.high_stakes.scoring import Step, Tally
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import tray
from games.cinco_dados.screens.high_stakes import card, look
from games.console.drawing import motion, paint, text
from games.console.drawing.colors import (
    BLUE,
    GOLD,
    INK,
    LOSING,
    MAROON,
    MIST,
    NAVY,
    RED,
    SALMON,
    SKY,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, SCREEN, Point, Rect
from games.console.timeline import Moment, Timeline
from games.core.language import _

AREA = Rect(117, 1, 110, 23)
POINTS, TIMES, MULT = AREA.columns(REST, 8, REST)
TOTAL = card.AREA.middle(120, 30)
STEP_FRAMES, TOTAL_FRAMES, PITCHES = 6, 9, 8


def draw(points: float | None = None, mult: float = 1) -> None:
    for area, number, label, edge, face in (
        (POINTS, points, _("points"), BLUE, NAVY),
        (MULT, mult, _("mult"), RED, MAROON),
    ):
        paint.panel(area, edge, face)
        shown = label if points is None else look.figure(number or 0)
        if points is not None and text.heading_width(shown) <= area.w - 4:
            text.heading(shown, area.moved(0, -1), GOLD)
        else:
            text.center(shown, area, MIST if points is None else WHITE)
    text.center("×", TIMES, WHITE)


def count(timeline: Timeline, box: Box, tally: Tally) -> None:
    """Put the count on a timeline. Each step sounds a note higher."""
    timeline.sound("count-0" if tally.box_points else "zero")
    timeline.hold(STEP_FRAMES - 2, lambda _moment: draw(tally.box_points))
    for order, step in enumerate(tally.steps, 1):
        timeline.sound(f"count-{min(order, PITCHES - 1)}")
        timeline.hold(STEP_FRAMES, partial(_draw_step, box, step))


def _place_of(source: scoring.Source, box: Box) -> Point:
    if isinstance(source, int):
        return look.CHARM_SLOTS[source].moved(0, 20).center
    places = {
        scoring.STAMP: card.ROWS[box],
        scoring.GILDING: tray.SLOTS[2].moved(0, -20),
        scoring.BOSS: look.BOSS,
    }
    return places[source].center


def _draw_step(box: Box, step: Step, moment: Moment) -> None:
    draw(step.points, step.mult)
    if isinstance(step.source, int):
        for margin in (0, 1):
            paint.outline(look.CHARM_SLOTS[step.source].inset(margin), WHITE)
    words, (x, y) = look.in_words(*step.effect), _place_of(step.source, box)
    width = text.width(words) + 10
    y += motion.unless_reduced(min(moment.frame, 2) * 2)
    tag = Rect(*SCREEN.inset(width // 2 + 1, 8).nearest((x, y)), 0, 0).middle(width, 15)
    points, _mult, _times, coins = step.effect
    color = YELLOW if coins else SKY if points else SALMON
    paint.panel(tag, color, INK)
    text.center(words, tag, color)


def draw_total(tally: Tally, moment: Moment) -> None:
    """The product stands for a moment, and then flies to the table's score."""
    draw(tally.points, tally.mult)
    flown = motion.unless_reduced(max(3 - moment.frames_left, 0)) / 3
    (x, y), (to_x, to_y) = TOTAL.center, look.GOAL.center
    words = f"+{look.figure(tally.score)}"
    plate = Rect(round(x + (to_x - x) * flown), round(y + (to_y - y) * flown), 0, 0)
    plate = plate.middle(text.heading_width(words) + 14, TOTAL.h)
    paint.panel(plate, GOLD.light if tally.score else SALMON, INK)
    text.heading(words, plate, GOLD if tally.score else LOSING)
