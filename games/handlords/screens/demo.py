"""A skirmish between the four opponents, for the title to show."""

from games.console.scene import Scene
from games.console.widgets import dialogs
from games.handlords import sessions
from games.handlords.opponents import Difficulty
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.rounds import SkirmishFight
from games.handlords.skirmish import Lineup, arena_names, named_arena
from games.play.listing import Services


def demo(services: Services) -> Scene:
    lineup = Lineup(("albert", "beatrix", "chloe", "dimitri"))
    arenas = [named_arena(services.rng.choice(arena_names()))]
    session = sessions.begin_skirmish(
        services.results, services.rng, lineup, arenas, Difficulty.EASY
    )
    return _OneRound(services.console, session, Buttons(0, ()), dialogs.do_nothing)


class _OneRound(SkirmishFight):
    def move_on(self) -> None:
        self.finished = True
