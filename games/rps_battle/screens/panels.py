"""The board, and what stands round it: the players, their losses, the diagram and the headline."""

import math

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import INK, MIST, PALE, SALMON, SLATE, STEEL, WHITE, YELLOW
from games.console.drawing.geometry import REST, STAGE, Point, Rect, centered
from games.core.language import _
from games.rps_battle import ladder
from games.rps_battle.pieces import PREY, Kind, Mode
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.board import draw_small
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.screens.words import kind_name
from games.rps_battle.view import View

COUNTDOWN_FROM = 10
HEADLINE = centered(1, 176, 15)
LEFT, _BOARD, _RIGHT = STAGE.inset(1).columns(69, REST, 69)
THEIRS, _LEFT_GAP, OURS = LEFT.rows(104, 2, 62)
DIAGRAM, _RIGHT_GAP, LEGEND = _RIGHT.rows(104, 2, 62)
# Where a screen may put buttons of its own.
TOOLS = OURS.inset(3).rows(12, 14, REST)[1]
LOSSES_IN_A_ROW = 7
# Clockwise, so that each beats the next, and in RPSLS the third after it too.
_RINGS = {
    3: (Kind.ROCK, Kind.SCISSORS, Kind.PAPER),
    5: (Kind.ROCK, Kind.LIZARD, Kind.SPOCK, Kind.SCISSORS, Kind.PAPER),
}


def draw(animator: Animator, headline: str, focus: Kind | None = None) -> None:
    """`focus` is the piece that the diagram explains."""
    view = animator.view
    _draw_player(animator, 1 - view.seat, THEIRS)
    _draw_player(animator, view.seat, OURS)
    paint.panel(DIAGRAM)
    title, ring, name, strength = DIAGRAM.inset(2).rows(14, 56, 10, REST)
    text.center(_("Who wins"), title, MIST)
    draw_diagram(view.mode, ring.moved(0, 1).center, 23, focus)
    if focus:
        text.center(kind_name(focus), name, YELLOW)
        text.paragraph(_strength(view.mode, focus), strength, PALE, centered=True)
    _draw_legend(view)
    one_is_awaited = view.awaited.count(True) == 1
    paint.panel(HEADLINE, RAMPS[view.awaited.index(True)].mid if one_is_awaited else SLATE)
    text.center(headline, HEADLINE, WHITE)
    animator.draw_board()


def _strength(mode: Mode, kind: Kind) -> str:
    if kind is Kind.KING:
        return _("Lose it, and\nlose the game")
    if kind is Kind.PIT:
        return _("Beats every\nattacker")
    first, *others = (kind_name(prey) for prey in PREY[kind] if prey in mode.elements)
    if others:
        return _("beats {first},\n{second}", first=first, second=others[0])
    return _("beats {piece}", piece=first)


def _draw_player(animator: Animator, seat: int, area: Rect) -> None:
    view, names, ramp = animator.view, animator.names, RAMPS[seat]
    lost = sorted(piece.kind for piece in view.lost if piece.owner == seat)
    paint.panel(area, ramp.light if view.awaited[seat] else ramp.dark)
    name, middle, caption, losses = area.inset(3).rows(13, REST, 10, 21)
    text.center(names.name(seat), name, ramp.light)
    if seat != view.seat and names.computer:
        portrait.draw(ladder.NAMES[names.computer], middle, ramp, animator.mood)
    elif seat != view.seat:
        sprites.draw_centered("big-rock", middle.center, ramp)
    text.center(_("Pieces lost"), caption, MIST)
    paint.rounded(losses, INK)
    if not lost:
        text.center(_("None yet"), losses, STEEL)
    places = [
        place
        for row in losses.inset(1, 2).rows(9, 9)
        for place in row.cells(LOSSES_IN_A_ROW, 8, gap=1)
    ]
    for kind, place in zip(lost, places, strict=False):
        draw_small(kind, place.center)


def draw_countdown(above: str, count: int, below: str) -> None:
    paint.panel(LEGEND, SALMON)
    top, number, bottom = LEGEND.inset(3).rows(14, 20, REST)
    text.center(above, top, SALMON)
    text.heading(str(count), number, RAMPS[1])
    text.paragraph(below, bottom, MIST, centered=True)


def _draw_legend(view: View) -> None:
    paint.panel(LEGEND)
    remaining = QUIET_LIMIT - view.quiet_moves
    if remaining <= COUNTDOWN_FROM and view.phase is Phase.PLAY:
        draw_countdown(_("Draw in"), remaining, _("unless there\nis a fight"))
    elif view.mode.clear_day:
        text.paragraph(
            _("Clear Day:\nin play, every\npiece shows"), LEGEND.inset(3), MIST, centered=True
        )
    else:
        _draw_hidden(view)


def _draw_hidden(view: View) -> None:
    title, table = LEGEND.inset(3).rows(13, REST)
    text.center(_("Still hidden"), title, MIST)
    kinds = [kind for kind in Kind if kind in view.mode.army]
    rows = table.rows(*[REST] * math.ceil(len(kinds) / 2))
    places = [place for row in rows for place in row.columns(REST, REST)]
    for kind, place in zip(kinds, places, strict=False):
        picture, number = place.columns(15, REST)
        draw_small(kind, picture.center)
        count = view.unseen.count(kind)
        text.left(f"×{count}", number, PALE if count else SLATE)


def draw_diagram(mode: Mode, center: Point, radius: int, focus: Kind | None) -> None:
    """The elements in a ring, with an arrow from each to what it beats."""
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


def _draw_arrow(start: Point, end: Point, color: int) -> None:
    backwards = math.atan2(start[1] - end[1], start[0] - end[0])
    tip = _towards(end, backwards, 9)
    for tail in (start, _towards(tip, backwards + 0.6, 3.6), _towards(tip, backwards - 0.6, 3.6)):
        paint.line(tail, tip, color)


def _towards(origin: Point, angle: float, distance: float) -> Point:
    return round(origin[0] + distance * math.cos(angle)), round(
        origin[1] + distance * math.sin(angle)
    )
