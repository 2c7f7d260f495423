"""The settings and the shelf."""

import random
from collections.abc import Generator, Iterator
from datetime import date
from unittest.mock import patch

from games.catalog import CATALOG
from games.console.drawing.geometry import FPS
from games.core.record import Result
from games.rps_battle.choice import Choice
from games.rps_battle.contract import GAME
from games.rps_battle.progress import PROGRESS
from tools.driver import Driver, button
from tools.tours import gauntlet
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
    driver.choose("export")
    driver.wait(FPS)
    yield "exported"
    driver.choose("progress")
    driver.choose("import")
    yield "import"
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
        yield from _challenges(driver)
    yield from _trophies_and_past_games(driver)


def _challenges(driver: Driver) -> Iterator[str]:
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
    yield "routes"
    gauntlet.skip_to(driver, 3)
    driver.wait(20)
    yield "daily-result"
    driver.choose("menu")
    driver.choose("cinco-dados")
    driver.type("Ana")
    driver.wait(5)
    yield "owner"
    driver.press(button("enter"))
    driver.wait(5)
    driver.press(button("back"))
    driver.choose("quit-to-menu")
    driver.wait(5)
    yield "results"
    driver.press(button("back"))


def _trophies_and_past_games(driver: Driver) -> Iterator[str]:
    for mode in ("classic", "rpsls-clearday", "rpsls-onslaught"):
        win = GAME.new_record(Choice(mode, "hard").setup(0), random.Random(mode))
        driver.scene.services.results.finish(PROGRESS, win, Result((0,)))
    driver.wait(FPS + 5)
    yield "gold"
    open_from_shelf(driver, "trophies")
    driver.wait(12 * FPS)
    yield "trophies"
    driver.press(button("back"))
    driver.choose("rps-battle")
    driver.choose("past-games")
    driver.wait(5)
    yield "past-games"
    driver.choose("game-0")
    yield "past-game"
    driver.choose("delete")
    yield "delete"
