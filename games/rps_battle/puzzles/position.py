"""A position as the solver knows it, and all that each step could lead to.

A board is text, a character for each square. Capitals are the solver's pieces, small letters the
defender's, and a dot is empty. A hidden piece is one of three marks. With the kinds that are still
hidden, the marks say all that is known, so one position stands for every arrangement that fits.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.rps_battle.events import Skipped
from games.rps_battle.moves import Step
from games.rps_battle.pieces import PREY, Mode
from games.rps_battle.rules import Game

EMPTY = "."
UNMOVED, MOVED = "?", "+"
FIXED = "="  # It had room when its side was skipped, so it is the King or the Pit.
HIDDEN = UNMOVED + MOVED + FIXED
SOLVERS = "".join(PREY)
DEFENDERS = SOLVERS.lower()
_PREY = {str(kind): "".join(prey) + "K" for kind, prey in PREY.items()}


class Position(NamedTuple):
    board: str
    unseen: str = ""  # Sorted.

    @property
    def is_won(self) -> bool:
        return "k" not in self.board and "k" not in self.unseen

    @property
    def unplaced(self) -> int:
        """How many of the King and the Pit are among the pieces that are marked `UNMOVED`."""
        return self.unseen.count("k") + self.unseen.count("o") - self.board.count(FIXED)

    @property
    def unmoved_can_walk(self) -> bool:
        return self.board.count(UNMOVED) > self.unplaced

    def could_be(self, square: int) -> str:
        """Return each kind that the piece on a square is in some arrangement."""
        mark = self.board[square]
        if mark not in HIDDEN:
            return mark
        kinds = ""
        if mark == FIXED or (mark == UNMOVED and self.unplaced):
            kinds += "k" * ("k" in self.unseen) + "o" * ("o" in self.unseen)
        if mark == MOVED or (mark == UNMOVED and self.unmoved_can_walk):
            kinds += "".join([kind for kind in DEFENDERS if kind in self.unseen])
        return kinds

    def suspects(self) -> list[int]:
        """Return the squares on which their King could be."""
        if "k" not in self.unseen:
            return [self.board.index("k")]
        marks = FIXED + UNMOVED if self.unplaced else FIXED
        return [at for at, mark in enumerate(self.board) if mark in marks]


class Outcome(NamedTuple):
    position: Position
    shown: str = ""  # What a hidden piece turned out to be.
    is_tie: bool = False
    skips_defender: bool = False


def steps(mode: Mode, position: Position, *, solver: bool) -> Iterator[Step]:
    board, movers = position.board, SOLVERS if solver else DEFENDERS + MOVED
    if not solver and position.unmoved_can_walk:
        movers += UNMOVED
    for origin, piece in enumerate(board):
        if piece in movers:
            for target in mode.neighbours[origin]:
                if board[target] == EMPTY or board[target].isupper() != solver:
                    yield Step(origin, target)


def outcomes(mode: Mode, position: Position, step: Step) -> list[Outcome]:
    """A hidden piece may be any kind that fits, and either side may win a tie, as any element."""
    found = _fought(mode, position, step)
    if position.board[step.origin] not in SOLVERS:
        return found
    return [each for outcome in found for each in _skipped_or_not(mode, outcome)]


def _fought(mode: Mode, position: Position, step: Step) -> list[Outcome]:
    board, unseen = position
    left = _with(board, step.origin, EMPTY)
    if board[step.target] == EMPTY:
        walker = MOVED if board[step.origin] in HIDDEN else board[step.origin]
        return [Outcome(Position(_with(left, step.target, walker), unseen))]
    found = []
    for mover in position.could_be(step.origin).lstrip("ko"):
        for other in position.could_be(step.target):
            shown = ""
            if board[step.origin] in HIDDEN:
                shown = mover
            elif board[step.target] in HIDDEN:
                shown = other
            is_tie = mover.upper() == other.upper()
            survivors = mover if other.upper() in _PREY[mover.upper()] else other
            if is_tie:
                survivors = "".join(mode.elements).lower() + "".join(mode.elements)
            for survivor in survivors:
                after = Position(_with(left, step.target, survivor), unseen.replace(shown, "", 1))
                found.append(Outcome(after, shown, is_tie))
    return found


def _skipped_or_not(mode: Mode, outcome: Outcome) -> Iterator[Outcome]:
    """The defender is skipped if every piece of theirs that has room is the King or the Pit."""
    (board, unseen), origins = outcome.position, set[int]()
    for step in steps(mode, outcome.position, solver=False):
        if not origins:
            yield outcome
        origins.add(step.origin)
        if board[step.origin] != UNMOVED or len(origins) > outcome.position.unplaced:
            return
    board = "".join(FIXED if at in origins else mark for at, mark in enumerate(board))
    yield outcome._replace(position=Position(board, unseen), skips_defender=True)


def arrangement(mode: Mode, position: Position) -> dict[int, str]:
    """Return kinds by square that fit the marks, and that let the defender move if any can."""
    board = position.board

    def fixed_first(square: int) -> tuple[int, bool]:
        return (FIXED, UNMOVED, MOVED).index(board[square]), _has_room(mode, board, square)

    squares = sorted((at for at, mark in enumerate(board) if mark in HIDDEN), key=fixed_first)
    kinds = sorted(position.unseen, key=lambda kind: kind in DEFENDERS)
    return dict(zip(squares, kinds, strict=True))


def known_after(games: Sequence[Game]) -> Position:
    """Return what the solver knows, having seen each of these games lead to the next."""
    fixed: set[int] = set()
    for game in games:
        if game.events[-1:] == (Skipped(1),) and (seen := _as_seen(game)).unmoved_can_walk:
            fixed |= {at for at in game.squares_of(1) if _has_room(game.mode, seen.board, at)}
    board, unseen = _as_seen(games[-1])
    marks = (FIXED if at in fixed and mark == UNMOVED else mark for at, mark in enumerate(board))
    return Position("".join(marks), unseen)


def _as_seen(game: Game) -> Position:
    board = unseen = ""
    for piece in game.board:
        if piece is None:
            board += EMPTY
        elif piece.owner == 0:
            board += piece.kind
        elif piece.revealed:
            board += piece.kind.lower()
        else:
            board += MOVED if piece.moved else UNMOVED
            unseen += piece.kind.lower()
    return Position(board, "".join(sorted(unseen)))


def _has_room(mode: Mode, board: str, square: int) -> bool:
    return any(board[at] == EMPTY or board[at].isupper() for at in mode.neighbours[square])


def _with(board: str, square: int, piece: str) -> str:
    return board[:square] + piece + board[square + 1 :]
