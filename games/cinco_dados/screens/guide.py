"""How to play Cinco Dados."""

from games.cinco_dados.rules import Box, points
from games.cinco_dados.screens import look
from games.console.console import Console
from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import LIME, MIST, PALE, PLAYERS, SKY, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_, _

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
    dice, caption = area.rows(REST, 16)
    for at, place in enumerate(dice.moved(0, 2).cells(5, look.DIE, gap=12)):
        face, kept = TURN[roll][at], roll > 0 and TURN[roll - 1][at] == 6
        if kept or (face == 6 and moment > 16):
            paint.rounded(place.middle(look.DIE, look.DIE).inset(-3), YELLOW)
        tumbling = 0 if kept else max(6 - moment, 0)
        look.die((face - 1 + tumbling) % 6 + 1, place, lift=tumbling, tilt=(0, 1, -1)[tumbling % 3])
    text.center(_("Roll {number} of 3", number=roll + 1), caption, PALE)


def _boxes(area: Rect, frame: int) -> None:
    lines = [
        line for half in area.inset(0, 4).cells(2, 126, gap=10) for line in half.rows(*[REST] * 4)
    ]
    for (box, dice), line in zip(EXAMPLES.items(), lines, strict=True):
        picture, label, score = line.columns(54, REST, 11)
        look.small_dice(dice, picture)
        text.left(look.label(box), label, PALE)
        text.right(str(points(box, dice)), score, LIME)


def _joker(area: Rect, frame: int) -> None:
    dice, caption = area.rows(REST, 16)
    for at, place in enumerate(dice.moved(0, 2).cells(5, look.DIE, gap=8)):
        look.die(5, place, lift=4 if frame // 2 % 8 == at else 0)
    text.center(_("Cinco Dados!"), caption, YELLOW)


def _coach(area: Rect, frame: int) -> None:
    face, lines = area.inset(48, 0).columns(70, REST)
    rolled, advice = lines.inset(0, 14).rows(REST, REST)
    portrait.draw("oracle", face, PLAYERS[3], "smug" if frame > 15 else "calm")
    label, dice = rolled.columns(text.width(_("You rolled")) + 6, REST)
    text.left(_("You rolled"), label, MIST)
    look.small_dice((1, 1, 6, 6, 6), dice)
    look.choice((6, 6, 6), advice, SKY)


PAGES = (
    Page(
        N_("Three rolls a turn"),
        N_(
            "Roll up to three times, locking any dice that you want to keep. Then write the "
            "dice in one open box. After 13 rounds the highest total wins."
        ),
        _rolling,
    ),
    Page(
        N_("The boxes"),
        N_(
            "Ones to Sixes score that face, and 63 or more there earns a bonus of 35. The kinds "
            "and Chance score all five dice. Dice that do not fit a box score 0."
        ),
        _boxes,
    ),
    Page(
        N_("Five alike, again"),
        N_(
            "Once Cinco Dados is filled, five alike is a joker, with 100 extra if that box "
            "holds 50. It goes in its upper box; else in any lower box, in full; else as an "
            "upper 0."
        ),
        _joker,
    ),
    Page(
        N_("The coach"),
        N_(
            "Ask for a hint to see the best move. High scores made with hints get a star. After "
            "a game, the review tells your luck from your decisions."
        ),
        _coach,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, look.felt)
