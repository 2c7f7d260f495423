"""How to play Handlords."""

from functools import partial

import numpy as np

from games.console.console import Console
from games.console.drawing import scenery, sprites, text, tiles
from games.console.drawing.colors import LIME, MIST, PALE, PLAYERS, SILVER, YELLOW
from games.console.drawing.geometry import REST, TILE, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.handlords.player import Symbol
from games.handlords.screens import crest
from games.handlords.screens.armies import Armies
from games.handlords.screens.status import STANDINGS
from games.handlords.screens.terrain import Terrain
from games.handlords.screens.words import symbol_name, symbol_sprite


def _turning(area: Rect, frame: int) -> None:
    for symbol, place in zip(Symbol, area.cells(len(Symbol), 84, gap=0), strict=True):
        held = symbol == frame // 15 % 3
        hand, name = place.rows(56, 9)
        sprites.draw_centered(
            symbol_sprite("big", symbol),
            hand.moved(0, -1 if held else 1).center,
            PLAYERS[0] if held else SILVER,
        )
        text.center(symbol_name(symbol), name, YELLOW if held else MIST)
        if symbol is not Symbol.SCISSORS:
            text.center("→", hand.moved(hand.w // 2, 0), PALE)


def _front(area: Rect, frame: int) -> None:
    theirs = Symbol(frame // 45 % 3)
    mine = theirs.turned()
    front = 10 + (frame % 45 + np.array([0, 4, 2, 5, 1, 3, 0])[:, None]) // 3
    cells = (np.arange(area.w // TILE) > front).astype(np.uint8)
    armies = Armies(cells, (mine, theirs), PLAYERS[:2])
    tiles.draw(armies.ground(Terrain(cells).ground), area.x, area.y)
    armies.draw_front(frame, area.x, area.y)
    _armies, caption = area.rows(REST, 12)
    text.center(
        _("{mine} beats {theirs}", mine=symbol_name(mine), theirs=symbol_name(theirs)),
        caption,
        LIME,
    )


def _reading(area: Rect, frame: int) -> None:
    advice = {1: _("Winning. Hold it!"), 0: _("Level. Turn once."), -1: _("Losing. Turn twice!")}
    for (standing, line), place in zip(advice.items(), area.columns(REST, REST, REST), strict=True):
        picture, caption = place.rows(REST, 14)
        crest.draw(picture.center, crest.SMALL, standing, Symbol.ROCK.turned(standing), PLAYERS[0])
        text.center(line, caption, STANDINGS[standing].color)


PAGES = (
    Page(
        N_("One button"),
        N_(
            "All your hands show the same symbol. Space, the A button or a tap turns them to the "
            "next: Rock, Paper, Scissors, and round to Rock again."
        ),
        _turning,
    ),
    Page(
        N_("Take the arena"),
        N_(
            "Where two armies touch, the better symbol takes the other's cells. Hands spread into "
            "empty ground too. Wipe out every rival to win the level."
        ),
        _front,
    ),
    Page(
        N_("Read your rival"),
        N_(
            "Rivals turn too, each with a habit to learn. The arrow under your hand shows how you "
            "stand against them, and the bar below shows who holds the ground."
        ),
        _reading,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, partial(scenery.wallpaper, "wallpaper", SILVER))
