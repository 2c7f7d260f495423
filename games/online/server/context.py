"""What every room is given: the server's games, limits, clock and journal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from games.core import names
from games.core.players import Player
from games.core.record import Setup
from games.online.contract import OnlineGame, OnlineTicks, OnlineTurns
from games.online.protocol import Fault, RequestError, RoomSettings
from games.online.server.journal import Journal
from games.online.server.limits import Limits
from games.online.server.load import Load
from games.online.server.match import CHANCE, Match
from games.online.server.member import Member
from games.online.server.saved import SavedMatch
from games.online.server.tick_match import TickMatch
from games.online.server.turn_match import TurnMatch


class RoomContext(NamedTuple):
    games: Mapping[str, OnlineGame]
    limits: Limits
    now: Callable[[], float]
    journal: Journal
    load: Load

    def checked(self, settings: RoomSettings) -> RoomSettings:
        """Return the settings with every option filled in, or raise RequestError."""
        game = self.games.get(settings.game)
        if game is None:
            raise RequestError(Fault.MALFORMED, "There is no such game")
        options = game.completed(settings.options)
        for key, value in options.items():
            if not game.allows(key, value):
                raise RequestError(Fault.MALFORMED, f"There is no such {key}")
        if settings.computers and not game.has_computer:
            raise RequestError(Fault.MALFORMED, "This server has no computer player")
        if not 0 <= settings.computers < game.seats[-1]:
            raise RequestError(Fault.MALFORMED, "There are not that many seats")
        return replace(settings, options=options)

    def require_capacity(self, settings: RoomSettings) -> None:
        """Raise RequestError if another such game would make those under way late."""
        if not self.load.has_room_for(self.weight_of(settings)):
            raise RequestError(Fault.FULL, "The server is busy. Try again soon")

    def weight_of(self, settings: RoomSettings) -> int:
        """A Cup counts as its heaviest round, so that it can always be played to its end."""
        game, weight = self.games[settings.game], self.limits.real_time_weight
        if isinstance(game, OnlineTurns):
            return 1
        return weight if isinstance(game, OnlineTicks) else 2 * weight

    def deal(self, settings: RoomSettings, people: list[str]) -> Setup:
        """Set up a game for these names and the room's computers. Raise RequestError if too few."""
        game = self.games[settings.game]
        seats = game.seats_for(settings.options)
        players = [Player(name) for name in people]
        players += (game.computer(number, settings.level) for number in range(settings.computers))
        del players[seats[-1] :]
        if len(players) not in seats:
            raise RequestError(Fault.OUT_OF_PLACE, "There are too few players")
        distinct = names.distinct([player.name for player in players])
        named = (replace(each, name=name) for each, name in zip(players, distinct, strict=True))
        return game.deal(tuple(named), settings, CHANCE)

    def open_match(self, saved: SavedMatch, members: Iterable[Member]) -> Match:
        game = self.games[saved.settings.game]
        if isinstance(game, OnlineTicks):
            return TickMatch(game, saved, members, self.limits, self.now)
        assert isinstance(game, OnlineTurns)
        return TurnMatch(game, saved, members, self.limits, self.now)
