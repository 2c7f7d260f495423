"""A view as the fields of a `state` message, and back. Coming back, nothing is taken on trust."""

import re
from typing import Any

from games.core import names
from games.rps_battle import moves
from games.rps_battle.events import Event, Fought
from games.rps_battle.moves import Pick, Step
from games.rps_battle.online.protocol import State
from games.rps_battle.pieces import MODES, Kind, Mode, Piece
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.view import Seen, View

MAX_EVENTS = 10_000
MAX_SECONDS = 3600
_CELL = re.compile(r"([01])([RPSLVKO?])(r?)(m?)")


def fields_of(view: View, events_before: int) -> dict[str, Any]:
    picks = map(Pick, view.mode.elements) if view.tie and view.awaited[view.seat] else ()
    return {
        "mode": view.mode.key,
        "seat": view.seat,
        "phase": view.phase,
        "board": tuple(_cell(piece) if piece else "" for piece in view.board),
        "army": "".join(view.mode.army),
        "awaited": view.awaited,
        "legal": tuple(map(moves.words, (*view.steps, *picks))),
        "tie": view.tie,
        "unseen": "".join(view.unseen),
        "lost": tuple(map(_cell, view.lost)),
        "quiet_moves": view.quiet_moves,
        "draw_offered_by": view.draw_offered_by,
        "events_before": events_before,
        "events": view.events[events_before:],
        "result": view.result,
        "log": tuple(moves.notation(*entry) for entry in view.log),
    }


def _cell(piece: Seen | Piece) -> str:
    revealed, moved = "r" if piece.revealed else "", "m" if piece.moved else ""
    return f"{piece.owner}{piece.kind or '?'}{revealed}{moved}"


def view_in(state: State, earlier: tuple[Event, ...]) -> View:
    """`earlier` is the game's events so far. Raises ValueError if the state cannot be shown."""
    _require(state.mode in MODES and 0 <= state.events_before <= len(earlier))
    for name in state.names:
        names.check(name)
    legal = map(moves.from_words, state.legal)
    view = View(
        mode=MODES[state.mode],
        seat=state.seat,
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
    _require(0 <= state.seconds_left <= MAX_SECONDS and 0 <= state.seconds_to_return <= MAX_SECONDS)
    _require(len(view.events) <= MAX_EVENTS and len(view.log) <= MAX_EVENTS)
    for each in (*state.events, *view.steps, *filter(None, (view.tie, view.result))):
        _check_places(each, view.mode)
    _check_view(view)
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
            _require(value in mode.squares)
        elif field in ("seat", "first", "winner"):
            _require(value in (0, 1, None))


def _check_view(view: View) -> None:
    _require(view.seat in (0, 1) and view.draw_offered_by in (0, 1, None))
    _require(len(view.board) == len(view.mode.squares) and 0 <= view.quiet_moves <= QUIET_LIMIT)
    _require(all(sum(p.owner == seat for p in view.lost) <= len(view.mode.army) for seat in (0, 1)))
    _require((view.phase is Phase.OVER) == (view.result is not None))
    _require((view.phase is Phase.TIE_BREAKER) == isinstance(view.tie, Fought))
    if view.phase is Phase.PLAY:
        _require(sum(view.awaited) == 1 and bool(view.steps) == view.awaited[view.seat])


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("an impossible state")
