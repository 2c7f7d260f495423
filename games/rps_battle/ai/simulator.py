"""The rules again, in numpy, for thousands of games at once. Tests hold it to `rules.py`.

Each side's squares are numbered as that side sees the board, so both seats play alike. A step is
one number: four times the piece, plus its direction.
"""

from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from games.rps_battle.ai import clues
from games.rps_battle.ai.arrays import BEATS, DIRECTIONS, ELEMENTS, KING, Array, grid_of
from games.rps_battle.ai.lots import Rng
from games.rps_battle.pieces import Mode
from games.rps_battle.rules import QUIET_LIMIT

PLAYING, DRAWN = -1, 2  # In place of a winner's seat.


class Luck(NamedTuple):
    """How each game's tie-breakers will go, if its next step leads to any."""

    tie_winner: Array
    pick: Array
    showdown_winner: Array

    @classmethod
    def drawn(cls, mode: Mode, games: int, rng: Rng) -> "Luck":
        return cls(*(rng.integers(sides, size=games) for sides in (2, len(mode.elements), 2)))


class Army(NamedTuple):
    """One side of each game, by game and piece."""

    at: Array
    kind: Array
    revealed: Array
    moved: Array


@dataclass
class Games:
    mode: Mode
    # By game, seat and piece.
    at: Array
    kind: Array
    revealed: Array
    moved: Array
    clues: Array
    # By game.
    turn: Array
    quiet_moves: Array
    winner: Array

    @classmethod
    def new(cls, mode: Mode, set_ups: Array, first: Array) -> "Games":
        """`set_ups` has kinds by game, seat and place in `Mode.home`."""
        return cls(
            mode,
            at=np.broadcast_to(mode.home(0), set_ups.shape).copy(),
            kind=set_ups.copy(),
            revealed=np.full(set_ups.shape, mode.clear_day),
            moved=np.full(set_ups.shape, False),
            clues=np.zeros((*set_ups.shape, clues.COUNTS), np.float32),
            turn=first.copy(),
            quiet_moves=np.zeros_like(first),
            winner=np.full_like(first, PLAYING),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def __getitem__(self, which: Array) -> "Games":
        """Return copies of the games that a mask or an array of indices selects."""
        return Games(self.mode, *(getattr(self, name)[which] for name in _ARRAYS))

    def __setitem__(self, which: Array, others: "Games") -> None:
        for name in _ARRAYS:
            getattr(self, name)[which] = getattr(others, name)

    def army(self, seat: Array) -> Army:
        side = np.arange(len(self)), seat
        return Army(self.at[side], self.kind[side], self.revealed[side], self.moved[side])

    def legal(self) -> Array:
        """Return, by game, piece and direction, whether the side to move can make that step."""
        army = self.army(self.turn)
        legal: Array = self._room(army.at) & (army.kind[..., None] < ELEMENTS)
        return legal

    def play(self, steps: Array, luck: Luck) -> None:
        """Make one legal step in every game. None of them may be over."""
        grid, game, seat = grid_of(self.mode), np.arange(len(self)), self.turn
        piece, direction = np.divmod(steps, len(DIRECTIONS))
        target = grid.next[self.at[game, seat, piece], direction]
        self._leave_clues(piece, target)
        self.at[game, seat, piece], self.moved[game, seat, piece] = target, True
        self.quiet_moves += 1
        fighting, defender = np.nonzero(grid.turned[self.at[game, 1 - seat]] == target[:, None])
        self._fight(fighting, piece[fighting], defender, luck)
        if self.mode.onslaught:
            self._end_onslaughts(luck)
        self._pass_turn()

    def _pass_turn(self) -> None:
        self.turn = 1 - self.turn
        drawn = self.quiet_moves >= QUIET_LIMIT
        skipped = ~self.legal().any((1, 2))
        if skipped.any():
            self.turn = np.where(skipped, 1 - self.turn, self.turn)
            drawn |= ~self.legal().any((1, 2))
        self.winner[drawn & (self.winner == PLAYING)] = DRAWN

    def _leave_clues(self, piece: Array, target: Array) -> None:
        if self.mode.clear_day:
            return
        grid, ours, theirs = grid_of(self.mode), self.army(self.turn), self.army(1 - self.turn)
        shown = np.where(theirs.revealed, theirs.kind, ELEMENTS)
        game, whose, count = clues.of_steps(
            grid, ours.at, piece, target, grid.turned[theirs.at], shown
        )
        np.add.at(self.clues, (game, self.turn[game], whose, count), np.float32(1))
        could_move = self._room(ours.at).any(-1) & ~ours.moved
        self.clues[np.arange(len(self)), self.turn, :, clues.WAITED] += could_move

    def _room(self, at: Array) -> Array:
        """Return the directions in which neither an edge nor a friend blocks each piece."""
        grid, game = grid_of(self.mode), np.arange(len(self))[:, None]
        blocked = np.full((len(self), grid.off + 1), False)
        blocked[game, at] = blocked[:, grid.off] = True
        room: Array = ~blocked[game[..., None], grid.next[at]]
        return room

    def _fight(self, game: Array, attacker: Array, defender: Array, luck: Luck) -> None:
        seat = self.turn[game]
        attacks, defends = self.kind[game, seat, attacker], self.kind[game, 1 - seat, defender]
        tied, takes_king = attacks == defends, defends == KING
        won = np.where(tied, luck.tie_winner[game] == seat, BEATS[attacks, defends] | takes_king)
        winner = np.where(won, seat, 1 - seat)
        survivor = game, winner, np.where(won, attacker, defender)
        self.revealed[survivor] = True
        self.kind[survivor] = np.where(tied, luck.pick[game], self.kind[survivor])
        self.at[game, 1 - winner, np.where(won, defender, attacker)] = grid_of(self.mode).off
        self.quiet_moves[game] = 0
        self.winner[game[takes_king]] = seat[takes_king]

    def _end_onslaughts(self, luck: Luck) -> None:
        standing = self.at != grid_of(self.mode).off
        left = standing.sum(2)
        first, second = (self.kind * standing).sum(2).T  # The kinds, where each side has one piece.
        last_two = np.nonzero((left == 1).all(1))[0]
        first, second = first[last_two], second[last_two]
        self.winner[last_two] = np.where(
            first == second, luck.showdown_winner[last_two], BEATS[second, first]
        )
        beaten, seat = np.nonzero(left == 0)
        self.winner[beaten] = 1 - seat


_ARRAYS = [field.name for field in fields(Games)][1:]
