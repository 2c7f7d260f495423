"""All that a server needs of the game: its seats, its queue and how its intents are written."""

from typing import ClassVar

from games.online.open_turns import OpenTurns
from tests.fourth_game.rules import GAME


class OnlineMatches(OpenTurns):
    key, game, seats = GAME.key, GAME, range(2, 3)
    queues: ClassVar = {"matches-duel": {}}

    def write_intent(self, intent):
        return str(intent)

    def read_intent(self, text):
        return int(text)


ONLINE = OnlineMatches()
