"""On every screen of the tours, a press made twice, mashed, held or late does no more than one."""

import os

import pytest

from games.console.input.guard import Guard
from tools import sweep
from tools.driver import Driver
from tools.screenshots import TOURS

THOROUGH, DEVICES = "THOROUGH" in os.environ, ("keyboard", "pad")
pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="each trial runs in a fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


@pytest.mark.parametrize("subject", TOURS)
def test_no_stray_press_does_anything_lasting(subject, tmp_path, network):
    driver = Driver(tmp_path)
    driver.push()
    found, swept = {}, set()
    for screen in TOURS[subject](driver):
        if (driver.scene_name, driver.scene.offer()) not in swept:
            swept.add((driver.scene_name, driver.scene.offer()))
            # Keys and pad give the same actions, so in a quick run they take turns.
            devices = DEVICES if THOROUGH else [DEVICES[len(swept) % 2]]
            trials, faults = sweep.faults(driver, devices, thorough=THOROUGH)
            print(f"{subject}-{screen}: {trials} trials")
            assert trials > 0
            if faults:
                found[screen] = faults[:3]
    assert found == {}


def test_the_sweep_finds_faults_when_there_is_no_guard(tmp_path, monkeypatch):
    monkeypatch.setattr(Guard, "admits", lambda *_, safe: True)
    _, faults = sweep.faults(Driver(tmp_path, "cinco-dados"), DEVICES, thorough=False)
    assert any("again after 6" in fault and "NamePrompt" in fault for fault in faults)
