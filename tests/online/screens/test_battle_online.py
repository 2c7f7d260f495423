"""Online play through the real screens, over a fake network."""

import json
import random
import time

import pytest
import pyxel

from games.online import protocol as p
from games.online.profile import PROFILE
from games.online.protocol import Phrase, Presence
from games.rps_battle.contract import GAME
from games.rps_battle.screens.online import SAY_BUTTON
from tests.devices import Device
from tests.online.nonsense import mutated
from tools.driver import Driver, button
from tools.fake_network import Line, Rival
from tools.monkey import mash
from tools.tours.online import enter, go_online, ticking
from tools.tours.rps_battle import play_move, play_out, play_until


def online(start):
    driver = start("rps-battle")
    go_online(driver)
    enter(driver, "server", "kitchen")
    return driver


@pytest.fixture
def rival(network):
    return Rival(network.lobby)


@pytest.fixture
def game(start, network, rival):
    """At the player's turn, in a game in which time passes only when a test says so."""
    rival.ask(p.Find("classic"))
    driver = online(start)
    driver.choose("find-a-match")
    driver.choose("classic")
    with ticking(driver, network, rival):
        play_until(driver, random.Random(1), "Stepper")
    return driver


def seconds(driver, network, count):
    for _ in range(count * 2):
        network.pass_time(0.5)
        driver.wait()


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_a_game_in_a_room_and_a_rematch(start, network, rival, device):
    code = rival.ask(p.Create(p.RoomSettings("rps-battle", {"mode": "rpsls-onslaught"}))).code
    driver = online(start)
    for label in ("join-a-room", *code.lower(), "ok"):
        driver.choose(label, device)
    rival.ask(p.Start())
    driver.wait(2)
    with ticking(driver, network, rival):
        play_out(driver, device)
    driver.wait(40)
    assert driver.scene.page.result == rival.view.result
    saves = Device.at(driver.home)
    (game,) = saves.battle.games
    assert GAME.replay(saves.results.log.record_of(game)).result == rival.view.result
    driver.choose("rematch", device)
    assert "Waiting for Muñoz" in driver.text
    rival.ask(p.Rematch())
    driver.wait(2)
    assert "Your set-up" in driver.text


def test_with_no_server_it_explains_and_then_remembers_a_pasted_link(start, network, monkeypatch):
    driver = start("rps-battle")
    go_online(driver)
    assert "no public server" in driver.text and not network.dialled
    enter(driver, "server", "a:b")
    assert "wrong host or port" in driver.text
    for _ in "a:b":
        driver.choose("erase", "pointer")
    monkeypatch.setattr(
        "games.console.platform.clipboard.read", lambda: " https://example.org/mano/\n"
    )
    with driver.holding(pyxel.KEY_CTRL):
        driver.press(pyxel.KEY_V)
    driver.choose("ok")
    go_online(start("rps-battle"))
    assert network.dialled == ["wss://example.org/mano/ws"] * 2


def test_a_refused_connection_can_be_tried_again(start, network):
    network.up = False
    driver = online(start)
    assert "No server answered" in driver.text
    network.up = True
    driver.choose("try-again")
    driver.wait(2)
    assert "You are Guest" in driver.text


def test_a_server_that_falls_silent_is_given_up_on(start, network):
    driver = online(start)
    network.line.send = lambda text: None
    seconds(driver, network, 14)
    assert "was lost" in driver.text


def test_after_twenty_seconds_the_computer_is_offered_in_the_same_mode(start, network):
    driver = online(start)
    driver.choose("find-a-match")
    driver.choose("rpsls-clearday")
    driver.wait(290)
    assert "Play the computer" not in driver.text
    driver.wait(10)
    driver.choose("play-the-computer")
    driver.wait(2)
    assert driver.scene.view.mode.key == "rpsls-clearday" and "Gizmo" in driver.text
    assert sum(network.lobby.queues().values()) == 0


def test_cancelling_just_as_a_match_is_made_opens_no_game(start, network, rival):
    driver = online(start)
    driver.choose("find-a-match")
    driver.choose("classic")
    rival.ask(p.Find("classic"))
    driver.press(button("back"))
    driver.wait(3)
    assert (driver.scene_name, rival.opponent.presence) == ("OnlineMenu", Presence.GONE)


def test_an_expired_room_says_so(start, network):
    driver = online(start)
    driver.choose("create-a-room")
    driver.wait(2)
    network.pass_time(600)
    driver.wait(2)
    assert "has expired" in driver.text


def test_half_a_minute_without_a_frame_loses_nothing(game, network, rival):
    network.pass_time(30)
    play_move(game, random.Random(1))
    assert (rival.result, rival.view.must_act, len(network.dialled)) == (None, True, 1)


def test_the_clock_counts_down_and_running_out_loses(game, network):
    seconds(game, network, 110)
    assert "Time is up in" in game.text
    seconds(game, network, 11)
    assert "You ran out of time." in game.text
    game.wait(45)
    assert "Menu" in game.text and "say" in game.text
    game.choose("menu", "pointer")
    assert game.scene_name == "OnlineMenu"


def test_a_lost_line_is_mended_even_under_the_menu(game, network, rival):
    view, network.up = game.scene.view, False
    network.line.close()
    seconds(game, network, 10)
    assert "Reconnecting" in game.text
    game.press(button("back"))
    network.up = True
    seconds(game, network, 3)
    assert (game.scene.view, rival.opponent.presence) == (view, Presence.HERE)


def test_a_line_that_stays_down_ends_with_a_message(game, network):
    network.up = False
    network.line.close()
    seconds(game, network, 305)
    assert "was lost" in game.text
    network.up = True
    game.choose("try-again")
    game.wait(2)
    assert "lost that game" in game.text


def test_a_restarted_server_says_so(game, network):
    network.crash()
    seconds(game, network, 3)
    assert "has restarted" in game.text


def killed(driver, network):
    network.line.close()
    driver.scene.play.client.store.copies.release()


def test_a_second_window_is_not_offered_the_first_ones_seat(start, game):
    assert "Rejoin" not in start("rps-battle").text


def test_a_failed_rejoin_can_be_tried_again_later(start, game, network):
    killed(game, network)
    network.up = False
    driver = start("rps-battle")
    go_online(driver, "rejoin-online")
    driver.press(button("back"))
    network.up = True
    go_online(driver, "rejoin-online")
    assert driver.scene_name == "OnlineBattle"


def test_a_rematch_opens_over_the_replay_and_can_be_rejoined(game, network, rival):
    rival.play("resign")
    game.wait(45)
    game.choose("rematch")
    game.choose("review")
    rival.ask(p.Rematch())
    game.wait(2)
    assert "Your set-up" in game.text
    assert json.loads((game.home / "online.json").read_text())["tickets"]


def test_a_result_that_the_server_has_forgotten_stays_on_the_screen(game, network, rival):
    rival.play("resign")
    game.wait(45)
    network.pass_time(300)
    game.wait(2)
    game.choose("menu")
    assert "You are Guest" in game.text


def test_a_killed_game_can_be_rejoined(start, game, network):
    view = game.scene.view
    killed(game, network)
    driver = start("rps-battle")
    go_online(driver, "rejoin-online")
    assert driver.scene.view == view
    driver.press(button("back"))
    driver.choose("resign")
    driver.choose("resign")
    driver.wait(45)
    driver.choose("menu")
    assert json.loads((game.home / "online.json").read_text())["tickets"] == {}


def test_a_reload_on_a_duels_result_keeps_the_rematch_for_as_long_as_it_is_open(
    start, game, network, rival, monkeypatch
):
    rival.play("resign")
    game.wait(45)
    rival.ask(p.Rematch())
    killed(game, network)
    with monkeypatch.context() as later:
        later.setattr("time.time", lambda now=time.time: now() + 301)
        store = game.scene.play.client.store
        assert store.load(PROFILE).ticket_for(store.copies) is None
    driver = go_online(start("rps-battle"), "rejoin-online")
    driver.wait_until(lambda: driver.scene_name == "OnlineResult")
    driver.wait(45)
    driver.choose("rematch")
    driver.wait(5)
    assert "Your set-up" in driver.text


def test_a_rival_who_stays_away_loses_and_the_next_is_sought_in_the_same_mode(game, network, rival):
    rival.line.close()
    seconds(game, network, 70)
    assert "Away" in game.text and game.scene.control
    with ticking(game, network):
        play_move(game, random.Random(1))
    seconds(game, network, 20)
    assert "You win if their time runs out" in game.text
    seconds(game, network, 113)
    assert "Muñoz ran out of time." in game.text
    seconds(game, network, 30)
    game.choose("new-rival")
    assert [key for key, count in network.lobby.queues().items() if count] == ["classic"]


def test_draw_offers_lapse_on_the_screen_too(game, rival):
    game.press(button("back"))
    game.choose("offer-a-draw")
    game.wait(100)
    assert game.scene.control is None and "You have offered" in game.text
    game.wait(25)
    assert "A move withdraws" in game.text
    play_move(game, random.Random(1))
    rival.listen()
    assert rival.view.draw_offered_by is None
    rival.play("offer-draw")
    game.wait_until(lambda: "Muñoz offers a draw" in game.text)
    rival.move_if_awaited()
    game.wait(2)
    assert game.scene_name == "OnlineBattle"


def test_the_game_goes_on_behind_the_menu(game, rival):
    play_move(game, random.Random(1))
    game.press(button("back"))
    rival.move_if_awaited()
    game.wait(20)
    game.choose("resume")
    assert game.scene.view.events == rival.view.events


def test_emotes(game, rival):
    game.tap(SAY_BUTTON.center)
    game.choose("oops", "pointer")
    assert rival.listen() == p.Emoted(1, Phrase.OOPS, match=1)
    rival.ask(p.Emote(Phrase.THINKING))
    game.wait()
    assert "Hmm…" in game.text


def test_hosting_asks_shows_the_link_and_stops_on_leaving(start, network):
    driver = online(start)
    driver.choose("host")
    assert "local network" in driver.text
    driver.choose("host")
    host = driver.scene.host
    assert host.link in driver.text and network.dialled[-1] == host.own_url
    driver.choose("back")
    driver.choose("stop")
    assert (host.has_ended, driver.scene_name) == (True, "Shelf")


def test_without_websockets_it_says_what_to_install(start, monkeypatch):
    monkeypatch.setattr("games.online.client.link.find_spec", lambda name: None)
    driver = start("rps-battle")
    go_online(driver)
    assert "pip install websockets" in driver.text


def test_random_input_during_online_games(game, network, rival):
    rng = random.Random(1)
    with ticking(game, network, rival):
        assert "OnlineBattle" in mash(game, rng, frames=1500)


def test_a_server_that_talks_nonsense_never_breaks_the_game(tmp_path, network, monkeypatch):
    def tell(line, text):
        message = json.loads(text)
        if line is network.line and rng.random() < (0.3 if message["type"] == "room" else 0.03):
            message = mutated(message, rng)
        line.inbox.append(json.dumps(message))

    rng, endings = random.Random(1), set()
    online(lambda game: Driver(tmp_path, game))
    profile = (tmp_path / "online.json").read_bytes()
    monkeypatch.setattr(Line, "tell", tell)
    for _ in range(60):
        network.crash()
        (tmp_path / "online.json").write_bytes(profile)
        rival, driver = Rival(network.lobby), Driver(tmp_path, "rps-battle")
        rival.ask(p.Find("classic-onslaught"))
        go_online(driver)
        client = driver.scene.client
        client.request(p.Find("classic-onslaught"))
        with ticking(driver, network, rival):
            while driver.console.frame < 200 and not client.trouble:
                driver.press(button(rng.choice(["confirm", "confirm", "up", "up", "left"])))
        endings.add(client.trouble)
    assert None in endings and any("cannot understand" in (each or "") for each in endings)


def test_a_result_closes_the_menu_that_says_the_clock_is_running(game, rival):
    game.press(button("back"))
    assert "clock is still running" in game.text
    rival.play("resign")
    game.wait(3)
    assert "Muñoz resigned." in game.text and "clock" not in game.text


def test_a_second_draw_offer_says_what_lifts_the_limit(game, rival):
    for _ in range(2):
        game.press(button("back"))
        game.choose("offer-a-draw")
        rival.play("decline-draw")
        game.wait(25)
    assert "again after the next move" in game.text


def test_two_who_give_no_name_are_told_apart(start, network):
    Rival(network.lobby, "Guest").ask(p.Find("classic"))
    driver = online(start)
    driver.choose("find-a-match")
    driver.choose("classic")
    driver.wait(2)
    assert [each.name for each in driver.scene.remote.players] == ["Guest", "Guest 2"]
