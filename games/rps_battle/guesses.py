"""A player's guesses at hidden pieces. Each follows its piece until that is revealed."""

from games.rps_battle.events import Moved
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View


class Guesses:
    def __init__(self) -> None:
        self._by_start: dict[int, Kind] = {}  # By the square on which the piece began.

    def on_board(self, view: View) -> dict[int, Kind]:
        if not self._by_start:
            return {}
        starts = _starts(view).items()
        return {
            square: self._by_start[start] for square, start in starts if start in self._by_start
        }

    def change(self, view: View, square: int) -> None:
        """Change a guess to the next kind that the piece could be. After the last, clear it."""
        piece, start = view.board[square], _starts(view)[square]
        has_moved = piece is not None and piece.moved
        kinds = [kind for kind in Kind if kind in view.unseen and (kind.can_move or not has_moved)]
        before = self._by_start.pop(start, None)
        following = kinds[kinds.index(before) + 1 :] if before in kinds else kinds
        if following:
            self._by_start[start] = following[0]


def _starts(view: View) -> dict[int, int]:
    """For each hidden enemy's square, where it began."""
    moved: dict[int, int] = {}
    for event in view.events:
        if isinstance(event, Moved) and event.seat != view.seat:
            moved[event.target] = moved.pop(event.origin, event.origin)
    return {
        square: moved.get(square, square)
        for square, piece in enumerate(view.board)
        if piece and piece.kind is None
    }
