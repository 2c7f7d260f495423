"""A position as the search sees it: numbered tokens, with tables of their worth and their fights.

A hidden enemy becomes a known kind only by winning a fight, so the search can never act on
knowledge that it would not have. A token on a square is one number, its *spot*. Scores are whole
numbers, so that every machine finds the same ones.
"""

from collections.abc import Callable, Hashable
from operator import mul
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakMethod

import numpy as np

from games.rps_battle.ai import evaluation
from games.rps_battle.ai.beliefs import Odds
from games.rps_battle.ai.clues import COLUMN, KINDS
from games.rps_battle.ai.evaluation import (
    ARMIES,
    ELEMENTS,
    FADING,
    FEATURES,
    KING,
    PAIRS,
    PIECES,
    PIT,
    THEM,
    US,
    Token,
    Tokens,
    only,
)
from games.rps_battle.ai.learned import Weights, in_order
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

UNIT = 10_000  # The score for a feature that weighs 1.
# An enemy that is more likely to be fixed than this is not expected to walk.
LIKELY_FIXED = 0.4
FINDS_OUR_KING = 0.75  # The chance that an enemy beside it strikes, not knowing what it is.
_ONLY = {kind: only(kind) for kind in KINDS}


class Lazy(dict[Key, Value], Generic[Key, Value]):
    """A table whose entries are worked out, by a method of its owner, when first wanted."""

    def __init__(self, method: Callable[[Key], Value]) -> None:
        # Held weakly, so that the tables go with their owner. In a cycle they would pile up until
        # the garbage collector freed them all in one long frame.
        self._method = WeakMethod(method)

    def __missing__(self, key: Key) -> Value:
        work_out = self._method()
        assert work_out, "the table has outlived its owner"
        value = self[key] = work_out(key)
        return value


class Fight(NamedTuple):
    takes_king: float
    endings: tuple[tuple[float, int], ...]  # Each other ending: its chance and the survivor.
    # The chance that they strike at all, where that hangs on what only they know.
    by_choice: float = 0
    is_worth_trying: bool = True


def tokens_of(view: View, hidden: dict[int, Odds]) -> dict[int, Token]:
    placed = {}
    for square, piece in enumerate(view.board):
        if piece:
            odds = _ONLY[piece.kind] if piece.kind else tuple(hidden[square].values())
            side = US if piece.owner == view.seat else THEM
            placed[square] = Token(side, odds, piece.revealed, piece.moved or piece.revealed)
    return placed


class Model:
    def __init__(self, view: View, hidden: dict[int, Odds], weights: Weights) -> None:
        self.mode, self.size = view.mode, len(view.mode.squares)
        self._numbers: dict[Token, int] = {}
        placed = tokens_of(view, hidden)
        self.start = {square: self._number(token) for square, token in placed.items()}
        for side in (US, THEM):
            for kind in (*self.mode.elements, Kind.PIT, None):
                self.revealed(side, kind)
        # An enemy keeps its odds as it walks, or a likely King could escape by one step.
        self.after_step = [
            self._number(token._replace(moved=True)) if token.side == US else number
            for token, number in list(self._numbers.items())
        ]
        self.tokens = list(self._numbers)
        self.after_step += range(len(self.after_step), len(self.tokens))
        traits = Tokens(self.tokens)
        self._edges: list[list[float]] = (traits.beats - traits.beats.T).round(3).tolist()
        mobility = traits.mobility.round(3)
        self.attacks: list[bool] = (mobility > 0).tolist()
        self.walks: list[bool] = (mobility > 1 - LIKELY_FIXED).tolist()

        always, late = in_order(weights, FEATURES).reshape(2, -1) * UNIT
        now = always + late * evaluation.lateness(self.mode, len(placed))
        pairs, pieces, armies = np.split(now, [-len(ARMIES) - len(PIECES), -len(ARMIES)])
        by_distance = pairs.reshape(len(PAIRS), -1) @ FADING
        tension = np.tensordot(traits.pairs(), by_distance, (0, 0))
        self._tension = tension.round().astype(np.int64).astype(object)
        worth = np.tensordot(pieces, traits.pieces(self.mode, view.seat), 1)
        self._army_weights: list[float] = armies.round().tolist()

        self.worth: list[int] = worth.round().astype(np.int64).ravel().tolist()  # By spot.
        self.tension = Lazy(self._tension_from)  # By two spots.
        self.fights = Lazy(self._fight)  # By the attacker's token and the defender's.
        self.armies = Lazy(self._armies)  # By every token on the board, sorted.

    def _number(self, token: Token) -> int:
        return self._numbers.setdefault(token, len(self._numbers))

    def revealed(self, side: int, kind: Kind | None) -> int:
        """Return a revealed piece's token. `kind` is None for a tie's winner, of any element."""
        if kind:
            return self._number(Token(side, _ONLY[kind], True))
        elements = self.mode.elements
        odds = tuple(1 / len(elements) if each in elements else 0.0 for each in KINDS)
        return self._number(Token(side, odds, True))

    def edge(self, token: int, other: int) -> float:
        """The chance that one beats the other outright, less the chance that it loses."""
        return self._edges[token][other]

    def _tension_from(self, spot: int) -> list[int]:
        token, square = divmod(spot, self.size)
        row: list[int] = self._tension[token].take(self.mode.distances[square], 1).ravel().tolist()
        return row

    def _armies(self, tokens: tuple[int, ...]) -> int:
        counts = [[0.0] * ELEMENTS, [0.0] * ELEMENTS]
        for number in tokens:
            side, odds, _known, _moved = self.tokens[number]
            for element in range(len(self.mode.elements)):
                counts[side][element] += odds[element]
        return round(sum(map(mul, self._army_weights, evaluation.armies(self.mode, *counts))))

    def _fight(self, pair: tuple[int, int]) -> Fight:
        attacker, defender = (self.tokens[number] for number in pair)
        if attacker.side == THEM and defender.odds[KING] and not defender.known:
            return Fight(FINDS_OUR_KING, (), by_choice=FINDS_OUR_KING)
        mobility = sum(attacker.odds[:ELEMENTS])  # Only elements attack.
        wins: dict[Kind | None, float] = dict.fromkeys((*self.mode.elements, None), 0.0)
        losses = dict(wins)
        for mine in self.mode.elements:
            for theirs in self.mode.elements:
                chance = attacker.odds[COLUMN[mine]] / mobility * defender.odds[COLUMN[theirs]]
                if mine is theirs:  # A tie-breaker is a coin flip.
                    wins[None] += chance / 2
                    losses[None] += chance / 2
                elif mine.beats(theirs):
                    wins[mine] += chance
                else:
                    losses[theirs] += chance
        # To keep the tree small, the likeliest survivor of each side stands for them all.
        winner = self.revealed(attacker.side, max(wins, key=wins.__getitem__))
        loser = self.revealed(defender.side, max(losses, key=losses.__getitem__))
        if attacker.side == THEM and not attacker.known and defender.known:
            clean_win = (sum(wins.values()) - wins[None]) * mobility
            if clean_win > wins[None] / 4:
                return Fight(0, ((clean_win, winner),), by_choice=clean_win)
        endings = (
            (defender.odds[PIT], self.revealed(defender.side, Kind.PIT)),
            (sum(losses.values()), loser),
            (sum(wins.values()), winner),
        )
        hopeful = defender.odds[KING] + sum(wins.values()) > 0.1
        return Fight(
            defender.odds[KING], tuple(each for each in endings if each[0] > 0), 0, hopeful
        )
