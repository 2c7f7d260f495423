"""The features by which a position is judged. Their weights are learned.

A score is a sum over pieces and over pairs of pieces, so that a step changes it cheaply, plus a
term for the two armies as wholes, which only a fight changes.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from games.rps_battle.ai.clues import COLUMN, KINDS
from games.rps_battle.ai.learned import Numbers
from games.rps_battle.pieces import PREY, Kind, Mode

US, THEM = 0, 1
ELEMENTS = len(PREY)  # They come first among the kinds.
KING, PIT = COLUMN[Kind.KING], COLUMN[Kind.PIT]
BEATS = np.array([[a.beats(b) for b in PREY] for a in PREY], float)
FARTHEST = 11


class Token(NamedTuple):
    """A piece as the search sees it. A hidden enemy is one token that stands for all its odds."""

    side: int
    odds: tuple[float, ...]  # For each of `KINDS`.
    known: bool  # To the other side.
    moved: bool = True


def only(kind: Kind) -> tuple[float, ...]:
    return tuple(float(each is kind) for each in KINDS)


# How much a pair counts at each distance. A piece is no pair with itself, at distance 0.
REACHES = {"beside": 0.0, "near": 0.5, "far": 0.8}
FADING = np.array([[0.0, *(fade**steps for steps in range(FARTHEST))] for fade in REACHES.values()])
PAIRS = (
    *(
        f"our {ours} {relation} their {theirs}"
        for relation in ("beats", "ties", "loses to")
        for ours in ("known", "hidden")
        for theirs in ("known", "hidden")
    ),
    *(
        f"{first} by {whose} {second}"
        for first in ("ours", "theirs")
        for whose in ("our", "their")
        for second in ("King", "Pit")
    ),
    *(
        f"{whose} {pair}"
        for whose in ("our", "their")
        for pair in ("unlike", "alike", "King's Pit")
    ),
)
PIECES = tuple(
    f"{whose} {what}"
    for whose in ("our", "their")
    for what in ("known", "hidden", "unmoved", "on an edge", "forward")
)
ARMIES = (
    "to move",
    "lead",
    "match-up",
    "our unbeatable",
    "their unbeatable",
    "we are stuck",
    "they are stuck",
)
_ONCE = (*(f"{pair}, {reach}" for pair in PAIRS for reach in REACHES), *PIECES, *ARMIES)
# Each has a second weight, which counts for more as the board empties.
FEATURES = (*_ONCE, *(f"late: {name}" for name in _ONCE))


class Tokens:
    """The traits of a list of tokens, as arrays."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        odds = np.array([token.odds for token in tokens])
        self.elements, self.king, self.pit = odds[:, :ELEMENTS], odds[:, KING], odds[:, PIT]
        self.mobility = self.elements.sum(1)
        theirs, self.known, self.moved = np.array(
            [(token.side, token.known, token.moved) for token in tokens], float
        ).T
        self.sides = (1 - theirs, theirs)
        self.beats = self.elements @ BEATS @ self.elements.T
        self.ties = self.elements @ self.elements.T

    def pairs(self) -> Numbers:
        """For each of `PAIRS`, how far each two tokens are such a pair."""
        ours, theirs = ([side * self.known, side * (1 - self.known)] for side in self.sides)
        found = [
            relation * (first[:, None] * second)
            for relation in (self.beats, self.ties, self.beats.T)
            for first in ours
            for second in theirs
        ]
        found += [
            (first * self.mobility)[:, None] * (whose * second)
            for first in self.sides
            for whose in self.sides
            for second in (self.king, self.pit)
        ]
        for side in self.sides:
            both = side[:, None] * side
            found += [both * self.beats, both * self.ties / 2, both * self.king[:, None] * self.pit]
        stacked: Numbers = np.array(found)
        return stacked + stacked.transpose(0, 2, 1)

    def pieces(self, mode: Mode, seat: int) -> Numbers:
        """For each of `PIECES`, how far it holds of each token on each square."""
        everywhere, edge, up = _ground(mode, seat)
        hidden = 1 - self.known
        found = []
        for side, forward in zip(self.sides, (up, -up), strict=True):
            movers = side * self.mobility
            traits = (
                movers * self.known,
                movers * hidden,
                movers * (1 - self.moved),
                movers,
                movers,
            )
            places = (everywhere, everywhere, everywhere, edge, forward)
            found += [trait[:, None] * place for trait, place in zip(traits, places, strict=True)]
        return np.array(found)


@cache
def _ground(mode: Mode, seat: int) -> Numbers:
    """By square: 1, how many edges it is on, and how far up the board it is for this seat."""
    found = []
    for square in mode.squares:
        row = mode.as_seen_by(seat, square) // mode.columns
        found.append((1, 4 - len(mode.neighbours[square]), ((mode.rows - 1) / 2 - row) / 2))
    return np.array(found, float).T


def armies(mode: Mode, ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Each of `ARMIES`, from how many of each element each side is expected to have."""
    our_count, their_count = sum(ours), sum(theirs)
    match_up = our_safe = their_safe = 0.0
    for element, hunters in _hunters(mode):
        their_hunters = sum(theirs[each] for each in hunters)
        our_hunters = sum(ours[each] for each in hunters)
        match_up += theirs[element] * our_hunters - ours[element] * their_hunters
        our_safe += min(ours[element], 1) * max(1 - their_hunters, 0)
        their_safe += min(theirs[element], 1) * max(1 - our_hunters, 0)
    return [
        1.0,
        3 * (our_count - their_count) / (our_count + their_count + 1),
        3 * match_up / (our_count * their_count + 1),
        our_safe,
        their_safe,
        max(1 - our_count, 0),
        max(1 - their_count, 0),
    ]


@cache
def _hunters(mode: Mode) -> list[tuple[int, list[int]]]:
    return [
        (COLUMN[kind], [COLUMN[other] for other in mode.elements if other.beats(kind)])
        for kind in mode.elements
    ]


def lateness(mode: Mode, pieces: int) -> float:
    """From -0.5 on a full board to 0.5 on an empty one."""
    return 0.5 - pieces / (2 * len(mode.army))


def features(mode: Mode, seat: int, placed: dict[int, Token]) -> Numbers:
    """Each of `FEATURES` for the tokens on these squares. The search sums the same from tables."""
    squares, tokens = list(placed), Tokens(list(placed.values()))
    fading = FADING[:, np.array(mode.distances)[np.ix_(squares, squares)]]
    pairs = np.tensordot(tokens.pairs(), fading, ((1, 2), (1, 2))) / 2
    pieces = tokens.pieces(mode, seat)[:, range(len(squares)), squares].sum(1)
    ours, theirs = (side @ tokens.elements for side in tokens.sides)
    once = np.concatenate([pairs.ravel(), pieces, armies(mode, ours.tolist(), theirs.tolist())])
    return np.concatenate([once, once * lateness(mode, len(placed))])
