"""Turns a player's view into the news that the server sends, and checks and reads it back."""

import re
from dataclasses import dataclass
from functools import cache

from games.core import codec
from games.core.contract import NO_SEAT
from games.core.session import Update
from games.online.protocol import require
from games.rps_battle import moves
from games.rps_battle.events import Event, Fought, GameEnded
from games.rps_battle.moves import Pick, Step
from games.rps_battle.pieces import MODES, Kind, Mode, Piece
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.view import Seen, View

MAX_EVENTS = 10_000
_CELL = re.compile(r"([01])([RPSLVKO?])(r?)(m?)")


@dataclass(frozen=True)
class Board:
    mode: str
    seat: int | None  # None for a watcher.
    phase: Phase
    board: tuple[str, ...]
    army: str
    awaited: tuple[bool, bool]
    legal: tuple[str, ...]
    tie: Fought | None
    unseen: str
    lost: tuple[str, ...]
    quiet_moves: int
    draw_offered_by: int | None
    events_before: int
    events: tuple[Event, ...]
    result: GameEnded | None
    log: tuple[str, ...]


class BoardFollower:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._latest: View | None = None

    def take(self, news: object) -> list[Update[View, Event]]:
        before = self._latest
        board = codec.decode(Board, news)
        view = view_in(board, before.events if before else ())
        require(board.seat == (None if self._seat == NO_SEAT else self._seat))
        require(before is None or view.mode == before.mode)
        self._latest = view
        return [Update(view, view.events[len(before.events) :] if before else ())]


def board_of(view: View, events_before: int) -> Board:
    seat = None if view.seat == NO_SEAT else view.seat
    must_pick = view.tie and seat is not None and view.awaited[seat]
    picks = map(Pick, view.mode.elements) if must_pick else ()
    return Board(
        mode=view.mode.key,
        seat=seat,
        phase=view.phase,
        board=tuple(map(_cell, view.board)),
        army="".join(view.mode.army),
        awaited=view.awaited,
        legal=tuple(map(moves.words, (*view.steps, *picks))),
        tie=view.tie,
        unseen="".join(view.unseen),
        lost=tuple(map(_cell, view.lost)),
        quiet_moves=view.quiet_moves,
        draw_offered_by=view.draw_offered_by,
        events_before=events_before,
        events=view.events[events_before:],
        result=view.result,
        log=tuple(moves.notation(*entry) for entry in view.log),
    )


@cache
def _cell(piece: Seen | Piece | None) -> str:
    if piece is None:
        return ""
    revealed, moved = "r" if piece.revealed else "", "m" if piece.moved else ""
    return f"{piece.owner}{piece.kind or '?'}{revealed}{moved}"


def view_in(state: Board, earlier: tuple[Event, ...]) -> View:
    """Return the view in some news, given the `earlier` events. Raise ValueError if impossible."""
    require(state.mode in MODES and 0 <= state.events_before <= len(earlier))
    legal = map(moves.from_words, state.legal)
    view = View(
        mode=MODES[state.mode],
        seat=state.seat or 0,  # A watcher's screen has seat 0 at the bottom.
        phase=state.phase,
        board=tuple(_seen(cell) if cell else None for cell in state.board),
        awaited=state.awaited,
        steps=tuple(move for move in legal if isinstance(move, Step)),
        tie=state.tie,
        unseen=tuple(map(Kind, state.unseen)),
        lost=tuple(Piece(p.owner, Kind(p.kind or ""), *p[2:]) for p in map(_seen, state.lost)),
        quiet_moves=state.quiet_moves,
        draw_offered_by=state.draw_offered_by,
        events=earlier[: state.events_before] + state.events,
        result=state.result,
        log=tuple(map(moves.parse, state.log)),
    )
    require(len(view.events) <= MAX_EVENTS and len(view.log) <= MAX_EVENTS)
    for each in (*state.events, *view.steps, *filter(None, (view.tie, view.result))):
        _check_places(each, view.mode)
    _check_view(view)
    if view.phase is Phase.PLAY:
        require(bool(view.steps) == (state.seat is not None and view.awaited[state.seat]))
    return view


def _seen(cell: str) -> Seen:
    found = _CELL.fullmatch(cell)
    if found is None:
        raise ValueError("not a piece")
    owner, kind, revealed, moved = found.groups()
    return Seen(int(owner), None if kind == "?" else Kind(kind), bool(revealed), bool(moved))


def _check_places(event: object, mode: Mode) -> None:
    for field, value in vars(event).items():
        if field in ("origin", "target"):
            require(value in mode.squares)
        elif field in ("seat", "first", "winner"):
            require(value in (0, 1, None))


def _check_view(view: View) -> None:
    require(view.seat in (0, 1) and view.draw_offered_by in (0, 1, None))
    require(len(view.board) == len(view.mode.squares) and 0 <= view.quiet_moves <= QUIET_LIMIT)
    require(all(sum(p.owner == seat for p in view.lost) <= len(view.mode.army) for seat in (0, 1)))
    require((view.phase is Phase.OVER) == (view.result is not None))
    require((view.phase is Phase.TIE_BREAKER) == isinstance(view.tie, Fought))
    if view.phase is Phase.PLAY:
        require(sum(view.awaited) == 1)
