"""The server under many matches at once, beside a bare echo server under the same load."""

import argparse
import asyncio
import gc
import json
import random
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from games.rps_battle.online.client import HEARTBEAT_SECONDS
from games.rps_battle.online.server import allow_many_sockets
from games.rps_battle.pieces import MODES
from tools.art import ROOT
from tools.bench.common import Figures, percentile, positive, resident_kilobytes, table

MOVE_SECONDS = 2
_OURS = "from games.cli import main; main(['serve', '--port', '0'])"
_ECHO = """
import asyncio, logging
from websockets.asyncio.server import serve
logging.disable()
async def echo(connection):
    async for message in connection:
        await connection.send(message)
async def main():
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(f":{server.sockets[0].getsockname()[1]}/", flush=True)
        await server.serve_forever()
asyncio.run(main())
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--matches", type=positive, default=1000, help="at once")
    parser.add_argument("--seconds", type=positive, default=60, help="of play in each run")


class Player:
    """Sends a heartbeat as the game does, and keeps the last message of any other kind."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: dict[str, Any] = {}
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._chores = [asyncio.create_task(each) for each in (self._listen(), self._beat())]

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                if not str(text).startswith(('{"type":"queues"', '{"type":"status"')):
                    self._inbox.put_nowait(str(text))
        self._inbox.put_nowait(None)

    async def _beat(self) -> None:
        await asyncio.sleep(1 + random.random() * HEARTBEAT_SECONDS)
        with suppress(ConnectionClosed):
            while True:
                await self.socket.send('{"type":"status"}')
                await asyncio.sleep(HEARTBEAT_SECONDS)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def hear(self) -> None:
        text = await self._inbox.get()
        self.state = json.loads(text) if text else {"type": "error"}
        if self.state["type"] == "error":
            raise ConnectionError(text)

    async def close(self) -> None:
        self._chores[1].cancel()
        with suppress(ConnectionClosed):
            await self.send("leave")
        await self.socket.close()


async def _seat(url: str, mode: str | None) -> list[Player]:
    """Two players: in a game of this mode, or just connected to the echo server."""
    pair = [Player(await connect(url, compression=None, proxy=None)) for _ in range(2)]
    for player in pair if mode else ():
        await player.send("hello", version=1)
        await player.send("find", mode=mode)
        for _ in range(3):  # Welcome, idle, and waiting or the state.
            await player.hear()
    if mode:
        await pair[0].hear()
    return pair


async def _move(pair: list[Player], rng: random.Random) -> float:
    """Make one move, and give the milliseconds until the mover heard back."""
    if not pair[0].state or pair[0].state["type"] == "play":  # The echo server.
        mover, fields = rng.choice(pair), {"kind": "play", "move": "step 30 23", "stage": 9}
    elif pair[0].state["result"]:
        mover, fields = pair[pair[0].state["wants_rematch"][0]], {"kind": "rematch"}
    else:
        mover = pair[pair[0].state["awaited"].index(True)]
        army = "".join(rng.sample(mover.state["army"], len(mover.state["army"])))
        move = rng.choice(mover.state["legal"] or [f"arrange {army}"])
        fields = {"kind": "play", "move": move, "stage": mover.state["stage"]}
    sent = time.perf_counter()
    await mover.send(str(fields.pop("kind")), **fields)
    await mover.hear()
    took = (time.perf_counter() - sent) * 1e3
    if mover.state["type"] == "state":
        await pair[mover is pair[0]].hear()
    return took


async def _play(pair: list[Player], number: int, seconds: int) -> list[float] | None:
    """The round trips, or None if the match was lost."""
    rng, start, trips = random.Random(number), time.monotonic(), []
    offset = rng.random() * MOVE_SECONDS
    try:
        for turn in range(max(seconds // MOVE_SECONDS, 1)):
            await asyncio.sleep(start + offset + turn * MOVE_SECONDS - time.monotonic())
            async with asyncio.timeout(10):
                trips.append(await _move(pair, rng))
    except (OSError, ConnectionClosed):
        return None
    return trips


@asynccontextmanager
async def _server(program: str) -> AsyncIterator[tuple[int, int]]:
    """Its port and its process's id."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, cwd=ROOT, stdout=pipe
    )
    assert process.stdout
    try:
        port = int(re.findall(rb":(\d+)/", await process.stdout.readline())[0])
        draining = asyncio.create_task(process.stdout.read())
        yield port, process.pid
    finally:
        process.terminate()
        await process.wait()
    await draining


async def _still_held(port: int) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET /healthz HTTP/1.1\r\nHost: bench\r\n\r\n")
    health = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
    writer.close()
    return int(health["players"] + health["matches"])


async def _run(program: str, matches: int, seconds: int) -> Figures:
    modes = list(MODES) if program == _OURS else [None]
    async with _server(program) as (port, pid):
        url, idle = f"ws://127.0.0.1:{port}/ws", resident_kilobytes(pid)
        pairs = [await _seat(url, modes[n % len(modes)]) for n in range(matches)]
        gc.disable()  # So that this process's own pauses are not blamed on the server.
        played = await asyncio.gather(*(_play(pair, n, seconds) for n, pair in enumerate(pairs)))
        gc.enable()
        grown = resident_kilobytes(pid) - idle
        for pair in pairs:
            await asyncio.gather(*(player.close() for player in pair))
        held = await _still_held(port) if program == _OURS else None
    trips = [trip for match in played for trip in match or ()]
    return {
        "matches": matches,
        "lost": played.count(None),
        "median_ms": percentile(trips, 0.5),
        "p99_ms": percentile(trips, 0.99),
        "kb_a_match": grown / matches,
        "held_afterwards": held,
    }


def measure(options: argparse.Namespace) -> Figures:
    allow_many_sockets(2 * options.matches + 256)
    runs = {
        "ours_at_a_tenth": (_OURS, max(options.matches // 10, 1)),
        "ours": (_OURS, options.matches),
        "echo": (_ECHO, options.matches),
    }
    return {name: asyncio.run(_run(*run, options.seconds)) for name, run in runs.items()}


def report(figures: Figures) -> str:
    heading = ["Server", "Matches", "Lost", "Median (ms)", "99th percentile (ms)", "kB a match"]
    rows = (
        [name.partition("_")[0].title(), row["matches"], row["lost"]]
        + [f"{row[key]:.1f}" for key in ("median_ms", "p99_ms", "kb_a_match")]
        for name, row in figures.items()
    )
    held = figures["ours"]["held_afterwards"]
    return f"{table(heading, rows)}\n\nPlayers and matches still held after all had left: {held}."
