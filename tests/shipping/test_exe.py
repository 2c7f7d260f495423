"""The built program, moved elsewhere and with no Python on its path. `make test-exe` runs these."""

import base64
import io
import json
import re
import shutil
import subprocess
import time
import urllib.request
import zipfile

import pytest

from games import __version__
from games.online.client.host import FROZEN_FLAG
from games.shipping import files
from tests.shipping.x11 import needs_x11, private_display, running
from tools.art import ROOT

pytestmark = pytest.mark.exe


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moved") / "Mis juegos ñ"
    return shutil.copytree(ROOT / "build" / "exe", folder, symlinks=True) / "mano-a-mano"


@pytest.fixture
def options(tmp_path):
    bare = {"PATH": "", "HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
    return {"env": bare, "cwd": tmp_path, "text": True}


def test_its_commands(program, options):
    def run(*arguments):
        return subprocess.check_output([program, *arguments], **options)

    assert __version__ in run("--version")
    assert "five_kind" in run("advise", "66666", "--rolls-left", "0", "--json")
    assert "out.json" in run("export", "out.json")
    assert "Imported" in run("import", "out.json")


@pytest.mark.parametrize("how", [("serve", "--port", "0"), (FROZEN_FLAG, "127.0.0.1", "0")])
def test_it_serves_the_whole_cartridge_and_a_game(program, options, how):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running([program, *how], **pipes, **options) as server:
        link = server.stdout.readline().split()[-1]
        page = urllib.request.urlopen(link).read().decode()
        app = zipfile.ZipFile(io.BytesIO(base64.b64decode(re.search('base64: "([^"]+)"', page)[1])))
        assert {f"mano-a-mano/{name}" for name in files.shipped()} <= set(app.namelist())
        bot = [program, "bot", link, "--mode", "classic-onslaught", "--level", "easy"]
        with running(bot, stdout=subprocess.DEVNULL, **options):
            assert re.match("won|lost|drew", subprocess.check_output(bot, timeout=60, **options))


@needs_x11
def test_it_opens_a_window_plays_and_saves(program, options, tmp_path):
    saved = tmp_path / ".pyxel/mano-a-mano/saves/unfinished-rps-battle.json"
    with private_display() as display:
        options["env"]["DISPLAY"] = display.environment["DISPLAY"]
        with running([program, "play", "rps-battle"], **options):
            display.run("xdotool", "search", "--sync", "--name", "Mano a Mano")
            for _ in range(20):
                time.sleep(1)
                display.key("Return")
                if saved.exists() and len(json.loads(saved.read_text())["games"][0]["moves"]) >= 2:
                    return
    pytest.fail("no game was begun")
