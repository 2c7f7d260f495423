import json
import shutil
from datetime import date

import pytest

from games.console.platform import clipboard
from games.core.players import Strength
from games.progress import daily, transfer
from games.progress.daily import DIARY
from games.storage.backends import Memory
from games.storage.store import Store
from tools.art import ROOT
from tools.driver import button
from tools.tours import cinco_dados
from tools.tours.rps_battle import solve_puzzle
from tools.tours.shelf import open_from_shelf

DAY = date(2027, 3, 14)


@pytest.fixture
def at_the_daily(start, monkeypatch):
    def opened(day=DAY, seed=1, device="keyboard"):
        monkeypatch.setattr(daily, "today", lambda: day)
        driver = start(seed=seed)
        driver.push(device)
        open_from_shelf(driver, "daily", device)
        return driver

    return opened


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_the_puzzle_is_solved_and_its_line_copied(at_the_daily, monkeypatch, device):
    copied = []
    monkeypatch.setattr(clipboard, "write", lambda line: copied.append(line) or True)
    driver = at_the_daily(device=device)
    driver.choose("rps-battle", device)
    solve_puzzle(driver, device)
    driver.choose("back", device)
    driver.choose("copy", device)
    assert copied == ["Mano a Mano 2027-03-14 | RPS Battle: solved | Streak: 1"]


def test_dice_go_on_past_midnight_and_count_for_their_own_day_once(at_the_daily, start, tmp_path):
    driver = at_the_daily()
    driver.choose("cinco-dados")
    driver.push()
    first_roll = driver.scene.local.state.game.dice
    driver = start("cinco-dados", seed=2)
    driver.choose("continue")
    cinco_dados.play_out(driver, Strength.EASY)
    total = driver.scene.game.cards[0].total
    driver = at_the_daily(seed=3)
    assert f"{total} points" in driver.text
    before = (tmp_path / "cinco-dados-scores.json").read_bytes()
    driver.choose("cinco-dados")
    driver.push()
    assert driver.scene.local.state.game.dice == first_roll
    cinco_dados.play_out(driver, Strength.EASY)
    assert (tmp_path / "cinco-dados-scores.json").read_bytes() == before
    assert "Not played Streak: 1" in at_the_daily(date(2027, 3, 15)).text


def test_a_stage_that_is_quit_is_spent_and_is_the_same_fight_again(at_the_daily):
    arenas = []
    for seed in (1, 2):
        driver = at_the_daily(seed=seed)
        store = driver.scene.services.store
        driver.choose("handlords")
        driver.push()
        driver.wait_until(lambda driver=driver: driver.scene.attempt.round.ticks_played == 9)
        arenas.append(bytes(driver.scene.attempt.round.cells))
        driver.press(button("back"))
        driver.choose("restart")
        assert ("will be spent" in driver.text) == (seed == 1)
    driver.wait_until(lambda: driver.scene_name == "StageResult")
    driver.wait_until(lambda: "Only the first try counts" in driver.text)
    assert arenas[0] == arenas[1]
    assert store.load(DIARY).try_at(DAY, "handlords").score is None
    assert "Given up" in at_the_daily().text


def test_old_saves_turn_a_cartridge_gold_and_are_announced(start, tmp_path):
    saves = {"version": 1, "tallies": {"classic normal": {"won": 1}}}
    (tmp_path / "rps-battle.json").write_text(json.dumps(saves))
    driver = start()
    driver.push()
    driver.wait_until(lambda: "a trophy: Kingtaker" in driver.text)
    driver.wait_until(lambda: driver.scene.cabinet.date_of("rps-battle", "beaten"))
    open_from_shelf(driver, "trophies")
    driver.wait(80)
    assert "Trophies: 1/24" in driver.text


@pytest.mark.parametrize("locale", ["en", "es"])
def test_every_trophy_can_be_read_about(start, locale):
    driver = start(locale=locale)
    driver.push()
    open_from_shelf(driver, "trophies")
    captions = set()
    for key in driver.scene.trophies:
        driver.choose(key, "pointer")
        captions.add(driver.text)
    assert len(captions) == 24


def test_a_file_dropped_on_the_settings_is_imported_or_refused(start, tmp_path):
    other = Store(Memory(), print)
    daily.finish(other, DAY, "handlords", daily.Try("a", 2))
    (tmp_path / "good").write_bytes(transfer.export(other, []))
    shutil.copy(ROOT / "README.md", tmp_path / "bad")
    for name, message in (("bad", "not a file of"), ("good", "Imported")):
        driver = start()
        driver.push()
        driver.choose("settings")
        driver.drop(tmp_path / name)
        assert message in driver.text
        driver.press(button("back"))
    assert driver.scene.services.store.load(DIARY) == other.load(DIARY)
