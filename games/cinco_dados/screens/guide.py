"""How to play Cinco Dados."""

from games.cinco_dados.rules import Box, points
from games.cinco_dados.screens import look
from games.console import paint, portrait, text
from games.console.colors import LIME, MIST, PALE, PLAYERS, SKY, YELLOW
from games.console.console import Console
from games.console.geometry import Rect
from games.console.guide import Page, guide_button
from games.console.menu import Button

TURN = ((6, 2, 6, 1, 4), (6, 6, 6, 3, 2), (6, 6, 6, 5, 6))
EXAMPLES = {
    Box.FOURS: (1, 4, 4, 4, 6),
    Box.THREE_KIND: (3, 3, 3, 4, 5),
    Box.FOUR_KIND: (2, 6, 6, 6, 6),
    Box.FULL_HOUSE: (2, 2, 5, 5, 5),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 6),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.FIVE_KIND: (3, 3, 3, 3, 3),
    Box.CHANCE: (1, 3, 5, 6, 6),
}


def _rolling(area: Rect, frame: int) -> None:
    roll, moment = divmod(frame % 90, 30)
    for place, face in enumerate(TURN[roll]):
        x, y = area.x + 52 + 36 * place, area.y + 16
        kept = roll > 0 and TURN[roll - 1][place] == 6
        if kept or (face == 6 and moment > 16):
            paint.rounded(Rect(x, y, look.DIE, look.DIE).inset(-3), YELLOW)
        tumbling = 0 if kept else max(6 - moment, 0)
        look.die((face - 1 + tumbling) % 6 + 1, x, y, lift=tumbling, tilt=(0, 1, -1)[tumbling % 3])
    text.center(f"Roll {roll + 1} of 3", area.center[0], area.y + 53, PALE)


def _boxes(area: Rect, frame: int) -> None:
    for at, (box, dice) in enumerate(EXAMPLES.items()):
        x, y = area.x + 5 + 136 * (at // 4), area.y + 7 + 15 * (at % 4)
        look.small_dice(dice, x, y)
        text.draw(look.LABELS[box], x + 54, y, PALE)
        text.right(str(points(box, dice)), x + 125, y, LIME)


def _joker(area: Rect, frame: int) -> None:
    for place in range(5):
        look.die(5, area.x + 60 + 32 * place, area.y + 16, lift=4 * (frame // 2 % 8 == place))
    text.center("Cinco Dados!", area.center[0], area.y + 53, YELLOW)


def _coach(area: Rect, frame: int) -> None:
    portrait.draw("oracle", area.x + 56, area.y + 10, PLAYERS[3], "smug" if frame > 15 else "calm")
    text.draw("You rolled", area.x + 120, area.y + 19, MIST)
    look.small_dice((1, 1, 6, 6, 6), area.x + 170, area.y + 19)
    look.choice((6, 6, 6), area.x + 120, area.y + 39, SKY)


PAGES = (
    Page(
        "Three rolls a turn",
        "Roll up to three times, locking any dice that you want to keep. Then write the "
        "dice in one open box. After 13 rounds the highest total wins.",
        _rolling,
    ),
    Page(
        "The boxes",
        "Ones to Sixes score that face, and 63 or more there earns a bonus of 35. The kinds and "
        "Chance score all five dice. Dice that do not fit a box score 0.",
        _boxes,
    ),
    Page(
        "Five alike, again",
        "Once Cinco Dados is filled, five alike is a joker, with 100 extra if that box "
        "holds 50. It goes in its upper box; else in any lower box, in full; else as an upper 0.",
        _joker,
    ),
    Page(
        "The coach",
        "Ask for a hint to see the best move. High scores made with hints get a star. After a "
        "game, the review tells your luck from your decisions.",
        _coach,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, look.felt)
