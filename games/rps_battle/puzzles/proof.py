"""Exhaustive search for a way to take the King that needs no luck.

A board is text, a character for each square. Capitals are the solver's pieces, small letters the
defender's, and a dot is empty. A tie is luck, so the solver may neither start one nor allow one.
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
        after = after_step(board, step)
        if after is None or self._distance_to_king(after) >= moves:
            return False
        self.positions += 1
        if self.positions % POSITIONS_PER_SLICE == 0:
            yield
        replies = [after_step(after, reply) for reply in self.steps(after, solver=False)]
        for reply in replies or [after]:  # A side that cannot move is skipped.
            if reply is None or "K" not in reply or not (yield from self.wins(reply, moves - 1)):
                return False
        return True

    def fewest_moves(self, board: str, at_most: int) -> Thinking[int | None]:
        for moves in range(1, at_most + 1):
            if (yield from self.wins(board, moves)):
                return moves
        return None

    def best_defence(self, board: str, moves_left: int) -> Thinking[Step]:
        """The step that holds out longest. Of those that hold, the one that shows it best."""
        ranks = {}
        for step in self.steps(board, solver=False):
            after = after_step(board, step)
            if after is None:
                ranks[step] = (moves_left + 1, -1, 0)
            elif "K" not in after:
                return step
            else:
                lasts = (yield from self.fewest_moves(after, moves_left)) or moves_left + 1
                keeps = sum(map(after.count, _DEFENDERS))
                ranks[step] = (lasts, keeps, after.count(EMPTY))
        return max(ranks, key=ranks.__getitem__)

    def _distance_to_king(self, board: str) -> int:
        distances = self.mode.distances[board.index("k")]
        return min(
            (distances[at] for at, piece in enumerate(board) if piece in _SOLVERS), default=99
        )


def after_step(board: str, step: Step) -> str | None:
    """None if it is a tie."""
    mover, other = board[step.origin], board[step.target]
    if mover.upper() == other.upper():
        return None
    squares = list(board)
    squares[step.origin] = EMPTY
    if other == EMPTY or other.upper() in _PREY[mover.upper()]:
        squares[step.target] = mover
    return "".join(squares)
