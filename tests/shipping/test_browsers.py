"""The page in Chromium, WebKit and Firefox, with real presses. `make test-browsers` runs these."""

import json
import os
import subprocess
import time
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from games import cli
from games.core import codec
from games.online.protocol import VERSION, Create, Hello, RoomSettings, Start
from games.rps_battle.choice import Choice
from tests.devices import Device
from tests.shipping import real_browsers
from tests.shipping.browser import LocalRuntime, at_shelf
from tests.shipping.mirror import mirror
from tests.shipping.namespaces import HOST_ADDRESS, inside, lone_host
from tests.shipping.probe import Probe
from tests.shipping.x11 import private_display, running
from tools.art import ROOT

pytestmark = [pytest.mark.browsers, pytest.mark.parametrize("engine", real_browsers.ENGINES)]

SITE = "http://localhost:8080/"  # A browser trusts this name as it does https.
STOCK_NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
    server {{ listen 127.0.0.1:8080; root {root}; }}
}}
"""
IDLE_SECONDS = 6  # A browser has forgotten the last press by then.


@pytest.fixture
def probe(tmp_path):
    """From here on, the test is on a host that has only its own addresses."""
    with lone_host() as host, inside(host), Probe().listening("0.0.0.0") as probe:
        with mirror(LocalRuntime(os.environ["PYXEL_REPO"]).content_at) as url:
            command = probe.command("runtime", "--from", url, "--site", tmp_path / "site")
            subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        yield probe


@pytest.fixture
def nginx(probe, tmp_path):
    (tmp_path / "nginx.conf").write_text(STOCK_NGINX.format(root=tmp_path / "site"))
    with running(["nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as process:
        yield process


@pytest.fixture
def open_tab(engine, probe, tmp_path):
    with private_display() as display, ExitStack() as browsers:
        home = tmp_path / "browser"
        yield lambda url: browsers.enter_context(
            real_browsers.opened(engine, url, display, probe, home)
        )


def quit_to_shelf(tab):
    tab.press("Escape")
    tab.choose("quit-to-menu")
    tab.choose("quit")


def test_a_turn_of_each_game_and_a_reload_with_no_network(nginx, open_tab):
    tab = at_shelf(open_tab(SITE))
    for label in ("cinco-dados", "new-game", "ok", "ok"):
        tab.choose(label)
    while tab.read("scene.position.game.round") == 1:
        tab.dice_move()
    moves = tab.read("scene.local.record.moves")
    tab.reload()
    assert tab.read("scene.local.record.moves") == moves
    tab.screenshot("dice")
    quit_to_shelf(tab)

    for label in ("rps-battle", "new-game", "start"):
        tab.choose(label)
    while tab.read("not (scene.view.last_step(0) and scene.control)"):
        tab.battle_move()
    quit_to_shelf(tab)

    for label in ("handlords", "campaign", "start"):
        tab.choose(label)
    tab.push()
    tab.press("Space")
    tab.press("p")
    fight = "[console.scenes[-2].session.record.moves, list(console.scenes[-2].round.cells)]"
    before = tab.read(fight)
    assert len(before[0]) == 1
    tab.wait_for(lambda: tab.script("caches.match(location.href).then(Boolean)"))
    nginx.kill()
    tab.reload()
    assert (tab.read("scene.title"), tab.read(fight)) == ("Paused", before)


def test_import_and_export(nginx, open_tab, tmp_path):
    file = tmp_path / "carried.json"
    Device.at(tmp_path).finish_battle()
    cli.main(["export", str(file)])
    tab = at_shelf(open_tab(SITE))
    for label in ("settings", "progress"):
        tab.choose(label)
    time.sleep(IDLE_SECONDS)
    tab.choose("import")
    tab.answer_file_dialog(file)
    tab.wait_until("getattr(scene, 'title', '') == 'Keep it safe'")
    tab.screenshot("keep-it-safe")
    tab.choose("export")
    tab.wait_for(lambda: [each for each in tab.downloads.glob("*.json") if each.stat().st_size])
    (exported,) = tab.downloads.glob("*.json")
    assert Device().take(exported.read_bytes()).battle.tally(Choice())["won"] == 1


def test_fullscreen_both_ways_and_after_a_reload(nginx, open_tab):
    tab = at_shelf(open_tab(SITE))

    def wait_for_fullscreen(on):
        tab.wait_for(lambda: tab.script("Boolean(document.fullscreenElement)") == on)
        tab.wait(45)
        tab.mouse = real_browsers.MIDDLE
        assert tab.read("scene.settings.fullscreen") == on

    tab.choose("settings")
    time.sleep(IDLE_SECONDS)
    tab.choose("fullscreen")
    wait_for_fullscreen(True)
    tab.reload()
    tab.press("ArrowDown")
    wait_for_fullscreen(True)
    tab.choose("fullscreen")
    wait_for_fullscreen(False)
    tab.reload()
    tab.press("ArrowDown")
    wait_for_fullscreen(False)


def test_the_picture_outlives_its_webgl_context(nginx, open_tab):
    tab = open_tab(SITE)
    context = "element('canvas').getContext('webgl2') ?? element('canvas').getContext('webgl')"
    tab.script(f"({context}).getExtension('WEBGL_lose_context').loseContext()")
    tab.wait_for(lambda: tab.script("Boolean(element('spare-screen'))"))
    at_shelf(tab).wait(10)
    tab.screenshot("lost-context")
    shown = {color[:3] for _count, color in tab.picture().getcolors(1 << 24)}
    assert {(0x1A, 0x17, 0x33), (0xFF, 0xD8, 0x4F)} <= shown


def test_joining_a_room_by_its_link_on_plain_http(probe, open_tab):
    command = probe.command("serve", "--host", HOST_ADDRESS, "--port", "8765")
    with running(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with connect(f"ws://{HOST_ADDRESS}:8765/ws", proxy=None) as owner:
            owner.send(codec.dumps(Hello(VERSION, "Ana", None)))
            owner.send(codec.dumps(Create(RoomSettings("cinco-dados"))))
            code = next(filter(None, (json.loads(each).get("code") for each in owner)))
            tab = open_tab(f"http://{HOST_ADDRESS}:8765/?room={code}")
            assert not tab.script("isSecureContext")
            tab.give_name()
            tab.wait_until("type(scene).__name__ == 'RoomScreen'")
            tab.wait_for(lambda: tab.script("element('stay-awake')?.paused === false"))
            tab.script(
                "document.oncopy = () => { window.copied = document.activeElement.value }, 0"
            )
            time.sleep(IDLE_SECONDS)
            tab.choose("copy")
            tab.wait_for(lambda: tab.script("window.copied"))
            assert tab.script("copied").endswith(code)
            owner.send(codec.dumps(Start()))
            tab.wait_until("type(scene).__name__ == 'OnlineDice'")
            tab.reload()
            tab.wait_until("type(scene).__name__ == 'OnlineDice'")
            assert tab.read("[each.name for each in scene.players]") == ["Ana", "Guest"]
