import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.handlords import arena
from games.handlords.contract import Skirmish, SkirmishRules, skirmish_setup
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import (
    LENGTHS,
    NOBODY,
    ROUND_TICKS,
    SEATS,
    Lineup,
    arena_names,
    named_arena,
    round_winner,
)


def skirmish_of(lineup, *names, seed=1):
    arenas = list(map(named_arena, names))
    return Skirmish(skirmish_setup(lineup, arenas, Difficulty.NORMAL, random.Random(seed)))


def test_there_are_at_least_eight_different_arenas():
    assert len({named_arena(name).cells for name in arena_names()}) >= 8


@pytest.mark.parametrize("name", arena_names())
def test_every_start_reaches_every_other_and_all_open_ground(name):
    cells = named_arena(name).cells
    ground = {at for at, cell in enumerate(cells) if cell != arena.WALL}
    assert [arena.reachable(cells, cells.index(seat)) for seat in range(4)] == [ground] * 4
    assert len({cells.count(seat) for seat in range(4)}) == 1


def test_when_time_is_up_the_most_ground_wins_but_a_tie_plays_on():
    match = skirmish_of(Lineup(), "meadow").round
    match.ticks_played = ROUND_TICKS
    assert round_winner(match) is None
    match.cells[match.cells.index(arena.EMPTY)] = 2
    assert round_winner(match) == 2
    match.ticks_played -= 1
    assert round_winner(match) is None


def test_three_players_draw_lots_for_their_corners():
    lineup = Lineup(("person", "person", NOBODY, "chloe"))
    rounds = (skirmish_of(lineup, "meadow", seed=seed).round for seed in range(30))
    assert len({each.cells.index(0) for each in rounds}) == 3


@given(
    st.tuples(*[st.sampled_from([*SEATS])] * 2, *[st.sampled_from([*SEATS, NOBODY])] * 2),
    st.sampled_from(LENGTHS),
    st.integers(0, 2**16),
)
def test_a_skirmish_ends_when_one_seat_has_a_majority_of_its_length(seats, best_of, seed):
    skirmish = skirmish_of(Lineup(seats, best_of=best_of), *arena_names(), seed=seed)
    while skirmish.result is None:
        skirmish.round.ticks_played = max(skirmish.round.ticks_played, ROUND_TICKS - 20)
        SkirmishRules().step(skirmish, [])
    *others, most = sorted(skirmish.result.scores)
    assert max(others) < most == {1: 1, 3: 2, 5: 3}[best_of]
    assert len(skirmish.wins) == 4 - seats.count(NOBODY)
