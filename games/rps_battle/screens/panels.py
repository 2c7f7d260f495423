"""The board, and what stands round it: the headline, the two sides, and what is hidden."""

import math

from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import (
    GOLD,
    INK,
    MIST,
    PALE,
    SALMON,
    SILVER,
    SLATE,
    STEEL,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, Point, Rect
from games.core.language import _
from games.rps_battle import ladder
from games.rps_battle.pieces import Kind, Mode, RuleSet
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.board import FIELD, draw_small
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.screens.words import kind_name
from games.rps_battle.view import View

COUNTDOWN_FROM = 10
HEADLINE = Rect(1, 1, FIELD.right + 3, 15)
SIDE = Rect(234, 1, 86, 170)
THEIRS, INFO, OURS = SIDE.rows(59, 63, REST)
TOOLS = OURS.rows(REST, 15)[1]  # Where a screen may put buttons of its own.
LOSSES_HEIGHT, DIAGRAM_RADIUS = 10, 18
# Clockwise, so that each beats the next, and in RPSLS the third after it too.
_RINGS = {
    3: (Kind.ROCK, Kind.SCISSORS, Kind.PAPER),
    5: (Kind.ROCK, Kind.LIZARD, Kind.SPOCK, Kind.SCISSORS, Kind.PAPER),
}


def draw(
    animator: Animator, headline: str, focus: Kind | None = None, held: int | None = None
) -> None:
    """`focus` is the piece that the diagram explains, and `held` the square of a lifted one."""
    view = animator.view
    _draw_side(animator, 1 - view.seat, THEIRS)
    if view.phase is not Phase.SET_UP:
        _draw_side(animator, view.seat, OURS.first_row(OURS.h - TOOLS.h))
    _draw_info(view, focus)
    one_is_awaited = view.awaited.count(True) == 1
    paint.panel(HEADLINE, RAMPS[view.awaited.index(True)].mid if one_is_awaited else SLATE)
    text.center(headline, HEADLINE, WHITE)
    animator.draw_board(held)


def fighters_left(view: View, seat: int) -> int:
    """Count the pieces that can move. A hidden King or Pit is known to be among the unseen."""
    kinds = [piece.kind for piece in view.board if piece and piece.owner == seat]
    if seat == view.seat and None in kinds:  # A watcher sees neither army, but knows its losses.
        lost = sum(piece.kind.can_move for piece in view.lost if piece.owner == seat)
        return sum(kind.can_move for kind in view.mode.army) - lost
    unseen = view.unseen if None in kinds else ()
    return sum(kind.can_move for kind in (*filter(None, kinds), *unseen))


def _draw_side(animator: Animator, seat: int, area: Rect) -> None:
    """Draw a name, the fighters left, and the fallen if there are any."""
    view, names, ramp = animator.view, animator.names, RAMPS[seat]
    lost = sorted(piece.kind for piece in view.lost if piece.owner == seat)
    plate = area if lost else area.first_row(area.h - LOSSES_HEIGHT)
    paint.panel(plate, ramp.light if view.awaited[seat] else ramp.dark)
    upper, losses = area.inset(2).rows(REST, LOSSES_HEIGHT)
    if seat == view.seat:
        name, figure = upper.moved(0, 1).columns(REST, 30)
        line = name.inset(3, 0)
        text.left(text.beginning(names.name(seat), line.w), line, ramp.light)
    else:
        name, below = upper.rows(11, REST)
        face, figure = below.columns(REST, 30)
        text.center(names.name(seat), name.moved(0, 1), ramp.light)
        _draw_rival(animator, face)
    if view.phase is not Phase.SET_UP:
        mine, theirs = fighters_left(view, seat), fighters_left(view, 1 - seat)
        text.heading(str(mine), figure.moved(0, -1), GOLD if mine > theirs else SILVER)
    step = min(9, (losses.w - 10) // max(len(lost) - 1, 1))
    for at, kind in enumerate(lost):
        draw_small(kind, (losses.x + 6 + at * step, losses.center[1]))


def _draw_rival(animator: Animator, area: Rect) -> None:
    names, ramp = animator.names, RAMPS[1 - animator.view.seat]
    with paint.clipped(area):
        if names.computer:
            portrait.draw(ladder.NAMES[names.computer], area, ramp, animator.mood)
        else:
            portrait.draw_person(area, ramp, animator.mood, hat=1 - animator.view.seat)


def draw_countdown(above: str, count: int, below: str) -> None:
    paint.panel(INFO, SALMON)
    top, number, bottom = INFO.inset(3).rows(14, 20, REST)
    text.center(above, top, SALMON)
    text.heading(str(count), number, RAMPS[1])
    text.paragraph(below, bottom, MIST, centered=True)


def _draw_info(view: View, focus: Kind | None) -> None:
    """Draw the most useful of several panels, or none."""
    remaining, is_playing = QUIET_LIMIT - view.quiet_moves, view.phase is Phase.PLAY
    if view.result:
        return
    if remaining <= COUNTDOWN_FROM and is_playing:
        draw_countdown(_("Draw in"), remaining, _("unless there\nis a fight"))
    elif view.phase is Phase.SET_UP and focus:
        _draw_piece_info(view.mode, focus)
    elif view.unseen and view.phase is not Phase.SET_UP:
        _draw_hidden(view, focus)
    elif is_playing and view.mode.rule_set is RuleSet.RPSLS:  # Few know these five by heart.
        draw_diagram(view.mode, _titled(_("Who wins")).center, DIAGRAM_RADIUS, focus)


def _titled(title: str) -> Rect:
    paint.panel(INFO)
    above, below = INFO.inset(2).rows(11, REST)
    text.center(title, above.moved(0, 1), MIST)
    return below.moved(0, 2)


def _draw_piece_info(mode: Mode, kind: Kind) -> None:
    area = _titled(kind_name(kind))
    if kind.can_move:
        draw_diagram(mode, area.center, DIAGRAM_RADIUS, kind)
    elif kind is Kind.KING:
        text.paragraph(_("Lose it, and\nlose the game"), area, PALE, centered=True)
    else:
        text.paragraph(_("Beats every\nattacker"), area, PALE, centered=True)


def _draw_hidden(view: View, focus: Kind | None) -> None:
    """Draw the diagram, with how many of each the enemy still hides."""
    area = _titled(_("Still hidden"))
    places = draw_diagram(view.mode, area.center, DIAGRAM_RADIUS, focus)
    for kind, (x, y) in places.items():
        count = view.unseen.count(kind)
        beside = Rect(x + (-15 if x < area.center[0] else 8), y - 4, 8, 9)
        text.center(str(count), beside, WHITE if count else SLATE)
    for kind, x in ((Kind.KING, area.x + 7), (Kind.PIT, area.right - 6)):
        if kind in view.unseen:
            draw_small(kind, (x, area.y + 4))


def draw_diagram(mode: Mode, center: Point, radius: int, focus: Kind | None) -> dict[Kind, Point]:
    """Draw the elements in a ring, with an arrow to what each beats. Return their places."""
    ring = _RINGS[len(mode.elements)]
    angles = {kind: math.tau * (at / len(ring) - 0.25) for at, kind in enumerate(ring)}
    places = {kind: _towards(center, angle, radius) for kind, angle in angles.items()}
    for kind in sorted(ring, key=lambda kind: kind is focus):
        for prey in filter(kind.beats, ring):
            _draw_arrow(places[kind], places[prey], YELLOW if kind is focus else STEEL)
    for kind, (x, y) in places.items():
        paint.disc((x, y), 7, YELLOW if kind is focus else SLATE)
        paint.disc((x, y), 6, INK)
        draw_small(kind, (x + 1, y + 1))
    return places


def _draw_arrow(start: Point, end: Point, color: int) -> None:
    backwards = math.atan2(start[1] - end[1], start[0] - end[0])
    tip = _towards(end, backwards, 9)
    for tail in (start, _towards(tip, backwards + 0.6, 3.6), _towards(tip, backwards - 0.6, 3.6)):
        paint.line(tail, tip, color)


def _towards(origin: Point, angle: float, distance: float) -> Point:
    return round(origin[0] + distance * math.cos(angle)), round(
        origin[1] + distance * math.sin(angle)
    )
