import gc
import random
from dataclasses import replace

import pytest

from games.core.players import Strength
from games.core.thinking import finish
from games.rps_battle.ai import player
from games.rps_battle.ai.beliefs import beliefs
from games.rps_battle.ai.learned import shipped
from games.rps_battle.ai.model import Model
from games.rps_battle.ai.search import Search
from games.rps_battle.moves import Say
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step, with_other_secrets
from tools.battle_players import computer, greedy, play

HARD = computer(Strength.HARD)


@pytest.fixture(autouse=True)
def briefer_thought(monkeypatch):
    hard = replace(player.SKILLS[Strength.HARD], effort=900)
    monkeypatch.setitem(player.SKILLS, Strength.HARD, hard)


def choices(chooser, game, seat=0):
    return {chooser(view_of(game, seat), random.Random(seed)) for seed in range(12)}


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("key", MODES)
def test_the_other_sides_secrets_never_change_its_choice(key, strength):
    rng, games = random.Random(0), random_game(key, 3) + random_game(key, 4)
    for game in games[::9] + [game for game in games if any(game.picks)]:
        for seat in filter(game.awaits, (0, 1)):
            twins = [game, with_other_secrets(game, seat, rng)]
            first, second = (computer(strength)(view_of(g, seat), random.Random(1)) for g in twins)
            assert first == second


@pytest.mark.parametrize("key", MODES)
def test_computers_play_a_legal_game_that_repeats(key):
    players = [computer(Strength.EASY), HARD]
    assert play(MODES[key], players, 0, "a") == play(MODES[key], players, 0, "a")


@pytest.mark.parametrize("strength", Strength)
def test_it_varies_its_set_up(strength):
    assert len(choices(computer(strength), Game.new(MODES["classic"], 0))) == 12


@pytest.mark.parametrize(
    ("diagram", "best"),
    [
        ("k s . / R . . / . . K", "a2-a1"),  # It takes the King.
        ("k o . . / . . . . / P . . r / . . K .", "a3-a2"),  # It wins the race.
        ("k o . . . / . . . . . / . . r P . / . . K . .", "d3-c3"),  # It saves its own.
    ],
)
def test_hard_finds_the_one_good_step(diagram, best):
    game = position("classic-clearday", diagram)
    assert choices(HARD, game) == {step(game, best)}


@pytest.mark.parametrize("key", ["classic", "classic-clearday"])
def test_hard_finishes_off_a_side_that_cannot_move(key):
    game, rng = position(key, "k o / . / . / . / . . . . . R P / . . . . . O K"), random.Random(1)
    while game.result is None:
        game = game.after(0, HARD(view_of(game, 0), rng))
    assert game.result.winner == 0


@pytest.mark.parametrize(
    ("diagram", "answer"),
    [
        ("k r p s r p / . / . / . / . / K R", Say.ACCEPT_DRAW),
        ("k r / . / . / K R P", Say.DECLINE_DRAW),
    ],
)
def test_it_takes_a_draw_only_when_losing(diagram, answer):
    assert choices(HARD, position("classic", diagram).after(1, Say.OFFER_DRAW)) == {answer}


def test_a_pick_in_a_crowd_does_not_run_out_of_effort(monkeypatch):
    monkeypatch.setitem(player.SKILLS, Strength.HARD, player.Skill(1, slips=0, cunning=True))
    game = after(position("classic", "k o / r p s r p s r / R P S R P S R / K O"), "a3-a2")
    assert {pick.kind for pick in choices(HARD, game)} <= set(game.mode.elements)


def test_a_piece_that_has_moved_is_no_king():
    odds = beliefs(view_of(position("classic", "r' k o p / . / K R"), 0), reads_behaviour=False)
    assert odds[0][Kind.KING] == odds[0][Kind.PIT] == 0
    assert odds[1][Kind.KING] == pytest.approx(1 / 3, abs=0.01)


def test_thinking_comes_in_slices():
    game = next(game for game in random_game("classic", 1) if game.phase is Phase.PLAY)
    slices = player.think(view_of(game, game.turn), Strength.HARD, random.Random(1))
    assert len(list(slices)) >= 6


@pytest.mark.parametrize(
    ("diagram", "allowed"),
    [
        ("k! . / R s!", "a2-a1"),  # A known King before a known prey.
        (". . r / R s! .", "a2-b2"),  # A known prey.
        ("p! . k / R . . / . . .", "a2-b2"),  # Never a piece that beats it.
        ("k . p! / . . R / . . .", "c2-b2"),
        (". p! k / . . . / . R .", "b3-c3"),  # Nor beside one.
        ("r . . . . / . . . . . / . . R . s! / .", "c3-b3 c3-c2"),  # Unmoved pieces before prey.
        ("r' . . . . / . . . . . / . . R . s! / .", "c3-d3"),  # Prey before moved ones.
        ("r' . . . . / . . . . . / . . R . . / .", "c3-b3 c3-c2"),
    ],
)
def test_the_greedy_yardstick(diagram, allowed):
    game = position("classic", diagram)
    assert choices(greedy, game) == {step(game, text) for text in allowed.split()}


def test_greedy_picks_at_random():
    assert len(choices(greedy, after(position("classic", "r / R"), "a2-a1"))) == 3


def test_thinking_leaves_nothing_for_the_garbage_collector():
    game = next(each for each in random_game("classic", 3) if view_of(each, 0).steps)
    HARD(view_of(game, 0), random.Random(1))  # The first use fills some caches.
    gc.collect()
    gc.disable()
    try:
        HARD(view_of(game, 0), random.Random(2))
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_search_weighs_each_ending_of_a_fight_by_its_odds():
    game = position("classic", "k o . . . . . / . / . . . s' / . . . R / . / P S . . . O K")
    view, attack = view_of(game, 0), step(game, "d4-d3")

    def value(of_scissors):
        hidden = beliefs(view, reads_behaviour=False)
        odds = {Kind.SCISSORS: of_scissors, Kind.PAPER: 1 - of_scissors}
        hidden[attack.target] = dict.fromkeys(hidden[attack.target], 0.0) | odds
        search = Search(Model(view, hidden, shipped().evaluation[view.mode.variant]), effort=0)
        search.depth = 1
        return finish(search.values([attack], 0))[0]

    lost, unlikely, likely, won = map(value, (0, 0.1, 0.9, 1))
    assert likely - unlikely == pytest.approx(0.8 * (won - lost), rel=0.25)
    assert won > lost
