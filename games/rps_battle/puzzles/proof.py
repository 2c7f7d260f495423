"""Exhaustive search for a way to take the King that needs no luck.

A board is text, a character for each square. Capitals are the solver's pieces, small letters the
defender's, and a dot is empty. A tie is luck, so a step must win however each tie falls.
"""

from collections.abc import Iterator

from games.core.thinking import Thinking
from games.rps_battle.moves import Step
from games.rps_battle.pieces import PREY, Mode

EMPTY = "."
POSITIONS_PER_SLICE = 50
_SOLVERS = "".join(PREY)
_DEFENDERS = _SOLVERS.lower()
_PREY = {str(kind): "".join(prey) + "K" for kind, prey in PREY.items()}


class Prover:
    def __init__(self, mode: Mode) -> None:
        self.mode, self.positions = mode, 0
        self._proved: dict[tuple[str, int], bool] = {}

    def steps(self, board: str, *, solver: bool) -> Iterator[Step]:
        movers = _SOLVERS if solver else _DEFENDERS
        for origin, piece in enumerate(board):
            if piece in movers:
                for target in self.mode.neighbours[origin]:
                    if board[target] == EMPTY or board[target].isupper() != solver:
                        yield Step(origin, target)

    def wins(self, board: str, moves: int) -> Thinking[bool]:
        """Whether the solver, to move, can take the King in so many moves."""
        if (board, moves) not in self._proved:
            step = yield from self.winning_step(board, moves)
            self._proved[board, moves] = step is not None
        return self._proved[board, moves]

    def winning_step(self, board: str, moves: int) -> Thinking[Step | None]:
        if self._distance_to_king(board) <= moves:
            for step in self.steps(board, solver=True):
                if (yield from self.step_wins(board, step, moves)):
                    return step
        return None

    def step_wins(self, board: str, step: Step, moves: int) -> Thinking[bool]:
        if board[step.target] == "k":
            return True
        for after in self.outcomes(board, step):
            if not (yield from self._wins_after_any_reply(after, moves - 1)):
                return False
        return True

    def threatens(self, board: str, step: Step, moves: int) -> Thinking[bool]:
        """Whether the step would win if the defender did nothing about it."""
        for after in self.outcomes(board, step):
            if not (yield from self.wins(after, moves - 1)):
                return False
        return True

    def _wins_after_any_reply(self, board: str, moves: int) -> Thinking[bool]:
        if self._distance_to_king(board) > moves:
            return False
        self.positions += 1
        if self.positions % POSITIONS_PER_SLICE == 0:
            yield
        for after in self._after_each_reply(board):
            if "K" not in after or not (yield from self.wins(after, moves)):
                return False
        return True

    def _after_each_reply(self, board: str) -> list[str]:
        replies = self.steps(board, solver=False)
        boards = [after for reply in replies for after in self.outcomes(board, reply)]
        return boards or [board]  # A side that cannot move is skipped.

    def outcomes(self, board: str, step: Step) -> list[str]:
        """Return the boards that a step can lead to. Either side may win a tie, as any element."""
        mover, other = board[step.origin], board[step.target]
        if mover.upper() == other.upper():
            elements = "".join(self.mode.elements)
            survivors = elements.lower() + elements
        else:
            survivors = mover if other == EMPTY or other.upper() in _PREY[mover.upper()] else other
        left = _with(board, step.origin, EMPTY)
        return [_with(left, step.target, survivor) for survivor in survivors]

    def fewest_moves(self, board: str, at_most: int) -> Thinking[int | None]:
        for moves in range(1, at_most + 1):
            if (yield from self.wins(board, moves)):
                return moves
        return None

    def best_defence(self, board: str, moves_left: int) -> Thinking[Step]:
        """Return the step that holds out longest."""
        ranks = {}
        for step in self.steps(board, solver=False):
            outcomes = self.outcomes(board, step)
            ranks[step] = yield from self._best_rank(outcomes, moves_left)
            if len(outcomes) > 1:  # A plain answer teaches more than a tie that does no better.
                ranks[step] = (ranks[step][0], -1, 0)
        return max(ranks, key=ranks.__getitem__)

    def worst_survivor(self, board: str, tie: Step, moves_left: int) -> Thinking[str]:
        """Return the piece that a tie leaves, if it falls the worst way for the solver."""
        ranks = {}
        for after in self.outcomes(board, tie):
            following = [after]
            if board[tie.origin].isupper():  # The solver began it, so the defender moves next.
                following = self._after_each_reply(after)
            ranks[after[tie.target]] = yield from self._best_rank(following, moves_left)
        return max(ranks, key=ranks.__getitem__)

    def _best_rank(self, boards: list[str], moves_left: int) -> Thinking[tuple[int, int, int]]:
        """Rank the defender's best of these: by moves survived, then pieces, then captures."""
        ranks = []
        for board in boards:
            lasts = moves_left + 2
            if "K" in board:
                lasts = (yield from self.fewest_moves(board, moves_left)) or moves_left + 1
            ranks.append((lasts, sum(map(board.count, _DEFENDERS)), board.count(EMPTY)))
        return max(ranks)

    def _distance_to_king(self, board: str) -> int:
        distances = self.mode.distances[board.index("k")]
        return min(
            (distances[at] for at, piece in enumerate(board) if piece in _SOLVERS), default=99
        )


def _with(board: str, square: int, piece: str) -> str:
    return board[:square] + piece + board[square + 1 :]
