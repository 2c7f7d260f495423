"""What the computers have learned, and how each of them can be told from the others."""

import random
import statistics
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from games.core.thinking import finish
from games.rps_battle.ai import beliefs, league, networks, picks, player, recall, search
from games.rps_battle.ai.arrays import KINDS, KING, PIT
from games.rps_battle.events import Fought, Moved
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step
from tools.battle_players import computer, greedy, play

CLASSIC = MODES["classic"]


def chosen(game, times=6, by="hard"):
    return [computer(by)(view_of(game, 0), random.Random(seed)) for seed in range(times)]


def odds_by_square(game, weights):
    recalled = finish(recall.game_of(view_of(game, 0)))
    squares = (game.mode.as_seen_by(1, at) for at in recalled.at[0, 1])
    return dict(zip(squares, beliefs.odds(recalled, weights)[0], strict=True))


def test_by_counting_alone_a_piece_that_has_moved_is_no_king():
    odds = odds_by_square(position("classic", "r' k o p / . / K R"), None)
    assert odds[0][KING] == odds[0][PIT] == 0
    assert odds[1][KING] == pytest.approx(1 / 3, abs=0.01)


def test_it_reads_a_piece_that_comes_for_its_rock():
    game = position("classic", "k o r p s r p / s . . . . . . / . / . R! . . . . . / . / K O S")
    # Their first scissors lost to our Rock, which is how they know it.
    fight = Fought(1, 15, 22, Kind.SCISSORS, Kind.ROCK, winner=0)
    approach = Moved(0, 29, 22), Moved(1, 8, 15), fight
    game = after(replace(game, events=approach, turn=1), "a2-a3 c6-d6 a3-a4")
    read, counted = (odds_by_square(game, each)[21] for each in (networks.shipped(), None))
    paper, scissors = KINDS.index(Kind.PAPER), KINDS.index(Kind.SCISSORS)
    assert read[paper] > counted[paper] + 0.1 and read[scissors] < counted[scissors]


def test_it_looks_for_the_king_at_the_back():
    game = next(each for each in random_game("classic", 1) if each.phase is Phase.PLAY)
    odds = odds_by_square(game, networks.shipped())
    assert sum(odds[square][KING] for square in range(7)) > 0.65


def test_imagined_games_fit_what_is_known_and_follow_the_odds():
    game = recall.board_of(view_of(position("classic", "r' k o p s! / . / K R"), 0))
    odds = beliefs.odds(game, None)[0]
    kinds = search.imagine(game, odds, 600, np.random.default_rng(1)).kind[:, 1, :5]
    assert (np.sort(kinds) == np.sort(game.kind[0, 1, :5])).all()
    assert np.eye(len(KINDS))[kinds].mean(0) == pytest.approx(odds[:5], abs=0.08)


def test_it_takes_a_free_piece():
    game = position("rpsls-onslaught", "p' v' / . / . R s! / . / L V P")
    assert set(chosen(game)) == {step(game, "b3-c3")}


@pytest.mark.parametrize(
    ("diagram", "defences"),
    [
        # A free piece is on offer, but a stranger is beside the King.
        ("k o r p s / . / . . . . . s! R / . / . P p' / O . K", "b5-c5"),
        # It is two steps away, and only one piece can get back in time.
        ("k o r p s / . / . . . . . . R / r! / . . P . . . S / K . . O", "c5-b5"),
    ],
)
def test_it_sees_to_a_threatened_king_first(diagram, defences):
    game = position("classic", diagram)
    assert set(chosen(game)) <= {step(game, each) for each in defences.split()}


def test_an_imagined_enemy_with_plain_rules_marches_on_the_king():
    game = position("classic", "k o . . . . p / . / . / . r' / . / K . . . . O R'")
    recalled = recall.board_of(view_of(game, 0))

    def risk(plain):
        effort = search.Effort(steps=1, arrangements=32, depth=8, plain=plain)
        away = recall.number_of(recalled, step(game, "g6-g5"))
        found = finish(search.look_ahead(recalled, effort, np.random.default_rng(1), [away]))
        return found.forecast.loses_king[found.steps.index(away)]

    assert risk(plain=0) + 0.1 < risk(plain=16) < risk(plain=32) - 0.1


def tie_beside_rocks():
    return after(
        position("classic-clearday", "k o r r r / . . r s r / . . . S / . / . / K O"), "d3-d2"
    )


def test_a_first_pick_leans_towards_what_it_had_best_become():
    game = tie_beside_rocks()
    leaning = picks.purposeful(view_of(game, 0), game.tie, np.random.default_rng(1))
    assert finish(leaning) is Kind.PAPER
    counts = Counter(pick.kind for pick in chosen(game, 90))
    assert counts.most_common(1)[0][0] is Kind.PAPER and min(counts.values()) >= 12


def test_after_a_drawn_round_no_pick_is_likelier():
    counts = Counter(pick.kind for pick in chosen(after(tie_beside_rocks(), "PP"), 300))
    assert max(counts.values()) < 120


@pytest.mark.parametrize("key", [key for key, mode in MODES.items() if not mode.onslaught])
def test_no_square_holds_the_king_in_a_quarter_of_set_ups(key):
    made = chosen(Game.new(MODES[key], 0), times=300)
    squares = Counter(move.kinds.index(Kind.KING) for move in made)
    assert len(squares) == MODES[key].columns and max(squares.values()) < 75


def test_it_comes_to_grips_before_the_game_is_drawn():
    game = replace(position("classic-onslaught", "s! s! / . / . / . / R R"), quiet_moves=40)
    assert all(move.target < move.origin - 1 for move in chosen(game))


@pytest.mark.parametrize("style", league.STYLES)
@pytest.mark.parametrize("key", MODES)
def test_each_style_plays_a_whole_legal_game(style, key):
    assert play(MODES[key], [computer(style), greedy], 0, "a").result


def test_the_styles_differ_as_their_names_say():
    def ground_gained(style):
        games = [play(CLASSIC, [computer(style), computer("turtle")], 0, str(n)) for n in range(3)]
        steps = [each for game in games for each in game.events[:30] if isinstance(each, Moved)]
        return statistics.mean(
            each.origin // 7 - each.target // 7 for each in steps if each.seat == 0
        )

    assert ground_gained("rusher") > ground_gained("turtle") + 0.2
    tied = after(position("classic", "r k / R K"), "a2-a1")
    assert {pick.kind for pick in chosen(after(tied, "SS"), 9, "reader")} == {Kind.ROCK}
    assert {pick.kind for pick in chosen(tied, 9, "easy")} == {Kind.ROCK}
    assert len({pick.kind for pick in chosen(after(tied, "RR"), 20, "easy")}) == 3
    tied_again = after(position("classic", "r s k / R S K"), "a2-a1 PR b1-b2")
    assert {pick.kind for pick in chosen(tied_again, 9, "normal")} == {Kind.PAPER}


def test_gizmo_is_shy_of_a_hidden_piece_on_the_march():
    game = position("classic", "k o r p s / . / . . . s' / . . . R / . / K O P S")
    view, attack, gizmo = view_of(game, 0), step(game, "d4-d3"), player.HUNCHES["normal"]

    def attacks(hunch):
        made = (finish(player.by_hunch(view, hunch, random.Random(seed))) for seed in range(150))
        return list(made).count(attack)

    assert 2 * attacks(gizmo) < attacks(replace(gizmo, shyness=0))
