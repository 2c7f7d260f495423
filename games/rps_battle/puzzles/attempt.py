"""One try at a puzzle, as a session in which the prover defends and settles the ties."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.core.session import Update
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.events import Event, Fought
from games.rps_battle.moves import Move, Pick, Step
from games.rps_battle.pieces import Kind
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle, board_of
from games.rps_battle.rules import Game
from games.rps_battle.view import View, view_of


class Ending(Enum):
    SOLVED = auto()
    LOST = auto()
    NO_PIECES = auto()
    OUT_OF_MOVES = auto()


@dataclass(frozen=True)
class Slip:
    """The solver's first step after which the win could no longer be forced."""

    number: int  # From 1.
    before: Game
    played: Step
    answer: Step | None  # The defender's step that stopped it. None if none was needed.


class Attempt:
    seats = (0,)

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.game, self.moves_left = puzzle, puzzle.game, puzzle.moves
        # For whatever saves the try. It is told before a screen is.
        self.on_step: Callable[[], None] = lambda: None
        self.on_finish: Callable[[Ending], None] = lambda ending: None
        self._prover = Prover(puzzle.mode)
        self._updates = deque([Update[View, Event](view_of(self.game, 0))])
        self._before_each_step: list[Game] = []
        self._defending: Thinking[None] | None = None

    @property
    def ending(self) -> Ending | None:
        game = self.game
        if game.result and game.result.winner is not None:
            return Ending.SOLVED if game.result.winner == 0 else Ending.LOST
        if game.tie:
            return None
        if not game.steps(0):
            return Ending.NO_PIECES
        return Ending.OUT_OF_MOVES if self.moves_left == 0 else None

    @property
    def steps(self) -> list[Step]:
        """The solver's steps so far."""
        made = self.game.log[len(self.puzzle.game.log) :]
        return [move for seat, move in made if seat == 0 and isinstance(move, Step)]

    def catch_up(self, steps: Sequence[Move]) -> None:
        """Make these steps and their answers at once, with nothing to show for them."""
        for step in steps:
            self.send(0, step)
            while self._is_answering:
                self.poll()
        self._updates = deque([Update(view_of(self.game, 0))])

    @property
    def _is_answering(self) -> bool:
        return not self.ending and (self.game.turn != 0 or self.game.tie is not None)

    def receive(self, seat: int) -> Update[View, Event] | None:
        return self._updates.popleft() if self._updates else None

    def send(self, seat: int, intent: Move) -> None:
        before = self.game
        self._play(0, intent)
        self._before_each_step.append(before)
        self.moves_left -= 1
        self.on_step()
        self._finish_if_over()

    def _finish_if_over(self) -> None:
        if self.ending:
            self.on_finish(self.ending)

    def take_back(self) -> None:
        self.game, self.moves_left = self._before_each_step.pop(), self.moves_left + 1
        self._updates.append(Update(view_of(self.game, 0)))

    def poll(self) -> None:
        if not self._is_answering:
            return
        if self._defending is None:
            tie = self.game.tie
            self._defending = in_frames(self._settle(tie) if tie else self._defend())
        if advance(self._defending):
            self._defending = None
            self._finish_if_over()

    def hint(self) -> Thinking[Step | None]:
        """Return a step that forces the win, or None if there is none any more."""
        return self._prover.winning_step(board_of(self.game), self.moves_left)

    def slip(self) -> Thinking[Slip]:
        """Find where an attempt that has failed went wrong."""
        moves = self.moves_left + len(self._before_each_step)
        for made, before in enumerate(self._before_each_step):
            since = self.game.log[len(before.log) :]
            played, *later = (move for _seat, move in since if isinstance(move, Step))
            board = board_of(before)
            if not (yield from self._prover.step_wins(board, played, moves - made)):
                is_threat = yield from self._prover.threatens(board, played, moves - made)
                answer = later[0] if later and is_threat else None
                return Slip(made + 1, before, played, answer)
        raise ValueError("every step forced the win")

    def _defend(self) -> Thinking[None]:
        self._play(1, (yield from self._prover.best_defence(board_of(self.game), self.moves_left)))

    def _settle(self, tie: Fought) -> Thinking[None]:
        """Make both picks, so that the tie falls the worst way for the solver."""
        board, step = board_of(self.game), Step(tie.origin, tie.target)
        survivor = yield from self._prover.worst_survivor(board, step, self.moves_left)
        winner, pick = int(survivor.islower()), Kind(survivor.upper())
        self._play(winner, Pick(pick))
        self._play(1 - winner, Pick(next(filter(pick.beats, self.game.mode.elements))))

    def _play(self, seat: int, move: Move) -> None:
        before, self.game = self.game, self.game.after(seat, move)
        self._updates.append(Update(view_of(self.game, 0), self.game.events[len(before.events) :]))
