"""A game between two computers, with every piece showing, for the title."""

from dataclasses import replace

from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.core.players import Player, Strength
from games.core.session import LocalSession
from games.play.listing import Services
from games.rps_battle.contract import GAME, setup_for
from games.rps_battle.pieces import MODES
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.view import view_of

STRENGTHS = (Strength.NORMAL, Strength.EASY)
FRAMES_A_MOVE, RESULT_FRAMES = 4, 45


def demo(services: Services) -> Scene:
    return _Exhibition(services)


class _Exhibition(Screen):
    tune = "rps-battle"

    def __init__(self, services: Services) -> None:
        super().__init__(services.console)
        rng, (first, second) = services.rng, (Player(each.robot, each) for each in STRENGTHS)
        setup = setup_for(rng.choice(list(MODES)), rng.randrange(2), (first, second))
        self.session = LocalSession(GAME, GAME.new_record(setup, rng))
        self.names = PlayerNames((first.name, second.name), computer=STRENGTHS[1])
        self.animator = Animator(self.timeline, self.names, self.session.view(0))

    def on(self, press: Press) -> bool:
        return False

    def update(self) -> None:
        super().update()
        self.animator.update()
        if self.timeline.busy:
            return
        if update := self.session.receive(0):
            self.animator.animate(
                replace(update, view=view_of(self.session.state, 0, uncovered=True))
            )
            self.timeline.hold(RESULT_FRAMES if update.view.result else FRAMES_A_MOVE)
        else:
            self.finished = self.session.result is not None
            self.session.poll()

    def draw(self) -> None:
        result, (first, second) = self.animator.view.result, self.names.names
        headline = (
            self.names.verdict(result)
            if result
            else _("{first} v {second}", first=first, second=second)
        )
        board.battlefield()
        panels.draw(self.animator, headline)
        self.timeline.draw()
        self.animator.sparks.draw()

    def instruction(self) -> Instruction:
        return Instruction.always("")
