"""The computer in a public queue. It speaks version 1, so it plays on any release's server."""

import random
import time
from collections.abc import Iterator

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.core import codec
from games.core.players import Strength
from games.core.thinking import finish
from games.online.protocol import Error, Fault, Find, Hello, Idle, Leave, Play
from games.rps_battle import moves
from games.rps_battle.ai.player import think
from games.rps_battle.online import version_one, wire
from games.rps_battle.online.version_one import State
from games.rps_battle.view import View

RETRY_SECONDS = 1
PATIENCE_SECONDS = 60


class BotError(Exception):
    """It cannot go on. The message is one line."""


class Bot:
    def __init__(self, url: str, mode: str, strength: Strength, seed: int | None) -> None:
        self.url, self.mode, self.strength = url, mode, strength
        self.seed = random.getrandbits(48) if seed is None else seed
        self.finished = 0
        self._token: str | None = None
        self._view: View | None = None
        self._answered: tuple[int, bool] | None = None

    def play(self, games: int) -> Iterator[str]:
        """Gives a line about each game as it ends. A broken connection is mended."""
        give_up_at = 0.0
        while self.finished < games:
            try:
                with connect(self.url, proxy=None) as server:
                    try:
                        yield from self._converse(server, games)
                    finally:
                        give_up_at = time.monotonic() + PATIENCE_SECONDS
            except (OSError, WebSocketException) as error:
                if self._token is None or time.monotonic() > give_up_at:
                    raise BotError(f"no server answers at {self.url} ({error})") from None
                time.sleep(RETRY_SECONDS)
            except ValueError as fault:
                raise BotError(f"the server sent something wrong ({fault})") from None

    def _converse(self, server: ClientConnection, games: int) -> Iterator[str]:
        server.send(codec.dumps(Hello(version_one.VERSION, self.strength.robot, self._token)))
        self._answered, leaving = None, False
        while self.finished < games:
            match version_one.read_reply(server.recv()):
                case version_one.Welcome(token=token):
                    self._token = token
                case Idle():
                    self._view, self._answered, leaving = None, None, False
                    server.send(codec.dumps(Find(self.mode)))
                case Error(fault, message) if fault not in (Fault.ILLEGAL, Fault.SHUTDOWN):
                    raise BotError(f"the server refused: {message!a}")
                case State() as state if state.result and not leaving:
                    server.send(codec.dumps(Leave()))
                    self.finished, leaving, self._token = self.finished + 1, True, ""
                    verdicts = {state.seat: "won", None: "drew"}
                    yield f"{verdicts.get(state.result.winner, 'lost')}: {state.result.reason}"
                case State() as state if not state.result:
                    self._answer(server, state)

    def _answer(self, server: ClientConnection, state: State) -> None:
        view = self._view = wire.view_in(state, self._view.events if self._view else ())
        # One stage can bring several states, so each question is answered once.
        question = state.stage, view.owes_answer
        if view.must_act and question != self._answered:
            self._answered = question
            rng = random.Random(f"{self.seed} {self.finished} {len(view.events)}")
            move = finish(think(view, self.strength, rng))
            server.send(codec.dumps(Play(moves.words(move), state.stage)))
