"""The last page of a run: how far it got, its boons, its best surge and its seed."""

from collections.abc import Callable

from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import GOLD, LOSING, MIST, SLATE, WHITE, WINNING
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.widgets.menu import Button
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _, ngettext
from games.handlords.gauntlet.run import Step
from games.handlords.progress import runs
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.playing import Playing

PLATE = centered(26, 304, 125)
STORY, MIDDLE, OPENED = PLATE.inset(5, 3).rows(24, 62, REST)
FACE, BUILD, BEST = MIDDLE.columns(64, REST, 112)


class RunResult(ResultScreen):
    def __init__(self, playing: Playing, again: Callable[[], None]) -> None:
        self.playing, self.run = playing, playing.run
        super().__init__(
            playing.console, Verdict.WON if self.run.step is Step.WON else Verdict.LOST
        )
        self.options = playing.session.record.setup.options
        if "day" not in self.options:
            self.lay_out(playing.last_buttons(again, _("The same level, with a new seed.")))
            return
        buttons = [
            Button("menu", _("Daily challenges"), self.leave),
            Button("again", _("Try again"), again, _("Only the first try counts.")),
        ]
        self.lay_out(buttons if runs.COUNTS in self.options else buttons[::-1])

    def draw_background(self) -> None:
        look.backdrop(self.run.region.key)

    def draw_result(self) -> None:
        run, is_won = self.run, self.verdict is Verdict.WON
        heading = _("You ran the Gauntlet!") if is_won else _("The run ends here")
        setting = _("Level {number}", number=run.level), _("Seed {code}", code=self.playing.code)
        detail = "  ·  ".join(setting)
        if "day" in self.options:
            heading = ngettext("{count} point", "{count} points", runs.daily_score(run))
            detail = _("100 a win, 1 a second left, and 50 a life if you finish.")
        text.heading(heading, TITLE, GOLD if is_won else LOSING)
        paint.panel(PLATE, GOLD.mid if is_won else SLATE)
        first, second = STORY.rows(REST, REST)
        text.center(
            _("Fight {number} of {count}", number=min(run.wins + 1, run.length), count=run.length),
            first,
            WHITE,
        )
        text.center(detail, second, MIST)
        last = run.route or (run.fought[-1].route if run.fought else run.routes()[0])
        portrait.draw(last.rival, FACE, look.ramp_of(last.rival), "beaten" if is_won else "smug")
        rows = BUILD.middle(BUILD.w, 44).rows(REST, REST)
        for key, slot in zip(
            run.boons, (each for row in rows for each in row.cells(4, 22)), strict=False
        ):
            look.draw_slot(key, slot)
        self._draw_best(BEST)
        self.playing.draw_opened(self.playing.career, look.THINGS, look.draw_icon, OPENED)

    def _draw_best(self, area: Rect) -> None:
        best = max(self.run.fought, key=lambda each: each.best_surge, default=None)
        if best and best.best_surge:
            title, figure, whose = area.inset(0, 6).rows(13, 24, REST)
            text.center(_("Best surge"), title, MIST)
            text.heading(f"+{best.best_surge}", figure, WINNING)
            text.center(_("against {name}", name=best.route.rival.title()), whose, WHITE)
