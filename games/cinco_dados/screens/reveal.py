"""Draws what everyone made of the same luck, when a round that was played at once is over."""

from collections.abc import Sequence

from games.cinco_dados.contract import Revealed, Scored
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Dice
from games.cinco_dados.screens import look, rail, scoring
from games.console.drawing import motion, paint, sprites, text
from games.console.drawing.colors import (
    GOLD,
    MIST,
    NIGHT,
    PALE,
    PLAYERS,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, STAGE, Rect
from games.console.timeline import Moment
from games.core.language import _
from games.core.players import Player

TITLE_HEIGHT, TALL_ROW_HEIGHT = 13, 34
_HOP = (3, 5, 2)  # A die's height as a wave runs along the rows, by frame.


def frames_for(players: int) -> int:
    return 36 + 6 * players


def draw(
    revealed: Revealed, game: Game, players: Sequence[Player], own_seat: int, moment: Moment
) -> None:
    """`game` is as the round left it. The turn that gained most is at the top."""
    height = min((STAGE.h - TITLE_HEIGHT) // len(players), TALL_ROW_HEIGHT)
    area = STAGE.middle(STAGE.w - 2, TITLE_HEIGHT + height * len(players))
    title, *rows = area.rows(TITLE_HEIGHT, *[height] * len(players))
    look.felt()
    paint.panel(title, GOLD.mid)
    text.center(_("Round {number}: what everyone scored", number=revealed.round), title, YELLOW)
    ranked = sorted(revealed.scored, key=lambda scored: -scored.gain)
    for order, (scored, row) in enumerate(zip(ranked, rows, strict=True)):
        seat, is_own = scored.seat, scored.seat == own_seat
        paint.panel(row, YELLOW if is_own else SLATE, PLAYERS[seat].shadow if is_own else NIGHT)
        face, _gap, who, dice, points = row.inset(2, 1).columns(24, 3, 62, 130, REST)
        rail.draw_face(players[seat], seat, face.middle(24, 22), scoring.mood_after(scored))
        _draw_standing(players[seat].name, game, seat, who)
        _draw_dice(revealed.dice[seat], dice, moment.frame - order)
        _draw_points(scored, points, is_best=scored.gain == ranked[0].gain > 0)


def _draw_standing(name: str, game: Game, seat: int, area: Rect) -> None:
    above, below = area.middle(area.w, 20).rows(REST, REST)
    total = game.cards[seat].total
    text.left(name, above, PLAYERS[seat].light)
    words = _("Total {total}", total=total)
    text.left(words, below, MIST)
    if total and game.place(seat) == 1:
        sprites.draw_centered("crown", (below.x + text.width(words) + 7, below.center[1]))


def _draw_dice(dice: Dice, area: Rect, frame: int) -> None:
    """They are sorted, so that one row is easy to compare with another."""
    places = area.cells(len(dice), look.DIE, gap=1)
    for at, (face, place) in enumerate(zip(sorted(dice), places, strict=True)):
        lift = _HOP[frame - at] if 0 <= frame - at < len(_HOP) else 0
        look.die(face, place, lift=motion.unless_reduced(lift))


def _draw_points(scored: Scored, area: Rect, *, is_best: bool) -> None:
    words, figure = area.columns(REST, 34)
    label = look.label(scored.box)
    if bonus := scored.gain - scored.points:
        words, below = words.middle(words.w, 20).rows(REST, REST)
        text.left(_("Bonus +{count}!", count=bonus), below, YELLOW)
    text.left(label, words, WHITE if scored.points else PALE)
    text.heading(str(scored.points), figure, GOLD if is_best else SILVER)
