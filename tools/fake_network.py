"""A network in memory, with the real lobby at its far end and a clock that is turned by hand."""

import random
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from games.rps_battle import moves
from games.rps_battle.online import link, protocol, wire
from games.rps_battle.online.limits import Limits
from games.rps_battle.online.lobby import Lobby
from games.rps_battle.online.protocol import Hello, Play, Reply, Request, State, Welcome
from games.rps_battle.view import View
from tools.battle_players import greedy


class Line:
    """Both ends of one connection: a `Peer` to the lobby, and a `Link` to the client."""

    address = "nowhere"

    def __init__(self, lobby: Lobby, *, is_open: bool = True) -> None:
        self.lobby, self.is_open = lobby, is_open
        self.inbox: deque[str] = deque()
        self._trouble = link.LOST if is_open else link.UNREACHABLE

    def tell(self, reply: Reply) -> None:
        if self.is_open:
            self.inbox.append(protocol.write(reply))

    def hang_up(self) -> None:
        self.is_open = False

    def send(self, text: str) -> None:
        if self.is_open:
            self.lobby.receive(self, text)

    def receive(self) -> str | None:
        if not (self.inbox or self.is_open):
            raise link.LinkError(self._trouble)
        return self.inbox.popleft() if self.inbox else None

    def close(self) -> None:
        self.is_open = False
        self.lobby.drop(self)


class Rival:
    """Someone else on the server, who moves as `greedy` does when told to."""

    state: State
    view: View

    def __init__(self, lobby: Lobby, name: str = "Muñoz", token: str | None = None) -> None:
        self.line, self.token, self._rng = Line(lobby), token, random.Random(name)
        self.heard: list[Reply] = []
        self.ask(Hello(protocol.VERSION, name, token))

    def ask(self, request: Request) -> Reply | None:
        """Send a request, and give the last reply."""
        self.line.send(protocol.write(request))
        return self.listen()

    def listen(self) -> Reply | None:
        while self.line.inbox:
            self.heard.append(reply := protocol.read_reply(self.line.inbox.popleft()))
            if isinstance(reply, Welcome):
                self.token = reply.token
            elif isinstance(reply, State):
                earlier = self.view.events if reply.events_before else ()
                self.state, self.view = reply, wire.view_in(reply, earlier)
        return self.heard[-1] if self.heard else None

    def play(self, move: str) -> Reply | None:
        self.listen()
        return self.ask(Play(move, self.state.stage))

    def move_if_awaited(self) -> None:
        if isinstance(self.listen(), State) and self.view.awaited[self.view.seat]:
            self.play(moves.words(greedy(self.view, self._rng)))


class FakeHost:
    link, own_url, has_ended = "http://192.168.1.20:8765/", "ws://127.0.0.1:8765/ws", False

    def stop(self) -> None:
        self.has_ended = True


class Network:
    def __init__(self, limits: Limits | None = None) -> None:
        self.time, self.up = 0.0, True
        self.lobby = Lobby(limits or Limits(), lambda: self.time)
        self.dialled: list[str] = []
        self.line = Line(self.lobby)  # The one dialled last.

    def dial(self, url: str) -> Line:
        self.dialled.append(url)
        self.line = Line(self.lobby, is_open=self.up)
        return self.line

    def pass_time(self, seconds: float = 1 / 15) -> None:
        self.time += seconds
        self.lobby.tick()

    @contextmanager
    def in_place_of_the_real_one(self) -> Iterator["Network"]:
        """Inside this the game can neither dial an address nor start a server."""
        coin = random.Random(0)
        with (
            patch("games.rps_battle.online.dialler.dial", self.dial),
            patch("games.rps_battle.online.client.monotonic", lambda: self.time),
            patch("games.rps_battle.online.match.secrets", randbelow=coin.randrange),
            patch("games.rps_battle.screens.online.menu.Host", FakeHost),
            patch("games.console.platform.clipboard.read", str),
        ):
            yield self
