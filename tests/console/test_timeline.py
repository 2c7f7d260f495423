from unittest.mock import Mock

import pytest

from games.console.drawing import motion
from games.console.drawing.geometry import REST, Rect
from games.console.timeline import Timeline


@pytest.fixture
def log():
    return []


def filled(log):
    timeline = Timeline(Mock(effect=log.append))
    timeline.flourish(2, lambda moment: log.append(moment.tween(0, 10)))
    timeline.sound("clack")
    timeline.then(lambda: log.append("done"))
    timeline.hold(1, lambda moment: log.append("shown"))
    return timeline


@pytest.mark.parametrize(("reduced", "flourish"), [(False, [5, 10]), (True, [])])
def test_steps_play_in_order_and_less_motion_drops_flourishes(log, monkeypatch, reduced, flourish):
    monkeypatch.setattr(motion, "reduced", reduced)
    timeline = filled(log)
    while timeline.busy:
        timeline.draw()
        timeline.update()
    assert log == [*flourish, "clack", "done", "shown"]


def test_skipping_does_the_actions_and_nothing_else(log, monkeypatch):
    monkeypatch.setattr(motion, "reduced", False)
    timeline = filled(log)
    timeline.skip()
    assert (log, timeline.busy) == (["done"], False)


def test_a_split_shares_what_is_left():
    assert Rect(10, 0, 50, 5).columns(REST, 10, REST) == [
        (10, 0, 20, 5),
        (30, 0, 10, 5),
        (40, 0, 20, 5),
    ]
