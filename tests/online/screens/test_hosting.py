"""Host on this machine, with a real server on loopback: its crashes, and its addresses."""

import socket
import time
from urllib.parse import urlsplit

import pytest

from games.online.client import host
from games.online.protocol import RoomSettings
from tests.online.screens.test_room_screens import link_in_qr_code
from tests.online.sockets import PATIENCE
from tools.tours.online import go_online


@pytest.fixture(autouse=True)
def hosts(monkeypatch):
    """Every host that a test starts."""

    def start_host(*arguments):
        started.append(host.Host(*arguments))
        return started[-1]

    started = []
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(host, "EVERY_INTERFACE", "127.0.0.1")
    monkeypatch.setattr(host, "DEFAULT_PORT", 0)
    monkeypatch.setattr("games.online.screens.menu.Host", start_host)
    yield started
    for each in started:
        each.process.kill()
        each.process.wait(PATIENCE)
        each.process.stdin.close()


def until(driver, done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, driver.text
        driver.wait()
        time.sleep(0.01)


def hosting(driver):
    menu = driver.scene
    for control in ("host", "host"):
        driver.choose(control)
    until(driver, lambda: menu.client and menu.client.connected)
    return menu


def in_a_room(driver):
    menu = hosting(go_online(driver))
    driver.choose("create-a-room")
    until(driver, lambda: driver.scene_name == "RoomScreen")
    return menu


def crash(menu):
    """Do what the system does when the game dies."""
    menu.host.process.stdin.close()
    menu.host.process.wait(PATIENCE)
    menu.store.copies.release()


@pytest.mark.parametrize("is_port_free", [True, False])
def test_after_the_game_crashes_the_same_game_is_offered_again(start, is_port_free):
    driver = start()
    menu = in_a_room(driver)
    menu.client.choose(
        RoomSettings("cinco-dados", {"turns": "one-by-one", "hints": "off"}, computers=1)
    )
    driver.wait(2)
    driver.choose("start")
    until(driver, lambda: driver.scene_name == "OnlineDice")
    code, url = menu.client.room.code, menu.client.url
    port = urlsplit(url).port
    crash(menu)
    with socket.create_server(("127.0.0.1", 0 if is_port_free else port)):
        driver = go_online(start(), "rejoin-online")
        driver.wait(2)
        assert "Host again" in driver.text and driver.scene.client is None
        menu = hosting(driver)
        until(driver, lambda: driver.scene_name == "OnlineDice")
    assert (menu.client.room.code, menu.client.url == url) == (code, is_port_free)


def test_a_server_that_crashes_is_started_again_under_the_open_room(start, hosts):
    driver = start()
    menu = in_a_room(driver)
    screen, people = driver.scene, menu.client.room.people
    hosts[0].process.kill()
    until(driver, lambda: not menu.client.connected)
    until(driver, lambda: menu.client.connected)
    assert (driver.scene, menu.client.room.people, len(hosts)) == (screen, people, 2)


def test_a_server_that_keeps_crashing_is_left_to_the_player(start, hosts, monkeypatch):
    monkeypatch.setattr("games.online.screens.menu.MOST_RESTARTS", 0)
    driver = start()
    menu = in_a_room(driver)
    code = menu.client.room.code
    hosts[0].process.kill()
    until(driver, lambda: "Host again" in driver.text)
    hosting(driver)
    until(driver, lambda: driver.scene_name == "RoomScreen")
    assert driver.scene.room.code == code


def test_stopping_on_purpose_leaves_nothing_and_spares_another_host(start, hosts, tmp_path):
    first = in_a_room(start())
    driver = go_online(start())
    assert "Host again" not in driver.text
    second = hosting(driver)
    driver.choose("create-a-room")
    until(driver, lambda: driver.scene_name == "RoomScreen")
    assert len(list(tmp_path.rglob("journal.sqlite3"))) == 2
    driver.console.pop()  # The room is still on the server.
    second.leave()
    driver.choose("stop")
    hosts[1].process.wait(PATIENCE)
    assert [each.parent for each in tmp_path.rglob("journal*3")] == [first.host.folder]
    assert list(first.host.folder.parent.iterdir()) == [first.host.folder]


def test_an_old_journal_is_not_offered_and_is_cleared_away(start, monkeypatch, tmp_path):
    crash(in_a_room(start()))
    monkeypatch.setattr(host, "KEPT_SECONDS", -1)
    driver = go_online(start(), "rejoin-online")
    assert "Host again" not in driver.text and not list(tmp_path.rglob("journal*"))


def test_a_host_steps_through_its_addresses_and_the_choice_outlasts_a_crash(start, monkeypatch):
    def links_to(_host, port):
        return [f"http://{each}:{port}/" for each in ("192.168.1.5", "10.8.0.2")]

    monkeypatch.setattr(host, "links_to", links_to)
    driver = go_online(start())
    menu = hosting(driver)
    assert "192.168.1.5" in driver.text
    driver.choose("address")
    assert "10.8.0.2" in driver.text and "2 of 2" in driver.text
    driver.choose("create-a-room")
    until(driver, lambda: menu.client.qr)
    link = link_in_qr_code()
    assert link.startswith("http://10.8.0.2:")
    crash(menu)
    driver = go_online(start(), "rejoin-online")
    menu = hosting(driver)
    until(driver, lambda: menu.client.qr)
    assert link_in_qr_code() == link
