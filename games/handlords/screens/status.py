"""The status, drawn on the walls round the arena, and the clock."""

from itertools import accumulate
from typing import NamedTuple

from games.console.drawing import paint, sprites, text, tiles
from games.console.drawing.colors import (
    DUSK,
    INK,
    LIME,
    LOSING,
    MIST,
    PALE,
    SALMON,
    SILVER,
    STEEL,
    WHITE,
)
from games.console.drawing.geometry import REST, SCREEN, TILE, Rect
from games.core.language import N_, _
from games.handlords.arena import HEIGHT, WALL
from games.handlords.screens import words
from games.handlords.screens.field import Field

TOP, _ARENA, BOTTOM = SCREEN.rows(TILE, REST, TILE)
SEATS, PAUSE_ICON = TOP.inset(1, 0).columns(REST, TILE)
SEAT_WIDTH, NAME_WIDTH = 76, 42
BAR, SHARE, INSTRUCTION = BOTTOM.inset(2, 0).moved(0, 1).columns(112, 26, REST)
CLOCK = Rect(270, 171, 50, 21)
BESIDE_CLOCK = INSTRUCTION.first_column(CLOCK.x - 2 - INSTRUCTION.x)
PAUSE_CORNER = Rect(296, 0, 24, 20)
# A tap here was meant for the pause button, so it turns nobody's hands. Some is off the screen.
NEAR_PAUSE = PAUSE_CORNER.inset(-9)


class Standing(NamedTuple):
    mark: str
    color: int
    face: str  # The rival's.
    sprite: str


# By how your symbol does against theirs.
STANDINGS = {
    1: Standing("▲", LIME, "face-worried", "mark-winning"),
    0: Standing("=", MIST, "face-calm", "mark-level"),
    -1: Standing("▼", SALMON, "face-smug", "mark-losing"),
}
_VERDICTS = {
    1: N_("{mine} beats {theirs}"),
    0: N_("{mine} ties with {theirs}"),
    -1: N_("{mine} loses to {theirs}"),
}


def draw(field: Field, instruction: str, *, has_clock: bool = False) -> None:
    paint.fill(TOP, INK)
    paint.fill(BOTTOM.first_column(CLOCK.x) if has_clock else BOTTOM, INK)
    seats = len(field.names)
    places = SEATS.first_column(SEAT_WIDTH).side_by_side(
        seats, (SEATS.w - seats * SEAT_WIDTH) // (seats - 1)
    )
    for seat, place in enumerate(places):
        _draw_seat(field, seat, place)
    if seats == 2:
        _draw_verdict(field, SEATS.inset(SEAT_WIDTH, 0))
    sprites.draw("pause" if field.here else "back", PAUSE_ICON.x, PAUSE_ICON.y)
    _draw_territory(field)
    text.right(instruction, BESIDE_CLOCK if has_clock else INSTRUCTION, PALE)


def draw_clock(seconds: int, *, is_urgent: bool) -> None:
    paint.panel(CLOCK._replace(h=CLOCK.h + 2), SALMON if is_urgent else STEEL, INK)
    text.heading(text.clock(seconds), CLOCK.moved(0, 1), LOSING if is_urgent else SILVER)


def draw_mark(percent: int) -> None:
    """Mark the share of the ground that wins, on the bar."""
    x = BAR.x + BAR.w * percent // 100
    paint.fill(Rect(x - 1, BOTTOM.y, 3, BOTTOM.h), INK)
    paint.fill(Rect(x, BOTTOM.y, 1, BOTTOM.h), WHITE)


def draw_side_walls(standing: int, frame: int) -> None:
    """Chevrons climb the side walls while you are winning, and fall while you are losing."""
    if standing:
        chevrons = tiles.repeated("chevron-up" if standing > 0 else "chevron-down", HEIGHT - 1, 1)
        for x in (0, SCREEN.w - TILE):
            tiles.draw(chevrons, x, -standing * frame % TILE, opaque=True)


def _draw_seat(field: Field, seat: int, place: Rect) -> None:
    fought, ramp = field.round, field.ramps[seat]
    # This row has no room for accents, so "you" is a message of its own.
    name = _("YOU") if seat == field.you else field.names[seat].upper()
    name = text.beginning(name, NAME_WIDTH)
    hand, rest = place.columns(10, REST)
    if seat not in fought.alive:
        text.left(_("{name} OUT", name=name), place, STEEL)
        return
    symbol = field.symbol(seat)
    name_area, news = rest.columns(text.width(name) + 4, REST)
    sprites.draw(words.symbol_sprite("hand", symbol), hand.x, hand.y, ramp)
    text.left(name, name_area, ramp.light)
    if seat in field.here:
        text.left(words.symbol_name(symbol).upper(), news, WHITE)
    elif field.you is not None and field.you in fought.alive:
        mark, color, face, _sprite = STANDINGS[field.symbol(field.you).against(symbol)]
        face_area, mark_area = news.columns(10, REST)
        sprites.draw(face, face_area.x, face_area.y, ramp)
        text.left(mark, mark_area, color)


def _draw_verdict(field: Field, area: Rect) -> None:
    side = field.you
    if side is None:  # With no one person to speak to, speak of whoever is winning.
        side = 1 if field.symbol(1).against(field.symbol(0)) > 0 else 0
    mine, theirs = field.symbol(side), field.symbol(1 - side)
    color = STANDINGS[mine.against(theirs)].color
    if field.you is None and mine != theirs:
        color = field.ramps[side].light
    verdict = _(
        _VERDICTS[mine.against(theirs)],
        mine=words.symbol_name(mine),
        theirs=words.symbol_name(theirs),
    )
    text.center(verdict.upper(), area, color)


def _draw_territory(field: Field) -> None:
    held = field.round.territory()
    room = len(field.round.cells) - field.round.cells.count(WALL)
    bar = BAR.first_row(6)
    paint.fill(bar, DUSK)
    start = bar.x
    for ramp, total in zip(field.ramps, accumulate(held), strict=True):
        end = bar.x + round(bar.w * total / room)
        paint.fill(Rect(start, bar.y, end - start, bar.h), ramp.mid)
        paint.fill(Rect(start, bar.y, end - start, 2), ramp.light)
        paint.fill(Rect(end, bar.y, 1, bar.h), INK)
        start = end + 1
    shown = held.index(max(held)) if field.you is None else field.you
    text.center(f"{100 * held[shown] // room}%", SHARE, field.ramps[shown].light)
