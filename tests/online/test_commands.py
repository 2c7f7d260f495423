"""The server as a process: from the command, as the game's child, and with the example bot."""

import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import is_dataclass
from itertools import takewhile
from typing import get_args

import numpy as np
import pytest
from websockets.sync.client import connect

from games.core import codec
from games.online import address, contract, interfaces, protocol
from games.online.address import socket_url
from games.online.protocol import Ending, Fault, IdleReason, Phrase, Presence
from games.online.server.match import CHANCE
from games.rps_battle.events import Event, Reason
from games.rps_battle.online import wire
from tests.online.sockets import PATIENCE, Raw, running
from tests.online.test_server import soon
from tools.art import ROOT
from tools.bench import crashes

WITHOUT_PYXEL = "import sys; sys.modules.update(pyxel=None, numpy=None); import games.__main__"
HOSTING = """
import time
from games.online.client import host
host.EVERY_INTERFACE, host.DEFAULT_PORT = "127.0.0.1", {port}
hosted = host.Host()
while not hosted.link:
    time.sleep(0.01)
print(hosted.own_url, flush=True)
input()
"""


@contextmanager
def python(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, *arguments], cwd=ROOT, encoding="utf-8", **pipes
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_prints_its_link_logs_and_says_goodbye(stop):
    with python("-c", WITHOUT_PYXEL, "serve", "--port", "0") as server:
        link = re.fullmatch(
            r"For this machine only .*: (http://127.0.0.1:\d+/)\n", server.stdout.readline()
        )
        with connect(socket_url(link[1]), proxy=None) as websocket:
            player = Raw(websocket, "Ana", None)
            server.send_signal(stop)
            assert player.expect("error")["fault"] == "restarting"
        log, errors = server.communicate(timeout=PATIENCE)
    assert (server.returncode, errors) == (0, "")
    assert "'Ana' arrived from 127.0.0.1\n" in log


def test_a_port_in_use_gets_one_line():
    with running() as busy, python("-m", "games", "serve", "--port", str(busy.port)) as server:
        (line,) = server.communicate(timeout=PATIENCE)[1].splitlines()
    assert server.returncode == 1
    assert line.startswith("mano-a-mano: cannot listen")


def test_a_hosted_server_finds_a_free_port_and_ends_when_the_game_is_killed():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        script = HOSTING.format(port=busy.getsockname()[1])
        with (
            python("-c", script) as game,
            connect(game.stdout.readline().strip(), proxy=None) as ws,
        ):
            player = Raw(ws, "Ana", None)
            game.kill()
            assert player.expect("error")["fault"] == "shutdown"
            # The server shares this pipe, which therefore ends only when the server has.
            assert game.stderr.read() == ""


def test_two_example_bots_play_each_other(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with running() as server:
        bot = ["docs/example_bot.py", server.url, "classic-onslaught"]
        with python(*bot) as one, python(*bot) as other:
            said = sorted(
                each.communicate(timeout=PATIENCE)[0].split(":")[0] for each in (one, other)
            )
    assert said in (["Lost", "Won"], ["Drew", "Drew"])


def test_bots_play_each_other_and_the_same_seeds_make_the_same_choices(monkeypatch):
    monkeypatch.setattr(CHANCE, "randrange", lambda _: 0)

    def two_games():
        with running() as server:
            bot = ["-m", "games", "bot", server.url, "--mode", "classic-onslaught", "--seed"]
            with python(*bot, "1", "--level", "normal", "--games", "2") as first:
                said = []
                for seed in "23":
                    soon(lambda: server.lobby.queues()["classic-onslaught"])
                    with python(*bot, seed, "--level", "easy") as second:
                        said.append(second.communicate(timeout=PATIENCE)[0].strip())
                return first.communicate(timeout=PATIENCE)[0].splitlines(), said, first.returncode

    ours, theirs, status = once = two_games()
    mirrored = [line.replace("won", "LOST").replace("lost", "won").lower() for line in theirs]
    assert (len(ours), ours, status) == (2, mirrored, 0) and once == two_games()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_a_bot_finishes_its_game_after_the_server_restarts():
    serve = ["-m", "games", "serve", "--port"]
    with python(*serve, "0") as first:
        link = first.stdout.readline().split()[-1]
        url, port = socket_url(link), link.rpartition(":")[2].strip("/")
        with python("-m", "games", "bot", url, "--mode", "rpsls", "--level", "easy") as bot:
            with connect(url, proxy=None) as websocket:
                ana = Raw(websocket, "Ana", None)
                ana.ask("find", "room", mode="rpsls")
                first.terminate()
                first.wait(PATIENCE)
            with python(*serve, port) as second:
                second.stdout.readline()
                with connect(url, proxy=None) as websocket:
                    ana = Raw(websocket, "Ana", ana.token)
                    while ana.updated().opponent != "here":
                        pass
                    ana.play("resign")
                    assert bot.communicate(timeout=PATIENCE)[0] == "won: resigned\n"


def test_a_bot_with_no_server_or_no_such_mode_says_so_in_one_line():
    with socket.socket() as unopened:
        unopened.bind(("127.0.0.1", 0))
        url = f"127.0.0.1:{unopened.getsockname()[1]}"
        for mode, status, words in (("classic", 1, "no server"), ("chess", 2, "not a mode")):
            with python("-m", "games", "bot", url, "--mode", mode, "--level", "easy") as bot:
                (line,) = bot.communicate(timeout=PATIENCE)[1].splitlines()
            assert (bot.returncode, words in line) == (status, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_no_answered_move_is_lost_when_the_server_is_killed():
    kept = asyncio.run(crashes.run(kills=4))
    assert kept["lost"] == 0 < kept["answered"]
    assert asyncio.run(crashes.run(kills=1, keeps_journal=False))["lost"] == len(crashes.DUELS)


def test_two_servers_keep_a_journal_each_and_print_a_qr_code_of_their_link(tmp_path):
    serve = ["-X", "utf8", "-m", "games", "serve", "--port", "0"]
    with python(*serve) as one, python(*serve, "--link", "https://example.org/mano") as other:
        assert other.stdout.readline() == "Share this link: https://example.org/mano/\n"
        link = one.stdout.readline().split()[-1]
        lines = takewhile(lambda line: "serving" not in line, one.stdout)
        halves = [[mark in half for mark in line[:-1]] for line in lines for half in ("▀█", "▄█")]
        picture = np.where(halves, 0, 255).astype(np.uint8).repeat(4, 0).repeat(4, 1)
        soon(lambda: len(list(tmp_path.glob("server-*/journal.sqlite3"))) == 2)
    assert pytest.importorskip("zxingcpp").read_barcode(picture).text == link


def test_the_protocol_page_has_every_name_and_its_examples_are_valid():
    text, modules = (ROOT / "docs/protocol.md").read_text(encoding="utf-8"), [protocol, contract]
    kinds = [each for module in modules for each in vars(module).values() if is_dataclass(each)]
    kinds = [kind for kind in kinds if sys.modules[kind.__module__] in modules]
    kinds += [wire.Board, *get_args(Event)]
    names = [*Phrase, *Presence, *IdleReason, *Fault, *Ending, *Reason]
    names += [
        name for kind in kinds for name in (getattr(kind, "TAG", "type"), *kind.__annotations__)
    ]
    assert [name for name in names if f"`{name}`" not in text] == []
    examples = re.findall(r"^([→←]) (.+)$", text, re.MULTILINE)
    assert len(examples) > 4
    for direction, example in examples:
        kind = protocol.Request if direction == "→" else protocol.Reply
        read = codec.decode(kind, json.loads(example))
        assert json.loads(example).keys() <= codec.encode(read).keys()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_a_log_that_nobody_reads_stops_neither_play_nor_the_exit():
    with python("-c", WITHOUT_PYXEL, "serve", "--port", "0") as server:
        url = socket_url(server.stdout.readline().split()[-1])
        for _ in range(50):  # Each logs some forty lines, and together they overfill the pipe.
            with connect(url, proxy=None) as websocket:
                player = Raw(websocket, "Ana", None)
                for _ in range(19):
                    player.ask("find", "waiting", mode="classic-onslaught")
                    player.ask("leave", "idle")
        server.terminate()
        assert server.wait(PATIENCE) == 0


def test_without_numpy_a_room_cannot_have_a_computer():
    program = """
import sys
sys.modules["numpy"] = None
from games.rps_battle.online.game import ONLINE
print(ONLINE.has_computer)
"""
    with python("-c", program) as process:
        assert process.stdout.read() == "False\n"


def test_the_link_for_every_ipv6_interface_is_an_ipv6_one(monkeypatch):
    monkeypatch.setattr(interfaces, "routed_address", lambda family: None)
    assert address.links_to("::", 8765) == ["http://[::1]:8765/"]
