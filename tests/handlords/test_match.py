from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.handlords import arena
from games.handlords.arena import EMPTY, WALL, WIDTH, Arena
from games.handlords.campaign import LEVELS, Outcome, outcome
from games.handlords.generator import PERIOD, Generator, adjacent_pairs, xorshift
from games.handlords.match import Eliminated, Round, Turned
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol

ROCK, PAPER, SCISSORS = Symbol
HALVES = arena.built_in("campaign/halves")


def duel(symbols=(ROCK, ROCK), seed=0, where=HALVES):
    match = Round(where, (None, None), Difficulty.NORMAL, seed)
    for player, symbol in zip(match.players, symbols, strict=True):
        player.player_symbol = symbol
    return match


@pytest.mark.parametrize("pair", [(0, 1), (1, 0)])
@pytest.mark.parametrize(
    ("before", "symbols", "after", "losses"),
    [
        ([WALL, 0], (ROCK, ROCK), [WALL, 0], [0, 0]),
        ([WALL, EMPTY], (ROCK, ROCK), [WALL, EMPTY], [0, 0]),
        ([EMPTY, EMPTY], (ROCK, ROCK), [EMPTY, EMPTY], [0, 0]),
        ([1, EMPTY], (ROCK, ROCK), [1, 1], [0, 0]),
        ([1, 1], (PAPER, ROCK), [1, 1], [0, 0]),
        ([0, 1], (PAPER, ROCK), [0, 0], [0, 1]),
        ([0, 1], (PAPER, SCISSORS), [1, 1], [1, 0]),
        ([0, 1], (ROCK, SCISSORS), [0, 0], [0, 1]),
    ],
)
def test_pair_rules(pair, before, symbols, after, losses):
    match = duel(symbols)
    match.cells[:2] = before
    match.resolve([pair])
    assert list(match.cells[:2]) == after
    assert [player.tick_losses for player in match.players] == losses


def test_a_tie_goes_to_the_first_of_a_pair_and_the_order_is_a_fair_coin():
    match = duel()
    match.cells[:2] = [0, 1]
    match.resolve([(1, 0)])
    assert (list(match.cells[:2]), match.players[0].tick_losses) == ([1, 1], 1)
    forwards = [a < b for _ in range(400) for a, b in match.generator.pairs()]
    assert sum(forwards) / len(forwards) == pytest.approx(0.5, abs=0.01)


def test_each_pair_sees_what_the_one_before_did():
    match = duel()
    match.cells[:3] = [0, EMPTY, EMPTY]
    match.resolve([(0, 1), (1, 2)])
    assert list(match.cells[:3]) == [0, 0, 0]


def test_a_tick_draws_240_pairs_and_every_pair_is_drawn_evenly():
    drawn = []
    for seed in range(0, PERIOD, 240):
        pairs = Generator(seed).pairs()
        assert len(pairs) == 240
        drawn += pairs
    counts = Counter(tuple(sorted(pair)) for pair in drawn[:PERIOD])
    assert set(counts) == set(adjacent_pairs())
    assert (len(counts), set(counts.values())) == (1856, {35, 36})
    assert all(b - a == WIDTH or (b - a == 1 and b % WIDTH) for a, b in counts)


@given(st.integers() | st.sampled_from([0, PERIOD - 1, PERIOD, PERIOD + 1]))
def test_the_state_is_a_xorshift_and_never_zero(seed):
    generator = Generator(seed)
    state = generator.rng16
    assert 0 < state <= 0xFFFF
    assert generator.fresh() == xorshift(state)


@pytest.mark.parametrize("split", ["left and right", "top and bottom"])
def test_neither_side_is_favoured(split):
    stacked = bytes(c if c == WALL else at >= 12 * WIDTH for at, c in enumerate(HALVES.cells))
    where = HALVES if split == "left and right" else Arena("", stacked)
    leads = 0
    for seed in range(0, PERIOD, 328):
        match = duel(seed=seed, where=where)
        for _ in range(300):
            match.step()
        leads += match.territory()[0] > match.territory()[1]
    assert 79 <= leads <= 121  # Three standard deviations of 200 fair tosses.


def test_each_press_turns_once_and_losses_last_one_tick():
    match = duel()
    match.players[0].tick_losses = 200
    assert match.step([0]) == [Turned(0)]
    assert (match.symbol(0), match.players[0].tick_losses) == (PAPER, 0)
    assert match.step([0, 0]) == [Turned(0), Turned(0)]
    assert match.symbol(0) is ROCK


@pytest.mark.parametrize(("mine", "result"), [(PAPER, Outcome.WON), (SCISSORS, Outcome.LOST)])
def test_a_level_ends_with_the_last_hand(mine, result):
    match = duel((mine, ROCK))
    while outcome(match) is None:
        events = match.step()
    assert (outcome(match), events) == (result, [Eliminated(int(result is Outcome.WON))])
    ticks = match.ticks_played
    assert (match.step([0]), match.ticks_played) == ([], ticks)


@given(st.sampled_from(LEVELS), st.integers(), st.lists(st.integers(0, 2), max_size=150))
def test_one_seed_and_one_list_of_presses_give_one_game(level, seed, presses):
    def play(first_tick):
        match = level.start(Difficulty.HARD, seed)
        match.tick = first_tick
        for player in match.players:
            player.last_rot = first_tick
        return [match.step([0] * count) for count in presses], match.cells

    events, cells = play(0)
    assert (events, cells) == play(0) == play(65500)
    assert [cell == WALL for cell in cells] == [cell == WALL for cell in HALVES.cells]
