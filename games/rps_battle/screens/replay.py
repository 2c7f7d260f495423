"""A finished game, move by move, with every piece showing."""

from collections.abc import Sequence

from games.console.console import Console
from games.core.replay import Replay
from games.core.session import Update
from games.play.replay_screen import ReplayScreen
from games.rps_battle.events import Event
from games.rps_battle.moves import Move
from games.rps_battle.rules import Game
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.view import View, view_of


class BattleReplay(ReplayScreen[Game, Move, View, Event]):
    def __init__(
        self,
        console: Console,
        replay: Replay[Game, Move, View, Event],
        seat: int,
        names: PlayerNames,
        position: int,
    ) -> None:
        super().__init__(console, replay, position)
        self.animator = Animator(self.timeline, names, view_of(self.state, seat, uncovered=True))

    def show(self, events: Sequence[Event]) -> None:
        self.animator.animate(
            Update(view_of(self.state, self.animator.view.seat, uncovered=True), events)
        )

    def update(self) -> None:
        super().update()
        self.animator.update()

    def draw(self) -> None:
        board.battlefield()
        panels.draw(self.animator, self.headline)
        self.timeline.draw()
        self.animator.sparks.draw()
