"""What holds in every position of random games, in all six modes."""

import random
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.record import Record
from games.core.replay import Replay
from games.rps_battle.choice import Choice
from games.rps_battle.contract import GAME, record_of
from games.rps_battle.events import Fought, PicksShown
from games.rps_battle.moves import IllegalMoveError, Step, notation
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import QUIET_LIMIT, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import random_game, with_other_secrets

pytestmark = pytest.mark.parametrize("key", MODES)


def over_random_games(test):
    return settings(max_examples=6)(given(seed=st.integers(0, 2**32))(test))


@over_random_games
def test_a_game_ends_and_never_sticks(key, seed):
    *unfinished, last = random_game(key, seed)
    assert sum(isinstance(move, Step) for _, move in last.log) <= 28 * (QUIET_LIMIT + 1)
    assert last.events[-1] == last.result
    assert all(game.steps(game.turn) for game in unfinished if game.phase is Phase.PLAY)


@over_random_games
def test_each_settled_fight_removes_exactly_one_piece(key, seed):
    for game in random_game(key, seed)[2:]:
        fights = [event for event in game.events if isinstance(event, Fought | PicksShown)]
        settled = sum(event.winner is not None for event in fights)
        assert len(game.lost) == settled == 2 * len(game.mode.army) - sum(map(bool, game.board))


@over_random_games
def test_only_legal_steps_are_taken_and_a_refusal_changes_nothing(key, seed):
    rng = random.Random(seed)
    for game in random_game(key, seed)[::5]:
        before, columns = repr(game), game.mode.columns
        for _ in range(20):
            seat, origin = rng.randrange(2), rng.randrange(-3, 45)
            target = origin + rng.choice((-columns, -1, 0, 1, 2, columns))
            taken = None
            with suppress(IllegalMoveError):
                taken = game.after(seat, Step(origin, target))
            piece, other = (dict(enumerate(game.board)).get(at) for at in (origin, target))
            legal = (
                (game.phase, game.turn) == (Phase.PLAY, seat)
                and piece is not None
                and (piece.owner, piece.kind in game.mode.elements) == (seat, True)
                and target in game.mode.squares
                and game.mode.distance(origin, target) == 1
                and (other is None or other.owner != seat)
            )
            assert (taken is not None) == legal
        assert repr(game) == before


@over_random_games
def test_a_replay_reaches_the_same_position(key, seed):
    last = random_game(key, seed)[-1]
    moves = tuple(notation(*entry) for entry in last.log)
    assert GAME.replay(Record(GAME.key, "g", 0, Choice(key).setup(last.first), moves)) == last
    replay = Replay(GAME, record_of(view_of(last, 0)))
    assert replay.at(len(replay) - 1)[0] == last


@over_random_games
def test_games_that_differ_only_in_secrets_give_the_same_views_and_events(key, seed):
    rng, games = random.Random(seed), random_game(key, seed)
    for game, following in pairwise(games[:-1]):
        seat = rng.randrange(2)
        twin = with_other_secrets(game, seat, rng)
        assert view_of(twin, seat) == view_of(game, seat)
        # Being skipped is public, so compare only moves after which both sides can go on.
        mover, move = following.log[-1]
        if isinstance(move, Step) and not game.board[move.target]:
            twin = twin.after(mover, move) if move in twin.steps(mover) else None
            if twin and all(each.steps(side) for each in (twin, following) for side in (0, 1)):
                assert view_of(twin, seat) == view_of(following, seat)
