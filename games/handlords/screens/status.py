"""The status rows, drawn over the top and bottom walls and never over play."""

from itertools import accumulate

from games.console import paint, sprites, text
from games.console.colors import DUSK, INK, LIME, MIST, PALE, SALMON, SLATE, WHITE
from games.console.geometry import HEIGHT, TILE, WIDTH, Rect
from games.handlords.arena import WALL
from games.handlords.campaign import YOU
from games.handlords.screens.field import Field

TOP = Rect(0, 0, WIDTH, TILE)
BOTTOM = Rect(0, HEIGHT - TILE, WIDTH, TILE)
PAUSE_CORNER = Rect(296, 0, 24, 20)
BAR = Rect(2, BOTTOM.y + 2, 148, 5)

# By how your symbol does against theirs.
_VERDICTS = {1: ("▲", "beats", LIME), 0: ("=", "ties with", MIST), -1: ("▼", "loses to", SALMON)}
_THEIR_FACES = {1: "face-worried", 0: "face-calm", -1: "face-smug"}


def draw(field: Field, instruction: str) -> None:
    match = field.match
    paint.fill(TOP, INK)
    paint.fill(BOTTOM, INK)
    if len(match.seats) == 2:
        _draw_seat(field, YOU, 2)
        _draw_verdict(field)
        _draw_seat(field, 1, 236)
    else:
        for seat, x in enumerate((2, 80, 162, 235)[: len(match.seats)]):
            _draw_seat(field, seat, x)
    sprites.draw("pause", WIDTH - 9, 0)
    _draw_territory(field)
    text.right(instruction, WIDTH - 2, BOTTOM.y + 1, PALE)


def _draw_seat(field: Field, seat: int, x: int) -> None:
    match, ramp = field.match, field.ramps[seat]
    opponent, symbol = match.seats[seat], match.symbol(seat)
    name = opponent.name.upper() if opponent else "YOU"
    if seat not in match.alive:
        text.draw(f"{name} OUT", x + 10, 0, SLATE)
        return
    sprites.draw(f"hand-{symbol.name.lower()}", x, 0, ramp)
    if not opponent:
        text.draw(name, x + 10, 0, ramp.light)
        text.draw(symbol.name, x + 29, 0, WHITE)
        return
    standing = match.symbol(YOU).against(symbol)
    mark, _, color = _VERDICTS[standing]
    text.draw(name, x + 10, 0, ramp.light)
    after_name = x + 13 + text.width(name)
    sprites.draw(_THEIR_FACES[standing], after_name, 0, ramp)
    text.draw(mark, after_name + 10, 0, color)


def _draw_verdict(field: Field) -> None:
    mine, theirs = field.match.symbol(YOU), field.match.symbol(1)
    _, verb, color = _VERDICTS[mine.against(theirs)]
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
    text.draw(f"{100 * held[YOU] // room}%", BAR.right + 3, BOTTOM.y + 1, field.ramps[YOU].light)
