"""Names for the entries of `art/palette.txt`, and the ramps that art is tinted with."""

from typing import NamedTuple

CLEAR, INK, NIGHT, DUSK, SLATE, STEEL, MIST, PALE, WHITE = range(9)
UMBER, COPPER, AMBER, YELLOW, CREAM = range(9, 14)
MAROON, RED, SALMON, ORANGE = range(14, 18)
PINE, FELT, GREEN, LIME = range(18, 22)
NAVY, BLUE, SKY = range(22, 25)
PLUM, MAGENTA, PINK = range(25, 28)
COCOA, BROWN, TAN, SAND, PEACH = range(28, 33)
STRAW, SAGE, MOSS, THICKET, CHALK, STONE, GRANITE, BASALT = range(33, 41)
CLAY, DUST, SHALE, PEAT, DEEP, SWELL = range(41, 47)
_FIRST_PLAYER_COLOR = 47


class Ramp(NamedTuple):
    """Five shades of one hue, darkest first."""

    shadow: int
    dark: int
    mid: int
    light: int
    glint: int


PLAYERS = tuple(
    Ramp(*range(first, first + 5))
    for first in range(_FIRST_PLAYER_COLOR, _FIRST_PLAYER_COLOR + 30, 5)
)
GOLD = Ramp(UMBER, COPPER, AMBER, YELLOW, CREAM)
SILVER = Ramp(DUSK, SLATE, STEEL, MIST, WHITE)
WINNING = Ramp(PINE, FELT, GREEN, LIME, WHITE)
LOSING = Ramp(COCOA, MAROON, RED, SALMON, PEACH)

# Tintable art is drawn in this ramp, which never reaches the screen itself.
NEUTRAL = Ramp(*range(PLAYERS[-1].glint + 1, PLAYERS[-1].glint + 6))
TINTS = (SILVER, GOLD, *PLAYERS)
