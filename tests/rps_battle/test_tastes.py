"""Each taste, alone, changes a step's appeal as its name says."""

import numpy as np
import pytest

from games.rps_battle.ai import beliefs, recall
from games.rps_battle.ai.tastes import Tastes, appeal
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import position, step

NONE = Tastes(rush=0, hunt=0, fear=0, guard=0, probe=0, bluff=0)


def appeal_of(rows, name, **tastes):
    game = position("classic", rows)
    board = recall.board_of(view_of(game, 0))
    scores = appeal(board, beliefs.odds(board, None), np.array([NONE._replace(**tastes)]))
    return scores[0, recall.number_of(board, step(game, name))]


@pytest.mark.parametrize(
    ("taste", "rows", "name", "expected"),
    [
        ("rush", "k / . / R K", "a3-a2", 0.25),
        ("hunt", "s! k / . / R K", "a3-a2", 1.3 * 0.25),
        ("fear", "p! k / . / R K", "a3-a2", -1),
        ("bluff", "p! k / . / R K", "a3-a2", 0.25),
        ("bluff", "p! k / . / R! K", "a3-a2", 0),
        ("guard", "k / . / R / . / . / K", "a3-a2", -1),
    ],
)
def test_a_quiet_step(taste, rows, name, expected):
    assert appeal_of(rows, name) == 0
    assert appeal_of(rows, name, **{taste: 1}) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("enemy", "expected"), [("s! k", 1), ("r! k", 0), ("p! k", -1), ("s k", 5), ("k s!", 8.5)]
)
def test_an_attack_is_worth_what_it_may_win_and_a_probe_besides(enemy, expected):
    assert appeal_of(f"{enemy} / R K", "a2-a1", probe=0.5) == pytest.approx(expected, abs=1e-3)
