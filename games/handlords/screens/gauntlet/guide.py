"""How to play the Gauntlet."""

import numpy as np

from games.console.console import Console
from games.console.drawing import paint, sprites, text, tiles
from games.console.drawing.colors import LOSING, PLAYERS, WHITE, WINNING
from games.console.drawing.geometry import REST, TILE, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.habits import HABITS
from games.handlords.player import Symbol
from games.handlords.screens import crest, words
from games.handlords.screens.armies import Armies
from games.handlords.screens.gauntlet import look
from games.handlords.screens.surges import draw_ring
from games.handlords.screens.terrain import Terrain
from games.handlords.surge import FLIGHT, FULL, LANDING

LOOP = 54
LETS_GO, LANDS = FULL + 3, FULL + 3 + FLIGHT


def _surge(area: Rect, frame: int, mine: Symbol, theirs: Symbol, columns: int) -> None:
    """Show a charge, and then the front moving by so many columns."""
    landed = min(max(frame - LANDS, 0), LANDING)
    front = 16 + columns * landed // LANDING + np.array([0, 1, 0, 1, 1, 0, 1, 0, 0])[:, None]
    cells = (np.arange(area.w // TILE) > front).astype(np.uint8)
    armies = Armies(cells, (mine, theirs), PLAYERS[:2])
    tiles.draw(armies.ground(Terrain(cells).ground), area.x, area.y)
    armies.draw_front(frame, area.x, area.y)
    you, middle, rival = area.columns(70, REST, 60)
    crest.draw(you.center, crest.SMALL, mine.against(theirs), mine, PLAYERS[0])
    paint.disc(rival.center, 14, PLAYERS[1].shadow)
    sprites.draw_centered(words.symbol_sprite("piece", theirs), rival.center, PLAYERS[1])
    if frame < LETS_GO:
        draw_ring(you.center, 28, min(frame, FULL))
    elif frame < LANDS:
        x = area.x + TILE * (16 - 2 * (LANDS - frame))
        tiles.draw(tiles.repeated("flash", len(cells), 1, PLAYERS[0]), x, area.y)
    else:
        text.heading(
            f"{20 * columns * landed // LANDING:+}", middle, WINNING if columns > 0 else LOSING
        )


def _landing_ahead(area: Rect, frame: int) -> None:
    _surge(area, frame % LOOP, Symbol.PAPER, Symbol.ROCK, 6)


def _answered(area: Rect, frame: int) -> None:
    theirs = Symbol.ROCK if frame % LOOP < 10 else Symbol.SCISSORS
    _surge(area, frame % LOOP, Symbol.PAPER, theirs, -6)


def _bluff(area: Rect, frame: int) -> None:
    frame %= LOOP
    mine = Symbol.PAPER.turned((frame > LETS_GO + 1) + (frame > LETS_GO + 4))
    _surge(area, frame, mine, Symbol.ROCK if frame < 10 else Symbol.SCISSORS, 2)


def _tells(area: Rect, frame: int) -> None:
    for row, keys in zip(
        area.inset(0, 6).rows(REST, REST), ([*HABITS][:6], [*HABITS][6:]), strict=True
    ):
        for key, place in zip(keys, row.cells(len(keys), 22, gap=12), strict=True):
            paint.rounded(place.middle(22, 22), WHITE)
            sprites.draw_centered(f"tell-{key}", place.center)


def _boons(area: Rect, frame: int) -> None:
    keys = [key for key, boon in BOONS.items() if not boon.feat][::2]
    for at, slot in enumerate(area.middle(area.w, 24).cells(len(keys), 24, gap=6)):
        look.draw_slot(keys[at], slot, is_lit=at == frame // 6 % len(keys))


PAGES = (
    Page(
        N_("The surge"),
        N_(
            "Hold the press that puts you ahead, and a ring charges while your hands stand still. "
            "Once it is gold, let go. Already ahead? Go right round, and hold the third press."
        ),
        _landing_ahead,
    ),
    Page(
        N_("The gamble"),
        N_(
            "A surge takes almost a second to fly and land, and it follows the usual rules. If the "
            "rival has turned to beat you by then, the ground is theirs."
        ),
        _answered,
    ),
    Page(
        N_("The bluff"),
        N_(
            "You cannot turn while you charge, but you can as the wave flies. Each turn costs a "
            "third of its force. A ring that is still grey can be let go for nothing."
        ),
        _bluff,
    ),
    Page(
        N_("Tells"),
        N_(
            "Each rival has a hidden habit, and a sign that gives it away. Learn what follows the "
            "sign, and surge while the rival rests. Beat a habit, and it is explained."
        ),
        _tells,
    ),
    Page(
        N_("Nine fights"),
        N_(
            "Each win gives a boon, and each loss costs a life. More skulls mean a rival that "
            "gives ground more slowly. Every third fight is against a boss."
        ),
        _boons,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, lambda frame: look.backdrop(frame=frame))
