"""The opponents' faces."""

from typing import Literal

from games.console import paint, sprites
from games.console.colors import INK
from games.console.geometry import Rect
from games.handlords.opponents import Opponent
from games.handlords.screens.field import RAMPS

SIZE = 48
Mood = Literal["calm", "smug", "beaten"]


def draw(opponent: Opponent, x: int, y: int, mood: Mood) -> None:
    ramp, area = RAMPS[opponent], Rect(x, y, SIZE, SIZE)
    paint.rounded(area.inset(-2), INK)
    paint.outline(area.inset(-1), ramp.light)
    paint.gradient(area, (ramp.shadow, ramp.dark))
    sprites.draw(opponent.name.lower(), x, y, ramp)
    sprites.draw(f"{opponent.name.lower()}-{mood}", x + 12, y + 16, ramp)
