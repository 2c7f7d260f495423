"""A framed face, in a mood."""

from typing import Literal

from games.console import paint, sprites
from games.console.colors import INK, Ramp
from games.console.geometry import Rect

SIZE = 48
Mood = Literal["calm", "smug", "beaten"]


def draw(name: str, x: int, y: int, ramp: Ramp, mood: Mood = "calm") -> None:
    area = Rect(x, y, SIZE, SIZE)
    paint.rounded(area.inset(-2), INK)
    paint.outline(area.inset(-1), ramp.light)
    paint.gradient(area, (ramp.shadow, ramp.dark))
    sprites.draw(name.lower(), x, y, ramp)
    sprites.draw(f"{name.lower()}-{mood}", x + 12, y + 16, ramp)
