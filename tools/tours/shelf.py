"""The settings and the shelf."""

from collections.abc import Generator
from datetime import date
from unittest.mock import patch

from games.catalog import CATALOG
from games.console.drawing.geometry import FPS
from games.rps_battle.saves import SAVES, Saves, Tally
from tools.driver import Driver, button
from tools.tours.rps_battle import fail_puzzle, solve_puzzle


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.wait(5)
    yield "games"
    driver.choose("settings")
    driver.wait(5)
    yield "settings"
    driver.choose("colorblind_safe")
    yield "safe-colours"
    driver.choose("colorblind_safe")
    driver.choose("progress")
    yield "progress"
    driver.press(button("back"))
    driver.press(button("back"), button("back"))
    driver.wait(22)
    yield "title"
    for key in CATALOG:
        driver.wait_until(lambda: driver.scene_name == "Attract")
        driver.wait(130)
        yield f"demo-{key}"
        driver.push()


def open_from_shelf(driver: Driver, page: str, device: str = "keyboard") -> None:
    driver.choose(page, device)
    driver.wait_until(lambda: driver.scene_name.endswith("Page"))
    driver.wait(5)


def coming_back_tour(driver: Driver) -> Generator[str, None, None]:
    with patch("games.progress.daily.today", lambda: date(2027, 3, 14)):
        open_from_shelf(driver, "daily")
    yield "daily"
    driver.choose("rps-battle")
    driver.wait(5)
    yield "puzzle"
    fail_puzzle(driver)
    yield "missed"
    driver.choose("solution")
    driver.wait_until(lambda: driver.scene.advice)
    driver.wait(5)
    yield "solution"
    driver.press(button("back"))
    driver.choose("again")
    solve_puzzle(driver)
    yield "solved"
    driver.choose("back")
    driver.choose("handlords")
    driver.wait(5)
    yield "briefing"
    driver.push()
    driver.wait_until(lambda: driver.scene_name == "StageResult")
    driver.wait(20)
    yield "stage-result"
    driver.choose("map")
    driver.choose("cinco-dados")
    driver.wait(5)
    driver.press(button("back"))
    driver.choose("quit-to-menu")
    driver.wait(5)
    yield "results"
    driver.press(button("back"))
    wins = {
        f"{mode} hard": Tally(won=1) for mode in ("classic", "rpsls-clearday", "rpsls-onslaught")
    }
    driver.scene.services.store.update(SAVES, lambda _: Saves(tallies=wins))
    driver.wait(FPS + 5)
    yield "gold"
    open_from_shelf(driver, "trophies")
    driver.wait(12 * FPS)
    yield "trophies"
