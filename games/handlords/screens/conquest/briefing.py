"""What a stage asks, before it begins: its arena, its rivals, its idea and its stars."""

from collections.abc import Callable, Sequence

from games.console.console import Console
from games.console.drawing import paint, portrait, scenery, sprites, text
from games.console.drawing.colors import GOLD, SILVER, SLATE, WHITE
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.handlords.conquest.stage import Stage
from games.handlords.screens import preview
from games.handlords.screens.colors import RAMPS, ramps_for
from games.handlords.screens.conquest import words

PLATE = centered(26, 304, 143)
PICTURES, IDEA, STARS = PLATE.inset(8, 6).rows(72, 24, REST)
ARENA, RIVALS = PICTURES.columns(120, REST)


class Briefing(Screen):
    reopens = True

    def __init__(
        self,
        console: Console,
        stage: Stage,
        earned: Sequence[int],
        fight: Callable[[], Scene],
        remark: str = "",
    ) -> None:
        super().__init__(console)
        self.stage, self.earned, self.fight, self.remark = stage, earned, fight, remark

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
        text.heading(_(stage.name), TITLE)
        paint.panel(PLATE, GOLD.mid if stage.is_boss else SLATE)
        self._draw_arena()
        for rival, place in zip(stage.rivals, RIVALS.cells(len(stage.rivals), 64), strict=True):
            face, name = place.rows(56, REST)
            mood: portrait.Mood = "smug" if self.decor_frame % 60 > 44 else "calm"
            portrait.draw(rival.name, face, RAMPS[rival], mood)
            text.center(rival.name, name, RAMPS[rival].light)
        text.paragraph(_(stage.idea), IDEA, WHITE, centered=True)
        budget = stage.presses and _("Presses: {count}", count=stage.presses)
        words.draw_stars(stage, self.earned, STARS, [budget or "", *[""] * len(stage.stars)])

    def _draw_arena(self) -> None:
        stage = self.stage
        place = preview.draw(stage.arena.cells, ramps_for([None, *stage.rivals]), ARENA)
        if stage.gate:
            paint.fill(preview.around(stage.gate, place), WHITE)
        if stage.flag:
            x, y = preview.around(stage.flag, place).center
            sprites.draw("flag", x - 1, y - 10)

    def instruction(self) -> Instruction:
        if self.remark:
            how = Instruction(
                _("Press {confirm} to begin, and then to turn your hands"),
                _("Tap to begin, and then to turn your hands"),
            )
            return how.with_line_above(self.remark)
        return Instruction(
            _("Press {confirm} to begin.\nThen {space} turns Rock → Paper → Scissors"),
            _("Tap to begin.\nThen a tap turns Rock → Paper → Scissors"),
        )
