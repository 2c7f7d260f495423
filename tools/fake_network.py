"""A network in memory, with the real lobby at its far end and a clock that is turned by hand."""

import random
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

from games import serving
from games.core import codec
from games.core.thinking import finish
from games.online import protocol
from games.online.client import link
from games.online.client.client import Client
from games.online.client.link import LinkError
from games.online.client.remote import RemoteSession
from games.online.client.ticks import RemoteTicks
from games.online.contract import OnlineGame
from games.online.profile import PROFILE
from games.online.protocol import (
    Hello,
    MatchState,
    Play,
    PlayerState,
    Ready,
    Reply,
    Request,
    RoomState,
    Welcome,
)
from games.online.server.limits import Limits
from games.online.server.lobby import Lobby
from games.online.server.service import MessageHandler
from games.rps_battle import moves
from games.rps_battle.events import GameEnded
from games.rps_battle.online import wire
from games.rps_battle.view import View
from games.storage.backends import MemoryBackend
from games.storage.store import Store
from tools.battle_players import greedy


class Line:
    """Both ends of one connection: a `Peer` to the lobby, and a `Link` to the client."""

    def __init__(
        self, lobby: MessageHandler, *, is_open: bool = True, address: str = "127.0.0.1"
    ) -> None:
        self.lobby, self.is_open, self.address = lobby, is_open, address
        self.inbox: deque[str] = deque()
        self._trouble = link.LOST if is_open else link.UNREACHABLE

    def tell(self, text: str) -> None:
        if self.is_open:
            self.inbox.append(text)

    def hang_up(self) -> None:
        self.is_open = False

    def send(self, text: str) -> None:
        if self.is_open:
            self.lobby.receive(self, text)

    def receive(self) -> str | None:
        if not (self.inbox or self.is_open):
            raise LinkError(self._trouble)
        return self.inbox.popleft() if self.inbox else None

    def close(self) -> None:
        self.is_open = False
        self.lobby.drop(self)


class SlowLine(Line):
    """Each message takes a while, and none overtakes another."""

    def __init__(self, lobby: Lobby, delay: Callable[[], float]) -> None:
        super().__init__(lobby)
        self._delay, self._now, self.sent = delay, lobby.now, 0
        self._up: deque[tuple[float, str]] = deque()
        self._down: deque[tuple[float, str]] = deque()

    def tell(self, text: str) -> None:
        self._down.append((self._now() + self._delay(), text))

    def send(self, text: str) -> None:
        self.sent += 1
        self._up.append((self._now() + self._delay(), text))

    def carry(self) -> None:
        for on_the_way, arrive in ((self._up, super().send), (self._down, super().tell)):
            while on_the_way and on_the_way[0][0] <= self._now():
                arrive(on_the_way.popleft()[1])


class Rival:
    """An RPS Battle player who sends bare requests, and moves as `greedy` does when told to."""

    match: MatchState
    view: View

    def __init__(
        self,
        lobby: Lobby,
        name: str = "Muñoz",
        token: str | None = None,
        address: str = "127.0.0.1",
        knows: tuple[str, ...] = (),
    ) -> None:
        self.line, self.token, self._rng = Line(lobby, address=address), token, random.Random(name)
        self.heard: list[Reply] = []
        self.ask(Hello(protocol.VERSION, name, token, knows=knows))

    def ask(self, request: Request) -> Reply | None:
        """Send a request, and return the last reply."""
        self.line.send(codec.dumps(request))
        return self.listen()

    def listen(self) -> Reply | None:
        while self.line.inbox:
            self.heard.append(reply := protocol.read_reply(codec.parse(self.line.inbox.popleft())))
            if isinstance(reply, Welcome):
                self.token = reply.token
            elif isinstance(reply, RoomState) and reply.match:
                board = codec.decode(wire.Board, reply.match.news)
                earlier = self.view.events if board.events_before else ()
                self.match, self.view = reply.match, wire.view_in(board, earlier)
        return self.heard[-1] if self.heard else None

    @property
    def opponent(self) -> PlayerState:
        """The other player, as the server last described them."""
        self.listen()
        return self.match.players[1 - self.view.seat]

    @property
    def result(self) -> GameEnded | None:
        self.listen()
        return self.view.result

    def play(self, move: str) -> Reply | None:
        self.listen()
        return self.ask(Play(move, self.match.stage))

    def move_if_awaited(self) -> None:
        if isinstance(reply := self.listen(), RoomState) and reply.match and reply.match.your_turn:
            self.play(moves.words(greedy(self.view, self._rng)))


class Guest(Client):
    """The real client with no screen. It plays any game as that game's Easy computer does."""

    def __init__(self, games: Mapping[str, OnlineGame], url: str, name: str = "Bo") -> None:
        store = Store(MemoryBackend(), lambda message: None)
        store.update(PROFILE, lambda profile: replace(profile, name=name))
        super().__init__(store, games, url)
        self._rng = random.Random(name)
        self.poll()

    def ask(self, request: Request) -> None:
        self.poll()
        self.request(request)
        self.poll()

    def move_if_awaited(self) -> None:
        self.poll()
        session = self.session
        if isinstance(session, RemoteTicks):
            if session.match.your_turn:
                self.request(Ready())
            session.step([session.seat] if session.is_running and self._rng.random() < 0.04 else [])
        elif isinstance(session, RemoteSession) and session.match.your_turn and self.connected:
            intent = finish(session.game.game.think(session.latest, "easy", self._rng))
            session.send(session.seat, intent)
            self.poll()


class FakeHost:
    link, own_url, has_ended = "http://192.168.1.20:8765/", "ws://127.0.0.1:8765/ws", False
    links = (link,)

    def __init__(self, *_where_it_keeps_rooms: object) -> None:
        """The network's own lobby has them."""

    def stop(self) -> None:
        self.has_ended = True


class FakePhoneServer:
    link, is_closed = "http://192.168.1.20:8764/", False

    def __init__(self, phones: object) -> None:
        """A test speaks to them itself."""

    def poll(self) -> None:
        """So there is nothing to carry."""

    def close(self) -> None:
        self.is_closed = True


class Network:
    def __init__(self, limits: Limits | None = None, folder: Path | None = None) -> None:
        """With a folder, the server keeps a journal."""
        self.time, self.up = 0.0, True
        self.delay: Callable[[], float] | None = None  # One way, for lines dialled from now on.
        self._limits, self._folder = limits or Limits(), folder
        self.lines: dict[str, Line] = {}  # By URL, the latest.
        self._start_server()
        self.dialled: list[str] = []  # By the game, and not by guests.
        self.line = Line(self.lobby)  # The one that the game dialled last.

    def _start_server(self) -> None:
        self.lobby = serving.new_lobby(self._limits, lambda: self.time)
        self.lobby.link = FakeHost.link
        if self._folder:
            self.lobby.restore(self._folder)

    def crash(self, seconds: float = 0) -> None:
        """The server dies with no word to anyone, and is started again after a while."""
        self.lobby.journal.close()
        for line in list(self.lobby.members):
            line.hang_up()
        self.lobby.members.clear()
        self.time += seconds
        self._start_server()

    def dial(self, url: str) -> Line:
        slow = self.delay if self.up else None
        line = SlowLine(self.lobby, slow) if slow else Line(self.lobby, is_open=self.up)
        self.lines[url] = line
        if not url.startswith("ws://guest"):
            self.dialled.append(url)
            self.line = line
        return line

    def guest(self, name: str = "Bo") -> Guest:
        return Guest(self.lobby.games, f"ws://guest-{len(self.lines)}/ws", name)

    def pass_time(self, seconds: float = 1 / 15) -> None:
        self.time += seconds
        self.lobby.scheduler.check_time()
        self.lobby.scheduler.step()
        self.lobby.journal.retry()
        for line in self.lines.values():
            if isinstance(line, SlowLine):
                line.carry()

    @contextmanager
    def in_place_of_the_real_one(self) -> Iterator["Network"]:
        """Inside this the game can neither dial an address nor start a server."""
        chance = random.Random(0)
        fakes = {
            "online.client.dialler.dial": self.dial,
            "online.client.connection.monotonic": lambda: self.time,
            "online.client.client.monotonic": lambda: self.time,
            "online.client.remote.monotonic": lambda: self.time,
            "online.server.context.CHANCE": chance,
            "online.server.turn_match.CHANCE": chance,
            "online.server.cup.CHANCE": chance,
            "online.server.matchmaker.CHANCE": chance,
            "online.server.scheduler.THINKING_SECONDS": 60,
        }
        if find_spec("pyxel"):
            fakes |= {
                "online.screens.menu.Host": FakeHost,
                "handlords.screens.phones.PhoneServer": FakePhoneServer,
                "console.platform.clipboard.read": str,
                "console.platform.clipboard.write": bool,
            }
        with ExitStack() as stack:
            for name, fake in fakes.items():
                stack.enter_context(patch(f"games.{name}", fake))
            yield self
