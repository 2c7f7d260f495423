"""What a reloaded page does, without the page."""

import shutil
from unittest.mock import Mock

import pytest

from games.core import codec
from games.play import bookmark
from games.play.bookmark import Bookmark
from tools.driver import Driver
from tools.screenshots import TOURS


def reloaded(home, place):
    driver = Driver(home)
    driver.push()
    shelf = driver.scene
    bookmark.follow(shelf.services, codec.decode(Bookmark, codec.parse(codec.dumps(place))))
    return driver, shelf


@pytest.mark.parametrize(
    "subject", [each for each in TOURS if each not in ("online", "room", "cup", "stage")]
)
def test_every_screen_of_a_tour_is_come_back_to(network, tmp_path, subject):
    (tmp_path / "saves").mkdir()
    driver, places = Driver(tmp_path / "saves"), []
    driver.push()
    shelf = driver.scene
    for screen in TOURS[subject](driver):
        place = bookmark.make(driver.console, shelf)
        if place and place not in [seen for _, seen in places]:
            places.append((shutil.copytree(driver.home, tmp_path / screen), place))
    assert places
    for home, place in places:
        driver, shelf = reloaded(home, place)
        assert bookmark.make(driver.console, shelf) == place, home.name
        driver.wait(3)


def test_a_bookmark_of_pages_that_are_gone_leads_as_far_as_it_can(tmp_path):
    driver, _shelf = reloaded(tmp_path, Bookmark(("handlords", "no-such-page", "campaign")))
    assert driver.scene_name == "MainMenu"


@pytest.mark.parametrize(
    ("buttons", "link", "gives_way"),
    [
        (("handlords",), "", False),
        (("handlords",), "http://host/", False),
        (("handlords",), "http://host/?room=BCDF", True),
        (("online",), "http://host/", True),
    ],
)
def test_a_link_to_a_room_counts_for_more_than_a_page(buttons, link, gives_way):
    assert Bookmark(buttons).gives_way_to(link) == gives_way


def test_a_new_link_counts_for_more_than_a_game_but_a_reload_does_not():
    link, game = "http://host/?room=BCDF", Mock()
    assert Bookmark(("handlords",), game).gives_way_to(link)
    assert not Bookmark(("handlords",), game, link=link).gives_way_to(link)


def test_someone_who_came_by_a_link_is_marked_as_online(network, tmp_path):
    driver, shelf = reloaded(tmp_path, Bookmark())
    shelf.follow_link("http://host/")
    driver.give_name_if_asked()
    driver.wait_until(lambda: driver.scene_name == "OnlineMenu")
    assert bookmark.make(driver.console, shelf).buttons == ("online",)
