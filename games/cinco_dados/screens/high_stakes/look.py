"""What the screens of a run share: its icons, its figures, the held charms and the side panel."""

from collections.abc import Sequence

from games.cinco_dados.high_stakes.bosses import NOBODY, Boss
from games.cinco_dados.high_stakes.dice import DiceSet, Die, Face
from games.cinco_dados.high_stakes.run import MOST_CHARMS, TARGETS, TURNS, Held, Phase, Run
from games.cinco_dados.high_stakes.shop import Ware
from games.cinco_dados.screens import look
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import (
    DUSK,
    FELT,
    GOLD,
    GREEN,
    INK,
    LIME,
    MAGENTA,
    MAROON,
    MIST,
    NIGHT,
    PALE,
    PINE,
    PLUM,
    SALMON,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, Point, Rect
from games.core.language import _
from games.runs.things import Thing

CHARM_SLOTS = Rect(1, 1, 22, 22).side_by_side(MOST_CHARMS, gap=1)
CHARM_ROW = Rect(0, 0, 116, 24)
SIDE = Rect(228, 0, 92, 127)
GOAL, BOSS = SIDE.rows(53, REST)
COINS = Rect(268, 151, 51, 19)


def backdrop(frame: int = 0) -> None:
    with paint.recolored({FELT: PLUM, PINE: NIGHT, GREEN: MAGENTA}):
        look.felt(frame)


def figure(number: float) -> str:
    """Return a number in at most five characters, however large it is."""
    if number < 100:
        return f"{number:.3g}"
    if number < 100_000:
        return str(int(number))
    for size, mark in ((1e3, "k"), (1e6, "M"), (1e9, "G")):
        if number < 10_000 * size:
            return f"{int(number // size)}{mark}"
    return f"{number:.0e}".replace("+", "")


def name_of(thing: Thing) -> str:
    return _(thing.name, number=thing.number) if isinstance(thing, Ware) else _(thing.name)


def sentence_of(thing: Thing) -> str:
    return _(thing.sentence, number=thing.number) if isinstance(thing, Ware) else _(thing.sentence)


def in_words(points: float, mult: float, times: float, coins: float) -> str:
    parts = (
        f"+{figure(points)}" if points else "",
        _("+{count} mult", count=figure(mult)) if mult else "",
        f"×{figure(times)}" if times != 1 else "",
        _("+{count} coins", count=int(coins)) if coins else "",
    )
    return " ".join(filter(None, parts))


def title_of(held: Held) -> str:
    """Return a charm's name, and how far it has grown."""
    growth, name = held.charm.growth, _(held.charm.name)
    if not (growth and held.gains):
        return name
    return f"{name} ({in_words(*map(float, growth.after(held.gains)))})"


def draw_icon(thing: Thing, at: Point) -> None:
    if isinstance(thing, Boss):
        sprites.draw_centered(f"boss-{thing.key}", (at[0], at[1] - 2))
    elif isinstance(thing, DiceSet):
        for (across, down), side in zip(
            ((-4, -4), (5, -4), (-4, 5), (5, 5)), (0, 1, 3, 5), strict=True
        ):
            draw_face(thing.dice[0][side], (at[0] + across, at[1] + down))
    elif isinstance(thing, Ware) and thing.number:
        draw_face(Face(thing.number), at)
    else:
        sprites.draw_centered(f"charm-{thing.key}", at)


def draw_face(face: Face, at: Point) -> None:
    with look.gold_if(face.is_gilded):
        sprites.draw_centered(f"pips-{face.number}", at)


def draw_dice(dice: Sequence[Die], area: Rect) -> None:
    """Draw every face, with a row for each die."""
    for die, row in zip(
        dice, area.middle(area.w, 10 * len(dice)).rows(*[10] * len(dice)), strict=True
    ):
        for face, place in zip(die, row.cells(len(die), 9, gap=1), strict=True):
            draw_face(face, place.center)


def draw_charm(thing: Thing, place: Rect, edge: int = SLATE) -> None:
    paint.rounded(place, INK)
    paint.rounded(place.inset(1), edge)
    paint.rounded(place.inset(2), DUSK)
    draw_icon(thing, place.center)


def draw_described(thing: Thing, title: str, row: Rect) -> None:
    """Draw an icon, a title and a sentence of up to two lines, in a row 30 pixels high."""
    icon, words = row.inset(2, 0).columns(20, REST)
    draw_icon(thing, icon.center)
    lines = text.wrap(sentence_of(thing), words.w)
    name, *below = words.middle(words.w, 9 * (1 + len(lines))).rows(*[9] * (1 + len(lines)))
    text.left(title, name, YELLOW)
    for line, area in zip(lines, below, strict=True):
        text.left(line, area, PALE)


def draw_charms(run: Run, lit: Sequence[int] = ()) -> None:
    for at, slot in enumerate(CHARM_SLOTS):
        paint.rounded(slot, NIGHT)
        if at < len(run.charms):
            draw_charm(run.charms[at].charm, slot, YELLOW if at in lit else SLATE)
            if not run.is_awake(at):
                paint.dim(slot)


def draw_coins(count: int, area: Rect, color: int = YELLOW) -> None:
    coin, number = area.middle(text.width(figure(count)) + 9).columns(9, REST)
    sprites.draw("coin", coin.x, coin.y + (coin.h - 7) // 2)
    text.left(figure(count), number, color)


def draw_side(run: Run, score: int) -> None:
    """Draw the target, the turns, the card's boss and the coins."""
    is_boss = run.boss is not NOBODY
    paint.panel(GOAL, SALMON if is_boss else SLATE)
    title, reached, bar, turns = GOAL.inset(4, 2).rows(11, 18, 10, REST)
    text.center(
        _("Table {number} of {count}", number=run.table + 1, count=len(TARGETS)), title, MIST
    )
    is_ahead = run.phase is Phase.SHOP
    text.heading(
        figure(run.target if is_ahead else score),
        reached,
        GOLD if is_ahead or score >= run.target else SILVER,
    )
    paint.fill(bar, INK)
    paint.fill(bar.first_column(bar.w * min(score, run.target) // run.target), GREEN)
    text.center(
        _("is the next target") if is_ahead else _("of {target}", target=run.target), bar, WHITE
    )
    label, pips = turns.moved(0, 1).columns(REST, 36)
    text.left(_("Turns"), label, MIST)
    for at, pip in enumerate(pips.middle(pips.w, 5).cells(TURNS, 7)):
        paint.rounded(pip, LIME if at < run.turns_left else INK)
    _draw_boss(run, is_here=is_boss)
    paint.panel(COINS, GOLD.dark)
    draw_coins(run.coins, COINS)


def _draw_boss(run: Run, *, is_here: bool) -> None:
    boss, table = run.coming_boss, run.boss_table
    paint.panel(BOSS, SALMON if is_here else SLATE, MAROON if is_here else NIGHT)
    head, rule = BOSS.inset(3, 2).rows(31, REST)
    face, words = head.columns(32, REST)
    sprites.draw(f"boss-{boss.key}", face.x, face.y - 1)
    lines = _(boss.name)
    if not is_here:
        lines = _("Table {number}\nneeds {target}", number=table + 1, target=run.target_at(table))
    text.paragraph(lines, words, WHITE if is_here else MIST, centered=True)
    text.paragraph(_(boss.sentence), rule, PALE, centered=True)
