"""The Cup, watching and running a room, through the real screens over a fake network."""

import random

import pytest

from games.cinco_dados.progress import PROGRESS
from games.console.drawing.geometry import FPS
from games.online.protocol import CupPhase, Join, Play, RoomSettings, Start
from games.progress.results import Results
from tests.online.parties import cut, party, playing
from tools.driver import button
from tools.monkey import mash
from tools.tours.cup import game_night, hurry_to, watch_only
from tools.tours.online import enter, go_online, ticking


def join(driver, guests):
    go_online(driver)
    enter(driver, "server", "192.168.1.20")
    enter(driver, "join-a-room", guests[0].room.code)
    driver.wait(15)
    return driver


def person(driver, name):
    return next(f"person-{each.id}" for each in driver.scene.room.people if each.name == name)


def test_a_whole_cup_ends_on_a_podium_and_is_saved_without_spoiling_the_dice_average(start):
    driver = start()
    with game_night(driver, guests=2) as (network, guests):
        driver.choose("start")
        driver.wait(15)
        assert "Round 1 of 5" in driver.text and "Roll up to three times" in driver.text
        hurry_to(driver, network, guests, CupPhase.OVER)
        driver.wait(6 * FPS)
        assert "Your Cups: 1 played" in driver.text
        dice = Results(driver.scene.client.store).totals(PROGRESS)
        assert dice.games and not any(each.games for each in dice.careers.values())
        driver.choose("room")
        driver.wait(5)
        assert driver.scene_name == "RoomScreen"


def test_a_round_opens_over_any_menu_and_the_owner_can_stop_the_cup(start):
    driver = start()
    with game_night(driver, guests=1) as (network, guests):
        driver.choose("start")
        driver.wait(15)
        driver.press(button("back"))
        driver.choose("people")
        hurry_to(driver, network, guests, CupPhase.PLAYING)
        assert driver.scene_name == "AtOnceDice"
        driver.wait(15)
        driver.press(button("back"))
        for control in ("people", "stop", "stop"):
            driver.choose(control)
        driver.wait(15)
        assert driver.scene_name == "RoomScreen" and guests[0].room.cup is None


def test_a_screen_that_only_watches_follows_a_cup_with_no_press(start):
    driver, seen = start(), set()
    with game_night(driver, guests=3) as (network, guests):
        watch_only(driver)
        driver.choose("start")
        for number in range(5):
            hurry_to(driver, network, guests, CupPhase.PLAYING)
            seen.add(driver.scene_name)
            assert driver.scene.remote.is_watching
            hurry_to(driver, network, guests, CupPhase.OVER if number == 4 else CupPhase.CHOOSING)
            assert driver.scene_name == "CupScreen"
    assert seen == {"AtOnceDice", "WatchedFight", "WatchedBattle"}


@pytest.mark.parametrize("game", ["cinco-dados", "handlords", "rps-battle", "cup"])
def test_a_latecomer_watches_and_no_press_of_theirs_plays(start, network, game):
    guests = playing(network, game)
    driver = join(start(), guests)
    with ticking(driver, network, *guests):
        driver.wait_until(lambda: hasattr(driver.scene, "play"))
        assert "watching" in driver.text.lower()
        client = driver.scene.play.client
        for _ in range(10):
            driver.push()
            driver.wait(5)
        assert client.session is None and not client.refusals
        mash(driver, random.Random(game), 200)
    assert not any(each.trouble for each in guests)


def test_a_watcher_of_dice_at_once_sees_a_turn_only_when_all_have_scored(start, network):
    def score(guest):
        for move in ("roll", "fill chance"):
            guest.poll()
            guest.ask(Play(move, guest.session.match.stage))
        driver.wait(10)

    ana, bo = guests = playing(network, "cinco-dados", options={"turns": "at-once"})
    driver = join(start(), guests)
    score(ana)
    assert "Waiting for Bo" in driver.text and not driver.scene.position.game.cards[0].total
    score(bo)
    assert "what everyone scored" in driver.text


def test_the_owner_gives_a_lost_place_hands_the_room_on_and_removes(start):
    driver = start()
    with game_night(driver, guests=2) as (network, (_first, second)):
        lost, phone = network.guest("Lost"), network.guest("Phone")
        for each in (lost, phone):
            each.ask(Join(second.room.code))
        cut(network, lost)
        driver.choose("people")
        driver.wait(5)
        seat = person(driver, "Lost").replace("person", "give")
        driver.choose(person(driver, "Phone"))
        driver.choose(seat)
        driver.wait(5)
        phone.poll()
        assert phone.room.people[phone.room.you].name == "Lost" and len(phone.room.people) == 4
        for control in (person(driver, "Lost"), "remove", "remove"):
            driver.choose(control)
        driver.wait(5)
        phone.poll()
        assert phone.room is None
        for control in (person(driver, "Muñoz"), "hand-over"):
            driver.choose(control)
        driver.wait(5)
        assert second.room.owner == second.room.you


def test_an_idle_owner_can_be_replaced(start, network):
    guests = party(network, "cinco-dados")
    driver = join(start(), guests)
    assert "idle" not in driver.text
    with ticking(driver, network, *guests):
        for _ in range(121):
            network.pass_time(1)
            driver.wait()
        assert "The owner is idle" in driver.text
        for control in ("people", "take-over"):
            driver.choose(control)
        driver.wait(5)
    guests[0].ask(Start())
    assert guests[0].refusals == 1 and driver.scene.room.owner == driver.scene.room.you


def test_a_player_is_told_what_the_stand_in_scored(start, network):
    guests = party(network, "cinco-dados")
    driver = join(start(), guests)
    guests[0].ask(Start())
    with ticking(driver, network, *guests):
        for _ in range(600):
            network.pass_time(0.5)
            driver.wait()
            if "for you." in driver.text and "It scored" in driver.text:
                return
    pytest.fail(driver.text)


def test_the_next_game_opens_for_someone_who_is_still_at_the_podium(start, network):
    guests = party(network, "cup")
    driver = join(start(), guests)
    guests[0].ask(Start())
    with ticking(driver, network, *guests):
        hurry_to(driver, network, guests, CupPhase.OVER)
        guests[0].choose(RoomSettings("cinco-dados"))
        guests[0].ask(Start())
        driver.wait(5)
    assert driver.scene_name == "OnlineDice"


def test_the_standings_ignore_presses_and_a_cup_never_played_has_no_podium(start):
    driver = start()
    with game_night(driver, guests=1) as (network, guests):
        watch_only(driver)
        driver.choose("computers")
        driver.choose("start")
        driver.wait(15)
        driver.push()
        assert driver.scene_name == "CupScreen"
        guests[0].leave()
        driver.wait(15)
        assert driver.scene_name == "RoomScreen" and network.lobby.load.total == 0
