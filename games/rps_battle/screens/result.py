"""The end of a game: the uncovered board and the reason, a rematch, and the replay."""

from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import GOLD, PALE, SILVER
from games.console.drawing.geometry import REST, centered
from games.console.input.presses import Instruction
from games.console.timeline import Moment, Timeline
from games.console.widgets.menu import Button, Menu
from games.console.widgets.result import ResultScreen, Verdict
from games.core.language import _
from games.core.replay import Replay
from games.core.session import Update
from games.play.replay_screen import ReplayScreen
from games.rps_battle.contract import GAME, record_of
from games.rps_battle.events import Event, Result
from games.rps_battle.moves import Move
from games.rps_battle.rules import Game
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.view import View, view_of

BANNER_FRAMES = 36
BUTTONS = panels.LEGEND._replace(y=panels.LEGEND.bottom - 81, h=81)


class ResultPage(ResultScreen):
    confetti_frames = BANNER_FRAMES

    def __init__(
        self,
        console: Console,
        view: View,
        result: Result,
        names: PlayerNames,
        rematch: Button,
        review: Button,
    ) -> None:
        self.view, self.result, self.names = view, result, names
        buttons = [
            rematch,
            review,
            Button("replay", _("Replay"), self._replay),
            Button("menu", _("Menu"), self.leave),
        ]
        menu = Menu.column(console, buttons, BUTTONS.inset(4, 5).first_row(17))
        verdict = Verdict.LOST if names.is_defeat(result) else Verdict.WON
        super().__init__(console, menu, Verdict.DRAWN if result.winner is None else verdict)
        self.animator = Animator(Timeline(console.audio), names, view)
        moods: dict[Verdict, portrait.Mood] = {Verdict.WON: "beaten", Verdict.LOST: "smug"}
        self.animator.mood = moods.get(self.verdict, "calm")
        self.timeline.hold(BANNER_FRAMES, self._draw_banner)

    def _replay(self) -> None:
        try:
            replay = Replay(GAME, record_of(self.view))
        except ValueError:  # A server's log is not taken on trust.
            self.console.complain(_("This game cannot be replayed"))
        else:
            self.console.push(BattleReplay(self.console, replay, self.view.seat, self.names))

    def draw_background(self) -> None:
        board.backdrop(self.console.frame)
        panels.draw(self.animator, self.names.verdict(self.result))

    def draw_result(self) -> None:
        if not self.animating:
            paint.panel(BUTTONS, GOLD.mid)

    def _draw_banner(self, moment: Moment) -> None:
        winner, verdict, reason = (
            self.result.winner,
            self.names.verdict(self.result),
            self.names.reason(self.result),
        )
        plate = centered(70, max(164, text.heading_width(verdict), text.width(reason)) + 12, 46)
        paint.panel(plate, GOLD.mid)
        title, line = plate.inset(3).rows(24, REST)
        text.heading(verdict, title, SILVER if winner is None else RAMPS[winner])
        text.center(reason, line, PALE)

    def news(self) -> str:
        return self.names.reason(self.result)

    def instruction(self) -> Instruction:
        if self.animating:
            how = Instruction(_("Press {confirm} to see the board"), _("Tap to see the board"))
            return how.with_line_above(self.names.reason(self.result))
        return self.menu.how_to_use().with_line_above(self.news())


class BattleReplay(ReplayScreen[Game, Move, View, Event]):
    def __init__(
        self,
        console: Console,
        replay: Replay[Game, Move, View, Event],
        seat: int,
        names: PlayerNames,
    ) -> None:
        super().__init__(console, replay)
        self.animator = Animator(self.timeline, names, view_of(self.state, seat, uncovered=True))

    def show(self, events: Sequence[Event]) -> None:
        self.animator.animate(
            Update(view_of(self.state, self.animator.view.seat, uncovered=True), events)
        )

    def update(self) -> None:
        super().update()
        self.animator.sparks.update()

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        panels.draw(self.animator, self.headline)
        self.timeline.draw()
        self.animator.sparks.draw()
