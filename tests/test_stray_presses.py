"""On every screen of the tours, a press made twice, held or late does no more harm than one."""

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
        if (driver.scene_name, driver.scene.instruction()) not in swept:
            swept.add((driver.scene_name, driver.scene.instruction()))
            if not (THOROUGH or len(swept) % 2):
                continue
            # Keys and pad give the same actions, so in a quick run they take turns.
            devices = DEVICES if THOROUGH else [DEVICES[len(swept) // 2 % 2]]
            trials, faults = sweep.faults(driver, devices, thorough=THOROUGH)
            print(f"{subject}-{screen}: {trials} trials")
            assert trials > 0
            if faults:
                found[screen] = faults[:3]
    assert not found, "\n".join(f"{screen}: {fault}" for screen in found for fault in found[screen])


@pytest.mark.parametrize(
    ("subject", "screen", "harm"),
    [
        ("dice", "name", "moves 0"),
        ("dice", "first-roll", "moves 1"),
        ("battle", "result", "closed ResultPage"),
    ],
)
def test_the_sweep_finds_faults_when_there_is_no_guard(
    tmp_path, monkeypatch, subject, screen, harm
):
    driver = Driver(tmp_path)
    driver.push()
    tour = TOURS[subject](driver)
    next(each for each in tour if each == screen)
    monkeypatch.setattr(Guard, "admits", lambda *_, final: True)
    _, faults = sweep.faults(driver, ["keyboard"], thorough=False)
    assert any(harm in fault for fault in faults)
