"""What each hidden enemy piece probably is, from public facts alone."""

import numpy as np

from games.rps_battle.ai import learned
from games.rps_battle.ai.clues import CLUES, KINDS, evidence
from games.rps_battle.ai.learned import Knowledge, Numbers
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

Odds = dict[Kind, float]

_CAN_MOVE = np.array([kind.can_move for kind in KINDS], float)


def beliefs(
    view: View, *, reads_behaviour: bool, knowledge: Knowledge | None = None
) -> dict[int, Odds]:
    """For each hidden enemy's square, the chance of each kind."""
    squares = hidden_squares(view)
    if not squares:
        return {}
    likelihood = possible(view, squares)
    if reads_behaviour:
        weights = (knowledge or learned.shipped()).clues.get(view.mode.variant, {})
        likelihood *= np.exp(learned.in_order(weights, CLUES) @ evidence(view, squares))
    # Rounding hides the last bits, in which machines differ.
    odds = balanced(likelihood, counts(view)).round(3).tolist()
    return {
        square: dict(zip(KINDS, row, strict=True))
        for square, row in zip(squares, odds, strict=True)
    }


def hidden_squares(view: View) -> list[int]:
    return [square for square, piece in enumerate(view.board) if piece and piece.kind is None]


def possible(view: View, squares: list[int]) -> Numbers:
    """1 for each kind that each piece could be, or 0: one that has moved is no King or Pit."""
    moved = np.array([bool((piece := view.board[square]) and piece.moved) for square in squares])
    return np.where(moved[:, None], _CAN_MOVE, 1.0)


def counts(view: View) -> Numbers:
    return np.array([view.unseen.count(kind) for kind in KINDS], float)


def balanced(likelihood: Numbers, totals: Numbers) -> Numbers:
    """Scale kinds and pieces in turn, until each kind adds up to its total and each piece to 1."""
    odds, tiny = likelihood, 1e-12
    for _ in range(20):
        odds = odds * (totals[..., None, :] / (odds.sum(-2, keepdims=True) + tiny))
        odds /= odds.sum(-1, keepdims=True) + tiny
    return odds
