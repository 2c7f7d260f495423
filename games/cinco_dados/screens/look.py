"""What the Cinco Dados screens share: the felt, dice and the names of things."""

from games.cinco_dados.coach import Choice
from games.cinco_dados.rules import Box, Dice
from games.console import paint, scenery, sprites, text, tiles
from games.console.colors import INK, SILVER
from games.console.geometry import CENTER, Rect

DIE = 24
LABELS = {box: box.name.title() for box in Box} | {
    Box.THREE_KIND: "3 of a kind",
    Box.FOUR_KIND: "4 of a kind",
    Box.FULL_HOUSE: "Full house",
    Box.SMALL_STRAIGHT: "Sm. straight",
    Box.LARGE_STRAIGHT: "Lg. straight",
    Box.FIVE_KIND: "Cinco Dados",
}


def felt(frame: int = 0) -> None:
    scenery.wallpaper("felt", SILVER, frame)


def page(heading: str) -> None:
    felt()
    text.heading(heading, CENTER, 7)


def die(face: int, x: int, y: int, *, lift: int = 0, tilt: int = 0) -> None:
    """A die with its corner at x, y, or that far above it and tilted left (-1) or right (1)."""
    paint.rounded(Rect(x + 2, y + 3, DIE - 1, DIE - 1).inset(lift // 3), INK)
    if tilt:
        tiles.draw(
            tiles.block(f"die-{face}-{'left' if tilt < 0 else 'right'}"), x - 4, y - 4 - lift
        )
    else:
        tiles.draw(tiles.block(f"die-{face}"), x, y - lift)


def small_dice(dice: Dice, x: int, y: int) -> None:
    """Dice that sit in a line of text."""
    for place, face in enumerate(dice):
        sprites.draw(f"pips-{face}", x + 10 * place, y - 1)


def choice(move: Choice, x: int, y: int, color: int) -> None:
    if isinstance(move, Box):
        text.draw(LABELS[move], x, y, color)
    else:
        text.draw("Keep" if move else "Roll all five", x, y, color)
        small_dice(move, x + 23, y)
