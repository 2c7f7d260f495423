"""Rooms, dice and Handlords online, through the real screens over a fake network."""

import json
import random

import numpy as np
import pytest
import pyxel
import zxingcpp
from PIL import Image

from games.cinco_dados.screens import buttons, tray
from games.console.drawing import paint
from games.console.drawing.geometry import FPS
from games.core.players import Strength
from games.online.client import link
from games.online.profile import PROFILE
from games.online.protocol import Join, Play, Rematch, RoomSettings, Start
from tests.devices import Device
from tests.online.nonsense import mutated
from tests.online.parties import only_match, party
from tools.driver import Driver, button
from tools.fake_network import Line, Network
from tools.monkey import mash
from tools.tours import cinco_dados
from tools.tours.online import choose_game, enter, go_online, open_room, ticking


def link_in_qr_code():
    picture = Image.fromarray(np.array(paint.screen()))
    picture.putpalette(b"".join(rgb.to_bytes(3) for rgb in pyxel.colors))
    (found,) = zxingcpp.read_barcodes(picture.convert("L").resize((640, 384), Image.NEAREST))
    return found.text


@pytest.fixture
def bo(network):
    return network.guest()


@pytest.fixture
def room(start, network, bo):
    driver = start()
    driver.push()
    bo.ask(Join(open_room(driver)))
    driver.wait(5)
    return driver


def begin(driver, game, *options):
    choose_game(driver, game)
    for option in options:
        driver.choose(option)
    driver.choose("start")
    driver.wait(15)
    return driver


def seconds(driver, network, count, *guests):
    with ticking(driver, network, *guests):
        driver.wait(count * FPS)


def test_the_qr_code_and_the_copy_button_give_the_link_that_lands_in_the_room(
    room, start, monkeypatch, bo
):
    copied = []
    monkeypatch.setattr("games.console.platform.clipboard.write", lambda s: not copied.append(s))
    link = link_in_qr_code()
    room.choose("copy")
    assert copied == [link] == [f"http://192.168.1.20:8765/?room={bo.room.code}"]
    friend = start("cinco-dados")
    go_online(friend)
    enter(friend, "server", link)
    friend.wait(2)
    assert "Guest 2" in friend.text and "Guest will start" in friend.text
    assert friend.scene.client.store.load(PROFILE).address == "http://192.168.1.20:8765/"


def test_a_host_shares_the_link_that_others_can_reach(start, network):
    driver = start("handlords")
    go_online(driver)
    for control in ("host", "host"):
        driver.choose(control)
    driver.wait(2)
    driver.choose("create-a-room")
    driver.wait(8)
    assert link_in_qr_code().startswith("http://192.168.1.20:8765/?room=")
    driver.choose("start")
    assert "add a computer" in driver.text


def test_the_link_of_a_room_that_has_gone_says_so(start, network):
    driver = start("handlords")
    go_online(driver)
    enter(driver, "server", "http://kitchen/?room=bcdf")
    driver.wait(60)
    assert "No room has that code" in driver.text


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_each_control_of_a_room_can_be_reached(room, bo, device):
    for control in (
        "arena",
        "best-of",
        "surges",
        "computers",
        "level",
        "copy",
        "name",
        "ok",
        "start",
    ):
        room.choose(control, device)
    bo.poll()
    wanted = RoomSettings(
        "handlords", {"arena": "bridges", "best-of": "5", "surges": "on"}, 1, Strength.HARD
    )
    assert bo.session.match.settings == wanted


def test_a_name_can_be_changed_in_a_room_and_a_killed_game_rejoins_it(room, start, network, bo):
    enter(room, "name", "José")
    bo.poll()
    assert bo.room.people[0].name == "José"
    network.line.close()
    room.scene.client.store.copies.release()
    driver = start()
    driver.push()
    go_online(driver, "rejoin-online")
    driver.wait(2)
    assert (driver.scene_name, driver.scene.is_owner) == ("RoomScreen", True)


@pytest.mark.parametrize("device", ["keyboard", "pointer"])
def test_a_whole_game_of_dice_its_review_and_the_way_back_to_the_room(room, network, bo, device):
    driver = begin(room, "cinco-dados")
    with ticking(driver, network, bo):
        while driver.scene_name == "OnlineDice":
            cinco_dados.play_move(driver, Strength.HARD, device)
    assert driver.scene.page.game == only_match(network).state.game and not bo.refusals
    careers = Device.at(driver.home).dice.careers
    assert {name: each.points for name, each in careers.items()} == {
        "Guest": driver.scene.page.game.cards[0].total
    }
    driver.choose("review", device)
    driver.wait_until(lambda: driver.scene.review)
    assert "Review: Guest" in driver.text and driver.scene.review.decisions == 0
    driver.press(button("back"))
    driver.choose("menu", device)
    assert driver.scene_name == "RoomScreen"


def slow_down(driver, network):
    network.delay = lambda: 0.3
    network.line.close()
    seconds(driver, network, 4)


def test_on_a_slow_line_a_lock_shows_at_once_and_never_flickers_and_a_roll_is_sent_once(
    room, network
):
    driver = begin(room, "cinco-dados")
    slow_down(driver, network)
    with ticking(driver, network):
        driver.tap(buttons.ROLL.center)
        driver.wait(8)
        driver.click(buttons.ROLL.center)
        driver.wait(40)
        shown = []
        for place in (0, 2, 0, 4):
            driver.click(tray.SLOTS[place].center)
            shown.append(driver.scene.position.locked)
        for _ in range(20):
            driver.wait()
            shown.append(driver.scene.position.locked)
    assert shown == [{0}, {0, 2}, {2}, *[{2, 4}] * 21]
    assert (only_match(network).state.locked, driver.scene.position.game.rolls_left) == ({2, 4}, 2)


def test_on_a_slow_line_the_owners_choices_never_jump_back(room, network):
    slow_down(room, network)
    room.move_to(room.scene.menu, "arena", "keyboard")
    shown = []
    with ticking(room, network):
        for frame in range(40):
            room.press_together(*[button("right")] * (frame in range(0, 15, 3)))
            shown.append(room.scene.settings.options["arena"])
    assert shown == sorted(shown) and shown[-1] == "patchwork"


def test_someone_back_in_the_room_can_still_agree_to_a_rematch(start, network):
    (ana,) = party(network, "rps-battle", 1)
    driver = start("handlords")
    go_online(driver)
    enter(driver, "server", f"http://kitchen/?room={ana.room.code}")
    for request in (Start(), Play("resign", 1), Rematch()):
        ana.ask(request)
        driver.wait(45)
    driver.choose("menu")
    driver.wait()
    assert "Ana wants a rematch!" in driver.text
    driver.choose("rematch")
    driver.wait(2)
    assert "Your set-up" in driver.text


@pytest.mark.parametrize("allowed", [False, True])
def test_a_hint_is_shown_only_where_allowed(room, allowed):
    driver = begin(room, "cinco-dados", *["hints"] * allowed)
    driver.push()
    driver.wait(40)
    assert ("Hint" in driver.text) == allowed
    driver.press(button("hint"))
    driver.wait(2)
    assert ("Expected final" if allowed else "Hints are off") in driver.text


def test_a_press_takes_the_game_back_from_the_stand_in(room, network):
    driver = begin(room, "cinco-dados")
    seconds(driver, network, 61)
    assert "playing for you" in driver.text
    driver.push()
    seconds(driver, network, 5)
    assert not driver.scene.animating and driver.scene.position.game.turns_played == 0


@pytest.mark.parametrize("game", ["handlords", "rps-battle"])
def test_a_rival_who_never_starts_is_called_off_from_the_menu(room, network, game):
    driver = begin(room, game)
    driver.push() if game == "handlords" else driver.tap(driver.scene.control.menu.areas[-1].center)
    seconds(driver, network, 31)
    assert "call the game off" in driver.text
    driver.press(button("back"))
    driver.choose("call-off")
    driver.wait(3)
    assert driver.scene_name == "RoomScreen" and "Nobody lost" in driver.text


def fighting(room, network, bo):
    driver = begin(room, "handlords", *["arena"] * 9)
    driver.push()
    seconds(driver, network, 4, bo)
    return driver


def test_your_own_hands_turn_on_the_next_frame_and_only_once(room, network, bo):
    driver = fighting(room, network, bo)
    slow_down(driver, network)
    with ticking(driver, network, bo):
        driver.push()
        shown = [driver.scene.field.symbol(0)]
        assert "PAPER" in driver.text and driver.scene.round.symbol(0) == 0
        for _ in range(20):
            driver.wait()
            shown.append(driver.scene.field.symbol(0))
    assert shown == [1] * 21 and driver.scene.round.symbol(0) == 1


def test_a_skirmish_goes_on_behind_a_menu_and_ends_on_the_servers_arena(room, network, bo):
    driver = fighting(room, network, bo)
    driver.press(button("back"))
    driver.choose("how-to-play")
    with ticking(driver, network, bo):
        driver.wait_until(lambda: driver.scene_name == "OnlineResult")
    assert driver.scene.page.field.round.cells == only_match(network).state.round.cells
    (game,) = Device.at(driver.home).handlords.games
    assert game.result == only_match(network).state.result
    driver.choose("rematch")
    bo.ask(Rematch())
    driver.wait(2)
    assert "when you are ready" in driver.text


def test_a_held_key_surges_on_the_server_unless_the_menu_is_opened(room, network, bo):
    driver = begin(room, "handlords", "surges")
    driver.push()
    seconds(driver, network, 5, bo)
    surge = only_match(network).state.round.surges[0]
    for opens_menu in (True, False):
        with ticking(driver, network, bo):
            with driver.holding(button("confirm")):
                driver.wait_until(lambda: surge.charge > 8)
                driver.press(*[button("back")] * 2 * opens_menu)
            driver.wait_until(lambda: not surge.is_held)
        assert bool(surge.wave) != opens_menu


def test_a_window_that_was_hidden_for_a_round_catches_up(room, network, bo):
    driver = fighting(room, network, bo)
    while only_match(network).state.number == 1 or only_match(network).state.round.ticks_played < 9:
        network.pass_time()
        bo.move_if_awaited()
    driver.wait(150)
    seconds(driver, network, 1, bo)
    assert driver.scene.skirmish.number == 2 and driver.scene.round is driver.scene.skirmish.round
    assert only_match(network).ticks - driver.scene.remote.played < 5


def test_when_the_rival_leaves_a_skirmish_it_is_won(room, network, bo):
    driver = fighting(room, network, bo)
    bo.leave()
    seconds(driver, network, 2)
    assert "You won!" in driver.text and "Bo has left" in driver.text


@pytest.mark.parametrize("game", ["handlords", "cinco-dados", "rps-battle"])
def test_a_crash_of_the_server_is_only_a_pause(start, tmp_path, game):
    with Network(folder=tmp_path / "server").in_place_of_the_real_one() as network:
        driver, bo = start(), network.guest()
        driver.push()
        bo.ask(Join(open_room(driver)))
        begin(driver, game).push()
        seconds(driver, network, 6, bo)
        scene, network.up = driver.scene_name, False
        network.crash()
        seconds(driver, network, 3, bo)
        assert "Reconnecting" in driver.text
        network.up = True
        seconds(driver, network, 3, bo)
        assert driver.scene_name == scene and "Reconnecting" not in driver.text
        assert game != "handlords" or "when you are ready" in driver.text


@pytest.mark.parametrize("game", ["handlords", "cinco-dados"])
def test_random_input_in_rooms_and_their_games(room, network, bo, game):
    with ticking(begin(room, game, "computers"), network, bo):
        assert len(mash(room, random.Random(1), frames=1200)) > 2


@pytest.mark.parametrize("game", ["handlords", "cinco-dados"])
def test_a_server_that_talks_nonsense_never_breaks_these_games(
    tmp_path, network, monkeypatch, game
):
    def tell(line, text):
        is_mutated = line is network.line and rng.random() < (0.25 if '"room"' in text else 0.004)
        line.inbox.append(json.dumps(mutated(json.loads(text), rng)) if is_mutated else text)

    rng, troubles = random.Random(1), set()
    monkeypatch.setattr(Line, "tell", tell)
    for number in range(50):
        network.crash()
        (ana,) = party(network, game, 1, computers=1)
        driver = Driver(tmp_path / str(number), game)
        go_online(driver)
        driver.scene._use_server(f"http://kitchen/?room={ana.room.code}")
        client = driver.scene.client
        driver.wait(3)
        ana.ask(Start())
        with ticking(driver, network, ana):
            while driver.console.frame < 120 and not client.trouble:
                driver.press(button(rng.choice(["confirm", "confirm", "up"])))
        troubles.add(client.trouble)
    assert troubles >= {None, link.NONSENSE}


def test_phones_are_asked_about_take_seats_and_mix_with_keys(start, network):
    driver = start("handlords")
    for control in ("skirmish", "phones"):
        driver.choose(control)
    assert "local network" in driver.text
    driver.choose("open")
    driver.wait(20)
    buttons, lines = driver.scene.buttons, []
    assert link_in_qr_code() == buttons.server.link
    for name in "ab":
        lines.append(Line(buttons.phones))
        lines[-1].send(json.dumps({"type": "hello", "phone": name}))
    lines[0].send('{"type": "press"}')
    for control in ("done", "start"):
        driver.choose(control)
    driver.wait_until(lambda: not driver.scene.counting_down)
    for line in (lines[1], lines[1], lines[0]):
        line.send('{"type": "press"}')
    driver.press(pyxel.KEY_Z)
    driver.wait()
    faces = [json.loads(line.inbox[-1]) for line in lines]
    assert [(face["name"], face["caption"]) for face in faces] == [
        ("P1", "Scissors"),
        ("P2", "Scissors"),
    ]
    assert [face["color"] for face in faces] == [
        paint.css(ramp.mid) for ramp in driver.scene.field.ramps[:2]
    ]
    driver.press(button("back"))
    for control in ("quit-to-menu", "give-up"):
        driver.choose(control)
    driver.press(button("back"))
    assert buttons.server.is_closed


@pytest.mark.parametrize(
    "message",
    [
        "Join: (http://{server}/?room={code}).",
        "the code is {code}, hurry",
        "room {spaced}",
        "hmmm, the code is {lower}",
    ],
)
@pytest.mark.parametrize("server", ["kitchen:8765", "attic:8765"])
def test_a_room_is_joined_from_a_pasted_message(start, network, monkeypatch, message, server):
    (ana,) = party(network, "rps-battle", 1)
    code = ana.room.code
    pasted = message.format(server=server, code=code, spaced=" ".join(code), lower=code.lower())
    monkeypatch.setattr("games.console.platform.clipboard.read", lambda: pasted)
    driver = go_online(start())
    enter(driver, "server", "kitchen")
    for control in ("join-a-room", "paste", "ok"):
        driver.choose(control, "pointer")
    driver.wait(5)
    assert driver.scene.room.code == code
    assert network.dialled[-1] == f"ws://{server if '://' in pasted else 'kitchen:8765'}/ws"


def test_a_link_that_is_cut_in_its_code_says_so(start, network):
    driver = go_online(start())
    enter(driver, "server", "http://kitchen/?room=WFB")
    assert "cut short" in driver.text
    driver.press(button("back"))
    driver.scene._use_server("http://kitchen/?room=WFB")  # As a page that was opened at it.
    driver.wait()
    assert "cut short" in driver.text


@pytest.mark.parametrize("end", ["let-go", "drop", "hang up"])
def test_a_phone_surges_only_when_it_says_that_it_was_held_and_let_go(start, network, end):
    driver = start("handlords")
    for control in ("skirmish", "surges", "phones", "open"):
        driver.choose(control)
    driver.wait(20)
    line = Line(driver.scene.buttons.phones)
    line.send('{"type": "hello", "phone": "a"}')
    for control in ("done", "start"):
        driver.choose(control)
    driver.wait_until(lambda: not driver.scene.counting_down)
    surge = driver.scene.round.surges[0]
    line.send('{"type": "press"}')
    driver.wait(20)
    assert not surge.is_held
    line.send('{"type": "gesture", "gesture": "hold"}')
    driver.wait(10)
    line.close() if end == "hang up" else line.send(json.dumps({"type": "gesture", "gesture": end}))
    driver.wait(3)
    assert not surge.is_held and bool(surge.wave) == (end == "let-go")
