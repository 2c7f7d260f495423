"""What each enemy of the side to move probably is, from public facts alone."""

from typing import NamedTuple

import numpy as np

from games.rps_battle.ai import clues, networks
from games.rps_battle.ai.arrays import ELEMENTS, KINDS, ONE_HOT, PIT, Array, grid_of, side_by_side
from games.rps_battle.ai.networks import Tensor, Weights
from games.rps_battle.ai.simulator import Games
from games.rps_battle.pieces import RuleSet

BALANCING_ROUNDS = 5
TINY = 1e-6


class Unknowns(NamedTuple):
    possible: Tensor  # By game, piece and kind: 1 if the piece is hidden and could be that kind.
    totals: Tensor  # By game and kind: how many are hidden.


def unknowns(games: Games) -> Unknowns:
    theirs = games.army(1 - games.turn)
    hidden = (theirs.at != grid_of(games.mode).off) & ~theirs.revealed
    totals = (hidden[:, None, :].astype(np.float32) @ ONE_HOT[theirs.kind])[:, 0]
    unmoved = hidden & ~theirs.moved
    all_are_fixed = unmoved.sum(1) == totals[:, ELEMENTS:].sum(1)
    could_move = hidden & ~(unmoved & all_are_fixed[:, None])
    possible = np.where(np.arange(len(KINDS)) < ELEMENTS, could_move[..., None], unmoved[..., None])
    return Unknowns(possible * (totals[:, None, :] > 0).astype(np.float32), totals)


def evidence(games: Games) -> Array:
    """Return, by game and enemy piece, how it has behaved and where it stands."""
    mode, grid, theirs = games.mode, grid_of(games.mode), games.army(1 - games.turn)
    counts = games.clues[np.arange(len(games)), 1 - games.turn]
    column = grid.column[theirs.at]
    from_edge = np.minimum(column, mode.columns - 1 - column)
    apart = grid.distance[theirs.at[:, :, None], theirs.at[:, None, :]]
    known_pit = theirs.revealed & (theirs.kind == PIT)
    friends = np.stack([known_pit, theirs.moved, ~theirs.moved], -1).astype(np.float32)
    pit_at = np.where(known_pit, theirs.at, grid.off).min(1)
    return side_by_side(
        np.sqrt(np.minimum(counts[..., : clues.WAITED], 6)),  # A repeat says less than the first.
        np.sqrt(counts[..., clues.WAITED]) / 3,
        theirs.moved,
        grid.row[theirs.at] == mode.rows - 1,
        from_edge == 0,
        from_edge == 1,
        theirs.at == pit_at[:, None] + mode.columns,
        (apart == 1).astype(np.float32) @ friends,
        (apart == 2).astype(np.float32) @ friends / 2,
        np.full(column.shape, mode.rule_set is RuleSet.RPSLS),
        np.full(column.shape, mode.onslaught),
    )


def balanced(likelihood: Tensor, totals: Tensor) -> Tensor:
    """Scale kinds and pieces in turn, until each kind adds up to its total and each piece to 1."""
    by_kind = totals[:, :, None]
    for _ in range(BALANCING_ROUNDS):
        by_piece = 1 / (likelihood @ by_kind + TINY)
        by_kind = totals[:, :, None] / (likelihood.swapaxes(1, 2) @ by_piece + TINY)
    return likelihood * by_kind.swapaxes(1, 2) / (likelihood @ by_kind + TINY)


def odds(games: Games, weights: Weights | None) -> Array:
    """Return the chance of each kind, by game and enemy piece. With no weights, it only counts."""
    theirs = games.army(1 - games.turn)
    found: Array = ONE_HOT[theirs.kind] * theirs.revealed[..., None]
    if games.mode.clear_day:
        return found
    likelihood, totals = unknowns(games)
    if weights:
        likelihood = likelihood * np.exp(networks.suspicion(weights, evidence(games)))
    found += balanced(likelihood, totals)
    return found
