"""A puzzle, its line of text, and the lists of them that ship."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

from games.rps_battle.pieces import MODES, Kind, Mode, Piece
from games.rps_battle.puzzles.proof import EMPTY
from games.rps_battle.rules import Game, Phase

FOLDER = Path(__file__).resolve().parent
DAILY_STRIDE = 49  # It shares no factor with the length of the list, and mixes short with long.


@dataclass(frozen=True)
class Puzzle:
    mode: Mode
    moves: int  # The fewest in which the King can be taken.
    board: str  # As `proof` has it.

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        mode, moves, *rows = line.split()
        return cls(MODES[mode], int(moves), "".join(rows))

    @property
    def line(self) -> str:
        width = self.mode.columns
        rows = (self.board[at : at + width] for at in range(0, len(self.board), width))
        return f"{self.mode.key} {self.moves} {' '.join(rows)}"

    @property
    def game(self) -> Game:
        board = tuple(
            None if each == EMPTY else Piece(int(each.islower()), Kind(each.upper()), True)
            for each in self.board
        )
        return replace(Game.new(self.mode, 0), board=board, phase=Phase.PLAY)


def board_of(game: Game) -> str:
    return "".join(
        EMPTY if not piece else piece.kind.lower() if piece.owner else piece.kind
        for piece in game.board
    )


@cache
def shipped(name: str) -> tuple[Puzzle, ...]:
    """The list in `NAME.txt`. Saves know a puzzle by its place in it, so add only at the end."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(map(Puzzle.from_line, lines))


def course() -> tuple[Puzzle, ...]:
    return shipped("lessons") + shipped("course")


def puzzle_for(day: date) -> Puzzle:
    """Return a day's puzzle. Each pass through the list mirrors it or changes its elements."""
    puzzles = shipped("daily")
    lap, place = divmod(day.toordinal(), len(puzzles))
    puzzle = puzzles[place * DAILY_STRIDE % len(puzzles)]
    # Round either ring, each element beats those that are the same number of places on.
    ring = "RSP" if len(puzzle.mode.elements) == 3 else "RLVSP"
    turned = ring[lap % len(ring) :] + ring[: lap % len(ring)]
    board = puzzle.board.translate(str.maketrans(ring + ring.lower(), turned + turned.lower()))
    if lap % 2:
        width = puzzle.mode.columns
        board = "".join(board[at : at + width][::-1] for at in range(0, len(board), width))
    return replace(puzzle, board=board)
