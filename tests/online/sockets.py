"""A real server on loopback, and players who speak raw JSON to it."""

import asyncio
import json
import random
import threading
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from games import serving
from games.online.server.limits import Limits
from games.online.server.process import keeping_time
from games.online.server.service import Service
from games.online.server.site import Site

PATIENCE = 20


class Running:
    """`skew` is added to the lobby's clock, so that a test need not wait for it."""

    def __init__(self, limits, proxies):
        self.skew = 0
        self.lobby, self.stack = serving.new_lobby(limits, lambda: self.skew), ExitStack()
        self.service = Service(
            self.lobby, limits, Site({"index.html": b"<p>The page</p>"}), proxies
        )

    def open(self, **options):
        return self.stack.enter_context(connect(self.url, proxy=None, max_queue=None, **options))

    def player(self, name="Ana", token=None):
        return Raw(self.open(), name, token)

    def pair(self, mode="classic"):
        players = [self.player("Ana"), self.player("Bo")]
        players[0].ask("find", "waiting", mode=mode)
        players[1].ask("find", "room", mode=mode)
        players[0].expect("room")
        return players


@contextmanager
def running(port=0, proxies=(), **limits):
    server, ready = (
        Running(Limits(**{"messages_a_second": 1e6} | limits), proxies),
        threading.Event(),
    )

    async def serve():
        server.loop, server.stop = asyncio.get_running_loop(), asyncio.Event()
        async with (
            server.service.listening("127.0.0.1", port) as server.port,
            keeping_time(server.lobby),
        ):
            server.url = f"ws://127.0.0.1:{server.port}/ws"
            ready.set()
            await server.stop.wait()

    thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
    thread.start()
    assert ready.wait(PATIENCE)
    with server.stack:
        try:
            yield server
        finally:
            server.loop.call_soon_threadsafe(server.stop.set)
            thread.join(PATIENCE)


class Raw:
    def __init__(self, socket, name, token):
        self.socket, self.texts, self.rng = socket, [], random.Random(name)
        self.token = self.ask("hello", "welcome", version=2, name=name, token=token)["token"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def expect(self, kind):
        """The next message of this kind. An error that is not expected fails the test."""
        while True:
            self.texts.append(self.socket.recv(PATIENCE))
            message = json.loads(self.texts[-1])
            if message.get("match"):
                self.match, self.news = message["match"], message["match"]["news"]
            if message["type"] == kind:
                return message
            assert message["type"] != "error", message

    def ask(self, kind, answer, **fields):
        self.send(kind, **fields)
        return self.expect(answer)

    def play(self, move):
        self.send("play", move=move, stage=self.match["stage"])

    @property
    def awaited(self):
        return self.match["your_turn"]

    @property
    def opponent(self):
        return self.match["players"][1 - self.match["seat"]]["presence"]

    def updated(self):
        """Wait for the next `room` message."""
        self.expect("room")
        return self

    def some_move(self):
        """Forwards and into fights more often than not, so that games are short."""
        news = self.news
        if news["phase"] == "set-up":
            return "arrange " + "".join(self.rng.sample(news["army"], len(news["army"])))
        if news["phase"] == "tie-breaker":
            return self.rng.choice(news["legal"])
        forwards = min if news["seat"] == 0 else max
        return forwards(self.rng.choices(news["legal"], k=3), key=lambda m: int(m.split()[2]))


def move(players, mover, words):
    mover.play(words)
    for player in players:
        player.expect("room")


def play_until(players, phase):
    """Plays on, through rematches if need be."""
    while players[0].news["phase"] != phase:
        if players[0].news["phase"] == "over":
            for asker in players:
                asker.send("rematch")
                for player in players:
                    player.expect("room")
        mover = next(player for player in players if player.awaited)
        move(players, mover, mover.some_move())
