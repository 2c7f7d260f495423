import gc
import random

import pytest

from games.core.players import Strength
from games.rps_battle.ai import player
from games.rps_battle.ai.search import Effort
from games.rps_battle.moves import Say
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, random_game, step, with_other_secrets
from tools.battle_players import computer, greedy, play

HARD = computer(Strength.HARD)


@pytest.fixture(autouse=True)
def briefer_thought(monkeypatch):
    monkeypatch.setattr(player, "ORACLES_EFFORT", Effort(steps=4, arrangements=6, depth=6))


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
