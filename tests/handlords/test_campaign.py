import random

import numpy as np

from games.handlords import sessions
from games.handlords.arena import EMPTY, WALL
from games.handlords.campaign import LEVELS
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol
from tests.devices import Device

NORMAL = Difficulty.NORMAL


def inside(level):
    match = level.start(NORMAL, 0)
    assert (match.tick, {player.player_symbol for player in match.players}) == (0, {Symbol.ROCK})
    assert match.cells.count(WALL) == 124
    return np.array(match.cells).reshape(24, 40)[1:-1, 1:-1]


def test_the_first_four_levels_are_duels_over_halves():
    for level, name in zip(LEVELS, ["Albert", "Beatrix", "Chloe", "Dimitri"], strict=False):
        assert [opponent.name for opponent in level.opponents] == [name]
        assert (inside(level) == [0] * 19 + [1] * 19).all()


def test_level_five_starts_in_the_corners():
    grid = inside(LEVELS[4])
    assert [grid[-1, 0], grid[0, 0], grid[0, -1], grid[-1, -1]] == [0, 1, 2, 3]
    assert (grid != EMPTY).sum() == 4
    assert [each.name for each in LEVELS[4].opponents] == ["Beatrix", "Chloe", "Dimitri"]


def play(device, levels_won, ticks=100):
    """The player wins that many levels and then loses, each after so many ticks."""
    session = sessions.begin_campaign(device.results, random.Random(1), LEVELS, NORMAL)
    for level in range(min(levels_won + 1, len(LEVELS))):
        fight, winner = session.state.round, int(level == levels_won)
        fight.cells[:] = bytes(cell if cell == WALL else winner for cell in fight.cells)
        fight.ticks_played = ticks - 1
        session.step([])
    assert session.result


def test_the_fastest_win_is_kept():
    device = Device()
    for ticks in (200, 100, 300):
        play(device, 5, ticks)
    play(device, 2, ticks=1)
    totals = device.copy().handlords
    assert (totals.fastest_win[NORMAL], totals.latest[NORMAL]) == ([100] * 5, [1] * 3)


def test_losses_in_a_row_are_counted_until_a_win_and_levels_stay_reached():
    device, seen = Device(), []
    for levels_won in (2, 0, 5):
        play(device, levels_won)
        seen.append((device.handlords.losses_in_a_row, device.handlords.level_reached))
    assert seen == [(1, 3), (2, 3), (0, 5)]
