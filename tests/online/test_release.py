"""Against release 1.0.0's own code, taken from the repository's history."""

import subprocess
import sys
import time

import pytest

from games.online import address
from tests.online.sockets import PATIENCE, running
from tests.online.test_client import polled
from tests.online.test_server import soon
from tools.art import ROOT
from tools.fake_network import Guest
from tools.release import unpack

# Both lobbies are given these requests at these times, and print all that they answer.
CONVERSATION = """
import json, random, sys
from unittest.mock import patch
time, rng = [0], random.Random(int(sys.argv[1]))
try:
    from games.serving import new_lobby
    from games.online.server.limits import Limits
    lobby = new_lobby(Limits(), lambda: time[0])
    tick, write = lobby.check_time, str
    patch("games.online.server.match.CHANCE.randrange", lambda _: 0).start()
except ImportError:
    from games.rps_battle.online.lobby import Limits, Lobby
    from games.rps_battle.online.protocol import write
    lobby = Lobby(Limits(), lambda: time[0])
    def tick():
        lobby.tick()
        for player in lobby.players.values():  # It wrongly carried this into the next match.
            player.offered_draw_at = player.offered_draw_at if player.table else -1
    patch("secrets.randbelow", lambda _: 0).start()

class Peer:
    address, is_open, token, state, code = "127.0.0.1", True, None, None, None
    def __init__(self, name, token=None):
        self.name, self.heard = name, []
        self.send("hello", version=1, name=name, token=token)
    def send(self, kind, **fields):
        lobby.receive(self, json.dumps({"type": kind, **fields}))
    def tell(self, reply):
        message = json.loads(write(reply))
        self.token = message.pop("token", self.token)
        if message["type"] in ("state", "idle", "waiting"):
            self.state = message if message["type"] == "state" else None
            self.code = message.pop("code", None)
        self.heard.append(message)
    def hang_up(self):
        self.is_open = False

peers = [Peer(name) for name in ("Ana", "Bo", "Cy", "Di")]
for step in range(2500):
    at, luck = rng.randrange(4), rng.random()
    peer, mode = peers[at], rng.choice(["classic-onslaught"] * 3 + ["rpsls", "chess"])
    if not peer.is_open:
        peers[at] = Peer(peer.name, peer.token)
    elif luck < 0.02 and not peer.code:  # A room now outlives its owner's connection.
        peer.is_open = False
        lobby.drop(peer)
    elif luck < 0.04:
        time[0] += rng.choice((1, 20, 70))
    elif luck < 0.15:
        kind = rng.choice(["status", "emote", "rematch", "rematch", "hello", "?"] * 2 + ["leave"])
        peer.send(kind, phrase="oops", version=1)
    elif state := peer.state:
        moves = [*state["legal"], "arrange " + state["army"]] * 9
        moves += ["offer-draw", "accept-draw", "decline-draw", "x"] * 3 + ["resign"]
        kind = rng.choice(["rematch"] * 3 + ["leave"]) if state["result"] else "play"
        peer.send(kind, move=rng.choice(moves), stage=state["stage"] - (luck > 0.95))
    else:
        code = rng.choice(peers).code or "AAAA"
        peer.send(rng.choice(["find", "find", "create", "join"]), mode=mode, code=code)
    tick()
    for each in peers:
        for message in each.heard:
            print(step, each.name, json.dumps(message, sort_keys=True))
        each.heard.clear()
"""
OLD_DESKTOP = """
import pathlib, sys, time
from tools.driver import Driver
from tools.tours.online import enter
from tools.tours.rps_battle import play_out
driver = Driver(pathlib.Path(sys.argv[2]), "rps-battle")
driver.after_frame = lambda: time.sleep(0.001)
driver.choose("Online")
enter(driver, "Server", sys.argv[1])
driver.wait_until(lambda: driver.scene.client.connected)
driver.choose("Find a match")
driver.choose("Classic Onslaught")
driver.wait_until(lambda: driver.scene_name == "OnlineMatch")
play_out(driver)
print(driver.scene.result)
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    if not unpack(folder):
        pytest.skip("this copy has no history")
    return folder


def python_in(folder, program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("seed", range(3))
def test_version_1_clients_get_the_messages_that_they_got_before(release, seed):
    with python_in(release, CONVERSATION, seed) as old, python_in(ROOT, CONVERSATION, seed) as new:
        before, now = (each.communicate()[0].splitlines() for each in (old, new))
    assert len(before) > 2500
    for was, is_now in zip(before, now, strict=True):
        assert was == is_now


def test_the_releases_desktop_plays_a_new_one(release, tmp_path):
    pytest.importorskip("pyxel")
    from tools.driver import Driver
    from tools.tours.online import enter
    from tools.tours.rps_battle import play_out

    with running() as server, python_in(release, OLD_DESKTOP, server.url, tmp_path / "old") as old:
        try:
            soon(lambda: server.lobby.queues()["classic-onslaught"])
            driver = Driver(tmp_path, "rps-battle")
            driver.after_frame = lambda: time.sleep(0.001)
            driver.choose("online")
            enter(driver, "server", server.url)
            driver.wait_until(lambda: driver.scene.client.connected)
            for control in ("find-a-match", "classic-onslaught"):
                driver.choose(control)
            driver.wait_until(lambda: driver.scene_name == "OnlineBattle")
            play_out(driver)
            assert old.communicate(timeout=PATIENCE)[0].strip() == repr(driver.scene.result)
        finally:
            old.kill()


def test_on_the_releases_server_a_new_client_says_why_it_cannot_play(release):
    with python_in(release, "from games.cli import main; main(['serve', '--port', '0'])") as old:
        try:
            guest = Guest({}, address.socket_url(old.stdout.readline().split()[-1]))
            assert "older version" in polled(guest, lambda: guest.trouble).trouble
        finally:
            old.kill()
