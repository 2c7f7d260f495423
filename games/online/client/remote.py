"""A match on a server, as one of its players knows it, and the session of a game of turns."""

import hashlib
import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, Generic

from games.core import names
from games.core.contract import NO_SEAT, Event, Intent, RefusalError, View
from games.core.language import N_
from games.core.players import Player, Strength
from games.core.record import SEAT, Record, Result, Setup
from games.core.session import Update
from games.online.contract import OnlineGame, OnlineTurns
from games.online.protocol import Ending, MatchState, Phrase, Play, Request, require

OnFinish = Callable[[Record, Result], None]

MAX_SECONDS = 3600


class RemoteMatch(ABC):
    def __init__(
        self, game: OnlineGame, request: Callable[[Request], bool], match: MatchState
    ) -> None:
        """Raises ValueError for nonsense, as `take` does."""
        self.request, self.match = request, match
        self.seat = NO_SEAT if match.seat is None else match.seat
        self._version = game.version
        self.players = tuple(Player(each.name, each.computer) for each in match.players)
        self.emotes: dict[int, Phrase] = {}  # By seat, until they are shown.
        self.is_nonsense = False  # Set if the server's data later proves invalid.
        self.is_saved = False
        self._heard_at = monotonic()
        computers = {
            game.computer(number, level).computer
            for number in range(game.seats[-1] - 1)
            for level in Strength
        }
        require(len(self.players) in game.seats)
        if match.seat is not None:
            require(0 <= self.seat < len(self.players) and not self.players[self.seat].computer)
        for player in self.players:
            names.check(player.name)
            require(player.computer is None or player.computer in computers)

    @property
    def is_watching(self) -> bool:
        return self.seat == NO_SEAT

    def skip_to_now(self) -> None:  # noqa: B027
        """Forget what a screen has not shown, before another is opened."""

    @property
    def result(self) -> Result | None:
        return self.match.result

    def take(self, match: MatchState) -> None:
        require(match.seat == self.match.seat and len(match.players) == len(self.players))
        require(match.settings == self.match.settings)
        times = [match.seconds_left, match.seconds_to_call_off or 0]
        times += [each.seconds_to_return for each in match.players]
        require(all(0 <= seconds <= MAX_SECONDS for seconds in times))
        if match.result:
            require(all(0 <= seat < len(self.players) for seat in match.result.winners))
        self.match, self._heard_at = match, monotonic()

    @property
    def counts(self) -> bool:
        """Whether it has a result to keep. A game that was stopped with no winner has none."""
        result, ending = self.result, self.match.ending
        if self.is_watching or not result or ending is Ending.CALLED_OFF:
            return False
        return bool(result.winners) or ending is None

    @abstractmethod
    def so_far(self) -> tuple[Setup, tuple[str, ...]]:
        """Return the set-up and the moves. Those of a game with secrets are known once it ends."""

    def record(self, place: str = "") -> Record:
        """Return the match's record. Its id is a hash, so it is the same after a reconnection."""
        setup, moves = self.so_far()
        game_id = hashlib.sha256(repr((place, self.match.number, moves)).encode()).hexdigest()[:16]
        setup = setup.having(SEAT, str(self.seat))
        return Record(self.match.settings.game, game_id, 0, setup, moves, self._version)

    @abstractmethod
    def forget_unanswered(self) -> None:
        """Stop waiting for the answer to a move, after a refusal or a reconnection."""

    def counted_down(self, seconds: float) -> int:
        """What is left now of a time that came with the latest message."""
        return max(math.ceil(seconds - (monotonic() - self._heard_at)), 0)


class RemoteSession(RemoteMatch, Generic[Intent, View, Event]):
    """A `Session` whose game is on a server."""

    def __init__(
        self,
        game: OnlineTurns[Any, Intent, View, Event],
        request: Callable[[Request], bool],
        match: MatchState,
    ) -> None:
        game = game.played_with(match.settings.options)
        super().__init__(game, request, match)
        self.game, self.seats = game, (self.seat,)
        self.follower = game.follower(self.players, self.seat)
        self.updates: deque[Update[View, Event]] = deque()
        # Set by a screen that has sent what ends its turn, and must take no more presses.
        self.unanswered = False
        self.lost_intents = 0  # The times that an intent may have come to nothing.
        self._offered_at: int | None = None  # The stage of the last offer.
        self.take(match)

    def take(self, match: MatchState) -> None:
        updates = self.follower.take(match.news)
        if match.stage != self.match.stage or not match.your_turn:
            self.unanswered = False
        super().take(match)
        self.updates += updates
        if updates:
            self.latest: View = updates[-1].view

    def skip_to_now(self) -> None:
        self.updates = deque([Update(self.latest)])

    def forget_unanswered(self) -> None:
        self.unanswered = False
        self.lost_intents += 1

    def so_far(self) -> tuple[Setup, tuple[str, ...]]:
        return self.game.so_far(self.follower, self.latest, self.players)

    def poll(self) -> None:
        """The client is polled whichever screen is up, so there is nothing to do here."""

    def receive(self, seat: int) -> Update[View, Event] | None:
        return self.updates.popleft() if self.updates else None

    def send(self, seat: int, intent: Intent) -> None:
        self.game.check(intent, self.match.settings.options)
        is_offer, stage = self.game.is_offer(intent), self.match.stage
        if is_offer and self._offered_at == stage:
            raise RefusalError(N_("You can offer a draw again after the next move"), "cannot-offer")
        if not self.request(Play(self.game.write_intent(intent), stage)):
            raise RefusalError(N_("Not connected yet. Try again in a moment"), "offline")
        if is_offer:
            self._offered_at = stage
