import numpy as np

from games.handlords.arena import EMPTY, WALL
from games.handlords.campaign import LEVELS, Outcome, Records, Score
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol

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


def test_the_fastest_win_is_kept():
    records = Records()
    for ticks in (200, 100, 300):
        records = records.after_level(NORMAL, Score((ticks,) * 5, 5 * ticks), Outcome.WON)
    assert records.fastest_win[NORMAL].total_ticks == 500
    assert records.latest[NORMAL].total_ticks == 1500


def test_easy_is_mentioned_after_two_lost_campaigns_in_a_row():
    one_level = Score().plus(50)
    once = Records().after_level(NORMAL, one_level, Outcome.LOST)
    twice = once.after_level(NORMAL, one_level, Outcome.WON)
    twice = twice.after_level(NORMAL, one_level.plus(9), Outcome.LOST)
    assert (once.should_mention_easy, twice.should_mention_easy) == (False, True)
    assert not twice.after_level(NORMAL, Score((1,) * 5, 5), Outcome.WON).should_mention_easy
