"""The settings and the shelf."""

from collections.abc import Generator

from games.catalog import CATALOG
from tools.driver import Driver, button


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.wait(5)
    yield "games"
    driver.choose("settings")
    driver.wait(5)
    yield "settings"
    driver.choose("colorblind_safe")
    yield "safe-colours"
    driver.choose("colorblind_safe")
    driver.press(button("back"), button("back"))
    driver.wait(22)
    yield "title"
    for key in CATALOG:
        driver.wait_until(lambda: driver.scene_name == "Attract")
        driver.wait(130)
        yield f"demo-{key}"
        driver.push()
