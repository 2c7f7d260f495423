import random
from dataclasses import replace

import pytest

from games.core.record import Record
from games.core.thinking import finish
from games.rps_battle import coach, moves
from games.rps_battle.contract import GAME, record_of
from games.rps_battle.guesses import Guesses
from games.rps_battle.pieces import Kind
from games.rps_battle.rules import Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step, with_other_secrets


def test_leaving_the_king_to_be_taken_costs_the_game():
    game = position("classic-clearday", "k o / . / S / . / . . r P / . . K")
    judgement = finish(coach.judge(view_of(game, 0), coach.REVIEW, step(game, "a3-a2")))
    assert judgement.best == step(game, "d5-c5")
    assert judgement.chance > 0.9
    assert judgement.cost > 0.8


@pytest.mark.parametrize(
    ("key", "diagram", "played", "fault"),
    [
        ("classic-clearday", "k o / . / S / . / . . r P / . . K", "a3-a2", "LEFT_KING_OPEN"),
        (
            "classic",
            "k o p p s / . / . . . . p' / . . . . R / . / S S K O R P",
            "e4-e3",
            "BAD_ODDS",
        ),
        ("classic-onslaught", "s' r' / p! / . / R! / . P S", "a4-a3", "GAVE_PIECE_AWAY"),
        ("classic", "k o! . . . r! / R p! / . / . / . / K O . . S", "e6-f6", "MISSED_KING"),
    ],
)
def test_a_turning_point_is_given_its_reason(key, diagram, played, fault):
    game = position(key, diagram)
    judgement = finish(coach.judge(view_of(game, 0), coach.HINT, step(game, played)))
    assert judgement.fault is coach.Fault[fault]
    assert judgement.odds == (pytest.approx(0.25, abs=0.1) if fault == "BAD_ODDS" else None)
    assert finish(coach.judge(view_of(game, 0), coach.HINT, judgement.best)).fault is None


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
    assert view_of(GAME.replay(so_far), seat) == turn.view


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
