"""What stands round the board: the players, their losses, the diagram and the headline."""

import math

from games.console import paint, portrait, sprites, text
from games.console.colors import GOLD, INK, MIST, PALE, SALMON, SLATE, STEEL, WHITE, YELLOW
from games.console.geometry import Point, Rect, centered
from games.rps_battle.pieces import PREY, Kind, Mode
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.screens.board import sprite_name
from games.rps_battle.screens.cast import RAMPS, Cast
from games.rps_battle.view import View

COUNTDOWN_FROM = 10
HEADLINE = centered(1, 176, 15)
PLAYERS = (Rect(1, 1, 69, 104), Rect(1, 107, 69, 62))  # The other player, then this one.
DIAGRAM = Rect(250, 1, 69, 104)
LEGEND = Rect(250, 107, 69, 62)
# Clockwise, so that each beats the next, and in RPSLS the third after it too.
_RINGS = {
    3: (Kind.ROCK, Kind.SCISSORS, Kind.PAPER),
    5: (Kind.ROCK, Kind.LIZARD, Kind.SPOCK, Kind.SCISSORS, Kind.PAPER),
}


def draw(view: View, cast: Cast, headline: str, mood: portrait.Mood, focus: Kind | None) -> None:
    for seat, area in zip((1 - view.seat, view.seat), PLAYERS, strict=True):
        _draw_player(view, cast, seat, area, mood)
    paint.panel(DIAGRAM)
    text.center("What beats", DIAGRAM.center[0], DIAGRAM.y + 6, MIST)
    draw_diagram(view.mode, (DIAGRAM.center[0], DIAGRAM.y + 45), 23, focus)
    if focus:
        text.center(focus.label, DIAGRAM.center[0], DIAGRAM.y + 74, YELLOW)
        text.paragraph(_strength(view.mode, focus), DIAGRAM.moved(0, 83), PALE, centered=True)
    _draw_legend(view)
    acting = view.awaited.index(True) if view.awaited.count(True) == 1 else None
    paint.panel(HEADLINE, SLATE if acting is None else RAMPS[acting].mid)
    text.within(headline, HEADLINE, WHITE)


def _strength(mode: Mode, kind: Kind) -> str:
    if not kind.can_move:
        return "Lose it, and\nlose the game" if kind is Kind.KING else "Beats every\nattacker"
    return "beats " + ",\n".join(prey.label for prey in PREY[kind] if prey in mode.elements)


def _draw_player(view: View, cast: Cast, seat: int, area: Rect, mood: portrait.Mood) -> None:
    ramp, x = RAMPS[seat], area.center[0]
    lost = sorted(piece.kind for piece in view.lost if piece.owner == seat)
    paint.panel(area, ramp.light if view.awaited[seat] else ramp.dark)
    text.center(cast.name(seat), x, area.y + 6, ramp.light)
    if seat != view.seat and cast.computer:
        portrait.draw(cast.computer.robot, x - 24, area.y + 18, ramp, mood)
    elif seat != view.seat:
        sprites.draw("big-rock", x - 24, area.y + 17, ramp)
    else:
        text.center(f"{len(view.mode.army) - len(lost)} in play", x, area.y + 17, STEEL)
    text.center(f"Lost {len(lost)}", x, area.bottom - 33, MIST)
    paint.rounded(Rect(area.x + 3, area.bottom - 24, area.w - 6, 21), INK)
    for at, kind in enumerate(lost):
        place = area.x + 4 + at % 7 * 9, area.bottom - 22 + at // 7 * 9
        sprites.draw(f"hand-{sprite_name(kind)}", *place, ramp)


def draw_countdown(above: str, count: int, below: str) -> None:
    paint.panel(LEGEND, SALMON)
    text.center(above, LEGEND.center[0], LEGEND.y + 7, SALMON)
    text.heading(str(count), LEGEND.center[0], LEGEND.y + 20, RAMPS[1])
    text.paragraph(below, LEGEND.moved(0, 39), MIST, centered=True)


def _draw_legend(view: View) -> None:
    paint.panel(LEGEND)
    y, remaining = LEGEND.y, QUIET_LIMIT - view.quiet_moves
    if remaining <= COUNTDOWN_FROM and view.phase is Phase.PLAY:
        draw_countdown("Draw in", remaining, "unless there\nis a fight")
    elif view.mode.clear_day:
        text.paragraph(
            "Clear Day:\nin play, every\npiece shows", LEGEND.moved(0, 17), MIST, centered=True
        )
    else:
        for row, (badge, meaning) in enumerate(
            (("known", "They know\nthis piece"), ("moved", "Enemy that\nhas moved"))
        ):
            sprites.draw(f"badge-{badge}", LEGEND.x + 4, y + 12 + 27 * row)
            text.paragraph(meaning, LEGEND.moved(15, 8 + 27 * row), MIST)


def draw_diagram(mode: Mode, center: Point, radius: int, focus: Kind | None) -> None:
    """The elements in a ring, with an arrow from each to what it beats."""
    ring = _RINGS[len(mode.elements)]
    turns = (math.tau * (at / len(ring) - 0.25) for at in range(len(ring)))
    places = {
        kind: complex(*center) + radius * complex(math.cos(turn), math.sin(turn))
        for kind, turn in zip(ring, turns, strict=True)
    }
    for kind in sorted(ring, key=lambda kind: kind is focus):
        for prey in filter(kind.beats, ring):
            _draw_arrow(places[kind], places[prey], YELLOW if kind is focus else STEEL)
    for kind, place in places.items():
        paint.disc(_pixel(place), 7, GOLD.shadow if kind is focus else SLATE)
        sprites.draw_centered(f"hand-{sprite_name(kind)}", _pixel(place + 1 + 1j), GOLD)


def _draw_arrow(start: complex, end: complex, color: int) -> None:
    heading = (end - start) / abs(end - start)
    tip = end - 9 * heading
    for tail in (start, tip - heading * (3 + 2j), tip - heading * (3 - 2j)):
        paint.line(_pixel(tail), _pixel(tip), color)


def _pixel(place: complex) -> Point:
    return round(place.real), round(place.imag)
