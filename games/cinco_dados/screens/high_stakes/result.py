"""The last page of a run: how far it got, its build, its best turn and its seed."""

from collections.abc import Callable

from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import TARGETS, Phase
from games.cinco_dados.screens import look as dice_look
from games.cinco_dados.screens.high_stakes import look
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, LOSING, MIST, PALE, SLATE, WHITE
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _
from games.runs.career import RunCareer

PLATE = centered(26, 304, 125)
STORY, HALVES, OPENED = PLATE.inset(5, 3).rows(24, 62, REST)
BUILD, BEST = HALVES.columns(REST, REST)


class RunResult(ResultScreen):
    def __init__(self, playing: Playing, career: RunCareer, again: Callable[[], None]) -> None:
        self.playing, self.run, self.career = playing, playing.run, career
        super().__init__(
            playing.console, Verdict.WON if self.run.phase is Phase.WON else Verdict.LOST
        )
        self.lay_out(playing.last_buttons(again, _("The same dice and level, with a new seed.")))

    def draw_background(self) -> None:
        look.backdrop()

    def draw_result(self) -> None:
        run, is_won = self.run, self.verdict is Verdict.WON
        text.heading(
            _("You broke the bank!") if is_won else _("The house wins"),
            TITLE,
            GOLD if is_won else LOSING,
        )
        paint.panel(PLATE, GOLD.mid if is_won else SLATE)
        first, second = STORY.rows(REST, REST)
        reached = _("Table {number} of {count}", number=run.table + 1, count=len(TARGETS))
        text.center(f"{reached}:  {look.figure(run.score)} / {run.target}", first, WHITE)
        setting = (
            _("Level {number}", number=run.level),
            _(SETS[run.dice_set].name),
            _("Seed {code}", code=self.playing.code),
        )
        text.center("  ·  ".join(setting), second, MIST)
        self._draw_build()
        self._draw_best()
        things = (*SETS.values(), *CHARMS.values())
        self.playing.draw_opened(self.career, things, look.draw_icon, OPENED)

    def _draw_build(self) -> None:
        rows = BUILD.middle(BUILD.w, 60).rows(*[12] * 5)
        for held, row in zip(self.run.charms, rows, strict=False):
            icon, name = row.columns(20, REST)
            look.draw_icon(held.charm, icon.center)
            text.left(look.title_of(held), name, PALE)

    def _draw_best(self) -> None:
        best = self.run.best
        if not best.score:
            return
        title, figure, dice, box = BEST.rows(13, 22, 13, REST)
        text.center(_("Best turn"), title, MIST)
        text.heading(look.figure(best.score), figure)
        for face, place in zip(best.faces, dice.cells(len(best.faces), 10), strict=True):
            look.draw_face(face, place.center)
        text.center(dice_look.label(best.box), box, PALE)
