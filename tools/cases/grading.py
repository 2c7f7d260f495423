"""What it takes to solve a case, and how hard that is. Both come from its proof."""

import math
from collections.abc import Iterator, Sequence

from games.core.thinking import finish
from games.rps_battle.moves import Step
from games.rps_battle.puzzles.position import (
    DEFENDERS,
    FIXED,
    HIDDEN,
    MOVED,
    UNMOVED,
    Outcome,
    Position,
    outcomes,
    steps,
)
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle

# The ideas that are about hidden pieces. A case needs at least one.
DEDUCTIONS = {"moved", "count", "skip", "wait", "probe"}
BASICS = {"moved", "shown"}  # Most cases need these, so they make no trick of their own.


class _DefenderMayPass(Prover):
    def after_each_reply(self, outcome: Outcome) -> Iterator[Position]:
        yield outcome.position
        yield from super().after_each_reply(outcome)


def trick(case: Puzzle) -> frozenset[str]:
    return frozenset(case.ideas) - BASICS


def keys(prover: Prover, position: Position, moves: int) -> list[Step]:
    """Return every step that forces the win."""
    possible = steps(prover.mode, position, solver=True)
    return [step for step in possible if finish(prover.step_wins(position, step, moves))]


def _answered(prover: Prover, possible: list[Outcome], moves_left: int) -> tuple[Outcome, Position]:
    """Return the worst outcome of a step, and the position after the best reply to it."""
    outcome = finish(prover.worst_of(possible, moves_left))
    if outcome.skips_defender or outcome.position.is_won:
        return outcome, outcome.position
    return outcome, finish(prover.best_defence(outcome.position, moves_left))[1].position


def main_line(case: Puzzle, prover: Prover) -> Iterator[tuple[Position, int, Step, Outcome]]:
    """Give each position of the solution against the best defence, its moves left, and its step."""
    position = case.position
    for moves in range(case.moves, 0, -1):
        step = keys(prover, position, moves)[0]
        outcome, after = _answered(prover, outcomes(case.mode, position, step), moves - 1)
        yield position, moves, step, outcome
        position = after
        if position.is_won:
            return


def bits(prover: Prover, position: Position, moves: int) -> float:
    """Return how many coin tosses a guesser must get right, to have a plan for every answer.

    The guesser is sensible: they consider only steps that leave every suspect within reach.
    """
    sensible = sum(
        any(
            each.position.is_won or prover.distance_to_king(each.position) < moves
            for each in outcomes(prover.mode, position, step)
        )
        for step in steps(prover.mode, position, solver=True)
    )
    right = keys(prover, position, moves)
    total = math.log2(sensible / len(right))
    for answer in _answers(prover, position, right[0], moves):
        total += bits(prover, answer, finish(prover.fewest_moves(answer, moves - 1)) or 0)
    return total


def _answers(prover: Prover, position: Position, step: Step, moves: int) -> list[Position]:
    """Return the position after the best defence, for each thing but the King that a step finds."""
    possible = [each for each in outcomes(prover.mode, position, step) if not each.position.is_won]
    return [
        _answered(prover, [each for each in possible if each.shown == kind], moves - 1)[1]
        for kind in sorted({each.shown for each in possible})
    ]


def ideas(case: Puzzle, prover: Prover) -> set[str]:
    """Return the facts without which there is no sure win, and the tactics of the solution."""
    board, unseen = position = case.position
    every_element = "".join(case.mode.elements).lower() * len(unseen)
    without = {
        "moved": (prover, Position(board.replace(MOVED, UNMOVED), unseen)),
        "shown": (prover, Position(board.replace("o", UNMOVED), unseen + "o" * board.count("o"))),
        "count": (prover, Position(board, unseen + every_element)),
        "skip": (prover, Position(board.replace(FIXED, UNMOVED), unseen)),
        "wait": (_DefenderMayPass(case.mode), position),
    }
    found = {idea for idea, (by, each) in without.items() if not finish(by.wins(each, case.moves))}
    line = list(main_line(case, prover))
    for position, moves, step, outcome in line[:-1]:
        found.update(_tactics(prover, position, moves, step, outcome))
        if position.board[step.target] in DEFENDERS and step.target in _revealed_since(line, moves):
            found.add("avenge")
    return found


def _revealed_since(line: list[tuple[Position, int, Step, Outcome]], moves: int) -> set[int]:
    """Return the squares on which a hidden piece has beaten one of the solver's."""
    return {
        step.target
        for _position, moves_then, step, outcome in line
        if moves_then > moves and outcome.shown and outcome.position.board[step.target].islower()
    }


def _tactics(
    prover: Prover, position: Position, moves: int, step: Step, outcome: Outcome
) -> Iterator[str]:
    mode, target, suspects = prover.mode, position.board[step.target], position.suspects()

    def to_suspects(square: int) -> list[int]:
        return [mode.distances[square][suspect] for suspect in suspects]

    if not _one_plan_wins(prover, _answers(prover, position, step, moves), moves - 1):
        yield "probe"
    if outcome.shown == "o":
        yield "pit"
    if outcome.is_tie:
        yield "tie"
    if target in DEFENDERS + HIDDEN:
        if mode.distances[step.target][position.board.index("K")] <= 2:
            yield "guard"
        elif target in DEFENDERS and not outcome.is_tie:
            yield "clear"
    elif to_suspects(step.target).count(1) >= 2:
        yield "fork"
    elif min(to_suspects(step.target)) > min(to_suspects(step.origin)):
        yield "detour"


def _one_plan_wins(prover: Prover, positions: Sequence[Position], moves: int) -> bool:
    """Return whether the same steps win in each of these positions, against the best defence."""
    positions = [each for each in positions if not each.is_won]
    if len(positions) < 2:
        return True
    for step in set.intersection(*({*keys(prover, each, moves)} for each in positions)):
        possible = (outcomes(prover.mode, each, step) for each in positions)
        following = [_answered(prover, each, moves - 1)[1] for each in possible]
        if _one_plan_wins(prover, following, moves - 1):
            return True
    return False
