"""Turns a player's view into a game of the simulator, with the clues that each piece has left."""

from collections.abc import Sequence

import numpy as np

from games.core.thinking import Thinking
from games.rps_battle.ai.arrays import DIRECTIONS, KINDS, grid_of
from games.rps_battle.ai.simulator import Games, Luck
from games.rps_battle.events import Event, Fought, Moved, PicksShown
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Mode
from games.rps_battle.view import View

EVENTS_A_SLICE = 8


def board_of(view: View) -> Games:
    """Return one game with no clues, and the viewer to move. Hidden kinds are in any order."""
    mode = view.mode
    game, unseen, next_piece = _blank(mode), iter(view.unseen), [0, 0]
    game.at[:], game.turn[0], game.quiet_moves[0] = grid_of(mode).off, view.seat, view.quiet_moves
    for square, seen in enumerate(view.board):
        if seen:
            piece = 0, seen.owner, next_piece[seen.owner]
            next_piece[seen.owner] += 1
            game.at[piece] = mode.as_seen_by(seen.owner, square)
            game.kind[piece] = KINDS.index(seen.kind or next(unseen))
            game.revealed[piece], game.moved[piece] = seen.revealed, seen.moved
    return game


class Memory:
    """The events of one game, played on the simulator as far as they have been seen."""

    def __init__(self, mode: Mode) -> None:
        self.game, self._events_played = _blank(mode), 0

    def catch_up(self, events: Sequence[Event]) -> Thinking[None]:
        for number in range(self._events_played, len(events)):
            event = events[number]
            if isinstance(event, Moved | Fought):
                _play_again(self.game, event, events[number:])
            self._events_played += 1
            if number % EVENTS_A_SLICE == 0:
                yield


def game_of(view: View, memory: Memory | None = None) -> Thinking[Games]:
    """Return the same, with the clues.

    A memory saves replaying the game each time. Give it views in order, and none during a tie.
    """
    game = board_of(view)
    if not view.mode.clear_day:
        memory = memory or Memory(view.mode)
        yield from memory.catch_up(view.events)
        past = memory.game
        game.clues = (game.at[..., None] == past.at[:, :, None]).astype(np.float32) @ past.clues
    return game


def step_of(game: Games, number: int) -> Step:
    """Return the rules' form of a step in the first game."""
    seat, (piece, direction) = int(game.turn[0]), divmod(number, len(DIRECTIONS))
    origin = int(game.at[0, seat, piece])
    target = int(grid_of(game.mode).next[origin, direction])
    return Step(game.mode.as_seen_by(seat, origin), game.mode.as_seen_by(seat, target))


def number_of(game: Games, step: Step) -> int:
    """Return the simulator's form of a step in the first game."""
    seat = int(game.turn[0])
    origin, target = (game.mode.as_seen_by(seat, at) for at in (step.origin, step.target))
    direction = grid_of(game.mode).next[origin].tolist().index(target)
    return int((game.at[0, seat] == origin).argmax() * len(DIRECTIONS) + direction)


def _blank(mode: Mode) -> Games:
    return Games.new(mode, np.zeros((1, 2, len(mode.army)), int), np.array([0]))


def _play_again(game: Games, event: Moved | Fought, from_then_on: Sequence[Event]) -> None:
    """A piece is given its kind just before the fight that showed it."""
    game.turn[0], winner, pick = event.seat, 0, 0
    if isinstance(event, Fought):
        if event.showdown:
            return
        for seat, square, kind in (
            (event.seat, event.origin, event.attacker),
            (1 - event.seat, event.target, event.defender),
        ):
            is_there = game.at[0, seat] == game.mode.as_seen_by(seat, square)
            game.kind[0, seat, is_there] = KINDS.index(kind)
        for later in from_then_on if event.winner is None else ():
            if isinstance(later, PicksShown) and later.winner is not None:
                winner, pick = later.winner, KINDS.index(later.picks[later.winner])
                break
    step = number_of(game, Step(event.origin, event.target))
    game.play(np.array([step]), Luck(*np.array([[winner], [pick], [0]])))
