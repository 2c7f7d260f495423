"""Play between two test hosts: a desktop on one, and Chromium on the other. `make test-hosts`."""

import asyncio
import random
import re
import socket
import ssl
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from itertools import pairwise

import pytest
import pyxel
from websockets.sync.client import connect

from games.console.drawing.geometry import FPS
from games.core.players import Strength
from games.online.cup import ROUNDS
from games.online.protocol import CupPhase
from tests.online.screens.test_room_screens import link_in_qr_code
from tests.online.sockets import PATIENCE, Raw, play_until
from tests.shipping.browser import CLONE, SCREENSHOTS, LocalRuntime, Tab
from tests.shipping.namespaces import GUEST_ADDRESS, HOST_ADDRESS, inside, run, shape, two_hosts
from tests.shipping.x11 import running
from tools.art import ROOT
from tools.bench.page import FLAGS
from tools.driver import Driver, button
from tools.tours import cinco_dados, rps_battle
from tools.tours.online import choose_game, go_online

pytestmark = pytest.mark.hosts
PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
WATCH_TICKS = """
played = []
def watch(update=console._update_scenes):
    update()
    remote = getattr(console.scene, "remote", None)
    if hasattr(remote, "played"):
        played.append((remote.played, remote.is_running))
console._update_scenes = watch
"""


@pytest.fixture
def hosts():
    with two_hosts() as (host, guest), inside(host):
        yield host, guest


@pytest.fixture
def chromium(hosts, tmp_path):
    from playwright.sync_api import sync_playwright

    launcher = tmp_path / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {hosts[1]} chromium "$@"\n')
    launcher.chmod(0o700)
    flags = [*FLAGS, "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=launcher, args=flags)


def in_real_time(driver):
    """Slows the driver to 15 frames a second. What it gives runs a frame, if one is due."""
    due = time.monotonic()

    def pace():
        nonlocal due
        time.sleep(max(due - time.monotonic(), 0))
        due = max(due + 1 / FPS, time.monotonic() - 0.5)

    def run_due_frames():
        while time.monotonic() >= due:
            driver.wait()

    def update(as_before=driver._update):
        # Playwright marks its event loop as running in this thread, and the phones have their own.
        playwrights = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        as_before()
        asyncio._set_running_loop(playwrights)

    driver.after_frame, driver._update = pace, update
    return run_due_frames


@pytest.fixture
def room(chromium, tmp_path):
    """A desktop that hosts a room, and a phone that has come in by its QR code."""
    if not CLONE:
        pytest.skip("set PYXEL_REPO to a clone of kitao/pyxel")
    desktop = Driver(tmp_path, "handlords")
    meanwhile = in_real_time(desktop)
    go_online(desktop)
    for control in ("host", "host"):
        desktop.choose(control)
    menu = desktop.scene
    try:
        desktop.wait_until(lambda: menu.client and menu.client.connected)
        desktop.choose("create-a-room")
        desktop.wait(FPS)
        link = link_in_qr_code()
        assert link.startswith(f"http://{HOST_ADDRESS}:8765/?room=")
        context = chromium.new_context(**PHONE)
        context.route(lambda url: url.startswith("https:"), LocalRuntime(CLONE).answer)
        tab = Tab(context.new_page(), link, True, meanwhile)
        tab.give_name()
        tab.wait_until("type(scene).__name__ == 'RoomScreen' and scene.client.qr")
        yield desktop, tab
    finally:
        menu.host.stop()


def test_a_game_night_entered_by_the_qr_code(room):
    desktop, tab = room
    tab.screenshot("room")
    tab.choose("copy")
    assert tab.read("console._notices._notice is not None")
    play_skirmish(desktop, tab)
    play_battle(desktop, tab)
    play_dice(desktop, tab)


def test_a_whole_cup_between_the_desktop_and_the_phone(room):
    desktop, tab = room
    client, rng, seen = desktop.scene.client, random.Random(1), set()
    choose_game(desktop, "cup")
    desktop.choose("start")
    at(tab, "CupScreen")
    began = time.monotonic()
    while client.room.cup.phase is not CupPhase.OVER:
        if desktop.scene_name == "AtOnceDice" and desktop.scene.is_ready:
            cinco_dados.play_move(desktop, Strength.EASY)
        elif getattr(desktop.scene, "control", None):
            rps_battle.play_move(desktop, rng)
        seen.add(scene := tab.scene_name)
        if scene == "AtOnceDice":
            tab.dice_move()
        elif scene == "OnlineBattle":
            tab.battle_move()
        elif scene == "OnlineFight" and rng.random() < 0.2:
            tab.page.touchscreen.tap(**tab.on_page(160, 100))
        desktop.wait(2)
    print(f"\nThe Cup took {time.monotonic() - began:.0f} s")
    tab.wait_until("type(scene).__name__ == 'CupScreen' and scene.cup.phase == 'over'")
    tab.wait(45)
    tab.screenshot("cup-podium")
    assert {"AtOnceDice", "OnlineBattle", "OnlineFight"} <= seen
    assert client.room.cup.rounds_played == ROUNDS
    assert tab.read("repr(scene.cup.entrants)") == repr(client.room.cup.entrants)
    assert tab.read("scene.games['cup'].tally()").startswith("Your Cups: 1 played")


def at(tab, scene):
    tab.wait_until(f"type(scene).__name__ == '{scene}'")


def back_to_the_room(desktop, tab):
    tab.wait(45)
    desktop.choose("menu")
    tab.choose("menu")
    at(tab, "RoomScreen")


def play_skirmish(desktop, tab):
    tab._python(WATCH_TICKS)
    desktop.choose("start")
    at(tab, "OnlineFight")
    assert "Your turn" in tab.page.title()
    desktop.wait(FPS)
    desktop.push()
    rng = random.Random(1)
    while tab.scene_name == "OnlineFight":
        if not tab.read("scene.remote.result is not None"):
            tab.page.touchscreen.tap(**tab.on_page(160, 150))
        for _ in range(rng.randint(15, 45)):
            desktop.wait()
    desktop.wait_until(lambda: desktop.scene_name == "OnlineResult")
    tab.screenshot("online-standings")
    ours = [list(desktop.scene.page.field.round.cells), desktop.scene.page.skirmish.wins]
    assert tab.read("[list(scene.page.field.round.cells), scene.page.skirmish.wins]") == ours
    steps = Counter(b[0] - a[0] for a, b in pairwise(tab.read("played")) if a[1])
    print(f"\nFrames in Chromium, by the ticks that they played: {dict(steps)}")
    back_to_the_room(desktop, tab)


def play_battle(desktop, tab):
    choose_game(desktop, "rps-battle")
    desktop.repeat(
        lambda: desktop.choose("mode"),
        lambda: desktop.scene.settings.options["mode"] == "classic-onslaught",
    )
    desktop.choose("start")
    at(tab, "OnlineBattle")
    rng = random.Random(1)
    while tab.scene_name == "OnlineBattle":
        if getattr(desktop.scene, "control", None):
            rps_battle.play_move(desktop, rng)
        tab.battle_move()
    desktop.wait_until(lambda: desktop.scene_name == "OnlineResult")
    assert tab.read("repr(scene.page.result)") == repr(desktop.scene.page.result)
    back_to_the_room(desktop, tab)


def play_dice(desktop, tab):
    choose_game(desktop, "cinco-dados")
    desktop.choose("start")
    at(tab, "OnlineDice")
    has_reloaded = False
    while tab.scene_name == "OnlineDice":
        if desktop.scene_name == "OnlineDice" and not desktop.scene.animating:
            cinco_dados.play_move(desktop, Strength.EASY)
        tab.dice_move()
        if not has_reloaded and desktop.scene.position.game.round == 4:
            tab.screenshot("online-dice")
            tab.reload()
            at(tab, "OnlineDice")
            has_reloaded = True
    desktop.wait_until(lambda: desktop.scene_name == "OnlineResult")
    assert tab.read("repr(scene.page.game)") == repr(desktop.scene.page.game)
    assert tab.page.title() == "Mano a Mano"
    tab.choose("review")
    assert tab.read("scene.seat") == 1


def test_a_skirmish_with_two_phones_and_a_key(chromium, hosts, tmp_path):
    desktop = Driver(tmp_path, "handlords")
    in_real_time(desktop)
    for control in ("skirmish", "phones", "open"):
        desktop.choose(control)
    desktop.wait(2 * FPS)
    link, phones, pages = link_in_qr_code(), desktop.scene.buttons.phones, []
    for count in (1, 2):
        context = chromium.new_context(**PHONE | {"viewport": {"width": 390, "height": 844}})
        pages.append(context.new_page())
        pages[-1].evaluate("link => { setTimeout(() => location = link) }", link)
        desktop.wait_until(lambda count=count: len(phones.connected) == count)
    desktop.choose("done")
    desktop.repeat(lambda: desktop.choose("seat-3"), lambda: len(desktop.scene.people) == 3)
    desktop.repeat(lambda: desktop.choose("arena"), lambda: desktop.scene.lineup.arena == "spiral")
    desktop.choose("surges")
    desktop.choose("start")
    desktop.wait_until(lambda: not desktop.scene.counting_down)

    def captions():
        desktop.wait(FPS)
        return [page.inner_text("#caption") for page in pages]

    for page in (pages[0], pages[1], pages[1]):
        page.touchscreen.tap(200, 400)
    desktop.press(pyxel.KEY_Q)
    assert captions() == ["Paper", "Scissors"]
    assert [desktop.scene.round.symbol(seat) for seat in range(3)] == [1, 2, 1]
    pages[1].screenshot(path=SCREENSHOTS / "phone.png")
    surge = desktop.scene.round.surges[0]
    for _ in range(2):
        pages[0].touchscreen.tap(200, 400)
    pages[0].mouse.down()
    desktop.wait_until(lambda: surge.charge >= 10)
    pages[0].mouse.up()
    desktop.wait_until(lambda: surge.wave)

    shape(hosts[1], "pfifo limit 0")
    desktop.wait(7 * FPS)
    assert captions() == ["Connecting…"] * 2
    shape(hosts[1])
    desktop.wait(7 * FPS)
    pages[1].touchscreen.tap(200, 400)
    assert captions() == ["Paper", "Rock"]
    desktop.wait_until(lambda: desktop.scene.ended)
    desktop.press(button("back"))
    for control in ("quit-to-menu", "give-up"):
        desktop.choose(control)
    desktop.press(button("back"))
    assert desktop.scene_name == "MainMenu"


def test_the_recipe_for_a_service_behind_a_proxy(hosts, tmp_path):
    name, deploy = "games.example.org", ROOT / "docs" / "deploy"
    certificate = f"openssl req -batch -x509 -newkey rsa:2048 -nodes -subj /CN={name}"
    run(f"{certificate} -keyout {tmp_path}/privkey.pem -out {tmp_path}/fullchain.pem")
    site = (
        (deploy / "nginx.conf").read_text().replace(f"/etc/letsencrypt/live/{name}", str(tmp_path))
    )
    around = f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
    (tmp_path / "nginx.conf").write_text(f"{around} http {{ access_log off;\n{site} }}")
    unit = (deploy / "mano-a-mano.service").read_text()
    unit = unit.replace("/opt/mano-a-mano", sys.prefix).replace("/var/lib", str(tmp_path))
    (tmp_path / "mano-a-mano.service").write_text(unit)
    run(f"systemd-analyze verify {tmp_path}/mano-a-mano.service")
    command = re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1].split()
    tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    def guest(stack, token=None):
        with inside(hosts[1]):
            line = socket.create_connection((HOST_ADDRESS, 443), PATIENCE)
        forged = {"X-Forwarded-For": "10.9.9.9"}
        opened = connect(f"wss://{name}/mano/ws", sock=line, ssl=tls, additional_headers=forged)
        return Raw(stack.enter_context(opened), "Ana", token)

    with running(["nginx", "-c", tmp_path / "nginx.conf"]), ExitStack() as stack:
        with running(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout.readline().split()[-1] == f"https://{name}/mano/"
            players = [guest(stack), guest(stack)]
            players[0].ask("find", "waiting", mode="classic")
            players[1].ask("find", "room", mode="classic")
            players[0].expect("room")
            play_until(players, "play")
            assert (
                next(line for line in server.stdout if "arrived" in line).split()[-1]
                == GUEST_ADDRESS
            )
        with running(command, stdout=subprocess.PIPE, text=True) as server:
            server.stdout.readline()
            assert (
                guest(stack, players[0].token).updated().news["board"] == players[0].news["board"]
            )
