"""What a stage asks, before it begins: its arena, its rivals, its idea and its stars."""

from collections.abc import Callable, Sequence

import numpy as np

from games.console.console import Console
from games.console.drawing import paint, portrait, scenery, text
from games.console.drawing.colors import GOLD, INK, LOSING, PLAYERS, SILVER, SLATE, WHITE
from games.console.drawing.geometry import REST, STAGE, Rect
from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.handlords.arena import WIDTH
from games.handlords.campaign import YOU
from games.handlords.conquest.stage import Stage
from games.handlords.screens import preview
from games.handlords.screens.colors import RAMPS, ramps_for
from games.handlords.screens.conquest import words

NAME, PICTURES, IDEA, STARS = STAGE.inset(4, 0).rows(21, 96, 22, REST)
ARENA, RIVALS = PICTURES.columns(160, REST)
SMALL_ARMY = 60  # A label would hide one with fewer hands, so it goes above.


class Briefing(Screen):
    reopens = True

    def __init__(
        self,
        console: Console,
        stage: Stage,
        earned: Sequence[int],
        fight: Callable[[], Scene],
        *,
        was_lost: bool,
    ) -> None:
        super().__init__(console)
        self.stage, self.earned, self.fight, self.was_lost = stage, earned, fight, was_lost

    def is_final(self, press: Press) -> bool:
        return press.proceeds

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.proceeds:
            self.console.audio.effect("confirm")
            self.console.replace(self.fight())
        return press.leaves or press.proceeds

    def draw(self) -> None:
        stage = self.stage
        scenery.wallpaper(f"wall-{stage.region}", SILVER, 0)
        paint.dim()
        paint.panel(Rect(-2, IDEA.y, STAGE.w + 4, IDEA.h + STARS.h + 4), SLATE)
        text.heading(_(stage.name), NAME, LOSING if stage.is_boss else GOLD)
        self._draw_arena()
        faces = RIVALS.middle(RIVALS.w, 66).columns(*[REST] * len(stage.rivals))
        for rival, place in zip(stage.rivals, faces, strict=True):
            face, name = place.rows(56, REST)
            mood: portrait.Mood = "smug" if self.decor_frame % 60 > 44 else "calm"
            portrait.draw(rival.name, face, RAMPS[rival], mood)
            text.center(rival.name, name, RAMPS[rival].light)
        # The trick is for the player to find, unless they have already failed to.
        idea = _(stage.idea) if self.was_lost else _(stage.story)
        text.paragraph(idea, IDEA.moved(0, 2), WHITE, centered=True)
        budget = stage.presses and _("Presses: {count}", count=stage.presses)
        words.draw_stars(
            stage, self.earned, STARS.inset(12, 0), [budget or "", *[""] * len(stage.stars)]
        )

    def _draw_arena(self) -> None:
        stage = self.stage
        place = preview.draw(
            stage.arena.cells, ramps_for([None, *stage.rivals]), ARENA, stage.region
        )
        self._label_your_army(place)
        paint.outline(place, GOLD.mid if stage.is_boss else SLATE)
        preview.draw_gate_and_flag(stage, place)

    def _label_your_army(self, place: Rect) -> None:
        rows, columns = np.divmod(np.flatnonzero(np.array([*self.stage.arena.cells]) == YOU), WIDTH)
        middle = np.hypot(rows - rows.mean(), columns - columns.mean()).argmin()
        x, y = preview.around([int(rows[middle] * WIDTH + columns[middle])], place).center
        if len(rows) < SMALL_ARMY:
            y -= 12
        width = text.width(_("You")) + 8
        tag = Rect(*place.inset(width // 2 + 1, 7).nearest((x, y)), 0, 0)
        paint.panel(tag.middle(width, 12), PLAYERS[0].light, INK)
        text.center(_("You"), tag.middle(width, 12), PLAYERS[0].light)

    def instruction(self) -> Instruction:
        return Instruction(
            _("Press {confirm} to begin.\nThen {space} turns Rock → Paper → Scissors"),
            _("Tap to begin.\nThen a tap turns Rock → Paper → Scissors"),
        )
