"""Finds good cases. Random endgames seldom need a probe, so the rarer tricks are bred."""

import random
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from games.core.thinking import advance
from games.rps_battle.puzzles.position import Position
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle
from tools.cases import endgames, grading

AT_RANDOM, BRED = 32_000, 7_000  # Tries.
LENGTHS = range(3, 6)  # In moves.
MOST_POSITIONS = 500  # So that the defence never keeps a player waiting.
FEWEST_BITS = 2.5


class Graded(NamedTuple):
    case: Puzzle
    bits: float
    family: int = 0  # Cases that were bred from one endgame share it.


def graded(case: Puzzle, prover: Prover) -> Graded:
    ideas = tuple(sorted(grading.ideas(case, prover)))
    return Graded(replace(case, ideas=ideas), grading.bits(prover, case.position, case.moves))


def good_cases(seed: str) -> list[Graded]:
    rng, tried = random.Random(seed), set[Position]()
    branches = defaultdict[tuple[int, frozenset[str]], list[Graded]](list)  # By family and trick.
    for number in range(AT_RANDOM + BRED):
        if number < AT_RANDOM:
            case, family = endgames.at_random(rng), number
        else:
            weights = [15 if "probe" in trick else 1 for _family, trick in branches]
            parent = rng.choices(list(branches.values()), weights)[0][-1]
            case, family = endgames.varied(parent.case, rng), parent.family
        if case and case.position not in tried:
            tried.add(case.position)
            if found := _if_good(case):
                branches[family, grading.trick(found.case)].append(found._replace(family=family))
    return [each for branch in branches.values() for each in branch]


def _if_good(case: Puzzle) -> Graded | None:
    """A good case has one first step, needs a deduction, and cannot easily be guessed."""
    prover, position = Prover(case.mode), case.position
    if len(position.unseen) < 3 or prover.distance_to_king(position) > 3:
        return None
    moves = _fewest_moves(position, prover)
    if moves not in LENGTHS or len(grading.keys(prover, position, moves)) > 1:
        return None
    if prover.positions > 2 * MOST_POSITIONS:
        return None
    found = graded(replace(case, moves=moves), prover)
    return found if found.bits >= FEWEST_BITS and grading.DEDUCTIONS & {*found.case.ideas} else None


def _fewest_moves(position: Position, prover: Prover) -> int:
    """Return 0 if there is no sure win, or if the search is too long."""
    proving = prover.fewest_moves(position, LENGTHS[-1])
    while prover.positions <= MOST_POSITIONS:
        if done := advance(proving):
            return done.answer or 0
    return 0
