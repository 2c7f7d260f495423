"""The status rows, drawn over the top and bottom walls and never over play."""

from itertools import accumulate

from games.console import paint, sprites, text
from games.console.colors import DUSK, INK, LIME, MIST, PALE, SALMON, SLATE, WHITE
from games.console.geometry import HEIGHT, TILE, WIDTH, Rect
from games.handlords.arena import WALL
from games.handlords.screens.field import Field

TOP = Rect(0, 0, WIDTH, TILE)
BOTTOM = Rect(0, HEIGHT - TILE, WIDTH, TILE)
PAUSE_CORNER = Rect(296, 0, 24, 20)
# A tap here was meant for the pause button, so it turns nobody's hands. Some is off the screen.
NEAR_PAUSE = PAUSE_CORNER.inset(-9)
BAR = Rect(2, BOTTOM.y + 2, 148, 5)
PLACES = {2: (2, 234), 3: (2, 118, 234), 4: (2, 80, 157, 234)}

# By how your symbol does against theirs.
_VERDICTS = {1: ("▲", "beats", LIME), 0: ("=", "ties with", MIST), -1: ("▼", "loses to", SALMON)}
_THEIR_FACES = {1: "face-worried", 0: "face-calm", -1: "face-smug"}


def draw(field: Field, instruction: str) -> None:
    paint.fill(TOP, INK)
    paint.fill(BOTTOM, INK)
    for seat, x in enumerate(PLACES[len(field.names)]):
        _draw_seat(field, seat, x)
    if len(field.names) == 2:
        _draw_verdict(field)
    sprites.draw("pause", WIDTH - 9, 0)
    _draw_territory(field)
    text.right(instruction, WIDTH - 2, BOTTOM.y + 1, PALE)


def _draw_seat(field: Field, seat: int, x: int) -> None:
    match, ramp, name = field.match, field.ramps[seat], field.names[seat].upper()
    if seat not in match.alive:
        text.draw(f"{name} OUT", x + 10, 0, SLATE)
        return
    symbol, after_name = match.symbol(seat), x + 13 + text.width(name)
    sprites.draw(f"hand-{symbol.name.lower()}", x, 0, ramp)
    text.draw(name, x + 10, 0, ramp.light)
    if match.seats[seat] is None:
        text.draw(symbol.name, after_name + 2, 0, WHITE)
    elif field.you in match.alive:
        standing = match.symbol(field.you or 0).against(symbol)
        mark, _, color = _VERDICTS[standing]
        sprites.draw(_THEIR_FACES[standing], after_name, 0, ramp)
        text.draw(mark, after_name + 10, 0, color)


def _draw_verdict(field: Field) -> None:
    match = field.match
    # With no one person to speak to, speak of whoever is winning.
    side = int(match.symbol(1).against(match.symbol(0)) > 0) if field.you is None else field.you
    mine, theirs = match.symbol(side), match.symbol(1 - side)
    _, verb, color = _VERDICTS[mine.against(theirs)]
    if field.you is None and mine != theirs:
        color = field.ramps[side].light
    text.center(f"{mine.name} {verb} {theirs.name}".upper(), WIDTH // 2 - 4, 0, color)


def _draw_territory(field: Field) -> None:
    held = field.match.territory()
    room = len(field.match.cells) - field.match.cells.count(WALL)
    paint.fill(BAR, DUSK)
    start = BAR.x
    for ramp, total in zip(field.ramps, accumulate(held), strict=True):
        end = BAR.x + round(BAR.w * total / room)
        paint.fill(Rect(start, BAR.y, end - start, BAR.h), ramp.mid)
        paint.fill(Rect(start, BAR.y, end - start, 2), ramp.light)
        paint.fill(Rect(end, BAR.y, 1, BAR.h), INK)
        start = end + 1
    shown = held.index(max(held)) if field.you is None else field.you
    text.draw(
        f"{100 * held[shown] // room}%", BAR.right + 3, BOTTOM.y + 1, field.ramps[shown].light
    )
