"""Going online by the shelf or by a link, whatever else was going on."""

import pytest

from games.online.protocol import Find
from games.storage.backends import Folder
from tests.online.parties import party
from tools.driver import button
from tools.fake_network import Rival
from tools.tours.online import choose_game, enter, go_online, open_room

SERVER = "http://192.168.1.20:8765/"


@pytest.fixture
def ana(network):
    return party(network, "rps-battle", 1)[0]


def opened(start, link):
    driver = start()
    driver.push()
    driver.scene.follow_link(link)
    driver.wait(5)
    return driver


def names_in_room(guest):
    guest.poll()
    return [each.name for each in guest.room.people]


def test_a_link_asks_for_a_name_before_joining_and_only_once(start, network, ana):
    driver = opened(start, f"{SERVER}?room={ana.room.code}")
    assert (driver.scene_name, network.dialled) == ("AskName", [])
    driver.type("Bo")
    driver.press(button("enter"))
    driver.wait(5)
    assert names_in_room(ana) == ["Ana", "Bo"]
    assert opened(start, SERVER).scene_name == "OnlineMenu"


def test_backing_out_of_the_name_does_not_lose_the_link(start, ana, monkeypatch):
    link = f"{SERVER}?room={ana.room.code}"
    monkeypatch.setattr("games.online.page.opened_link", lambda: link)
    monkeypatch.setattr("games.online.page.serving_address", lambda: SERVER)
    driver = opened(start, link)
    driver.press(button("back"))
    go_online(driver).wait(5)
    assert driver.scene.room.code == ana.room.code


@pytest.mark.parametrize("goes", [True, False])
def test_a_link_during_a_game_on_that_server_is_asked_about(start, network, ana, goes):
    driver = start()
    driver.push()
    own = open_room(driver)
    choose_game(driver, "cinco-dados")
    for control in ("computers", "start"):
        driver.choose(control)
    driver.wait(5)
    network.line.close()
    driver.scene.play.client.store.copies.release()
    driver = opened(start, f"{SERVER}?room={ana.room.code}")
    assert ana.room.code in driver.text
    driver.choose("join" if goes else "no")
    driver.wait(5)
    if goes:
        assert (driver.scene.room.code, len(names_in_room(ana))) == (ana.room.code, 2)
    else:
        assert driver.scene.play.client.room.code == own


@pytest.mark.parametrize("way", ["link", "shelf"])
@pytest.mark.parametrize("answer", ["new-player", "rejoin"])
def test_a_second_tab_takes_the_first_ones_seat_only_if_told_to(
    start, network, ana, monkeypatch, way, answer
):
    monkeypatch.setattr(Folder, "is_running", lambda self, name: False)  # As in a browser.
    monkeypatch.setattr(Folder, "knows_who_runs", False, raising=False)
    link = f"{SERVER}?room={ana.room.code}"
    first = opened(start, link)
    first.give_name_if_asked()
    first.wait(5)
    client = first.scene.client
    second = opened(start, link) if way == "link" else go_online(start(), "rejoin-online")
    second.wait(5)
    client.poll()
    assert client.connected and "another tab" in second.text
    second.choose(answer)
    second.wait(5)
    client.poll()
    assert client.connected == (answer == "new-player")
    assert len(names_in_room(ana)) == (3 if (way, answer) == ("link", "new-player") else 2)


def test_the_queues_name_their_game_and_a_matchs_menu_promises_no_pause(start, network):
    driver = go_online(start())
    enter(driver, "server", SERVER)
    assert "RPS Battle" in driver.text
    driver.choose("find-a-match")
    assert "RPS Battle" in driver.text
    driver.choose("classic")
    assert "RPS Battle: Classic" in driver.text
    Rival(network.lobby).ask(Find("classic"))
    driver.wait(60)
    driver.press(button("back"))
    assert driver.scene.title == "Menu" and "pauses" not in driver.text
