"""A player's view: the one way that anything hidden leaves the rules."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.core.contract import NO_SEAT
from games.rps_battle.events import Event, Fought, GameEnded, Moved
from games.rps_battle.moves import Move, Step
from games.rps_battle.pieces import Kind, Mode, Piece
from games.rps_battle.rules import Game, Phase


class Seen(NamedTuple):
    owner: int
    kind: Kind | None  # None while it is hidden from this player.
    revealed: bool = False
    moved: bool = False


_seen = cache(Seen)  # There are few, and a busy server asks for them all the time.


@dataclass(frozen=True)
class View:
    mode: Mode
    seat: int
    phase: Phase
    board: tuple[Seen | None, ...]
    awaited: tuple[bool, bool]  # By seat.
    steps: tuple[Step, ...]  # This player's legal steps, on their turn.
    tie: Fought | None
    # The enemy's hidden pieces, sorted: their army, less what fights have shown.
    unseen: tuple[Kind, ...]
    lost: tuple[Piece, ...]
    quiet_moves: int
    draw_offered_by: int | None
    events: tuple[Event, ...]
    result: GameEnded | None
    log: tuple[tuple[int, Move], ...]  # Empty until the game is over.

    @property
    def owes_answer(self) -> bool:
        return self.draw_offered_by == 1 - self.seat

    def last_step(self, seat: int | None = None) -> Moved | Fought | None:
        """The latest step or attack, by either player unless one is named."""
        steps = (each for each in reversed(self.events) if isinstance(each, Moved | Fought))
        return next((each for each in steps if seat in (None, each.seat)), None)

    def beside_king(self) -> list[int]:
        """The squares of enemies that could take this player's King with their next move."""
        for square, king in enumerate(self.board):
            if king and king.kind is Kind.KING and king.owner == self.seat:
                near = ((at, self.board[at]) for at in self.mode.neighbours[square])
                return [at for at, piece in near if piece and piece.owner != self.seat]
        return []

    @property
    def must_act(self) -> bool:
        return self.awaited[self.seat] or self.owes_answer


def view_of(game: Game, seat: int, *, uncovered: bool = False) -> View:
    over = game.phase is Phase.OVER

    shows_all, board, unseen = uncovered or over, list[Seen | None](), []
    for piece in game.board:
        if piece is None:
            board.append(None)
        elif shows_all or piece.revealed or piece.owner == seat:
            board.append(_seen(piece.owner, piece.kind, piece.revealed, piece.moved))
        else:
            board.append(_seen(piece.owner, None, piece.revealed, piece.moved))
            if seat != NO_SEAT or piece.owner == 1:  # A watcher sees the board from seat 0's side.
                unseen.append(piece.kind)
    return View(
        mode=game.mode,
        seat=seat,
        phase=game.phase,
        board=tuple(board),
        awaited=(game.awaits(0), game.awaits(1)),
        steps=tuple(game.steps(seat)) if game.phase is Phase.PLAY and game.turn == seat else (),
        tie=game.tie,
        unseen=tuple(sorted(unseen)),
        lost=game.lost,
        quiet_moves=game.quiet_moves,
        draw_offered_by=game.draw_offered_by,
        events=game.events,
        result=game.result,
        log=game.log if over else (),
    )
