"""A game with nothing outside this folder but its entry in the catalogue."""

import pytest

from games.catalog import CATALOG
from games.core.record import Result
from games.core.thinking import at_once
from games.play.entry import Entry, Screens
from games.progress import history
from games.storage.backends import Folder
from games.storage.store import Store
from tests.fourth_game.online import OnlineMatches
from tests.fourth_game.screens import MainMenu, MatchesOnline
from tools.driver import button
from tools.fake_network import Network
from tools.tours.online import enter, ticking

ENTRY = Entry(
    "matches",
    "Matches",
    "Take the last match.",
    lambda: at_once(Screens(MainMenu, online=lambda services: MatchesOnline())),
    online=OnlineMatches,
)


@pytest.fixture(autouse=True)
def on_the_shelf(monkeypatch):
    monkeypatch.setitem(CATALOG, ENTRY.key, ENTRY)


def take(driver, *counts):
    for count in counts:
        driver.choose(f"take-{count}")
        driver.wait(15)


def test_the_shelf_slides_to_it(start):
    driver = start()
    driver.push()
    assert "Matches" not in driver.text
    driver.press(*[button("right")] * 3)
    driver.push()
    assert "New game" in driver.text


def test_the_computer_answers_and_the_game_can_be_continued(start):
    driver = start("matches")
    driver.choose("new-game")
    take(driver, 2)
    assert "8 left" in driver.text
    driver = start("matches")
    driver.choose("continue")
    assert "8 left" in driver.text


def test_a_finished_game_is_in_the_history_and_can_be_replayed(start, tmp_path):
    driver = start("matches")
    driver.choose("new-game")
    take(driver, 1, 3, 3, 3)
    assert "You won!" in driver.text
    (finished,) = history.finished_games(Store(Folder(tmp_path), pytest.fail), "matches")
    assert (finished.result, "".join(finished.record.moves)) == (Result((0,)), "1131313")
    driver = start("matches")
    assert "Continue" not in driver.text
    driver.choose("last-game")
    driver.press(button("right"), button("right"))
    assert "8 left" in driver.text and "Replay: 2 of 6" in driver.text


def test_it_goes_online_and_outlives_a_crash_with_no_server_code_of_its_own(start, tmp_path):
    with Network(folder=tmp_path / "server").in_place_of_the_real_one() as network:
        driver, rival = start(), network.guest()
        driver.push()
        driver.choose("online")
        enter(driver, "server", "kitchen")
        driver.choose("find-a-match")
        driver.choose("matches-duel")
        rival.find("matches-duel")
        with ticking(driver, network, rival):
            driver.wait(2)
            take(driver, 1, 3)
            network.crash()
            driver.wait(60)
            take(driver, 3, 3)
    assert "You won!" in driver.text and rival.session.result == Result((0,))
