"""A game between the three computers, for the title to show."""

import random

from games.cinco_dados.saves import Record, SavedGame, Seat
from games.cinco_dados.screens.table import Table
from games.console.console import Console
from games.console.scene import Scene
from games.robots import Strength
from games.storage.backends import Memory
from games.storage.store import Store


def demo(console: Console, rng: random.Random) -> Scene:
    seats = tuple(Seat(strength.robot, strength) for strength in rng.sample(list(Strength), 3))
    record = Record("demo", rng.getrandbits(48), seats)
    return Table(console, SavedGame(Store(Memory(), console.notify), record))
