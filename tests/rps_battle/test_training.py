from types import SimpleNamespace

import numpy as np
import pytest

from games.rps_battle.ai import networks
from games.rps_battle.ai.simulator import DRAWN, PLAYING
from games.rps_battle.ai.tastes import Tastes
from games.rps_battle.pieces import MODES
from tools.training.beginner import beginner
from tools.training.blend import blend
from tools.training.self_play import Table, returns
from tools.training.stages import STAGES


def test_the_shipped_weights_fit_the_networks_and_are_small():
    shapes = {name: each.shape for name, each in beginner(np.random.default_rng(1)).items()}
    assert {name: each.shape for name, each in networks.shipped().items()} == shapes
    assert networks.PATH.stat().st_size < 300_000


@pytest.mark.parametrize(
    ("winner", "trace", "expected"),
    [
        (0, 1, [1, -1, 1, 0.4]),
        (1, 0, [0.3, 1, -1, 0.4]),
        (DRAWN, 0.5, [0.025, -0.25, -0.25, 0.4]),
    ],
)
def test_each_seat_learns_from_its_own_next_step_and_never_from_the_next_game(
    winner, trace, expected
):
    moments = [
        SimpleNamespace(seat=np.array([seat]), winner=np.array([result]))
        for seat, result in ((0, PLAYING), (1, PLAYING), (0, winner), (0, PLAYING))
    ]
    estimates = list(np.array([[0.1], [0.2], [0.3], [0.4]]))
    targets = returns(moments, estimates, (1, -1, -0.25), trace=trace, discount=1)
    assert np.concatenate(targets) == pytest.approx(expected)


def lessons(seed):
    rng = np.random.default_rng(seed)
    weights = beginner(rng)
    return weights, Table(MODES["classic-onslaught"], 64, STAGES[0], weights, rng).play_round(
        weights
    )


def test_a_seed_repeats_its_games():
    def steps(seed):
        return [lesson.moment.step.tolist() for lesson in lessons(seed)[1]]

    assert steps(1) == steps(1) != steps(2)


def test_a_plain_partner_goes_by_its_tastes_and_teaches_nothing():
    stage = STAGES[-1]._replace(sparring=1, plain_partners=1)
    rng = np.random.default_rng(1)
    weights = beginner(rng)
    table = Table(MODES["classic"], 64, stage, weights, rng)
    table.tastes[:] = Tastes(rush=5)
    moments = [lesson.moment for lesson in table.play_round(weights)[:4]]
    seat, step, is_learner = np.hstack([(m.seat, m.step, m.is_learner) for m in moments])
    went_forward = step % 4 == 0
    assert went_forward[seat == 1].mean() > 0.95 and went_forward[seat == 0].mean() < 0.9
    assert np.array_equal(is_learner, seat == 0)


def test_the_stages_are_averaged_but_for_the_beliefs():
    stages = [{"steps": np.array([n, 2 * n]), "belief 1 bias": np.array([n])} for n in (1, 2, 6)]
    blended = {name: each.tolist() for name, each in blend(stages).items()}
    assert blended == {"steps": [3, 6], "belief 1 bias": [6]}


def test_an_update_makes_the_steps_that_went_well_likelier():
    pytest.importorskip("torch", reason="only `make training` installs PyTorch")
    from tools.training.learner import Learner

    weights, (lesson, *_) = lessons(1)
    went_forward = lesson.moment.step % 4 == 0
    lesson.advantage = np.where(went_forward, 0.1, -0.1).astype(np.float32)
    Learner(weights).learn([lesson], rate=0.01, curiosity=0)
    assert weights["steps bias"].argmax() == 0
