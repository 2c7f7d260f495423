"""A framed face, in a mood."""

from collections.abc import Sequence
from typing import Literal

from games.console import paint, sprites
from games.console.colors import INK, MIST, Ramp
from games.console.geometry import Rect

SIZE = 48
EYE_LEVEL = 26
Mood = Literal["calm", "smug", "beaten"]


def draw(name: str, x: int, y: int, ramp: Ramp, mood: Mood = "calm") -> None:
    area = Rect(x, y, SIZE, SIZE)
    paint.rounded(area.inset(-2), INK)
    paint.outline(area.inset(-1), ramp.light)
    paint.gradient(area, (ramp.shadow, ramp.dark))
    sprites.draw(name.lower(), x, y, ramp)
    sprites.draw(f"{name.lower()}-{mood}", x + 12, y + 16, ramp)


def draw_group(faces: Sequence[tuple[str, Ramp]], x: int, y: int) -> None:
    """Several in one frame: a band across the eyes of each."""
    area, band_height = Rect(x, y, SIZE, SIZE), SIZE // len(faces)
    for row, (name, ramp) in enumerate(faces):
        band = Rect(x, y + row * band_height, SIZE, band_height)
        with paint.clipped(band):
            draw(name, x, band.center[1] - EYE_LEVEL, ramp, "smug")
        paint.fill(Rect(x, band.bottom - 1, SIZE, 1), INK)
    paint.outline(area.inset(-2), INK)
    paint.outline(area.inset(-1), MIST)
