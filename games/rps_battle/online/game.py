"""What RPS Battle adds to its rules to go online."""

import random
from collections.abc import Sequence
from typing import ClassVar

from games.core.language import N_
from games.core.players import Player
from games.core.record import Setup
from games.online.contract import Change, CupEvent, Follower, OnlineTurns
from games.online.protocol import Ending, RoomSettings
from games.rps_battle import moves
from games.rps_battle.contract import GAME, record_of, setup_for
from games.rps_battle.events import Event, Fought, PicksShown, Reason
from games.rps_battle.moves import Move, Say
from games.rps_battle.online import wire
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import View, view_of

_REASONS = {
    Ending.OUT_OF_TIME: Reason.OUT_OF_TIME,
    Ending.LEFT: Reason.LEFT,
    Ending.TOO_LONG: Reason.TOO_LONG,
    Ending.CALLED_OFF: Reason.OUT_OF_TIME,  # The game has no reason of its own for this draw.
}


class OnlineBattleGame(OnlineTurns[Game, Move, View, Event]):
    key, game, seats = GAME.key, GAME, range(2, 3)
    options: ClassVar = {"mode": tuple(MODES)}
    queues: ClassVar = {mode: {"mode": mode} for mode in MODES}
    cup_events = (
        CupEvent(
            "classic",
            N_("Onslaught"),
            N_("Step onto a hidden enemy to fight it by rock-paper-scissors. Wipe them all out."),
            {"mode": "classic-onslaught"},
            25,
        ),
        CupEvent(
            "rpsls",
            N_("Lizard and Spock"),
            N_("Step onto a hidden enemy to fight it, as the arrows show. Wipe them all out."),
            {"mode": "rpsls-onslaught"},
            25,
        ),
    )
    most_moves = 3000

    @property
    def has_computer(self) -> bool:
        try:
            from games.rps_battle.ai import player  # noqa: F401
        except ModuleNotFoundError:  # It needs numpy, which the rest of a server does not.
            return False
        return True

    def deal(
        self, players: tuple[Player, ...], settings: RoomSettings, chance: random.Random
    ) -> Setup:
        return setup_for(settings.options["mode"], chance.randrange(2), (players[0], players[1]))

    def write_intent(self, intent: Move) -> str:
        return moves.words(intent)

    def read_intent(self, text: str) -> Move:
        return moves.from_words(text)

    def news(self, change: Change[Game, Event], seat: int) -> wire.Board:
        told = 0 if change.from_scratch else len(change.state.events) - len(change.events)
        return wire.board_of(view_of(change.state, seat), told)

    def follower(self, players: tuple[Player, ...], seat: int) -> Follower[View, Event]:
        return wire.BoardFollower(seat)

    def so_far(
        self, follower: Follower[View, Event], view: View, players: tuple[Player, ...]
    ) -> tuple[Setup, tuple[str, ...]]:
        record = record_of(view, players)
        return record.setup, record.moves

    def may_arrive_late(self, intent: Move) -> bool:
        return intent is Say.RESIGN

    def is_offer(self, intent: Move) -> bool:
        return intent is Say.OFFER_DRAW

    def moves_on(self, before: Game, after: Game) -> bool:
        """Return whether to restart the clock. Offering or declining a draw does not."""
        _seat, move = after.log[-1]
        return len(after.events) > len(before.events) and not isinstance(move, Say)

    def on_the_clock(self, state: Game) -> Sequence[int]:
        return [seat for seat in (0, 1) if state.awaits(seat)]

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        return 1.5 if any(isinstance(event, Fought | PicksShown) for event in events) else 0.4

    def stopped(self, state: Game, at_fault: set[int], ending: Ending) -> tuple[Game, list[Event]]:
        ended = state.called_off(at_fault, _REASONS[ending])
        return ended, [ended.events[-1]]


ONLINE = OnlineBattleGame()
