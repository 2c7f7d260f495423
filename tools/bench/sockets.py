"""A server in a process of its own, and scripted players on loopback who speak JSON to it."""

import asyncio
import json
import random
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from games.cinco_dados.rules import Box
from tools.art import ROOT

Message = dict[str, Any]
OLD_HEARTBEAT_SECONDS = 2
# With five of a kind last there is never a joker, so each box is legal in its turn.
_BOXES = sorted(Box, key=lambda box: box is Box.FIVE_KIND)
_DICE_MOVES = [move for box in _BOXES for move in ("roll", "lock 1", "roll", f"fill {box.key}")]


def our_server(data: Path, port: int = 0) -> list[str]:
    return ["-m", "games", "serve", "--port", str(port), "--data", str(data)]


@asynccontextmanager
async def server_process(
    arguments: Sequence[str],
) -> AsyncIterator[tuple[int, asyncio.subprocess.Process]]:
    """Gives its port too."""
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


class Scripted:
    """`match` is the latest state in the form of version 2, whichever version is spoken."""

    def __init__(self, socket: ClientConnection, version: int) -> None:
        self.socket, self.version, self.token = socket, version, ""
        self.match: Message = {}
        self.last: Message = {}
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._chores = [asyncio.create_task(self._listen())]
        # Today's client has a heartbeat only when nothing else is heard.
        if version == 1:
            self._chores.append(asyncio.create_task(self._beat()))

    @classmethod
    async def connected(cls, port: int, version: int = 2) -> "Scripted":
        url = f"ws://127.0.0.1:{port}/ws"
        return cls(await connect(url, compression=None, proxy=None, ping_interval=None), version)

    async def greet(self, token: str | None = None) -> None:
        await self.send("hello", version=self.version, token=token)
        self.token = (await self.hear())["token"]
        await self.hear()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                if not str(text).startswith(('{"type":"queues"', '{"type":"status"')):
                    self._inbox.put_nowait(str(text))
        self._inbox.put_nowait(None)

    async def _beat(self) -> None:
        await asyncio.sleep(1 + random.random() * OLD_HEARTBEAT_SECONDS)
        with suppress(ConnectionClosed):
            while True:
                await self.socket.send('{"type":"status"}')
                await asyncio.sleep(OLD_HEARTBEAT_SECONDS)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def hear(self) -> Message:
        """Raises ConnectionError for a refusal too."""
        text = await self._inbox.get()
        message = self.last = json.loads(text) if text else {"type": "error"}
        if message["type"] == "error":
            raise ConnectionError(text)
        if message["type"] == "room":
            self.match = message["match"]
        elif message["type"] == "state":
            self.match = {
                **{key: message[key] for key in ("seat", "stage", "result")},
                "number": message["game"],
                "your_turn": message["awaited"][message["seat"]],
                "players": [{"wants_rematch": each} for each in message["wants_rematch"]],
                "news": message,
            }
        return self.last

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
        for chore in self._chores[1:]:
            chore.cancel()
        with suppress(ConnectionClosed):
            await self.send("leave")
        await self.socket.close()


async def duel(port: int, mode: str, version: int) -> list[Scripted]:
    pair = [await Scripted.connected(port, version) for _ in range(2)]
    for player in pair:
        await player.greet()
        await player.send("find", mode=mode)
        await player.hear()
    await pair[0].hear()
    return pair
