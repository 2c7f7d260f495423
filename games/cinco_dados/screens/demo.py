"""A game between the three computers, for the title to show."""

from games.cinco_dados.contract import GAME
from games.cinco_dados.screens.play import DiceScreen
from games.console.scene import Scene
from games.core.players import Player, Strength
from games.core.record import Setup
from games.core.session import LocalSession
from games.play.listing import Services


def demo(services: Services) -> Scene:
    players = tuple(Player(each.robot, each) for each in services.rng.sample(list(Strength), 3))
    record = GAME.new_record(Setup(players), services.rng)
    return DiceScreen(services.console, LocalSession(GAME, record), players)
