"""The settings and the shelf."""

from collections.abc import Iterator

from tools.driver import Driver, button


def tour(driver: Driver) -> Iterator[str]:
    driver.wait(5)
    yield "games"
    driver.choose("Settings")
    driver.wait(5)
    yield "settings"
    driver.press(button("back"), button("back"))
    driver.wait(22)
    yield "title"
