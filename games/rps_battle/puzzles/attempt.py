"""One try at a puzzle, as a session in which the prover defends and settles the ties.

In a case the hidden pieces have no fixed kinds. Before each step they are arranged afresh, in the
worst way for the solver that fits all that has been shown.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from games.core.session import Update
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.events import Event, Fought, Moved
from games.rps_battle.moves import Move, Pick, Step
from games.rps_battle.pieces import Kind
from games.rps_battle.puzzles.position import (
    HIDDEN,
    Outcome,
    arrangement,
    known_after,
    outcomes,
)
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle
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
    before: Game  # With the arrangement that beat it.
    played: Step
    answer: Step | None  # The defender's step that stopped it. None if none was needed.


def _update(before: Game, after: Game) -> Update[View, Event]:
    return Update(view_of(after, 0), after.events[len(before.events) :])


class Attempt:
    seats = (0,)

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        # For whatever saves the try. It is told before a screen is.
        self.on_step: Callable[[], None] = lambda: None
        self.on_finish: Callable[[Ending], None] = lambda ending: None
        self._prover = Prover(puzzle.mode)
        self._games = puzzle.games()  # By the number of moves that have been made.
        self._updates = deque([Update[View, Event](view_of(self.game, 0))])
        self._answering: Thinking[None] | None = None

    @property
    def game(self) -> Game:
        return self._games[-1]

    @property
    def story(self) -> list[Update[View, Event]]:
        """The view before the story, and then each of its steps."""
        games = self.puzzle.games()
        return [Update(view_of(games[0], 0)), *(_update(*pair) for pair in pairwise(games))]

    @property
    def _steps_by_move(self) -> dict[int, Step]:
        return {
            number: move
            for number, (seat, move) in enumerate(self.game.log)
            if seat == 0 and isinstance(move, Step) and number >= len(self.puzzle.story)
        }

    @property
    def steps(self) -> list[Step]:
        """The solver's steps so far."""
        return list(self._steps_by_move.values())

    @property
    def moves_left(self) -> int:
        return self.puzzle.moves - len(self.steps)

    @property
    def ending(self) -> Ending | None:
        game = self.game
        if game.result and game.result.winner is not None:
            return Ending.SOLVED if game.result.winner == 0 else Ending.LOST
        if not game.steps(0):
            return Ending.NO_PIECES
        return Ending.OUT_OF_MOVES if self.moves_left == 0 else None

    @property
    def is_answering(self) -> bool:
        return self._answering is not None

    def catch_up(self, steps: Sequence[Move]) -> None:
        """Make these steps and their answers at once, with nothing to show for them."""
        for step in steps:
            self.send(0, step)
            while self.is_answering:
                self.poll()
        self._updates = deque([Update(view_of(self.game, 0))])

    def receive(self, seat: int) -> Update[View, Event] | None:
        return self._updates.popleft() if self._updates else None

    def send(self, seat: int, intent: Move) -> None:
        self.game.after(0, intent)  # This refuses an illegal move.
        if not isinstance(intent, Step) or self.is_answering or self.ending:
            raise ValueError("a puzzle takes only steps, on the solver's turn")
        self._answering = in_frames(self._answer(intent))
        self.poll()

    def take_back(self) -> None:
        del self._games[max(self._steps_by_move) + 1 :]
        self._updates.append(Update(view_of(self.game, 0)))

    def poll(self) -> None:
        if self._answering and advance(self._answering):
            self._answering = None
            if self.ending:
                self.on_finish(self.ending)

    def hint(self) -> Thinking[Step | None]:
        """Return a step that forces the win, or None if there is none any more."""
        return self._prover.winning_step(known_after(self._games), self.moves_left)

    def slip(self) -> Thinking[Slip]:
        """Find where an attempt that has failed went wrong."""
        for made, (number, played) in enumerate(self._steps_by_move.items()):
            position, moves = known_after(self._games[: number + 1]), self.puzzle.moves - made
            if not (yield from self._prover.step_wins(position, played, moves)):
                later = [each for each in self.game.log[number + 1 :] if isinstance(each[1], Step)]
                answers = [move for seat, move in later[:1] if seat == 1 and isinstance(move, Step)]
                is_threat = yield from self._prover.threatens(position, played, moves)
                answer = answers[0] if answers and is_threat else None
                return Slip(made + 1, self._games[number], played, answer)
        raise ValueError("every step forced the win")

    def _answer(self, step: Step) -> Thinking[None]:
        possible = outcomes(self.puzzle.mode, known_after(self._games), step)
        self._play(step, (yield from self._prover.worst_of(possible, self.moves_left - 1)))
        self.on_step()
        if not self.ending and self.game.turn == 1:
            position = known_after(self._games)
            self._play(*(yield from self._prover.best_defence(position, self.moves_left)))

    def _play(self, step: Step, outcome: Outcome) -> None:
        """Make a step, with the arrangement and the picks that lead to this outcome."""
        seat, made = self.game.turn, len(self._games)
        moves: list[tuple[int, Move]] = [*self.game.log[len(self.puzzle.story) :], (seat, step)]
        if outcome.is_tie:
            survivor = outcome.position.board[step.target]
            winner, pick = int(survivor.islower()), Kind(survivor.upper())
            prey = next(filter(pick.beats, self.puzzle.mode.elements))
            moves += [(winner, Pick(pick)), (1 - winner, Pick(prey))]
        self._games = replace(self.puzzle, hidden=self._hidden_for(step, outcome)).games(moves)
        self._updates += (_update(*pair) for pair in pairwise(self._games[made - 1 :]))

    def _hidden_for(self, step: Step, outcome: Outcome) -> str:
        """Arrange the pieces that an outcome leaves hidden, and follow each back to its start."""
        kinds, is_theirs = arrangement(self.puzzle.mode, outcome.position), self.game.turn == 1
        if outcome.shown:
            kinds[step.origin if is_theirs else step.target] = outcome.shown
        elif step.target in kinds:
            kinds[step.origin] = kinds.pop(step.target)
        for event in reversed(self.game.events):
            if isinstance(event, Moved) and event.seat == 1 and event.target in kinds:
                kinds[event.origin] = kinds.pop(event.target)
            elif isinstance(event, Fought) and event.seat == 1:
                kinds[event.origin] = event.attacker.lower()
            elif isinstance(event, Fought):
                kinds[event.target] = event.defender.lower()
        return "".join(kinds[at] for at, mark in enumerate(self.puzzle.board) if mark in HIDDEN)
