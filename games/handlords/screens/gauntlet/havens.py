"""Marked ground: a hatched patch with its symbol in gold, in a fight and in a small picture."""

import numpy as np

from games.console.drawing import paint, sprites, tiles
from games.console.drawing.colors import GOLD, INK, YELLOW
from games.console.drawing.geometry import Rect
from games.handlords.arena import HEIGHT, WIDTH
from games.handlords.gauntlet.arenas import Site
from games.handlords.player import Symbol
from games.handlords.screens import words
from games.handlords.screens.armies import Mask


class Havens:
    def __init__(self, site: Site) -> None:
        self._patches: dict[Symbol, Mask] = {}
        self._hatching = tiles.repeated("nothing", HEIGHT, WIDTH)
        for cell, symbol in site.havens.items():
            self._patches.setdefault(symbol, np.zeros((HEIGHT, WIDTH), bool)).flat[cell] = True
            self._hatching.flat[cell] = tiles.tile("haven")
        self._edges: dict[int, Mask] = {}  # By the size of a cell.

    def draw(self, place: Rect) -> None:
        """Draw them on an arena that is wholly on the screen, at any scale."""
        if not self._patches:
            return
        scale = place.w // WIDTH
        if scale == 8:
            tiles.draw(self._hatching)
        screen = paint.screen()[place.y : place.bottom, place.x : place.right]
        screen[self._edge(scale)] = YELLOW
        for symbol, patch in self._patches.items():
            row, column = np.argwhere(patch).mean(axis=0).tolist()
            at = round(place.x + (column + 0.5) * scale), round(place.y + (row + 0.5) * scale)
            paint.rounded(Rect(*at, 0, 0).middle(12, 12), INK)
            sprites.draw_centered(words.symbol_sprite("hand", symbol), at, GOLD)

    def _edge(self, scale: int) -> Mask:
        if scale not in self._edges:
            inside = np.any([*self._patches.values()], axis=0).repeat(scale, 0).repeat(scale, 1)
            beside = [np.roll(inside, step, axis) for step in (1, -1) for axis in (0, 1)]
            self._edges[scale] = inside & ~np.all(beside, axis=0)
        return self._edges[scale]
