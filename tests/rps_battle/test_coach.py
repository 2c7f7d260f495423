import random
from dataclasses import replace

import pytest

from games.core.record import Record
from games.core.thinking import finish
from games.rps_battle import coach, moves
from games.rps_battle.contract import GAME, record_of
from games.rps_battle.guesses import Guesses
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.proof import Prover, after_step
from games.rps_battle.puzzles.puzzle import Puzzle, board_of, course, shipped
from games.rps_battle.rules import Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step, with_other_secrets

EVERY_PUZZLE = course() + shipped("daily")


def test_leaving_the_king_to_be_taken_costs_the_game():
    game = position("classic-clearday", "k o / . / S / . / . . r P / . . K")
    judgement = finish(coach.judge(view_of(game, 0), coach.REVIEW, step(game, "a3-a2")))
    assert judgement.best == step(game, "d5-c5")
    assert judgement.chance > 0.9
    assert judgement.cost > 0.8


def test_a_step_is_judged_by_what_its_player_knew():
    rng = random.Random(1)
    for game in [each for each in random_game("classic", 2) if each.phase is Phase.PLAY][:30:6]:
        played, twins = game.steps(game.turn)[0], (game, with_other_secrets(game, game.turn, rng))
        first, second = (
            finish(coach.judge(view_of(each, game.turn), coach.REVIEW, played)) for each in twins
        )
        assert first == second


def test_a_review_judges_each_of_a_seats_steps_and_orders_its_turning_points():
    finished = random_game("classic-onslaught", 1)[-1]
    review = coach.Review(record_of(view_of(finished, 0)), 1)
    finish(review.work())
    steps = [move for seat, move in finished.log if seat == 1 and isinstance(move, moves.Step)]
    assert [turn.played for turn in review.turns] == steps
    assert len(review.judgements) == len(steps)
    review.judgements = [
        replace(review.judgements[0], cost=cost / 10) for cost in (7, 0, 1, 5, 3, 2, 4)
    ]
    assert review.turning_points == [0, 3, 4, 5, 6]


@pytest.mark.parametrize("seat", [0, 1])
def test_playing_on_puts_the_reviewed_side_in_seat_0_with_the_same_view(seat):
    record = record_of(view_of(random_game("classic", 3)[-1], 0))
    turn = list(coach.turns(record, seat))[-1]
    so_far: Record = coach.Review(record, seat).game_before(turn)
    view = view_of(GAME.replay(so_far), 0)
    seen = [piece and (piece.owner == seat, piece.kind) for piece in turn.view.board]
    assert [piece and (piece.owner == 0, piece.kind) for piece in view.board] == seen[
        :: -1 if seat else 1
    ]
    assert len(view.steps) == len(turn.view.steps)


def test_a_guess_follows_its_piece_and_goes_when_that_is_revealed():
    game, guesses = position("classic", "k r / . s / R / K"), Guesses()
    guesses.change(view_of(game, 0), 8)
    guesses.change(view_of(game, 0), 8)
    assert guesses.on_board(view_of(game, 0)) == {8: Kind.SCISSORS}
    game = after(game, "a3-b3 b2-c2 b3-c3 b1-b2")
    assert guesses.on_board(view_of(game, 0)) == {9: Kind.SCISSORS}
    assert guesses.on_board(view_of(after(game, "c3-c2"), 0)) == {}
    guesses.change(view_of(game, 0), 9)  # It has moved, so the King is not offered.
    assert guesses.on_board(view_of(game, 0)) == {}


def test_there_are_enough_puzzles_and_each_is_a_possible_position():
    assert len(course()) >= 40
    assert course()[0].moves == 1
    assert len(set(EVERY_PUZZLE)) == len(EVERY_PUZZLE)
    for puzzle in EVERY_PUZZLE:
        assert Puzzle.from_line(puzzle.line) == puzzle
        assert len(puzzle.board) == len(puzzle.mode.squares)
        assert puzzle.board.count("K") == puzzle.board.count("k") == 1


def test_every_puzzle_is_forced_under_the_real_rules_and_has_no_shorter_way():
    def is_forced(game, moves_left):
        """Every defence is tried. The prover only suggests the solver's steps."""
        if game.result or game.tie:
            return bool(game.result) and game.result.winner == 0
        if (key := (game.board, game.turn, moves_left)) not in proved:
            if game.turn == 1:
                proved[key] = all(
                    is_forced(game.after(1, each), moves_left) for each in game.steps(1)
                )
            else:
                best = finish(prover.winning_step(board_of(game), moves_left))
                proved[key] = best is not None and is_forced(game.after(0, best), moves_left - 1)
        return proved[key]

    for puzzle in course() + shipped("daily")[::4]:
        prover, proved = Prover(puzzle.mode), {}
        assert is_forced(puzzle.game, puzzle.moves), puzzle.line
    for puzzle in EVERY_PUZZLE:
        assert finish(Prover(puzzle.mode).fewest_moves(puzzle.board, 5)) == puzzle.moves


def test_the_provers_steps_are_the_rules_own():
    for game in random_game("rpsls-clearday", 1):
        if game.phase is Phase.PLAY:
            board, legal = board_of(game), game.steps(game.turn)
            assert list(Prover(game.mode).steps(board, solver=game.turn == 0)) == legal
            for each in legal:
                real = game.after(game.turn, each)
                assert after_step(board, each) == (None if real.tie else board_of(real))


@pytest.mark.parametrize(
    ("board", "text", "ending"),
    [
        ("k...... R...... ....... ....... ....... ......K", "a2-a1", Ending.SOLVED),
        ("k...... R...... ....... ....... ......r ......K", "a2-b2", Ending.LOST),
        ("k...... R...... r...... ....... ....... ......K", "a2-a3", Ending.TIED),
    ],
)
def test_how_an_attempt_ends(board, text, ending):
    attempt = Attempt(Puzzle(MODES["classic-clearday"], 2, board.replace(" ", "")))
    attempt.send(0, step(attempt.game, text))
    for _ in range(50):
        attempt.poll()
    assert attempt.ending is ending
