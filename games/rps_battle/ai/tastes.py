"""Scores steps by a few plain rules, with no network and no looking ahead."""

from typing import NamedTuple

import numpy as np

from games.rps_battle.ai.arrays import BEATS, FAR, KING, PIT, Array, grid_of
from games.rps_battle.ai.judge import ILLEGAL
from games.rps_battle.ai.simulator import Games

FADE = 0.75  # What is left of a piece's pull at each further square.
PATIENCE = 30  # Quiet moves, after which even a turtle comes out.
KINGS_WORTH = 8
POST = 3  # A guard is content this near to its King.

_NEARNESS = (FADE ** np.arange(-1, FAR)).astype(np.float32)  # By distance.


class Tastes(NamedTuple):
    """How much a player cares for each thing. Winning a piece counts 1."""

    rush: float = 0.3  # Closing on the likely King.
    hunt: float = 0.3  # Closing on prey.
    fear: float = 0.7  # Keeping clear of hunters.
    guard: float = 0.0  # Staying near its own King.
    probe: float = 0.2  # Attacking the unknown.
    bluff: float = 0.0  # Marching a hidden piece at a known one that would beat it.


def appeal(games: Games, odds: Array, tastes: Array) -> Array:
    """Return a score by game and step. `tastes` has a row for each game, or one for them all."""
    grid, ours, theirs = grid_of(games.mode), games.army(games.turn), games.army(1 - games.turn)
    # All that follows is by game, our piece, its square and enemy piece.
    rush, hunt, fear, guard, probe, bluff = tastes.astype(np.float32).T[..., None, None, None]
    squares = np.concatenate([grid.next[ours.at], ours.at[..., None]], -1)  # The last is its own.
    apart = grid.distance[squares[..., None], grid.turned[theirs.at][:, None, None]]
    odds, known = odds[:, None, None], theirs.revealed[:, None, None]
    wins, loses = (
        (table[ours.kind].astype(np.float32) @ odds[:, 0, 0].swapaxes(1, 2))[:, :, None]
        for table in (BEATS, BEATS.T)
    )
    is_hunter = known & (loses > 0)
    bluffs = is_hunter & (bluff > 0) & ~ours.revealed[..., None, None]
    pull = np.maximum(hunt * (wins - loses + 0.3), bluff * bluffs)
    nearness = _NEARNESS[apart]
    comfort = (rush * odds[..., KING] * nearness).sum(-1) + (pull * nearness).max(-1)
    comfort -= (fear * (is_hunter & ~bluffs) * (apart == 1)).sum(-1)
    if not games.mode.onslaught:
        from_king = grid.distance[ours.at[ours.kind == KING][:, None, None], squares]
        is_patient = (games.quiet_moves < PATIENCE)[:, None, None]
        comfort -= guard[..., 0] * is_patient * (from_king - POST).clip(min=0)

    gain = KINGS_WORTH * odds[..., KING] + wins - loses - odds[..., PIT] + probe * ~known
    gain += games.quiet_moves[:, None, None, None] / 200
    attacks = apart[:, :, :-1] == 0
    scores = np.where(
        attacks.any(-1), (gain * attacks).sum(-1), comfort[..., :-1] - comfort[..., -1:]
    )
    return np.where(games.legal(), scores, ILLEGAL).reshape(len(games), -1)
