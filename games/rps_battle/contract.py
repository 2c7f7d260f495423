"""RPS Battle as a session plays it. An intent is a `moves.Move`, and a move its `notation`."""

import random
from collections.abc import Sequence
from dataclasses import replace

from games.core.contract import TurnGame
from games.core.players import Player
from games.core.record import Record, Result, Setup
from games.core.thinking import Thinking
from games.rps_battle import ladder, moves
from games.rps_battle.events import Began, Event
from games.rps_battle.moves import Move
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import View, view_of


class BattleRules:
    def start(self, setup: Setup) -> Game:
        mode, first = setup.options.get("mode", ""), setup.options.get("first")
        if mode not in MODES or first not in ("0", "1") or len(setup.players) != 2:
            raise ValueError("no such mode or seat")
        if not {player.computer for player in setup.players} <= {None, *ladder.RUNGS}:
            raise ValueError("no such computer player")
        return Game.new(MODES[mode], int(first))

    def awaited(self, state: Game) -> Sequence[int]:
        return [seat for seat in (0, 1) if state.awaits(seat) or state.draw_offered_by == 1 - seat]

    def move_for(self, state: Game, seat: int, intent: Move, chance: random.Random) -> str:
        return moves.notation(seat, intent)

    def apply(self, state: Game, move: str) -> tuple[Game, Sequence[Event]]:
        after = state.after(*moves.parse(move))
        return after, after.events[len(state.events) :]

    def view(self, state: Game, seat: int) -> View:
        return view_of(state, seat)

    def turn_number(self, state: Game) -> int:
        return len(state.events)

    def result(self, state: Game) -> Result | None:
        if state.result is None:
            return None
        return Result(() if state.result.winner is None else (state.result.winner,))


class _BattleGame(TurnGame[Game, Move, View, Event]):
    def replay(self, record: Record) -> Game:
        game, log = self.rules.start(record.setup), tuple(map(moves.parse, record.moves))
        events: list[Event] = []
        for seat, move in log:
            # Each move copies the game's past, so a long one is kept out of it until the end.
            game = replace(game, log=(), events=()).after(seat, move)
            events += game.events
        return replace(game, log=log, events=tuple(events))


def _think(view: View, strength: str, rng: random.Random) -> Thinking[Move]:
    from games.rps_battle.ai.player import think  # Not sooner: a server may have no numpy.

    return think(view, strength, rng)


GAME = _BattleGame("rps-battle", BattleRules(), _think)


def setup_for(mode: str, first: int, players: tuple[Player, Player]) -> Setup:
    return Setup(players, {"mode": mode, "first": str(first)})


def record_of(finished: View, players: Sequence[Player] = (Player(), Player())) -> Record:
    """A finished game shows its whole log, so either seat's view gives its moves."""
    first = next((event.first for event in finished.events if isinstance(event, Began)), 0)
    setup = setup_for(finished.mode.key, first, (players[0], players[1]))
    log = tuple(moves.notation(*entry) for entry in finished.log)
    return Record(GAME.key, "", 0, setup, log)
