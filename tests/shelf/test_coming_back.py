import json
import shutil
from datetime import date

import pytest

from games.console.drawing.geometry import FPS
from games.console.platform import clipboard
from games.core.players import Strength
from games.progress import daily, transfer
from games.storage.backends import Folder
from tests.devices import Device, perfect_game
from tools.art import ROOT
from tools.driver import button
from tools.tours import cinco_dados, gauntlet
from tools.tours.online import enter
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


def test_dice_go_on_past_midnight_and_count_for_their_own_day_once(at_the_daily, start, saves):
    driver = at_the_daily()
    enter(driver, "cinco-dados", "Ana")
    driver.push()
    first_roll = driver.scene.local.state.game.dice
    driver = start("cinco-dados", seed=2)
    driver.choose("continue")
    cinco_dados.play_out(driver, Strength.EASY)
    total = driver.scene.game.cards[0].total
    driver = at_the_daily(seed=3)
    assert f"{total} points" in driver.text
    driver.choose("cinco-dados")
    driver.push()
    assert driver.scene.local.state.game.dice == first_roll
    cinco_dados.play_out(driver, Strength.EASY)
    assert (saves.dice.careers["Ana"].games, len(saves.dice.top_ten)) == (1, 1)
    assert "Not played Streak: 1" in at_the_daily(date(2027, 3, 15)).text


def test_the_days_gauntlet_waits_to_be_continued_and_only_the_first_try_counts(at_the_daily, saves):
    driver = at_the_daily()
    driver.choose("handlords")
    routes = driver.scene.routes
    gauntlet.skip_to(driver, 2)
    driver = at_the_daily(seed=2)
    assert "Under way" in driver.text
    driver.choose("handlords")
    assert driver.scene.run.wins == 2
    gauntlet.skip_to(driver, 3)
    score = saves.handlords.daily.tries[DAY].score
    assert score > 450 and f"{score} points" in driver.text
    driver.choose("again")
    assert driver.scene.routes == routes
    driver.press(button("back"))
    for control in ("give-up", "give-up"):
        driver.choose(control)
    assert f"{score} points" in at_the_daily().text


def test_old_saves_keep_their_trophies_which_are_no_news(start, tmp_path):
    saves = {"version": 1, "tallies": {"classic normal": {"won": 1}}}
    (tmp_path / "rps-battle.json").write_text(json.dumps(saves))
    driver = start()
    driver.push()
    driver.wait(2 * FPS)
    assert "a trophy" not in driver.text
    open_from_shelf(driver, "trophies")
    driver.wait(80)
    assert "Trophies: 1/30" in driver.text


@pytest.mark.parametrize("locale", ["en", "es"])
def test_every_trophy_can_be_read_about(start, locale):
    driver = start(locale=locale)
    driver.push()
    open_from_shelf(driver, "trophies")
    captions = set()
    for key in driver.scene.trophies:
        driver.choose(key, "pointer")
        captions.add(driver.text)
    assert len(captions) == 30


def test_a_file_dropped_on_the_settings_is_imported_or_refused(start, saves, tmp_path):
    other = Device()
    other.finish_battle()
    (tmp_path / "good").write_bytes(other.export())
    shutil.copy(ROOT / "README.md", tmp_path / "bad")
    for name, message in (("bad", "not a file of"), ("good", "Imported")):
        driver = start()
        driver.push()
        driver.choose("settings")
        driver.drop(tmp_path / name)
        driver.wait_until(lambda driver=driver, message=message: message in driver.text)
        driver.press(button("back"))
    assert saves.report() == other.report()


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_the_desktop_exports_and_imports_with_buttons(start, saves, tmp_path, device):
    saves.finish_dice({"Ana": 200})
    for controls in (["export"], ["import", "file-0"]):
        driver = start()
        driver.push()
        for control in ("settings", "progress", *controls):
            driver.choose(control, device)
        driver.wait_until(lambda driver=driver: driver.scene_name == "SettingsPage")
        driver.wait(2)
        assert ("All your progress" if controls == ["export"] else "Imported") in driver.text
        if controls == ["export"]:
            shutil.rmtree(tmp_path / "results")
    assert Device.at(tmp_path).dice.careers["Ana"].points == 200


def test_a_page_left_open_overnight_offers_the_new_days_challenge(at_the_daily, monkeypatch, saves):
    driver, tomorrow = at_the_daily(), date(2027, 3, 15)
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    driver.wait(FPS)
    driver.choose("rps-battle")
    solve_puzzle(driver)
    assert list(saves.battle.daily.tries) == [tomorrow]


def test_the_owner_is_asked_for_once_and_gets_the_dice_in_any_language(at_the_daily, start, saves):
    enter(at_the_daily(), "cinco-dados", "Ana")
    saves.finish_dice({"Guest": 100, "Ana": 100})
    driver = start(locale="es")
    driver.push()
    open_from_shelf(driver, "daily")
    driver.choose("cinco-dados")
    assert driver.scene.players[0].name == "Ana"


@pytest.mark.parametrize(
    ("answer", "is_exported", "keeps_moves"),
    [("export", True, False), ("make-room", False, False), ("not-now", False, True)],
)
def test_when_room_runs_short_an_export_is_offered_first(
    start, saves, tmp_path, monkeypatch, answer, is_exported, keeps_moves
):
    saves.dice_games.open(perfect_game())
    saves.dice_games.unfinished()
    saves.review_dice()
    monkeypatch.setattr(Folder, "has_space", lambda folder, characters: False)
    driver = start()
    driver.push()
    driver.wait_until(lambda: "Nearly full" in driver.text)
    driver.choose(answer)
    driver.wait(3 * FPS)
    assert driver.scene_name == "Shelf"
    exported = tmp_path / "Downloads" / transfer.FILE_NAME
    assert (exported.exists(), bool(saves.results.log.record_of(*saves.dice.games))) == (
        is_exported,
        keeps_moves,
    )
    if is_exported:
        other = Device().take(exported.read_bytes())
        assert other.results.log.record_of(*other.dice.games).moves == perfect_game().moves
