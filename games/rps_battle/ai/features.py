"""What the network is shown of a position: the board as each piece that can move sees it.

A piece sees others as its prey, its like or its hunter, never as Rock or Paper. So what is learned
for one element holds for all of them, and one network plays every mode.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.rps_battle.ai.arrays import (
    BEATS,
    DIRECTIONS,
    ELEMENTS,
    FAR,
    KING,
    ONE_HOT,
    PIT,
    Array,
    Grid,
    grid_of,
    side_by_side,
)
from games.rps_battle.ai.simulator import Army, Games
from games.rps_battle.pieces import RuleSet
from games.rps_battle.rules import QUIET_LIMIT

# A piece sees each square this near by itself. It sees farther enemies as sums by direction.
SIGHT_OF_FRIENDS, SIGHT_OF_ENEMIES = 2, 3
FADES = (0.5, 0.85)  # In each sum, what is left of an enemy's weight with each further step.
RANGES = np.array([1, 2, 3, 4, 5, 7])
# By a piece's kind and another's: whether the other is its prey, its like or its hunter.
RELATIONS = np.stack([BEATS, ONE_HOT, BEATS.T], -1).astype(np.float32)


class Features(NamedTuple):
    pieces: Array  # A row for each piece of the side to move, but for King and Pit.
    game: Array  # Whose row it is.
    piece: Array
    position: Array  # A row for each game.


class _Tables:
    """All that depends only on squares."""

    def __init__(self, grid: Grid) -> None:
        self.near_for_friends = grid.shifted(_within(SIGHT_OF_FRIENDS))
        self.near_for_enemies = grid.shifted(_within(SIGHT_OF_ENEMIES))
        down, right = (line[None, :] - line[:, None] for line in (grid.row, grid.column))
        towards = np.stack([down * rows + right * columns for rows, columns in DIRECTIONS], -1)
        towards, apart = towards.clip(min=0), grid.distance[..., None]
        towards *= apart < FAR
        # By two squares: the directions that lead from one to the other, and how near it is.
        self.bearing = np.concatenate([towards > 0, apart <= RANGES], -1, dtype=np.float32)
        past_sight = apart - SIGHT_OF_ENEMIES - 1.0
        share = towards / np.maximum(apart, 1) * (past_sight >= 0) / 2
        sums = np.concatenate([share * fade**past_sight for fade in FADES], -1)
        self.sums = sums.swapaxes(1, 2).astype(np.float32, order="C")


_tables_of = cache(_Tables)


def _within(steps: int) -> tuple[tuple[int, int], ...]:
    line = range(-steps, steps + 1)
    return tuple((a, b) for a in line for b in line if 0 < abs(a) + abs(b) <= steps)


def features(games: Games, odds: Array) -> Features:
    """`odds` are the beliefs about the enemy, whose true kinds are never read here."""
    grid, every = grid_of(games.mode), np.arange(len(games))
    tables, ours, theirs = _tables_of(grid), games.army(games.turn), games.army(1 - games.turn)
    our_king = np.where(ours.kind == KING, ours.at, grid.off).min(1)
    game, piece = np.nonzero((ours.at != grid.off) & (ours.kind < ELEMENTS))
    at, element = ours.at[game, piece], ours.kind[game, piece]
    # From here on, each piece's `kind` is a chance for every kind.
    ours = ours._replace(kind=ONE_HOT[ours.kind] * (ours.at != grid.off)[..., None])
    theirs = theirs._replace(kind=odds * (theirs.at != grid.off)[..., None])
    theirs = theirs._replace(at=grid.turned[theirs.at])

    steps_to_king = grid.distance[our_king[:, None], theirs.at]
    threat = theirs.kind[..., :ELEMENTS].sum(-1) * np.float32(0.6) ** (steps_to_king - 1)
    threat *= steps_to_king < FAR
    intruder, suspect = _most(threat, theirs.at), _most(theirs.kind[..., KING], theirs.at)
    landmarks = np.stack([our_king, theirs.at[every, intruder], theirs.at[every, suspect]], 1)
    if games.mode.onslaught:
        landmarks[:] = grid.off

    friends = _boards(grid, ours, ours.revealed, ~ours.revealed & ~ours.moved)
    enemies = _boards(grid, theirs, ~theirs.revealed, threat)
    board = game * len(games.mode.elements) + element
    position = _position(games, ours, theirs, landmarks)
    kinds = np.stack([ours.kind.sum(1), theirs.kind.sum(1)], 1)
    parts = (
        _on_squares(friends, board, tables.near_for_friends[at]),
        _on_squares(enemies, board, tables.near_for_enemies[at]),
        tables.sums[at] @ enemies.take(board, 0),
        tables.bearing[at[:, None], landmarks[game]],
        (kinds[:, None] @ RELATIONS)[game, element] / 3,
        theirs.kind[game, intruder[game], None] @ RELATIONS[element],
        side_by_side(ours.revealed[game, piece], ours.moved[game, piece], grid.row[at] / 3 - 1),
        position[game],
    )
    pieces = np.concatenate([part.reshape(len(at), -1) for part in parts], 1)
    return Features(pieces, game, piece, position)


def _most(amounts: Array, squares: Array) -> Array:
    """Return each game's piece with the most. Of equals, it is the one on the first square."""
    piece: Array = (amounts.round(3) - squares / 1e5).argmax(1)
    return piece


def _boards(grid: Grid, army: Army, *traits: Array) -> Array:
    """Return what is seen of an army on each square, for each game and each element that looks."""
    games, elements = len(army.at), len(grid.mode.elements)
    seen = np.zeros((games, elements, army.at.shape[1], 8), np.float32)
    seen[..., :3] = army.kind[:, None] @ RELATIONS[:elements]
    seen[..., 3:7] = side_by_side(army.kind[..., KING], army.kind[..., PIT], *traits)[:, None]
    boards = np.zeros((games * elements, grid.off + 1, 8), np.float32)
    every = np.arange(len(boards))[:, None]
    boards[every, army.at.repeat(elements, 0)] = seen.reshape(len(boards), -1, 8)
    boards[:, grid.off] = np.arange(8) == 7  # The last trait is being off the board.
    return boards


def _on_squares(boards: Array, board: Array, squares: Array) -> Array:
    _count, size, traits = boards.shape
    seen: Array = boards.reshape(-1, traits).take(board[:, None] * size + squares, 0)
    return seen


def _position(games: Games, ours: Army, theirs: Army, landmarks: Array) -> Array:
    mode, grid = games.mode, grid_of(games.mode)
    our_kinds, their_kinds = ours.kind.sum(1), theirs.kind.sum(1)
    we, they = our_kinds[:, :ELEMENTS].sum(1), their_kinds[:, :ELEMENTS].sum(1)
    hunters_of_ours, hunters_of_theirs = their_kinds @ BEATS, our_kinds @ BEATS
    match_up = (their_kinds * hunters_of_theirs - our_kinds * hunters_of_ours).sum(1)
    our_king, intruder, suspect = landmarks.T
    fighters = np.where(ours.kind[..., KING] + ours.kind[..., PIT], grid.off, ours.at)
    armies = []
    for army, kinds, hunters in (
        (ours, our_kinds, hunters_of_ours),
        (theirs, their_kinds, hunters_of_theirs),
    ):
        hidden = (army.at != grid.off) & ~army.revealed
        unbeatable = (kinds * (1 - hunters).clip(min=0))[:, :ELEMENTS].sum(1)
        could_be_king = (hidden & ~army.moved).sum(1)
        armies += [hidden.sum(1) / 8, 2 / (1 + could_be_king), unbeatable.clip(max=2) / 2]
    return side_by_side(
        np.tile([mode.rule_set is RuleSet.RPSLS, mode.clear_day, mode.onslaught], (len(games), 1)),
        games.quiet_moves / QUIET_LIMIT,
        (games.quiet_moves / QUIET_LIMIT) ** 4,
        we / 8,
        they / 8,
        3 * (we - they) / (we + they + 1),
        3 * match_up / (we * they + 1),
        *armies,
        theirs.kind[..., KING].max(1),
        theirs.kind[..., PIT].max(1),
        grid.distance[our_king, intruder][:, None] <= RANGES,
        grid.distance[suspect[:, None], fighters].min(1)[:, None] <= RANGES,
    )
