"""A puzzle, and its line of text. A case is a puzzle with hidden pieces and a story."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.rps_battle.moves import Move, Step
from games.rps_battle.pieces import MODES, Kind, Mode, Piece
from games.rps_battle.puzzles.position import EMPTY, HIDDEN, MOVED, Position, known_after
from games.rps_battle.rules import Game, Phase


@dataclass(frozen=True)
class Puzzle:
    mode: Mode
    moves: int  # The fewest in which the King can be taken.
    board: str  # As `position` has it, before the story.
    hidden: str = ""  # One arrangement that fits the story: the marks' kinds, in reading order.
    story: tuple[Step, ...] = ()  # The steps that are shown before the solver's turn.
    ideas: tuple[str, ...] = ()  # What it takes to solve a case, the rarest first.

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        """Read "MODE MOVES ROWS", which a case follows with "| HIDDEN | STORY | IDEAS"."""
        start, *of_case = line.split("|")
        mode, moves, *rows = start.split()
        puzzle = cls(MODES[mode], int(moves), "".join(rows))
        if not of_case:
            return puzzle
        hidden, story, ideas = of_case
        steps = tuple(Step(*map(int, each.split("-"))) for each in story.split())
        return replace(puzzle, hidden=hidden.strip(), story=steps, ideas=tuple(ideas.split()))

    @property
    def line(self) -> str:
        width = self.mode.columns
        rows = (self.board[at : at + width] for at in range(0, len(self.board), width))
        start = f"{self.mode.key} {self.moves} {' '.join(rows)}"
        story = " ".join(f"{step.origin}-{step.target}" for step in self.story)
        return f"{start} | {self.hidden} | {story} | {' '.join(self.ideas)}" if story else start

    @property
    def is_case(self) -> bool:
        return bool(self.hidden)

    @property
    def game(self) -> Game:
        """The game as the solver finds it."""
        return self.games()[-1]

    @property
    def position(self) -> Position:
        return known_after(self.games())

    def games(self, since: Iterable[tuple[int, Move]] = ()) -> list[Game]:
        """Return the game before the story, after each step of it, and after each move since."""
        games = [self._before_the_story()]
        for step in self.story:
            games.append(games[-1].after(games[-1].turn, step))
        for seat, move in since:
            games.append(games[-1].after(seat, move))
        return games

    def _before_the_story(self) -> Game:
        hidden, board = iter(self.hidden), list[Piece | None]()
        for mark in self.board:
            if mark in HIDDEN:
                board.append(Piece(1, Kind(next(hidden).upper()), moved=mark == MOVED))
            elif mark == EMPTY:
                board.append(None)
            else:
                is_revealed = mark.islower() or not self.is_case
                board.append(Piece(int(mark.islower()), Kind(mark.upper()), is_revealed))
        first = int(bool(self.story) and not self.board[self.story[0].origin].isupper())
        game = replace(Game.new(self.mode, first), board=tuple(board), phase=Phase.PLAY)
        if not self.is_case:
            return game
        fallen = Counter(Piece(seat, kind) for seat in (0, 1) for kind in self.mode.army)
        fallen -= Counter(Piece(piece.owner, piece.kind) for piece in board if piece)
        return replace(game, lost=tuple(fallen.elements()))

    def with_elements_turned(self, places: int) -> "Puzzle":
        # Round either ring, each element beats those that are the same number of places on.
        ring = "RSP" if len(self.mode.elements) == 3 else "RLVSP"
        turned = ring[places % len(ring) :] + ring[: places % len(ring)]
        table = str.maketrans(ring + ring.lower(), turned + turned.lower())
        return replace(self, board=self.board.translate(table), hidden=self.hidden.translate(table))

    def mirrored(self) -> "Puzzle":
        width = self.mode.columns
        across = [at + width - 1 - 2 * (at % width) for at in self.mode.squares]
        marked = [at for at, mark in enumerate(self.board) if mark in HIDDEN]
        kinds = dict(zip(marked, self.hidden, strict=True))
        return replace(
            self,
            board="".join(self.board[at] for at in across),
            hidden="".join(kinds.get(at, "") for at in across),
            story=tuple(Step(across[step.origin], across[step.target]) for step in self.story),
        )
