"""An online game, for someone with no seat. Both armies are hidden from them."""

from typing import cast

from games.console.drawing import text
from games.console.input.presses import Instruction, Press
from games.core.language import _
from games.online.client.remote import RemoteSession
from games.online.screens.play import OnlinePlay
from games.online.screens.result import OnlineResult
from games.play.listing import Services
from games.rps_battle import ladder
from games.rps_battle.events import Event, GameEnded
from games.rps_battle.moves import Move
from games.rps_battle.rules import Phase
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.view import View


class WatchedBattle(BattleScreen):
    corner_icon = "back"

    def __init__(self, services: Services, play: OnlinePlay) -> None:
        self.play, self.remote = play, cast(RemoteSession[Move, View, Event], play.remote)
        near, far = self.remote.players
        computer = far.computer if far.computer in ladder.NAMES else None
        super().__init__(services, self.remote, PlayerNames((near.name, far.name), None, computer))

    @property
    def is_over(self) -> bool:
        return self.remote.latest.result is not None

    def on(self, press: Press) -> bool:
        return self.play.on_while_watching(self, press)

    def open_menu(self) -> None:
        """A watcher has none."""

    def update_background(self) -> None:
        self.play.close_if_gone(self)

    def take_next_step(self) -> None:
        if self.view.result:
            self.show_result(self.view.result)

    def show_result(self, result: GameEnded) -> None:
        page = ResultPage(
            self.console, self.view, result, self.names, [self.play.back_button(self)]
        )
        self.console.replace(OnlineResult(self.play, page), wipe=False)

    def headline(self) -> str:
        view = self.view
        if view.result:
            return super().headline()
        line = _("Set-up") if view.phase is Phase.SET_UP else _("Tie-breaker")
        if view.phase is Phase.PLAY:
            line = _("{name}'s turn", name=self.names.name(view.awaited.index(True)))
        return f"{line}  ·  {text.clock(self.play.seconds_left)}"

    def draw(self) -> None:
        super().draw()
        self.play.draw_connection()

    def instruction(self) -> Instruction:
        return self.play.watching_instruction()
