"""A framed face, in a mood."""

from collections.abc import Sequence
from typing import Literal

from games.console.drawing import paint, sprites
from games.console.drawing.colors import INK, MIST, Ramp
from games.console.drawing.geometry import REST, Rect

SIZE, PERSON_SIZE = 48, 32
EYE_LEVEL = 26
Mood = Literal["calm", "smug", "beaten"]


def draw(name: str, place: Rect, ramp: Ramp, mood: Mood = "calm") -> None:
    """Draw a portrait in the middle of `place`."""
    x, y, _w, _h = area = place.middle(SIZE, SIZE)
    paint.rounded(area.inset(-2), INK)
    paint.outline(area.inset(-1), ramp.light)
    paint.gradient(area, (ramp.shadow, ramp.dark))
    sprites.draw(name.lower(), x, y, ramp)
    sprites.draw(f"{name.lower()}-{mood}", x + 12, y + 16, ramp)


def draw_person(place: Rect, ramp: Ramp, mood: Mood, hat: int) -> None:
    """Draw a face for a player who has no portrait. It fills `place`, which the caller clips to."""
    paint.fill(place, ramp.dark)
    x, y, _w, _h = place.middle(PERSON_SIZE, PERSON_SIZE)
    y = max(y, place.bottom - PERSON_SIZE)
    sprites.draw("person", x, y, ramp)
    sprites.draw(f"person-{mood}", x + 9, y + 15, ramp)
    sprites.draw(f"hat-{hat}", x + 3, y + 4, ramp)


def draw_group(faces: Sequence[tuple[str, Ramp]], place: Rect) -> None:
    """Draw several faces in one frame, each as a strip across its eyes."""
    area = place.middle(SIZE, SIZE)
    for (name, ramp), band in zip(faces, area.rows(*[REST] * len(faces)), strict=True):
        with paint.clipped(band):
            draw(name, area._replace(y=band.center[1] - EYE_LEVEL), ramp, "smug")
        paint.fill(band.rows(REST, 1)[-1], INK)
    paint.outline(area.inset(-2), INK)
    paint.outline(area.inset(-1), MIST)
