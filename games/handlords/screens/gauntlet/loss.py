"""The page after a lost fight: how close it was, and the tells to watch for."""

from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import LOSING, MIST, PALE, WHITE
from games.console.drawing.geometry import FPS, REST, centered
from games.console.widgets.menu import Button
from games.console.widgets.result import Verdict
from games.core.language import _
from games.handlords.gauntlet.bout import Bout
from games.handlords.gauntlet.habits import HABITS
from games.handlords.goals import GROUND_PERCENT, Defeat, Goal
from games.handlords.screens import words
from games.handlords.screens.field import Field
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.playing import Playing
from games.handlords.screens.result import ArenaResult
from games.play.listing import UnderWay

PLATE = centered(14, 304, 132)
TITLE, HOW, LIVES, BELOW = PLATE.inset(6, 5).rows(24, 13, 15, REST)
FACE, TELLS = BELOW.columns(56, REST)


class LifeLost(ArenaResult):
    is_news = False
    tune = "camp"

    def __init__(self, playing: Playing, bout: Bout, field: Field) -> None:
        super().__init__(playing.console, field, Verdict.LOST)
        self.playing, self.bout = playing, bout
        self.lay_out([Button("go-on", _("Go on"), playing.go_on, _("Two new fights are waiting."))])

    def under_way(self) -> UnderWay:
        return UnderWay(self.playing.session.record)

    def leave(self) -> None:
        self.playing.go_on()

    def draw_result(self) -> None:
        bout, rival = self.bout, self.bout.rival.key
        paint.panel(PLATE, LOSING.mid)
        text.heading(_("A life is lost"), TITLE, LOSING)
        text.center(self._how(), HOW, WHITE)
        look.draw_lives(self.playing.run, LIVES)
        portrait.draw(rival, FACE, look.ramp_of(rival), "smug")
        seen = bout.rival.habits[: bout.phase + 1]
        for key, row in zip(seen, TELLS.rows(*[REST] * len(seen)), strict=True):
            icon, lines = row.columns(24, REST)
            look.draw_icon(HABITS[key], icon.center)
            if HABITS[key].is_open(self.playing.career.feats):
                text.paragraph(_(HABITS[key].sentence), lines, PALE, centered=True)
            else:
                hint = _("A tell. Next time, watch what follows it.")
                text.paragraph(hint, lines, MIST, centered=True)

    def _how(self) -> str:
        bout, task = self.bout, self.bout.task
        if bout.defeat is Defeat.OUT_OF_TIME and task.goal is Goal.GROUND:
            return _(
                "Out of time, with {count}% of the {most}% needed",
                count=bout.percent_of_ground,
                most=GROUND_PERCENT,
            )
        if bout.defeat is Defeat.OUT_OF_TIME and task.goal is Goal.HOLD:
            return _(
                "Out of time, with {count} s of the {most} s needed",
                count=bout.ticks_held // FPS,
                most=task.hold_seconds,
            )
        return words.defeat(bout.defeat or Defeat.OUT_OF_TIME)
