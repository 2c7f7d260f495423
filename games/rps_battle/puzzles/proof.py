"""Exhaustive search for a way to take the King that needs no luck and no guess.

A step must win whatever it leads to: however each tie falls, and whatever each hidden piece is.
"""

from collections.abc import Iterable, Iterator

from games.core.thinking import Thinking
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Mode
from games.rps_battle.puzzles.position import (
    DEFENDERS,
    EMPTY,
    HIDDEN,
    SOLVERS,
    Outcome,
    Position,
    outcomes,
    steps,
)

POSITIONS_PER_SLICE = 20
Rank = tuple[int, int, int]  # The higher, the better for the defender.


class Prover:
    def __init__(self, mode: Mode) -> None:
        self.mode, self.positions = mode, 0
        self._proved: dict[tuple[Position, int], bool] = {}

    def wins(self, position: Position, moves: int) -> Thinking[bool]:
        """Whether the solver, to move, can take the King in so many moves."""
        if (position, moves) not in self._proved:
            step = yield from self.winning_step(position, moves)
            self._proved[position, moves] = step is not None
        return self._proved[position, moves]

    def winning_step(self, position: Position, moves: int) -> Thinking[Step | None]:
        distances = self._distances_to_suspects(position)
        if max(distances.values()) > moves:
            return None
        # Where there is no move to spare, the step must lead towards that suspect.
        urgent = [self.mode.distances[at] for at, far in distances.items() if far == moves]
        for step in steps(self.mode, position, solver=True):
            is_in_time = all(to_suspect[step.target] < moves for to_suspect in urgent)
            if is_in_time and (yield from self.step_wins(position, step, moves)):
                return step
        return None

    def step_wins(self, position: Position, step: Step, moves: int) -> Thinking[bool]:
        for outcome in outcomes(self.mode, position, step):
            if not (outcome.position.is_won or (yield from self._wins_after(outcome, moves - 1))):
                return False
        return True

    def threatens(self, position: Position, step: Step, moves: int) -> Thinking[bool]:
        """Whether the step would win if the defender did nothing about it."""
        for outcome in outcomes(self.mode, position, step):
            if not (outcome.position.is_won or (yield from self.wins(outcome.position, moves - 1))):
                return False
        return True

    def _wins_after(self, outcome: Outcome, moves: int) -> Thinking[bool]:
        if self.distance_to_king(outcome.position) > moves:
            return False
        self.positions += 1
        if self.positions % POSITIONS_PER_SLICE == 0:
            yield
        for after in self.after_each_reply(outcome):
            if "K" not in after.board or not (yield from self.wins(after, moves)):
                return False
        return True

    def after_each_reply(self, outcome: Outcome) -> Iterator[Position]:
        if outcome.skips_defender or outcome.position.is_won:
            yield outcome.position
            return
        for reply in steps(self.mode, outcome.position, solver=False):
            yield from (each.position for each in outcomes(self.mode, outcome.position, reply))

    def fewest_moves(self, position: Position, at_most: int) -> Thinking[int | None]:
        for moves in range(1, at_most + 1):
            if (yield from self.wins(position, moves)):
                return moves
        return None

    def best_defence(self, position: Position, moves_left: int) -> Thinking[tuple[Step, Outcome]]:
        """Return the step that holds out longest, and how it had best turn out."""
        ranks = {}
        for step in steps(self.mode, position, solver=False):
            for outcome in outcomes(self.mode, position, step):
                rank = yield from self._best_rank([outcome.position], moves_left)
                # A plain answer teaches more than a tie that does no better.
                ranks[step, outcome] = rank[0], not outcome.is_tie, rank
        return max(ranks, key=ranks.__getitem__)

    def worst_of(self, possible: list[Outcome], moves_left: int) -> Thinking[Outcome]:
        """Return the worst way for the solver's step to turn out."""
        if len(possible) == 1:
            return possible[0]
        ranks = {}
        for outcome in possible:
            ranks[outcome] = yield from self._best_rank(self.after_each_reply(outcome), moves_left)
        return max(ranks, key=ranks.__getitem__)

    def _best_rank(self, positions: Iterable[Position], moves_left: int) -> Thinking[Rank]:
        """Rank the defender's best of these: by moves survived, then pieces, then captures."""
        ranks = []
        for position in positions:
            board, lasts = position.board, 0
            if "K" not in board:
                lasts = moves_left + 2
            elif not position.is_won:
                lasts = (yield from self.fewest_moves(position, moves_left)) or moves_left + 1
            ranks.append((lasts, sum(map(board.count, DEFENDERS + HIDDEN)), board.count(EMPTY)))
        return max(ranks)

    def distance_to_king(self, position: Position) -> int:
        """Return the fewest steps to the King, if it is on the square that is hardest to reach."""
        return max(self._distances_to_suspects(position).values())

    def _distances_to_suspects(self, position: Position) -> dict[int, int]:
        ours = [at for at, piece in enumerate(position.board) if piece in SOLVERS]
        return {
            suspect: min(map(self.mode.distances[suspect].__getitem__, ours), default=99)
            for suspect in position.suspects()
        }
