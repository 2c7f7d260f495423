"""The end of a game: the uncovered board, the reason, and what can be done next."""

from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import GOLD, PALE, SILVER
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Instruction
from games.console.timeline import Moment, Timeline
from games.console.widgets.menu import Button, Menu
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _
from games.rps_battle.events import GameEnded
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.view import View

BANNER_FRAMES = 36


def button_places(count: int) -> list[Rect]:
    """Return a column beside the board, so that none of it is covered."""
    height = 18 * count - 1
    column = panels.SIDE.inset(4).rows(REST, height)[1]
    return column.first_row(17).stacked(count, gap=1)


def draw_button_plate(menu: Menu) -> None:
    top = min(menu.areas[0].y - 4, panels.OURS.y)
    paint.panel(panels.SIDE._replace(y=top, h=panels.SIDE.bottom - top), GOLD.mid)


class ResultPage(ResultScreen):
    confetti_frames = BANNER_FRAMES

    def __init__(
        self,
        console: Console,
        view: View,
        result: GameEnded,
        names: PlayerNames,
        buttons: Sequence[Button],
    ) -> None:
        self.view, self.result, self.names = view, result, names
        verdict = Verdict.LOST if names.is_defeat(result) else Verdict.WON
        super().__init__(console, Verdict.DRAWN if result.winner is None else verdict)
        self.lay_out(buttons)
        self.animator = Animator(Timeline(console.audio), names, view)
        moods: dict[Verdict, portrait.Mood] = {Verdict.WON: "beaten", Verdict.LOST: "smug"}
        self.animator.mood = moods.get(self.verdict, "calm")
        self.timeline.hold(BANNER_FRAMES, self._draw_banner)

    def button_places(self, count: int) -> list[Rect]:
        return button_places(count)

    def draw_background(self) -> None:
        board.battlefield()
        panels.draw(self.animator, self.names.verdict(self.result))

    def draw_result(self) -> None:
        if not self.animating:
            draw_button_plate(self.menu)

    def _draw_banner(self, moment: Moment) -> None:
        winner, verdict, reason = (
            self.result.winner,
            self.names.verdict(self.result),
            self.names.reason(self.result),
        )
        plate = board.FIELD.middle(
            max(164, text.heading_width(verdict), text.width(reason)) + 12, 46
        )
        plate = plate._replace(x=max(plate.x, 1))
        paint.panel(plate, GOLD.mid)
        title, line = plate.inset(3).rows(24, REST)
        text.heading(verdict, title, SILVER if winner is None else RAMPS[winner])
        text.center(reason, line, PALE)

    def instruction(self) -> Instruction:
        if self.animating:
            how = Instruction(_("Press {confirm} to see the board"), _("Tap to see the board"))
            return how.with_line_above(self.names.reason(self.result))
        return self.menu.how_to_use().with_line_above(self.names.reason(self.result))
