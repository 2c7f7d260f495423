"""One try at a puzzle, as a session in which the prover defends."""

from collections import deque
from enum import Enum, auto

from games.core.session import Update
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.events import Event
from games.rps_battle.moves import Move, Step
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle, board_of
from games.rps_battle.rules import Game
from games.rps_battle.view import View, view_of


class Ending(Enum):
    SOLVED = auto()
    LOST = auto()
    TIED = auto()
    OUT_OF_MOVES = auto()


class Attempt:
    seats = (0,)

    def __init__(self, puzzle: Puzzle) -> None:
        self.game, self.moves_left = puzzle.game, puzzle.moves
        self._prover = Prover(puzzle.mode)
        self._updates = deque([Update[View, Event](view_of(self.game, 0))])
        self._before_each_step: list[Game] = []
        self._defending: Thinking[Step] | None = None

    @property
    def ending(self) -> Ending | None:
        if self.game.result:
            return Ending.SOLVED if self.game.result.winner == 0 else Ending.LOST
        if self.game.tie:
            return Ending.TIED
        return Ending.OUT_OF_MOVES if self.moves_left == 0 else None

    def receive(self, seat: int) -> Update[View, Event] | None:
        return self._updates.popleft() if self._updates else None

    def send(self, seat: int, intent: Move) -> None:
        before = self.game
        self._play(0, intent)
        self._before_each_step.append(before)
        self.moves_left -= 1

    def take_back(self) -> None:
        self.game, self.moves_left = self._before_each_step.pop(), self.moves_left + 1
        self._updates.append(Update(view_of(self.game, 0)))

    def poll(self) -> None:
        if self.ending or self.game.turn == 0:
            return
        if self._defending is None:
            defence = self._prover.best_defence(board_of(self.game), self.moves_left)
            self._defending = in_frames(defence)
        if done := advance(self._defending):
            self._defending = None
            self._play(1, done.answer)

    def hint(self) -> Thinking[Step | None]:
        """None if there is no longer a way."""
        return self._prover.winning_step(board_of(self.game), self.moves_left)

    def _play(self, seat: int, move: Move) -> None:
        before, self.game = self.game, self.game.after(seat, move)
        self._updates.append(Update(view_of(self.game, 0), self.game.events[len(before.events) :]))
