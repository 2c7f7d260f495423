"""What the Cinco Dados screens share: the felt, dice and the names of things."""

from contextlib import AbstractContextManager

from games.cinco_dados.coach import Choice
from games.cinco_dados.rules import UPPER, Box, Dice
from games.console.drawing import paint, scenery, sprites, text, tiles
from games.console.drawing.colors import (
    AMBER,
    BROWN,
    COPPER,
    GOLD,
    INK,
    MIST,
    PALE,
    PINE,
    SILVER,
    WHITE,
    YELLOW,
    Ramp,
)
from games.console.drawing.geometry import REST, TITLE, Rect
from games.core.language import N_, _

BIG_DIE, DIE, SMALL_DIE = 32, 24, 10
_LABELS = {
    Box.ONES: N_("Ones"),
    Box.TWOS: N_("Twos"),
    Box.THREES: N_("Threes"),
    Box.FOURS: N_("Fours"),
    Box.FIVES: N_("Fives"),
    Box.SIXES: N_("Sixes"),
    Box.THREE_KIND: N_("3 of a kind"),
    Box.FOUR_KIND: N_("4 of a kind"),
    Box.FULL_HOUSE: N_("Full house"),
    Box.SMALL_STRAIGHT: N_("Sm. straight"),
    Box.LARGE_STRAIGHT: N_("Lg. straight"),
    Box.FIVE_KIND: N_("Cinco Dados"),
    Box.CHANCE: N_("Chance"),
}


def label(box: Box) -> str:
    return _(_LABELS[box])


def emblem(box: Box, place: Rect) -> None:
    if box in UPPER:
        paint.rounded(place.middle(11, 11), BROWN)
        sprites.draw(f"pips-{box + 1}", *place.middle(9, 9)[:2])
    else:
        sprites.draw(f"box-{box.key.replace('_', '-')}", *place.middle(11, 9)[:2])


def felt(frame: int = 0) -> None:
    scenery.wallpaper("felt", SILVER, frame)


def gold_if(is_gilded: bool) -> AbstractContextManager[None]:
    """Inside this, dice are drawn in gold."""
    return paint.recolored({WHITE: YELLOW, PALE: AMBER, MIST: COPPER} if is_gilded else {})


def page(heading: str, ramp: Ramp = GOLD) -> None:
    felt()
    text.heading(heading, TITLE, ramp)


def die(face: int, place: Rect, *, lift: int = 0, tilt: int = 0) -> None:
    """Draw a die centred in `place`, `lift` pixels up, and tilted left (-1) or right (1)."""
    x, y, _w, _h = place.middle(DIE, DIE)
    paint.rounded(Rect(x + 2, y + 3, DIE - 1, DIE - 1).inset(lift // 3), INK)
    if tilt:
        tilted = tiles.block(f"die-{face}-{'left' if tilt < 0 else 'right'}")
        tiles.draw(tilted, x - 4, y - 4 - lift)
    else:
        tiles.draw(tiles.block(f"die-{face}"), x, y - lift)


def big_die(face: int, place: Rect, *, lift: int = 0, flying: bool = False) -> None:
    paint.rounded(place.moved(2, 3).inset(1 + lift // 2), PINE)
    if flying:
        tiles.draw(tiles.block(f"big-die-{face}-flying"), place.x - 4, place.y - 4 - lift)
    else:
        tiles.draw(tiles.block(f"big-die-{face}"), place.x, place.y - lift)


def small_dice(dice: Dice, line: Rect) -> None:
    """Dice that sit at the start of a line of text."""
    for face, place in zip(
        dice, line.first_column(SMALL_DIE).side_by_side(len(dice), 0), strict=True
    ):
        sprites.draw(f"pips-{face}", place.x, place.y + (place.h - 9) // 2)


def choice(move: Choice, line: Rect, color: int) -> None:
    if isinstance(move, Box):
        text.left(label(move), line, color)
    elif move:
        word, dice = line.columns(text.width(_("Keep")) + 4, REST)
        text.left(_("Keep"), word, color)
        small_dice(move, dice)
    else:
        text.left(_("Roll all five"), line, color)
