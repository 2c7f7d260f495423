"""A skirmish between the four opponents, for the title to show."""

import random

from games.console.console import Console
from games.console.scene import Scene
from games.handlords.opponents import Difficulty
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.rounds import Round
from games.handlords.skirmish import Series, Setup, arena_names, named_arena


def demo(console: Console, rng: random.Random) -> Scene:
    setup = Setup(("albert", "beatrix", "chloe", "dimitri"))
    arenas = [named_arena(rng.choice(arena_names()))]
    return _OneRound(console, Series(setup, arenas, Difficulty.EASY, rng), Buttons(0, ()))


class _OneRound(Round):
    def move_on(self) -> None:
        self.finished = True
