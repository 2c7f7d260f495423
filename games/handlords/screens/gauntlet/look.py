"""What the Gauntlet's screens draw alike: icons, rivals, lives and the road so far."""

from games.console.drawing import paint, portrait, scenery, sprites, text
from games.console.drawing.colors import (
    DUSK,
    GOLD,
    INK,
    LIME,
    PALE,
    PLAYERS,
    SALMON,
    SILVER,
    SKY,
    SLATE,
    YELLOW,
    Ramp,
)
from games.console.drawing.geometry import REST, STAGE, Point, Rect
from games.core.language import N_, _
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.effects import Boon, Family
from games.handlords.gauntlet.habits import HABITS, Habit
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.gauntlet.run import FIGHTS_A_REGION, Run
from games.runs.things import Thing

THINGS = (*BOONS.values(), *HABITS.values(), *BOSSES.values())
HEADER = STAGE.first_row(17)
SLOT = 18  # The side of a boon's place in a row.
FAMILIES = {
    Family.STORM: (N_("Storm"), YELLOW),
    Family.WIT: (N_("Wit"), SKY),
    Family.LAND: (N_("Land"), LIME),
}
# By rival, its place among the players' ramps. Blue is yours.
_COLORS = {"bram": 4, "corvin": 3, "hazel": 2, "tusk": 1, "ginger": 4, "misha": 5}
_COLORS |= {"garza": 2, "bufo": 3, "brasa": 4, "ferro": 1, "selene": 5, "trueno": 3}


def ramp_of(rival: str) -> Ramp:
    return PLAYERS[_COLORS[rival]]


def backdrop(region: str = "forge", frame: int = 0) -> None:
    scenery.wallpaper(f"wall-{region}", SILVER, frame)
    paint.dim()


def draw_icon(thing: Thing, at: Point) -> None:
    """A boss is drawn at full size, so the caller clips it."""
    if isinstance(thing, Boon | Habit):
        sprites.draw_centered(f"{'boon' if isinstance(thing, Boon) else 'tell'}-{thing.key}", at)
    else:
        portrait.draw(thing.key, Rect(at[0], at[1] - 3, 0, 0), ramp_of(thing.key))


def draw_slot(key: str, slot: Rect, *, is_lit: bool = False) -> None:
    paint.rounded(slot.inset(1), YELLOW if is_lit else INK)
    paint.rounded(slot.inset(2), GOLD.dark if is_lit else DUSK)
    sprites.draw_centered(f"boon-{key}", slot.moved(0, -is_lit).center)


def draw_described(boon: Boon, area: Rect) -> None:
    title, sentence = area.rows(12, REST)
    family, color = FAMILIES[boon.family]
    text.left(_(boon.name), title, YELLOW)
    text.right(_(family), title, color)
    text.paragraph(_(boon.sentence), sentence.moved(0, 1), PALE)


def draw_lives(run: Run, area: Rect) -> None:
    for at, place in enumerate(area.cells(run.most_lives, 9)):
        sprites.draw_centered("heart" if at < run.lives else "heart-empty", place.center)


def draw_header(run: Run) -> None:
    paint.fill(HEADER, INK)
    paint.fill(HEADER.rows(REST, 1)[1], SLATE)
    name, road, lives = HEADER.inset(5, 0).columns(122, REST, 36)
    text.left(_(run.region.name), name, YELLOW)
    places = road.middle(road.w, 7).cells(run.length, 7, gap=7)
    for number, place in enumerate(places):
        if number:
            paint.fill(place.middle(7, 1).moved(-7, 0), YELLOW if number <= run.wins else SLATE)
        color = YELLOW if number < run.wins else PALE if number == run.wins else SLATE
        if number % FIGHTS_A_REGION == FIGHTS_A_REGION - 1:
            paint.disc(place.center, 5, color if number <= run.wins else SALMON)
            paint.disc(place.center, 4, INK)
            sprites.draw_centered("skull", place.center)
        else:
            paint.disc(place.center, 3, color)
    draw_lives(run, lives)
