"""A quick, practised player loses no press, from the title through each game."""

import pytest

from tools.bench.presses import DEVICES, play
from tools.quick_player import QUICK
from tools.tours.usual_paths import PATHS


@pytest.mark.parametrize("device", DEVICES.values())
@pytest.mark.parametrize("path", PATHS)
def test_no_press_is_lost(path, device):
    player = play(PATHS[path], device, QUICK, seed=7)
    assert player.presses > 20 and player.lost == []


def test_lost_presses_are_noticed_when_the_guard_waits_longer(monkeypatch):
    def first_roll(player, device):
        for control in ("cinco-dados", "new-game", "ok", "ok"):
            player.choose(control, device)
        player.push(device)

    assert play(first_roll, "pad", QUICK, seed=7).lost == []
    monkeypatch.setattr("games.console.input.guard.DOUBLE_CLICK_FRAMES", 8)
    assert play(first_roll, "pad", QUICK, seed=7).lost == ["CONFIRM on LocalDice"]
