"""The server as a process: from the command, as the game's child, and with the example bot."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from typing import get_args

import pytest
from websockets.sync.client import connect

from games.rps_battle.events import Event, Reason
from games.rps_battle.online import address, protocol
from games.rps_battle.online.address import socket_url
from tests.rps_battle.online.sockets import PATIENCE, Raw, running
from tools.art import ROOT

WITHOUT_PYXEL = "import sys; sys.modules.update(pyxel=None, numpy=None); import games.__main__"
HOSTING = """
import time
from games.rps_battle.online import host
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
    with subprocess.Popen([sys.executable, *arguments], cwd=ROOT, text=True, **pipes) as process:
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
            assert player.expect("error")["fault"] == "shutdown"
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


def test_the_protocol_page_has_every_name_and_its_examples_are_valid():
    page = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    kinds = (*get_args(protocol.Request), *get_args(protocol.Reply), *get_args(Event))
    names = [
        *(kind.TAG for kind in kinds),
        *(name for kind in kinds for name in kind.__annotations__),
    ]
    names += [*protocol.Phrase, *protocol.Presence, *protocol.IdleReason, *protocol.Fault, *Reason]
    assert [name for name in names if f"`{name}`" not in page] == []
    examples = re.findall(r"^([→←]) (.+)$", page, re.MULTILINE)
    assert len(examples) > 4
    for direction, text in examples:
        read = protocol.read_request if direction == "→" else protocol.read_reply
        assert json.loads(protocol.write(read(text))).items() >= json.loads(text).items()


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


def test_the_link_for_every_ipv6_interface_is_an_ipv6_one(monkeypatch):
    monkeypatch.setattr(address, "_own_address", lambda family, far_away: None)
    assert address.link_to("::", 8765) == "http://[::1]:8765/"
