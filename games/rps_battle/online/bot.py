"""The `bot` command: RPS Battle's computer, playing in a server's public queue."""

import random
import time
from collections.abc import Iterator

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.core import codec
from games.core.players import Strength
from games.core.thinking import finish
from games.online import protocol
from games.online.protocol import Error, Fault, Find, Hello, Idle, Leave, Play, RoomState, Welcome
from games.rps_battle import moves
from games.rps_battle.ai.player import think
from games.rps_battle.online import wire
from games.rps_battle.view import View

RETRY_SECONDS = 1
PATIENCE_SECONDS = 60
# A move may cross the rival's on the way, and a server that stops may come back.
_PASSING_FAULTS = (Fault.ILLEGAL, Fault.SHUTDOWN, Fault.RESTARTING)


class BotError(Exception):
    """The bot cannot go on. The message is one line, for the user."""


class Bot:
    def __init__(self, url: str, mode: str, strength: Strength, seed: int | None) -> None:
        self.url, self.mode, self.strength = url, mode, strength
        self.seed = random.getrandbits(48) if seed is None else seed
        self.finished = 0
        self._token: str | None = None
        self._view: View | None = None
        self._answered: tuple[int, bool] | None = None

    def play(self, games: int) -> Iterator[str]:
        """Yield a line about each game as it ends. Reconnect if the connection breaks."""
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
        server.send(codec.dumps(Hello(protocol.VERSION, self.strength.robot, self._token)))
        self._answered, leaving = None, False
        while self.finished < games:
            match protocol.read_reply(protocol.parse(server.recv())):
                case Welcome(token=token):
                    self._token = token
                case Idle():
                    self._view, self._answered, leaving = None, None, False
                    server.send(codec.dumps(Find(self.mode)))
                case Error(fault, message) if fault not in _PASSING_FAULTS:
                    raise BotError(f"the server refused: {message!a}")
                case RoomState(match=match) if match and not leaving:
                    board = codec.decode(wire.Board, match.news)
                    if board.result is None:
                        self._answer(server, board, match.stage)
                        continue
                    server.send(codec.dumps(Leave()))
                    self.finished, leaving, self._token = self.finished + 1, True, ""
                    verdicts = {board.seat: "won", None: "drew"}
                    yield f"{verdicts.get(board.result.winner, 'lost')}: {board.result.reason}"

    def _answer(self, server: ClientConnection, board: wire.Board, stage: int) -> None:
        view = self._view = wire.view_in(board, self._view.events if self._view else ())
        # One stage can bring several messages, so each question is answered once.
        question = stage, view.owes_answer
        if view.must_act and question != self._answered:
            self._answered = question
            rng = random.Random(f"{self.seed} {self.finished} {len(view.events)}")
            move = finish(think(view, self.strength, rng))
            server.send(codec.dumps(Play(moves.words(move), stage)))
