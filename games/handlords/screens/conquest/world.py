"""The map of the four regions, on which a stage is chosen."""

import math
from functools import cache, partial

import numpy as np

from games.console.drawing import paint, sprites, text, tiles
from games.console.drawing.colors import DUSK, INK, PLAYERS, SILVER, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import REST, Point, Rect, centered
from games.console.input.presses import Instruction
from games.console.scene import Scene
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, ScatteredMenu, arrows_or
from games.core.language import _
from games.handlords.conquest.stage import FOLDER, Stage, stages
from games.handlords.conquest.stars import STARS_A_STAGE
from games.handlords.progress import PROGRESS
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.conquest import words
from games.handlords.screens.conquest.briefing import Briefing
from games.handlords.screens.conquest.fight import briefing_for
from games.play.listing import Services

TERRAIN = {
    **{".": "sea", "~": "wave", "_": "shore", "B": "boat"},
    **{"m": "meadow", "T": "tree", "f": "flowers"},
    **{"c": "canyon", "M": "mesa", "k": "cactus"},
    **{"h": "harbour", "H": "house"},
    **{"p": "peaks", "A": "peak", "i": "pine"},
}
TOTAL = centered(1, 56, 15).moved(12, 0)
REACH = 22  # Of a stage, for a finger.
DOT_SPACING = 5


@cache
def _ground() -> tiles.Grid:
    rows = FOLDER.with_name("world.txt").read_text(encoding="utf-8").split()
    return np.array([[tiles.tile(f"map-{TERRAIN[mark]}") for mark in row] for row in rows])


class WorldMap(MenuScreen):
    reopens = True
    tune = "handlords-ready"

    def __init__(self, services: Services) -> None:
        self.services, self.stages = services, stages()
        buttons = [
            Button(key, _(stage.name), partial(self._open, stage))
            for key, stage in self.stages.items()
        ]
        places = [Rect(*stage.place, 0, 0).middle(REACH, REACH) for stage in self.stages.values()]
        super().__init__(services.console, ScatteredMenu(services.console, buttons, places))
        self.refresh()
        self.menu.selected = (self.conquered.next_stage() or [*self.stages.values()][-1]).key

    @property
    def stage(self) -> Stage:
        return self.stages[self.menu.selected]

    def refresh(self) -> None:
        self.conquered = self.services.results.totals(PROGRESS).conquered

    def resume(self) -> None:
        """After a first win, the cursor goes on to where it leads."""
        before = self.conquered
        self.refresh()
        if self.conquered.stars.keys() != before.stars.keys():
            following = self.conquered.next_stage(self.stage) or self.conquered.next_stage()
            self.menu.selected = (following or self.stage).key

    def _open(self, stage: Stage) -> None:
        if self.conquered.is_open(stage):
            self.console.push(briefing_for(self.services, stage))
        else:
            self.console.complain(self._why_closed(stage))

    def button_for(self, above: Scene) -> str:
        """A result's Next stage leads to a briefing that the cursor is not on."""
        return above.stage.key if isinstance(above, Briefing) else super().button_for(above)

    def _why_closed(self, stage: Stage) -> str:
        first, *others = (_(self.stages[key].name) for key in stage.after)
        if others:
            return _('Win "{stage}" or "{other}" to open it', stage=first, other=others[0])
        return _('Win "{stage}" to open it', stage=first)

    def draw(self) -> None:
        tiles.draw(_ground(), opaque=True)
        for stage in self.stages.values():
            for key in stage.after:
                before = self.stages[key]
                _draw_path(before.place, stage.place, is_open=bool(self.conquered.stars_of(before)))
        for stage in self.stages.values():
            self._draw_stage(stage)
        x, y = self.stage.place
        paint.ring((x, y), 9, INK)
        paint.ring((x, y), 8, WHITE)
        paint.ring((x, y), 7, YELLOW)
        paint.panel(TOTAL)
        picture, count = TOTAL.inset(4, 0).columns(9, REST)
        sprites.draw_centered("star", picture.moved(0, 1).center)
        text.right(f"{self.conquered.total}/{STARS_A_STAGE * len(self.stages)}", count, YELLOW)

    def _draw_stage(self, stage: Stage) -> None:
        (x, y), earned = stage.place, self.conquered.stars_of(stage)
        is_open = self.conquered.is_open(stage)
        ramp = PLAYERS[0] if earned else RAMPS[stage.rivals[0]] if is_open else SILVER
        paint.disc((x, y + 1), 6, INK)
        paint.disc((x, y), 6, INK)
        paint.disc((x, y), 5, ramp.dark if is_open else DUSK)
        hop = 0 if earned else self.decor_frame // 5 % 2
        if is_open:
            sprites.draw_centered(
                "hand-paper" if earned else "face-smug", (x + 1, y + 1 - hop), ramp
            )
        if stage.is_boss:
            paint.fill(Rect(x - 5, y - 12, 10, 7), INK)
            sprites.draw_centered("crown", (x, y - 8))
        if earned:
            row = Rect(x - 7, y + 7, 15, 5)
            paint.rounded(row, INK)
            for star, pip in enumerate(row.inset(1).cells(STARS_A_STAGE, 3, gap=1)):
                paint.fill(pip, YELLOW if star < len(earned) else SLATE)

    def instruction(self) -> Instruction:
        stage = self.stage
        where = _("{region}: {stage}", region=_(words.REGIONS[stage.region]), stage=_(stage.name))
        if not self.conquered.is_open(stage):
            return Instruction.always(self._why_closed(stage)).with_line_above(where)
        how = arrows_or(_("Tap a stage"))
        return how.with_line_above(where)


def _draw_path(start: Point, end: Point, *, is_open: bool) -> None:
    dots = round(math.dist(start, end) / DOT_SPACING)
    for dot in range(1, dots):
        x, y = (round(a + (b - a) * dot / dots) for a, b in zip(start, end, strict=True))
        paint.fill(Rect(x - 1, y - 1, 3, 3) if is_open else Rect(x - 1, y - 1, 2, 2), INK)
        if is_open:
            paint.fill(Rect(x - 1, y - 1, 2, 2), YELLOW)
