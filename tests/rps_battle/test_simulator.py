"""The simulator is held to the rules, and the networks to what a player can see."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.thinking import finish
from games.rps_battle.ai import networks, recall, set_ups
from games.rps_battle.ai.arrays import KINDS, grid_of
from games.rps_battle.ai.judge import judge
from games.rps_battle.ai.lots import draw_lots
from games.rps_battle.ai.simulator import DRAWN, PLAYING, Games, Luck
from games.rps_battle.moves import Arrange, Pick
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of

FIRST = np.array([0])


def board_of(games):
    mode, found = games.mode, {}
    for seat, piece in zip(*np.nonzero(games.at[0] != grid_of(mode).off), strict=True):
        at = 0, seat, piece
        moved = games.moved[at] and not games.revealed[at]
        square = mode.as_seen_by(seat, games.at[at])
        found[square] = seat, KINDS[games.kind[at]], games.revealed[at], moved
    return found


def board_by_the_rules(game):
    return {
        square: (piece.owner, piece.kind, piece.revealed, piece.moved and not piece.revealed)
        for square, piece in enumerate(game.board)
        if piece
    }


def with_luck(game, luck, number):
    while game.tie:
        winner = (luck.showdown_winner if game.tie.showdown else luck.tie_winner)[number]
        pick = KINDS[luck.pick[number]]
        prey = next(kind for kind in game.mode.elements if pick.beats(kind))
        game = game.after(int(winner), Pick(pick)).after(1 - int(winner), Pick(prey))
    return game


def side_by_side(mode, seed, count, shyness=0):
    """Play random games both ways. Give each position, as the simulator and the rules have it."""
    rng = np.random.default_rng(seed)
    kinds = set_ups.shuffles(mode, 2 * count, rng).reshape(count, 2, -1)
    games = Games.new(mode, kinds, rng.integers(2, size=count))
    ruled = [Game.new(mode, int(first)) for first in games.turn]
    for seat in (0, 1):
        armies = (tuple(KINDS[kind] for kind in army) for army in kinds[:, seat])
        ruled = [game.after(seat, Arrange(army)) for game, army in zip(ruled, armies, strict=True)]
    while ruled:
        scores = np.where(games.legal(), [-shyness, shyness, 0, 0], -1e9)
        steps = draw_lots(scores.reshape(len(ruled), -1), rng)
        luck = Luck.drawn(mode, len(ruled), rng)
        for number, game in enumerate(ruled):
            step = recall.step_of(games[FIRST + number], int(steps[number]))
            ruled[number] = with_luck(game.after(game.turn, step), luck, number)
        games.play(steps, luck)
        yield from ((games[FIRST + number], game) for number, game in enumerate(ruled))
        games, ruled = games[games.winner == PLAYING], [game for game in ruled if not game.result]


@pytest.mark.parametrize("key", MODES)
@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6), shyness=st.sampled_from([-2, 0, 3]))
def test_the_simulator_plays_by_the_rules(key, seed, shyness):
    for simulated, game in side_by_side(MODES[key], seed, 8, shyness):
        if game.result:
            winner = game.result.winner
            assert simulated.winner[0] == (DRAWN if winner is None else winner)
            continue
        assert (simulated.winner[0], simulated.turn[0]) == (PLAYING, game.turn)
        assert simulated.quiet_moves[0] == game.quiet_moves
        assert board_of(simulated) == board_by_the_rules(game)
        steps = {recall.step_of(simulated, int(each)) for each in np.flatnonzero(simulated.legal())}
        assert steps == set(game.steps(game.turn))


@pytest.mark.parametrize("key", MODES)
def test_a_view_gives_the_networks_all_that_they_had_in_training(key):
    """So in training, too, they saw nothing that is not in a view."""
    positions = [each for each in side_by_side(MODES[key], 1, 3, -1) if not each[1].result]
    for simulated, game in random.Random(1).sample(positions, 12):
        recalled = finish(recall.game_of(view_of(game, game.turn)))
        trained, played = (judge(each, networks.shipped()) for each in (simulated, recalled))
        assert played.value == pytest.approx(trained.value, abs=1e-3)
        for step in game.steps(game.turn):
            score = trained.steps[0, recall.number_of(simulated, step)]
            assert played.steps[0, recall.number_of(recalled, step)] == pytest.approx(
                score, abs=0.01
            )


@pytest.mark.parametrize("key", ["classic", "rpsls-onslaught"])
def test_a_memory_gives_the_same_clues_as_replaying_the_whole_game(key):
    memory = recall.Memory(MODES[key])
    games = [game for _, game in side_by_side(MODES[key], 2, 1, -1) if not game.result]
    for view in [view_of(game, 0) for game in games[:120] if game.turn == 0][::3]:
        kept, afresh = finish(recall.game_of(view, memory)), finish(recall.game_of(view))
        assert np.array_equal(kept.clues, afresh.clues)
    assert kept.clues.any() and view.lost
