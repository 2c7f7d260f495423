import random
from itertools import product

import pytest

from games.core.thinking import finish
from games.rps_battle.moves import Pick
from games.rps_battle.pieces import MODES
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.books import CASES, PUZZLES, shipped
from games.rps_battle.puzzles.position import known_after, outcomes, steps
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle
from games.rps_battle.rules import Phase
from tests.rps_battle.diagrams import random_game, step

EVERY_PUZZLE = PUZZLES.puzzles + shipped("daily")


def settled(game):
    """Every way in which the real rules can end a tie, if there is one."""
    if not game.tie:
        return [game]
    picks = product(game.mode.elements, repeat=2)
    return [game.after(0, Pick(a)).after(1, Pick(b)) for a, b in picks if a is not b]


def after_the_answer(attempt):
    while attempt.is_answering:
        attempt.poll()
    return attempt


def attempt_at(board, moves):
    return Attempt(Puzzle(MODES["classic-clearday"], moves, board.replace(" ", "")))


def test_there_are_enough_puzzles_and_each_is_a_possible_position():
    assert len(PUZZLES.puzzles) >= 40
    assert PUZZLES.puzzles[0].moves == 1
    assert len(set(EVERY_PUZZLE)) == len(EVERY_PUZZLE)
    for puzzle in EVERY_PUZZLE:
        assert Puzzle.from_line(puzzle.line) == puzzle
        assert len(puzzle.board) == len(puzzle.mode.squares)
        assert puzzle.board.count("K") == puzzle.board.count("k") == 1


def test_every_puzzle_is_forced_under_the_real_rules_and_has_no_shorter_way():
    def is_forced(game, moves_left):
        """Every defence and every pick is tried. The prover only suggests the solver's steps."""
        if game.result:
            return game.result.winner == 0
        if (key := (known_after([game]), game.turn, moves_left)) not in proved:
            tried = game.steps(1)
            if game.turn == 0:
                tried, moves_left = (
                    [finish(prover.winning_step(key[0], moves_left))],
                    moves_left - 1,
                )
            proved[key] = None not in tried and all(
                is_forced(after, moves_left)
                for each in tried
                for after in settled(game.after(game.turn, each))
            )
        return proved[key]

    for puzzle in PUZZLES.puzzles + shipped("daily")[::4]:
        prover, proved = Prover(puzzle.mode), {}
        assert is_forced(puzzle.game, puzzle.moves), puzzle.line
    for puzzle in EVERY_PUZZLE:
        assert finish(Prover(puzzle.mode).fewest_moves(puzzle.position, 5)) == puzzle.moves


def test_in_two_moves_the_prover_accepts_just_what_the_real_rules_force():
    def wins(game, first):
        answered = (
            last
            for after in settled(game.after(0, first))
            for reply in (after.steps(1) if after.turn == 1 else [None])
            for last in settled(after.after(1, reply) if reply else after)
        )
        [king] = known_after([game]).suspects()
        return all(
            not each.result and king in {s.target for s in each.steps(0)} for each in answered
        )

    for puzzle in (each for each in EVERY_PUZZLE if each.moves == 2):
        prover = Prover(puzzle.mode)
        for first in puzzle.game.steps(0):
            assert finish(prover.step_wins(puzzle.position, first, 2)) == wins(puzzle.game, first)


def test_any_step_that_forces_the_win_solves_it_and_any_other_is_shown_as_the_slip():
    rng = random.Random(1)
    for puzzle in PUZZLES.puzzles + CASES.puzzles:
        prover = Prover(puzzle.mode)
        for first in puzzle.game.steps(0):
            attempt = Attempt(puzzle)
            attempt._prover = prover  # Only to share what it has proved.
            attempt.send(0, first)
            while not after_the_answer(attempt).ending:
                attempt.send(0, finish(attempt.hint()) or rng.choice(attempt.game.steps(0)))
            if finish(prover.step_wins(puzzle.position, first, puzzle.moves)):
                assert attempt.ending is Ending.SOLVED, (puzzle.line, first)
            else:
                assert attempt.ending is not Ending.SOLVED, (puzzle.line, first)
                assert finish(attempt.slip()).played == first


def test_the_provers_steps_are_the_rules_own():
    ties = 0
    for game in random_game("rpsls-clearday", 1) + random_game("classic-clearday", 2):
        if game.phase is Phase.PLAY:
            position, legal = known_after([game]), game.steps(game.turn)
            assert list(steps(game.mode, position, solver=game.turn == 0)) == legal
            for each in legal:
                real = settled(game.after(game.turn, each))
                ties += len(real) > 1
                assert {outcome.position for outcome in outcomes(game.mode, position, each)} == {
                    known_after([after]) for after in real
                }
    assert ties


@pytest.mark.parametrize(
    ("board", "text", "ending"),
    [
        ("k...... R...... ....... ....... ....... ......K", "a2-a1", Ending.SOLVED),
        ("k...... R...... ....... ....... ......r ......K", "a2-b2", Ending.LOST),
        ("k...... R...... r...... ....... ....... ......K", "a2-a3", Ending.NO_PIECES),
    ],
)
def test_how_an_attempt_ends(board, text, ending):
    attempt = attempt_at(board, 2)
    attempt.send(0, step(attempt.game, text))
    assert after_the_answer(attempt).ending is ending


def test_a_tie_elsewhere_does_not_stop_a_rock_that_is_beside_the_king():
    attempt = attempt_at("k...... ....... R...... .....sS ....... ......K", 2)
    attempt.send(0, step(attempt.game, "a3-a2"))
    after_the_answer(attempt).send(0, step(attempt.game, "a2-a1"))
    assert attempt.ending is Ending.SOLVED


def test_a_tie_that_the_defender_needs_falls_its_way():
    attempt = attempt_at("k...... .r..... R...... ....... ....... .....PK", 2)
    attempt.send(0, step(attempt.game, "a3-a2"))
    assert after_the_answer(attempt).game.board[7].owner == 1
    attempt.send(0, attempt.game.steps(0)[0])
    slip = finish(after_the_answer(attempt).slip())
    assert (slip.number, slip.answer) == (1, step(attempt.game, "b2-a2"))
