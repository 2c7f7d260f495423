"""A game on this device: against the computer, or between two people who pass it to and fro."""

from collections.abc import Callable

from games.console.scene import Scene
from games.core.language import _
from games.core.session import LocalSession
from games.play import leaving
from games.play.entry import Services
from games.rps_battle.events import Event, Result
from games.rps_battle.moves import Move, Pick
from games.rps_battle.rules import Game, Phase
from games.rps_battle.saves import Choice
from games.rps_battle.screens import guide
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.curtain import Curtain
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.view import View

LocalBattleSession = LocalSession[Game, Move, View, Event]


class LocalBattle(BattleScreen):
    def __init__(
        self, services: Services, session: LocalBattleSession, begin: Callable[[Choice], Scene]
    ) -> None:
        self.local, self.begin, self.choice = session, begin, Choice.of(session.record.setup)
        super().__init__(services, session, PlayerNames.local(self.choice.strength))
        # The seat for which the other person has been asked to look away, if either.
        self.in_private: int | None = None

    def result_page(self, result: Result) -> Scene:
        def rematch() -> None:
            self.console.replace(self.begin(self.choice))

        return ResultPage(self.console, self.view, result, self.names, rematch)

    @property
    def is_over(self) -> bool:
        return self.local.result is not None

    def update_background(self) -> None:
        leaving.leave_if_overtaken(self, self.local)

    def open_menu(self) -> None:
        arranging = self.view.phase is Phase.SET_UP and self.control
        warning = _("Your set-up is lost unless you confirm it first.") if arranging else ""
        leaving.pause(self, self.local, [guide.button(self.console), *self.ways_to_end()], warning)

    def _open_menu_at_curtain(self) -> None:
        leaving.pause(self, self.local, [guide.button(self.console)])

    def send(self, move: Move) -> bool:
        last_pick = isinstance(move, Pick) and not self.view.awaited[1 - self.view.seat]
        sent = super().send(move)
        if sent and self.shared and self.view.mode.clear_day and last_pick:
            self._lower_curtain(None)  # The first to pick is still looking away.
        return sent

    def take_next_step(self) -> None:
        view = self.view
        if not self._has_secrets():
            self.in_private = None
        if self.shared and not view.result:
            if not view.must_act or view.draw_offered_by == view.seat:
                self._hand_over()
            if self._has_secrets() and self.in_private != self.view.seat:
                self._lower_curtain(self.view.seat)
                return
        super().take_next_step()

    def _has_secrets(self) -> bool:
        return not (self.view.mode.clear_day and self.view.phase is Phase.PLAY)

    def _hand_over(self) -> None:
        leaving_seat, arriving = self.view.seat, 1 - self.view.seat
        self.views[leaving_seat], self.control, self.in_private = self.view, None, None
        self.animator = Animator(self.timeline, self.names, self.views[arriving])
        if self.view.mode.clear_day:  # Both have watched, so there is nothing to animate again.
            while update := self.session.receive(arriving):
                self.animator.show(update.view)
            self.console.wipe()

    def _lower_curtain(self, seat: int | None) -> None:
        self.in_private = seat
        curtain = Curtain(self.console, self.names, seat, self._open_menu_at_curtain)
        self.console.push(curtain, wipe=False)  # A wipe would let the secret linger.
