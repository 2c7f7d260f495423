import base64
import http.client
import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
import pyxel
import websockets

from games import __version__
from games.catalog import CATALOG
from games.shipping import files, webpage
from tools import build_dist
from tools.art import ROOT

PLAYING = {
    "handlords": "games.handlords.screens.conquest.fight ConquestFight",
    "cinco-dados": "games.cinco_dados.screens.local LocalDice",
    "rps-battle": "games.rps_battle.screens.local LocalBattle",
}
HOST_FROM_PYXAPP = """
import sys, time, pyxel, pyxel.cli
def host_on_loopback(update, draw):
    from games.online.client import host
    assert "site-packages" not in host.__file__
    host.EVERY_INTERFACE, host.DEFAULT_PORT = "127.0.0.1", 0
    hosted = host.Host()
    while not (hosted.link or hosted.has_ended):
        time.sleep(0.01)
    print(hosted.link, flush=True)
    input()
init = pyxel.init
pyxel.init, pyxel.run = lambda *size, **options: init(*size, headless=True), host_on_loopback
pyxel.cli.play_pyxel_app(sys.argv[1])
"""


def python_with(folder, *packages):
    """A new environment that has nothing but these packages."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    site = next(folder.rglob("site-packages"))
    for package in packages:
        source = Path(package.__file__).parent
        for path in (source, source.with_suffix(".libs")):
            if path.exists():
                shutil.copytree(path, site / path.name)
    return folder / ("Scripts" if os.name == "nt" else "bin") / "python"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return python_with(tmp_path_factory.mktemp("bare"), pyxel, np)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command, installed from a wheel built here."""
    folder = tmp_path_factory.mktemp("installed")
    python = python_with(folder, pyxel, np, websockets)
    pip = [sys.executable, "-m", "pip", "-q"]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run([*pip, "--python", python, "install", "--no-deps", wheel], check=True)
    return python


def play(python, game, command, folder):
    driver = Path(__file__).with_name("play_headless.py")
    environment = {
        **os.environ,
        "MANO_A_MANO_HOME": "saves",
        "SDL_AUDIODRIVER": "dummy",
        "LANGUAGE": "es",
        "TMPDIR": str(folder),  # Pyxel unpacks there, and trips over another that is tidying up.
    }
    arguments = [python, "-I", driver, str(list(CATALOG).index(game)), *command]
    return subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("game", CATALOG)
def test_the_pyxapp_plays_from_an_empty_folder(python, dist, game, tmp_path):
    done = play(python, game, ["pyxel", "play", dist / build_dist.APP], tmp_path)
    assert done.returncode == 0, done.stderr
    for expected in ("Mano a Mano", "Three games of hands", __version__, PLAYING[game]):
        assert expected in done.stdout
    assert f"code {ROOT / 'games'}" not in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="the command is an .exe there")
@pytest.mark.parametrize("game", CATALOG)
def test_the_installed_command_plays_from_an_empty_folder(installed, game, tmp_path):
    done = play(installed, game, [installed.with_name("mano-a-mano")], tmp_path)
    assert done.returncode == 0, done.stderr
    assert PLAYING[game] in done.stdout
    assert f"code {installed.parents[1]}" in done.stdout


def app_in_the_page_at(link):
    """What the page that a server hands out would run."""
    connection = http.client.HTTPConnection(urlsplit(link).netloc, timeout=20)
    connection.request("GET", "/")
    with connection.getresponse() as response:
        page = response.read().decode()
    assert "servedByManoAMano = true" in page
    return base64.b64decode(re.search('base64: "([^"]+)"', page)[1])


@pytest.mark.skipif(os.name == "nt", reason="the command is an .exe there")
@pytest.mark.parametrize("source", ["installed", "pyxapp"])
def test_a_shipped_copy_serves_a_page_that_holds_the_game(
    installed, python, dist, source, tmp_path
):
    command = [installed.with_name("mano-a-mano"), "serve", "--port", "0"]
    if source == "pyxapp":
        command = [installed, "-c", HOST_FROM_PYXAPP, dist / build_dist.APP]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    environment = {**os.environ, "MANO_A_MANO_HOME": "saves", "SDL_AUDIODRIVER": "dummy"}
    environment["TMPDIR"] = str(tmp_path)
    with subprocess.Popen(command, cwd=tmp_path, env=environment, text=True, **pipes) as server:
        try:
            link = next(line for line in server.stdout if "http://" in line).split()[-1]
            (tmp_path / "served.pyxapp").write_bytes(app_in_the_page_at(link))
        finally:
            server.terminate()
    done = play(python, "rps-battle", ["pyxel", "play", "served.pyxapp"], tmp_path)
    assert PLAYING["rps-battle"] in done.stdout, done.stderr


def test_without_numpy_the_pyxapp_says_what_to_install(dist, tmp_path):
    python = python_with(tmp_path / "environment", pyxel)
    done = play(python, "handlords", ["pyxel", "play", dist / build_dist.APP], tmp_path)
    assert done.returncode == 1
    assert done.stderr == "mano-a-mano: numpy is missing. Install it with: pip install numpy\n"


def test_the_pyxapp_holds_only_what_runs(dist):
    with zipfile.ZipFile(dist / build_dist.APP) as archive:
        top_level = {name.split("/")[1].split(".")[0] for name in archive.namelist()}
    assert top_level == {"", "games", "main", "resources"}


def test_the_pyxapp_the_wheel_and_the_served_page_hold_the_same_files(dist, installed):
    def names_in(app):
        with zipfile.ZipFile(io.BytesIO(app)) as archive:
            return {name.removeprefix("mano-a-mano/") for name in archive.namelist()}

    shipped, starters = set(files.shipped()), {"main.py", ".pyxapp_startup_script"}
    served = base64.b64decode(
        re.search('base64: "([^"]+)"', webpage.for_a_server(None)["index.html"].decode())[1]
    )
    assert names_in((dist / build_dist.APP).read_bytes()) == names_in(served) == shipped | starters
    wheel = names_in(next(installed.parents[1].glob("*.whl")).read_bytes())
    in_wheel = {f"games/console/{name}" if name in files.RESOURCES else name for name in shipped}
    assert {name for name in wheel if "dist-info" not in name} == in_wheel
    assert {"games/core/locale/es.mo", "games/shipping/page/page.html"} <= shipped


def test_a_stale_build_is_noticed(dist, tmp_path):
    shutil.copytree(dist, tmp_path, dirs_exist_ok=True)
    with zipfile.ZipFile(tmp_path / build_dist.APP, "a") as archive:
        archive.writestr("mano-a-mano/old.py", "")
    assert build_dist.differences(tmp_path) == ["mano-a-mano.pyxapp: mano-a-mano/old.py"]
