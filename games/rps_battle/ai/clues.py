"""What a hidden enemy piece has given away, by where it stands and how it has behaved."""

import math
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from games.rps_battle.ai.learned import Numbers
from games.rps_battle.events import Fought, Moved, PicksShown
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.view import View

KINDS = tuple(Kind)
COLUMN = {kind: at for at, kind in enumerate(KINDS)}
PLACES = tuple(f"{row} {file}" for row in ("front", "back") for file in ("edge", "inner", "middle"))
# What it did about one of our revealed pieces.
DEEDS = ("came beside", "came nearer", "backed off", "ran from", "stayed beside")
WITHIN_SIGHT = 3

CLUES = (
    *(f"{kind.label} at {place}" for kind in (Kind.KING, Kind.PIT) for place in PLACES),
    *(f"{deed} its {other}" for deed in DEEDS for other in ("prey", "like", "hunter")),
    "fixed, and free to move",
    "fixed, and stayed beside us",
    "King beside the Pit",
    "began beside its like",
)
_ROW = {clue: at for at, clue in enumerate(CLUES)}
_FIXED = slice(COLUMN[Kind.KING], COLUMN[Kind.PIT] + 1)
# For each kind of ours and each kind of theirs: whether ours is its prey, its like or its hunter.
_RELATIONS = {
    ours: np.array([[its.beats(ours), its is ours, ours.beats(its)] for its in KINDS], float).T
    for ours in KINDS
}


def place_name(mode: Mode, at: int) -> str:
    """Return the clue's name for a starting square. `at` is an index into `Mode.home`."""
    row, column = divmod(at, mode.columns)
    from_edge = min(column, mode.columns - 1 - column, 2)
    return PLACES[3 * row + from_edge]


@dataclass
class _Trace:
    start: int
    free_since: int | None = None  # The enemy turn from which it has had room to move.
    deeds: Counter[tuple[str, Kind]] = field(default_factory=Counter)


class _Witness:
    """Follows the enemy's hidden pieces through the events of a game."""

    def __init__(self, view: View) -> None:
        self.mode, self.seat = view.mode, view.seat
        home = self.mode.home(1 - self.seat)
        self.hidden = {square: _Trace(square) for square in home}
        for square in home[: self.mode.columns]:
            self.hidden[square].free_since = 0
        self.shown_at_start: dict[int, Kind] = {}
        self.ours: dict[int, Kind] = {}  # Our pieces that the enemy has seen.
        self.turns = 0
        tied_at = 0
        for event in view.events:
            if isinstance(event, Moved):
                self._watch_step(event)
            elif isinstance(event, Fought):
                self._watch_fight(event)
                tied_at = event.target
            elif isinstance(event, PicksShown) and event.winner == self.seat:
                self.ours[tied_at] = event.picks[self.seat]

    def _watch_step(self, step: Moved) -> None:
        if step.seat == self.seat:
            if step.origin in self.ours:
                self.ours[step.target] = self.ours.pop(step.origin)
            return
        self.turns += 1
        mover = self.hidden.pop(step.origin, None)
        for square, kind in self.ours.items():
            for near in self.mode.neighbours[square]:
                if near in self.hidden:
                    self.hidden[near].deeds["stayed beside", kind] += 1
            distances = self.mode.distances[square]
            if mover and (deed := _deed(distances[step.origin], distances[step.target])):
                mover.deeds[deed, kind] += 1
        self._make_room(step.origin)
        if mover:
            self.hidden[step.target] = mover

    def _watch_fight(self, fight: Fought) -> None:
        for square, kind in ((fight.origin, fight.attacker), (fight.target, fight.defender)):
            self.ours.pop(square, None)
            if trace := self.hidden.pop(square, None):
                self.shown_at_start[trace.start] = kind
                self._make_room(square)
        if fight.winner == self.seat:
            self.ours[fight.target] = fight.attacker if fight.seat == self.seat else fight.defender

    def _make_room(self, square: int) -> None:
        for near in self.mode.neighbours[square]:
            if (trace := self.hidden.get(near)) and trace.free_since is None:
                trace.free_since = self.turns


def _deed(before: int, after: int) -> str | None:
    if min(before, after) >= WITHIN_SIGHT:
        return None
    if after < before:
        return "came beside" if after == 1 else "came nearer"
    return "ran from" if before == 1 else "backed off"


def evidence(view: View, squares: list[int]) -> Numbers:
    """For each of these hidden pieces, each clue and each kind: how far the clue applies."""
    mode, witness = view.mode, _Witness(view)
    home = mode.home(1 - view.seat)
    found = np.zeros((len(squares), len(CLUES), len(KINDS)))
    for square, rows in zip(squares, found, strict=True):
        trace = witness.hidden.get(square) or _Trace(square)
        for (deed, ours), times in trace.deeds.items():
            first = _ROW[f"{deed} its prey"]
            rows[first : first + 3] += times * _RELATIONS[ours]
            if deed == "stayed beside":
                rows[_ROW["fixed, and stayed beside us"], _FIXED] += times
        for near in mode.neighbours[trace.start]:
            if kind := witness.shown_at_start.get(near):
                rows[_ROW["began beside its like"], COLUMN[kind]] += 1
                if kind is Kind.PIT:
                    rows[_ROW["King beside the Pit"], COLUMN[Kind.KING]] = 1
        if trace.start in home:
            place = place_name(mode, home.index(trace.start))
            for kind in (Kind.KING, Kind.PIT):
                rows[_ROW[f"{kind.label} at {place}"], COLUMN[kind]] = 1
        if trace.free_since is not None:
            waited = witness.turns - trace.free_since
            rows[_ROW["fixed, and free to move"], _FIXED] = math.sqrt(waited)
    # The same thing done again says less than it did the first time.
    return np.sqrt(np.minimum(found, 6))
