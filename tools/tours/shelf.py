"""The settings and the shelf."""

from collections.abc import Generator

from games.catalog import CATALOG
from tools.driver import Driver, button


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.wait(5)
    yield "games"
    driver.choose("Settings")
    driver.wait(5)
    yield "settings"
    driver.choose("Safe colours")
    yield "safe-colours"
    driver.choose("Safe colours")
    driver.press(button("back"), button("back"))
    driver.wait(22)
    yield "title"
    for key in CATALOG:
        driver.wait_until(lambda: driver.scene_name == "Attract")
        driver.wait(130)
        yield f"demo-{key}"
        driver.push()
