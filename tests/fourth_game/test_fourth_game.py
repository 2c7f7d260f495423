"""A game with nothing outside this folder but its entry in the catalogue."""

import pytest

from games.catalog import CATALOG
from games.core.record import Result
from games.core.thinking import finish
from games.play.listing import Listing
from games.progress import transfer
from tests.devices import Device
from tests.fourth_game.progress import PROGRESS
from tools.driver import button
from tools.fake_network import Network
from tools.tours.online import enter, go_online, ticking

ENTRY = Listing(
    "matches",
    "Matches",
    "Take the last match.",
    modules=("tests.fourth_game.screens",),
    progress="tests.fourth_game.progress",
    online="tests.fourth_game.online",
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


def test_a_finished_game_is_listed_replayed_and_exported(start, tmp_path):
    driver = start("matches")
    driver.choose("new-game")
    take(driver, 1, 3, 3, 3)
    assert "You won!" in driver.text
    other = Device()
    exported = finish(transfer.exporting(Device.at(tmp_path).results, [PROGRESS]))
    finish(transfer.importing(other.results, [PROGRESS], exported))
    (game,) = other.totals(PROGRESS).games
    assert (game.result, "".join(other.results.log.record_of(game).moves)) == (
        Result((0,)),
        "1131313",
    )
    driver = start("matches")
    assert "Continue" not in driver.text
    for control in ("past-games", "game-0", "review"):
        driver.choose(control)
    driver.press(button("right"), button("right"))
    assert "8 left" in driver.text and "Replay: 2 of 6" in driver.text


def test_it_goes_online_and_outlives_a_crash_with_no_server_code_of_its_own(start, tmp_path):
    with Network(folder=tmp_path / "server").in_place_of_the_real_one() as network:
        driver, rival = start(), network.guest()
        go_online(driver)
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
    assert len(Device.at(tmp_path).totals(PROGRESS).games) == 1
