"""A Cup's standings, which move after each round, and its podium."""

from games.console.drawing import motion, paint, portrait, sprites, text
from games.console.drawing.colors import (
    GOLD,
    INK,
    LIME,
    MIST,
    PLAYERS,
    SILVER,
    SLATE,
    STEEL,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, STAGE, TITLE, Rect
from games.core.language import _
from games.online.protocol import CupState, Presence

ROW_HEIGHT = 22
# In frames after a round: the points are counted up, and then the rows change places.
COUNTING, MOVING = range(8, 23), range(26, 34)
FLOOR, TALLEST = 136, 62  # Of the podium.
STEP_WIDTH, HATS = 50, 6


def _progress(frame: int | None, frames: range) -> float:
    if frame is None or motion.reduced:
        return 1
    return min(max(frame - frames.start, 0) / len(frames), 1)


def draw(cup: CupState, area: Rect, frame: int | None) -> None:
    """`frame` counts from the end of a round. With None, nothing moves."""
    entrants = cup.entrants
    paint.panel(area)
    now = sorted(range(len(entrants)), key=lambda at: entrants[at].place)
    before = sorted(range(len(entrants)), key=lambda at: entrants[at].gained - entrants[at].points)
    top = area.inset(4).middle(area.w - 8, ROW_HEIGHT * len(entrants)).first_row(ROW_HEIGHT - 1)
    moved = _progress(frame, MOVING)
    for at in reversed(now):
        row = before.index(at) + (now.index(at) - before.index(at)) * moved
        _draw_row(cup, at, top.moved(0, round(row * ROW_HEIGHT)), frame)


def _draw_row(cup: CupState, at: int, row: Rect, frame: int | None) -> None:
    entrant, ramp = cup.entrants[at], PLAYERS[at]
    paint.panel(row, WHITE if at == cup.you else ramp.dark, ramp.shadow)
    place, icon, name, gained, total = row.inset(5, 0).columns(9, 12, REST, 23, 28)
    if cup.rounds_played and _progress(frame, MOVING) == 1:
        text.left(str(entrant.place), place, YELLOW if entrant.place == 1 else MIST)
    sprite = "face-calm" if entrant.computer else "hand-paper" if entrant.ready else "hand-rock"
    sprites.draw_centered(sprite, icon.moved(-1, 0).center, ramp)
    text.left(entrant.name, name, ramp.light if entrant.presence is Presence.HERE else STEEL)
    if frame is not None:
        text.right(f"+{entrant.gained}", gained, LIME)
    shown = entrant.points - round(entrant.gained * (1 - _progress(frame, COUNTING)))
    text.heading(str(shown), total.moved(2, -1), GOLD)


def draw_podium(cup: CupState, frame: int) -> None:
    """The winner stands in the middle, and the others outwards from there, each a step lower."""
    entrants = cup.entrants
    order = sorted(range(len(entrants)), key=lambda at: entrants[at].place)
    winners = [at for at in order if entrants[at].place == 1]
    if len(winners) > 1:
        title = _("A shared Cup!")
    else:
        title = (
            _("You won!")
            if winners == [cup.you]
            else _("{name} won!", name=entrants[order[0]].name)
        )
    text.heading(title, TITLE)
    standing = [*order[1::2][::-1], *order[::2]]
    steps = STAGE.cells(len(order), STEP_WIDTH)
    for at, step in zip(standing, steps, strict=True):
        _draw_step(cup, at, step, frame)


def _draw_step(cup: CupState, at: int, column: Rect, frame: int) -> None:
    entrant, ramp = cup.entrants[at], PLAYERS[at]
    has_won = entrant.place == 1
    risen = _progress(frame - 3 * (len(cup.entrants) - entrant.place), range(8))
    height = 24 + round((TALLEST - 24 - 7 * (entrant.place - 1)) * risen)
    step = Rect(column.x, FLOOR - height, column.w, height)
    paint.panel(step, GOLD.mid if has_won else SLATE, GOLD.shadow if has_won else INK)
    text.heading(str(entrant.points), step.first_row(24), GOLD if has_won else SILVER)
    hop = has_won * (motion.unless_reduced(frame) // 4 % 2)
    face = step.first_row(34).moved(0, -35 - 2 * hop).middle(36)
    with paint.clipped(face):
        mood: portrait.Mood = "smug" if has_won else "calm" if entrant.place <= 3 else "beaten"
        portrait.draw_person(face, ramp, mood, hat=at % HATS)
    paint.outline(face, ramp.light)
    if has_won:
        sprites.draw_enlarged("crown", (face.center[0], face.y - 8), GOLD, mirrored=False)
    plate = Rect(column.x, FLOOR + 1, column.w, 13)
    paint.panel(plate, WHITE if at == cup.you else ramp.dark, ramp.shadow)
    text.center(text.beginning(entrant.name, plate.w - 6), plate, ramp.light)
