"""What a filled box looks like: points that fly to it, and the occasions that it may be."""

from functools import partial

from games.cinco_dados.contract import Scored
from games.cinco_dados.game import Game
from games.cinco_dados.rules import BONUS, UPPER, Box, Dice
from games.cinco_dados.screens import card, look, tray
from games.console.drawing import motion, paint, portrait, sprites, text
from games.console.drawing.colors import GOLD, INK, PLAYERS, YELLOW
from games.console.drawing.geometry import REST, Point, Rect
from games.console.timeline import Draw, Moment
from games.core.language import _

# What a turn must gain to be worth a smirk, and a fanfare.
GOOD_GAIN, GREAT_GAIN = 24, 35
RIBBON = Rect(-2, 30, card.AREA.w + 4, 64)
EXTRA_BONUS_PLATE = card.AREA.middle(110, 19).moved(0, 46)
LOGO_AT = 54
STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)


def mood_after(scored: Scored) -> portrait.Mood:
    if scored.gain >= GOOD_GAIN:
        return "smug"
    return "calm" if scored.gain else "beaten"


def earns_bonus(before: Game, scored: Scored) -> bool:
    return before.card.written(scored.box, before.dice).bonus > before.card.bonus


def sound_of(before: Game, scored: Scored) -> str:
    if earns_bonus(before, scored):
        return "bonus"
    if scored.points and scored.box in STRAIGHTS:
        return "straight"
    if scored.gain >= GREAT_GAIN:
        return "big-score"
    return "score" if scored.gain else "zero"


def places_that_count(dice: Dice, scored: Scored) -> list[int]:
    if not scored.points:
        return []
    return [at for at, face in enumerate(dice) if scored.box not in UPPER or face == scored.box + 1]


def draw_flight(dice: Dice, scored: Scored, to: Point, moment: Moment) -> None:
    """Draw a coin on its way from each die that counts, and the points behind the last."""
    places = places_that_count(dice, scored)
    for at, slot in enumerate(tray.SLOTS):
        look.big_die(dice[at], slot)
        if at not in places:
            paint.dim(slot)
    for order, at in enumerate(places):
        # The first leaves a little ahead, and all arrive together.
        share = ((moment.frame + 1) / moment.frames) ** (0.7 + 0.3 * order)
        x, y = (round(a + (b - a) * share) for a, b in zip(tray.SLOTS[at].center, to, strict=True))
        paint.disc((x, y), 4, INK)
        sprites.draw_centered("coin", (x, y))
        if order == len(places) // 2:
            tag = Rect(x - 13, max(y - 16, 0), 26, 12)
            paint.panel(tag, YELLOW, INK)
            text.center(f"+{scored.points}", tag, YELLOW)


def occasion(before: Game, scored: Scored) -> Draw | None:
    """Return how to draw the banner for a straight or the bonus, if this is one."""
    if earns_bonus(before, scored):
        return partial(_draw_ribbon, _("Bonus +{count}!", count=BONUS), (1, 2, 3, 4, 5, 6), scored)
    faces = tuple(sorted(set(before.dice)))
    if not scored.points or scored.box not in STRAIGHTS or len(faces) == 1:
        return None
    run = tuple(face for face in faces if {*range(min(face, 3), max(face, 4) + 1)} <= {*faces})
    title = _("Large straight!") if scored.box is Box.LARGE_STRAIGHT else _("Small straight!")
    return partial(_draw_ribbon, title, run, scored)


def _draw_ribbon(title: str, faces: Dice, scored: Scored, moment: Moment) -> None:
    """A wave runs along the dice, as the sound climbs the scale."""
    paint.panel(RIBBON, GOLD.light, PLAYERS[scored.seat].shadow)
    words, row = RIBBON.inset(4).rows(24, REST)
    text.heading(title, words)
    for at, place in enumerate(row.moved(0, 2).cells(len(faces), look.DIE, gap=4)):
        since = (moment.frame - at) % 9
        lift = motion.unless_reduced((4, 7, 4)[since] if since < 3 else 0)
        look.die(faces[at], place, lift=lift, tilt=1 if lift == 7 else 0)


def _draw_logo(y: int) -> None:
    paint.dim(card.AREA)
    sprites.draw_centered("logo-cinco-dados", (card.AREA.center[0], y))


def draw_falling_logo(moment: Moment) -> None:
    _draw_logo(moment.tween(-28, LOGO_AT))


def draw_five_alike(extra_bonus: bool, moment: Moment) -> None:
    _draw_logo(LOGO_AT)
    if extra_bonus:
        paint.panel(EXTRA_BONUS_PLATE, GOLD.mid)
        text.center(_("100 extra points!"), EXTRA_BONUS_PLATE, GOLD.light)
