"""A server in a process of its own, and scripted players on loopback who speak JSON to it."""

import asyncio
import json
import random
import re
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, cast

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.protocol import Event

from games.cinco_dados.rules import Box
from games.online import protocol
from tools.art import ROOT

Message = dict[str, Any]
# With five of a kind last there is never a joker, so each box is legal in its turn.
_BOXES = sorted(Box, key=lambda box: box is Box.FIVE_KIND)
_DICE_MOVES = [move for box in _BOXES for move in ("roll", "lock 1", "roll", f"fill {box.key}")]


def our_server(data: Path, port: int = 0) -> list[str]:
    return ["-m", "games", "serve", "--port", str(port), "--data", str(data)]


@asynccontextmanager
async def server_process(
    arguments: Sequence[str],
) -> AsyncIterator[tuple[int, asyncio.subprocess.Process]]:
    """Start a server, and yield its port and its process."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    assert process.stdout
    try:
        port = int(re.findall(rb":(\d+)/", await process.stdout.readline())[0])
        draining = asyncio.create_task(process.stdout.read())
        yield port, process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
    await draining


class Socket(ClientConnection):
    """While `arrivals` is a list, messages only go there, with their times.

    Reading each as it came would take so long that its delay would be blamed on the server.
    """

    arrivals: list[tuple[float, bytes]] | None = None

    def process_event(self, event: Event) -> None:
        if self.arrivals is not None and isinstance(event, Frame) and event.opcode is Opcode.TEXT:
            self.arrivals.append((time.monotonic(), bytes(event.data)))
        else:
            super().process_event(event)


class Scripted:
    """One player. `match` is the latest state of their match, as parsed JSON."""

    def __init__(self, socket: Socket) -> None:
        self.socket, self.token = socket, ""
        self.match: Message = {}
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def connected(cls, port: int) -> "Scripted":
        url = f"ws://127.0.0.1:{port}/ws"
        socket = await connect(
            url, compression=None, proxy=None, ping_interval=None, create_connection=Socket
        )
        return cls(cast(Socket, socket))

    async def greet(self, token: str | None = None) -> None:
        await self.send("hello", version=protocol.VERSION, token=token)
        self.token = (await self.hear())["token"]
        await self.hear()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self._inbox.put_nowait(str(text))
        self._inbox.put_nowait(None)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def hear(self) -> Message:
        """Raises ConnectionError for a refusal too."""
        text = await self._inbox.get()
        message: Message = json.loads(text) if text else {"type": "error"}
        if message["type"] == "error":
            raise ConnectionError(text)
        if message["type"] == "room":
            self.match = message["match"]
        return message

    @property
    def must_act(self) -> bool:
        if self.match["result"]:
            return not self.match["players"][self.match["seat"]]["wants_rematch"]
        return bool(self.match["your_turn"])

    async def act(self, rng: random.Random) -> None:
        """Make some move in a duel of dice or RPS Battle, or ask for a rematch."""
        news = self.match["news"]
        if self.match["result"]:
            await self.send("rematch")
            return
        if "board" in news:
            army = "".join(rng.sample(news["army"], len(news["army"])))
            move = rng.choice(news["legal"] or [f"arrange {army}"])
        else:
            turns, step = divmod(news["moves_before"] + len(news["moves"]), 4)
            move = _DICE_MOVES[4 * (turns // 2) + step]
        await self.send("play", move=move, stage=self.match["stage"])

    async def close(self) -> None:
        with suppress(ConnectionClosed):
            await self.send("leave")
        await self.socket.close()


async def duel(port: int, mode: str) -> list[Scripted]:
    pair = [await Scripted.connected(port) for _ in range(2)]
    for player in pair:
        await player.greet()
        await player.send("find", mode=mode)
        await player.hear()
    await pair[0].hear()
    return pair
