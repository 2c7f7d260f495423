"""Each of the computer's abilities is tested, and then inverted to see its test fail."""

import random
import statistics
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from games.core.thinking import finish
from games.rps_battle.ai import evaluation, league, learned, search, set_ups
from games.rps_battle.ai.beliefs import beliefs
from games.rps_battle.ai.model import UNIT, tokens_of
from games.rps_battle.ai.player import Skill, choose, prepare
from games.rps_battle.events import Fought, Moved
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step
from tools.battle_players import computer, greedy, play

SKILL = Skill(effort=300, slips=0, cunning=True)
CLASSIC = MODES["classic"]


def chosen(game, knowledge, times=6, skill=SKILL):
    view = view_of(game, 0)
    return [finish(choose(view, skill, knowledge, random.Random(seed))) for seed in range(times)]


def inverted(part):
    weights = getattr(learned.shipped(), part)
    negated = {key: {name: -each for name, each in weights[key].items()} for key in weights}
    return learned.shipped()._replace(**{part: negated})


def reads_a_piece_that_comes_for_its_rock(knowledge):
    game = position("classic", "k o r p s r p / s . . . . . . / . / . R! . . . . . / . / K O S")
    # Their first scissors lost to our Rock, which is how they know it.
    shown = Fought(1, 15, 22, Kind.SCISSORS, Kind.ROCK, winner=0)
    game = replace(game, events=(shown,), turn=1)
    game = after(game, "a2-a3 c6-d6 a3-a4")
    odds = beliefs(view_of(game, 0), reads_behaviour=True, knowledge=knowledge)[21]
    return odds[Kind.PAPER] > 0.5 > odds[Kind.SCISSORS]


def looks_for_the_king_at_the_back(knowledge):
    game = next(each for each in random_game("classic", 1) if each.phase is Phase.PLAY)
    odds = beliefs(view_of(game, 0), reads_behaviour=True, knowledge=knowledge)
    return sum(odds[square][Kind.KING] for square in range(7)) > 0.65


def shields_its_king(knowledge):
    made = [move.kinds for move in chosen(Game.new(CLASSIC, 0), knowledge, times=60)]
    return sum(kinds.index(Kind.PIT) == kinds.index(Kind.KING) - 7 for kinds in made) > 15


def takes_a_free_piece(knowledge):
    game = position("rpsls-onslaught", "p' v' / . / . R s! / . / L V P")
    return set(chosen(game, knowledge)) == {step(game, "b3-c3")}


@pytest.mark.parametrize(
    ("ability", "part"),
    [
        (reads_a_piece_that_comes_for_its_rock, "clues"),
        (looks_for_the_king_at_the_back, "clues"),
        (shields_its_king, "set_ups"),
        (takes_a_free_piece, "evaluation"),
    ],
)
def test_what_it_has_learned_shows_and_is_lost_when_inverted(ability, part):
    assert ability(learned.shipped())
    assert not ability(inverted(part))


def tie_beside_rocks():
    return after(
        position("classic-clearday", "k o r r r / . . r s r / . . . S / . / . / K O"), "d3-d2"
    )


def test_a_first_pick_leans_towards_what_it_had_best_become(monkeypatch):
    def lean():
        counts = Counter(pick.kind for pick in chosen(tie_beside_rocks(), learned.shipped(), 90))
        return counts.most_common(1)[0][0], min(counts.values())

    favourite, rarest = lean()
    assert favourite is Kind.PAPER
    assert rarest >= 12
    after_tie = search.Search.after_tie

    def upside_down(*arguments):
        return -(yield from after_tie(*arguments))

    monkeypatch.setattr(search.Search, "after_tie", upside_down)
    assert lean()[0] is not Kind.PAPER


def test_after_a_drawn_round_no_pick_is_likelier():
    drawn = after(tie_beside_rocks(), "PP")
    counts = Counter(pick.kind for pick in chosen(drawn, learned.shipped(), 300))
    assert max(counts.values()) < 120


@pytest.mark.parametrize("key", [key for key, mode in MODES.items() if not mode.onslaught])
def test_no_square_holds_the_king_in_a_quarter_of_set_ups(key):
    mode = MODES[key]
    shares = set_ups.king_shares(mode, learned.shipped().set_ups[mode.variant])
    assert sum(shares.values()) == pytest.approx(1)
    assert max(shares.values()) < 0.25
    made = chosen(Game.new(mode, 0), learned.shipped(), times=70)
    assert {move.kinds.index(Kind.KING) for move in made} == set(shares)


def test_it_comes_to_grips_before_the_game_is_drawn(monkeypatch):
    game = replace(position("classic-onslaught", "r! r! / . / . / R R"), quiet_moves=40)

    def advances():
        return all(move.target < move.origin - 1 for move in chosen(game, learned.shipped()))

    assert advances()
    monkeypatch.setattr(search, "URGE_A_MOVE", -search.URGE_A_MOVE)
    assert not advances()


def test_the_search_sees_a_forced_win_behind_a_defence():
    game = position("classic-clearday", "k o / . / S / . / . . r P / . . K")
    deep = Skill(effort=2000, slips=0, cunning=True)
    searching = finish(prepare(view_of(game, 0), deep, learned.shipped()))
    assert finish(searching.best_step(game.steps(0), 0)) == step(game, "d5-c5")
    assert searching.best_value > 1


@pytest.mark.parametrize("key", MODES)
def test_the_tables_of_the_search_add_up_to_the_features_that_were_trained(key):
    knowledge, mode = learned.shipped(), MODES[key]
    weights = learned.in_order(knowledge.evaluation[mode.variant], evaluation.FEATURES)
    for game in [each for each in random_game(key, 5) if each.phase is Phase.PLAY][::7]:
        view = view_of(game, game.turn)
        placed = tokens_of(view, beliefs(view, reads_behaviour=True))
        expected = UNIT * np.dot(weights, evaluation.features(mode, view.seat, placed))
        searching = finish(prepare(view, SKILL, knowledge))
        assert searching.score() == pytest.approx(expected, abs=40)
        before = searching.score(), bytes(searching._board)
        finish(searching.best_step(list(view.steps), 0))
        assert (searching.score(), bytes(searching._board)) == before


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
    drawn = view_of(after(position("classic", "r k / R K"), "a2-a1 SS"), 0)
    assert {computer("reader")(drawn, random.Random(n)).kind for n in range(9)} == {Kind.ROCK}
