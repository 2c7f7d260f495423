from dataclasses import dataclass

import pytest

from games.shelf.safekeeping import Safekeeping


@dataclass
class Browser:
    promises: bool = False
    is_installable: bool = True
    keeps_storage: bool | None = None

    def ask_to_keep_storage(self):
        self.keeps_storage = self.promises

    def install(self):
        return False


def visit(start, browser, locale="en"):
    driver = start(locale=locale)
    driver.push()
    driver.console.each_second.append(Safekeeping(driver.scene.services, browser).look)
    driver.wait(100)
    return driver


def test_nothing_is_asked_or_said_before_there_is_progress(start):
    browser = Browser()
    assert (visit(start, browser).scene_name, browser.keeps_storage) == ("Shelf", None)


def test_a_browser_that_promises_needs_no_warning(start, saves):
    saves.finish_battle()
    browser = Browser(promises=True)
    assert (visit(start, browser).scene_name, browser.keeps_storage) == ("Shelf", True)


def test_the_player_is_told_once_and_can_export(start, saves, tmp_path):
    saves.finish_battle()
    driver = visit(start, Browser(is_installable=False))
    assert "may delete your progress" in driver.text and "home screen" not in driver.text
    driver.choose("export")
    driver.wait_until(lambda: list(tmp_path.glob("Downloads/*.json")))
    assert visit(start, Browser()).scene_name == "Shelf"


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_browser_with_no_offer_to_install_gets_directions(start, saves, locale):
    saves.finish_battle()
    driver = visit(start, Browser(), locale)
    driver.choose("install")
    assert "iPhone" in driver.text
