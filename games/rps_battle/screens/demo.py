"""A game between two computers, with every piece showing, for the title."""

import random

from games.console.console import Console
from games.console.input import Instruction, Press
from games.console.scene import Scene
from games.robots import Strength
from games.rps_battle.ai.player import finish, think
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.cast import Cast
from games.rps_battle.screens.theatre import Theatre
from games.rps_battle.view import view_of

PLAYERS = (Strength.NORMAL, Strength.EASY)  # Both answer within a frame.
FRAMES_A_MOVE, RESULT_FRAMES = 4, 45


def demo(console: Console, rng: random.Random) -> Scene:
    return _Exhibition(console, rng)


class _Exhibition(Scene):
    tune = "rps-battle"

    def __init__(self, console: Console, rng: random.Random) -> None:
        super().__init__(console)
        self.rng, self.game = rng, Game.new(rng.choice(list(MODES.values())), rng.randrange(2))
        self.cast = Cast(tuple(each.robot for each in PLAYERS), computer=PLAYERS[1])
        self.theatre = Theatre(console.audio, self.cast, view_of(self.game, 0))
        self._rested = 0

    def on(self, press: Press) -> bool:
        return False

    def update(self) -> None:
        super().update()
        self.theatre.update()
        self._rested = 0 if self.theatre.busy else self._rested + 1
        self.finished = self._rested > RESULT_FRAMES
        if self.game.result or self._rested < FRAMES_A_MOVE:
            return
        seat = int(self.game.awaits(1))
        move = finish(think(view_of(self.game, seat), PLAYERS[seat], self.rng))
        self.game = self.game.after(seat, move)
        self.theatre.act_out(view_of(self.game, 0, uncovered=True))

    def draw(self) -> None:
        view = self.theatre.view
        headline = self.cast.verdict(view.result) if view.result else " v ".join(self.cast.names)
        board.backdrop(self.console.frame)
        panels.draw(view, self.cast, headline, self.theatre.mood, None)
        self.theatre.draw_board()
        self.theatre.draw_action()

    def instruction(self) -> Instruction:
        return Instruction.always("")
