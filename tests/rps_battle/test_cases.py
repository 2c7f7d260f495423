"""The prover reasons with marks. Here it is held to the rules, one arrangement at a time."""

import random
from dataclasses import replace
from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.thinking import finish
from games.rps_battle.moves import Pick
from games.rps_battle.pieces import Kind
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.books import CASES, shipped
from games.rps_battle.puzzles.position import HIDDEN, MOVED, known_after, outcomes, steps
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import step
from tools.cases import grading

EVERY_CASE = CASES.puzzles + shipped("daily-cases")
# Their one Paper may be boxed into the corner, and then they are skipped.
CORNERED = Puzzle.from_line("classic 3 ??..... ?...... ..R.... ...S... ....... ..KO... | okp | |")


def histories(case):
    """Return the games of every arrangement that would have shown the solver the same story."""
    marks, shown, found = [mark for mark in case.board if mark in HIDDEN], case.game.events, []
    for hidden in sorted(set(permutations(case.hidden))):
        if any(mark == MOVED and kind in "ko" for mark, kind in zip(marks, hidden, strict=True)):
            continue
        try:
            games = replace(case, hidden="".join(hidden)).games()
        except ValueError:
            continue
        if games[-1].events == shown:
            found.append(games)
    return found


def continued(games, move):
    """Give the history after a step, once for each way that its tie could fall."""
    game = games[-1].after(games[-1].turn, move)
    if not game.tie:
        yield [*games, game]
        return
    for pick in game.mode.elements:
        prey = next(filter(pick.beats, game.mode.elements))
        for seat in (0, 1):
            yield [*games, game.after(seat, Pick(pick)).after(1 - seat, Pick(prey))]


def answered(attempt):
    while attempt.is_answering:
        attempt.poll()
    return attempt


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.sampled_from(EVERY_CASE) | st.just(CORNERED), st.randoms(use_true_random=False))
def test_the_marks_stand_for_just_the_arrangements_that_fit(case, rng):
    fitting = histories(case)
    for _ in range(5):
        game, position = fitting[0][-1], known_after(fitting[0])
        if game.result:
            break
        for square in (at for at, mark in enumerate(position.board) if mark in HIDDEN):
            kinds = {games[-1].piece_at(square).kind.lower() for games in fitting}
            # That the defender is to move says something too, but their step will say more.
            assert set(position.could_be(square)) == kinds or game.turn == 1
        legal = list(steps(case.mode, position, solver=game.turn == 0))
        assert set(legal) == {each for games in fitting for each in games[-1].steps(game.turn)}
        move = rng.choice(legal)
        able = [games for games in fitting if move in games[-1].steps(game.turn)]
        following = [after for games in able for after in continued(games, move)]
        going_on = {
            (known_after(games), games[-1].turn == game.turn == 0)
            for games in following
            if not games[-1].result and games[-1].steps(0)
        }
        assert going_on == {
            (each.position, each.skips_defender)
            for each in outcomes(case.mode, position, move)
            if "K" in each.position.board
            and not each.position.is_won
            and any(steps(case.mode, each.position, solver=True))
        }
        seen = rng.choice(following)[-1].events
        fitting = [games for games in following if games[-1].events == seen]


@pytest.mark.parametrize("number", CASES.numbers)
def test_the_plan_takes_the_king_in_every_arrangement(number):
    case, rng = CASES.puzzles[number - 1], random.Random(number)
    prover = Prover(case.mode)
    for games in histories(case):
        moves = case.moves
        while not (game := games[-1]).result:
            if game.turn == 0:
                move, moves = finish(prover.winning_step(known_after(games), moves)), moves - 1
            else:
                move = rng.choice(game.steps(1))
            games = rng.choice(list(continued(games, move)))
        assert game.result.winner == 0


def test_every_case_is_a_possible_game_with_no_shorter_way():
    assert len(CASES.puzzles) == 30
    assert len(set(EVERY_CASE)) == len(EVERY_CASE)
    for case in EVERY_CASE:
        assert Puzzle.from_line(case.line) == case
        game = case.game
        assert game.turn == 0 and case.story and view_of(game, 0).unseen
        for seat in (0, 1):
            army = [each.kind for each in (*game.board, *game.lost) if each and each.owner == seat]
            assert sorted(army) == sorted(case.mode.army)
        assert not any(piece.kind in (Kind.KING, Kind.PIT) for piece in game.lost)
        assert finish(Prover(case.mode).fewest_moves(case.position, 5)) == case.moves


def test_the_book_gets_harder_has_no_trick_twice_and_ends_in_probes():
    provers = {case: Prover(case.mode) for case in CASES.puzzles}
    for case, prover in provers.items():
        assert set(case.ideas) == grading.ideas(case, prover)
    assert len({frozenset(case.ideas) for case in CASES.puzzles}) == len(CASES.puzzles)
    found = shipped("cases")
    assert len(set(map(grading.trick, found))) == len(found)
    bits = [grading.bits(provers[case], case.position, case.moves) for case in found]
    assert all(easier <= harder for easier, harder in pairwise(bits))
    assert all("probe" in case.ideas for case in found[-9:])


@pytest.mark.parametrize("guess", ["c2-c1", "e2-e1"])
def test_a_guess_never_wins_and_the_failure_shows_where_the_king_was(guess):
    line = "classic 1 ..?.?.. ..P.R.. ......s ....... ....... .KO.... | ko | 20-27 |"
    attempt = Attempt(Puzzle.from_line(line))
    attack = step(attempt.game, guess)
    attempt.send(0, attack)
    assert answered(attempt).ending is Ending.OUT_OF_MOVES
    before = finish(attempt.slip()).before
    assert before.piece_at(attack.target).kind is Kind.PIT
    assert before.piece_at(6 - attack.target).kind is Kind.KING


def test_a_defender_that_could_be_skipped_is_if_that_is_worse_for_the_solver():
    case = replace(CORNERED, moves=2)
    for first in case.game.steps(0):
        attempt = Attempt(case)
        attempt.send(0, first)
        assert answered(attempt).game.turn == 0
    possible = outcomes(case.mode, case.position, case.game.steps(0)[0])
    assert [each.skips_defender for each in possible] == [False, True]
    assert possible[1].position.suspects() == [1, 7]


def test_an_undo_forgets_what_a_probe_showed():
    attempt = Attempt(CASES.puzzles[3])
    before = view_of(attempt.game, 0)
    attempt.send(0, finish(attempt.hint()))
    assert view_of(answered(attempt).game, 0).unseen != before.unseen
    attempt.take_back()
    assert view_of(attempt.game, 0) == before
