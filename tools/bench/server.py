"""The server with its journal on, under many matches at once, beside a bare one under that load."""

import argparse
import asyncio
import gc
import json
import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from games.core.real_time import TICK_SECONDS
from games.online.server.process import allow_many_sockets
from games.rps_battle.pieces import MODES
from tools.bench.common import Figures, percentile, positive, resident_kilobytes, table
from tools.bench.sockets import Scripted, duel, our_server, server_process

MOVE_SECONDS = 2
PRESS_SECONDS = 1
PEOPLE_A_ROOM = 4
ON_TIME_MS = 1000 * TICK_SECONDS / 2
# It echoes a move, and sends ticks to whoever is ready.
_BARE = [
    "-c",
    """
import asyncio, gc, itertools, logging, time
from websockets.asyncio.server import broadcast, serve
logging.disable(); gc.disable()
async def tick(connection):
    began = time.monotonic()
    for tick in itertools.count():
        await asyncio.sleep(began + tick / 15 - time.monotonic())
        broadcast([connection], '{"type":"tick","tick":%d,"presses":[]}' % tick)
async def echo(connection):
    async for message in connection:
        if "ready" in message:
            ticking = asyncio.create_task(tick(connection))
        elif "press" not in message:
            await connection.send(message)
async def main():
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(f":{server.sockets[0].getsockname()[1]}/", flush=True)
        await server.serve_forever()
asyncio.run(main())
""",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--matches", type=positive, default=2500, help="turn-based, at once")
    parser.add_argument("--rooms", type=positive, default=300, help="of Handlords, at once")
    parser.add_argument("--seconds", type=positive, default=60, help="of play in each run")
    parser.add_argument("--only", choices=("turns", "ticks"))


async def _move(pair: list[Scripted], rng: random.Random) -> float:
    """Make one move, and give the milliseconds until the mover heard back."""
    is_echo = not pair[0].match
    mover = rng.choice(pair) if is_echo else next(each for each in pair if each.must_act)
    sent = time.perf_counter()
    await (mover.send("play", move="step 30 23", stage=9) if is_echo else mover.act(rng))
    await mover.hear()
    took = (time.perf_counter() - sent) * 1e3
    if not is_echo:
        await next(each for each in pair if each is not mover).hear()
    return took


async def _play(pair: list[Scripted], number: int, seconds: int) -> list[float] | None:
    """The round trips, or None if the match was lost."""
    rng, start, trips = random.Random(number), time.monotonic() + 1, []
    offset = rng.random() * MOVE_SECONDS
    try:
        for turn in range(max(seconds // MOVE_SECONDS, 1)):
            await asyncio.sleep(start + offset + turn * MOVE_SECONDS - time.monotonic())
            async with asyncio.timeout(10):
                trips.append(await _move(pair, rng))
    except (OSError, ConnectionClosed):
        return None
    return trips


async def _health(port: int) -> dict[str, int]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET /healthz HTTP/1.1\r\nHost: bench\r\n\r\n")
    health: dict[str, int] = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
    writer.close()
    return health


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _measuring(pid: int, figures: Figures) -> Iterator[None]:
    gc.disable()  # So that this process's own pauses are not blamed on the server.
    began, cpu = time.monotonic(), _cpu_seconds(pid)
    yield
    figures["cpu_share"] = (_cpu_seconds(pid) - cpu) / (time.monotonic() - began)
    gc.enable()


async def _run_turns(server: list[str], matches: int, seconds: int) -> Figures:
    modes, figures = [*MODES, "dice-duel", "dice-duel"], Figures()
    async with server_process(server) as (port, process):
        idle, pairs = resident_kilobytes(process.pid), []
        for number in range(matches):
            if server is _BARE:
                pairs.append([await Scripted.connected(port) for _ in range(2)])
            else:
                pairs.append(await duel(port, modes[number % len(modes)]))
        with _measuring(process.pid, figures):
            played = await asyncio.gather(*(_play(p, n, seconds) for n, p in enumerate(pairs)))
        grown = resident_kilobytes(process.pid) - idle
        for pair in pairs:
            await asyncio.gather(*(player.close() for player in pair))
        health = {} if server is _BARE else await _health(port)
    if health and not health["journal"]:
        raise RuntimeError("the server kept no journal")
    trips = [trip for match in played for trip in match or ()]
    return figures | {
        "matches": matches,
        "lost": played.count(None),
        "median_ms": percentile(trips, 0.5),
        "p99_ms": percentile(trips, 0.99),
        "kb_a_match": grown / matches,
        "held_afterwards": health["players"] + health["matches"] if health else None,
    }


async def _skirmish(port: int, *, is_bare: bool) -> list[Scripted]:
    """Return a room's people. They have no match if the server was too full to start it."""
    owner, *guests = people = [await Scripted.connected(port) for _ in range(PEOPLE_A_ROOM)]
    if is_bare:
        return people
    for player in people:
        await player.greet()
    options = {"arena": "spiral", "best-of": "5"}  # Long rounds, so that few rooms are resting.
    await owner.send("create", settings={"game": "handlords", "options": options})
    code = (await owner.hear())["code"]
    for guest in guests:
        await guest.send("join", code=code)
        await guest.hear()
    await owner.send("start")
    try:
        while not owner.match:
            await owner.hear()
    except ConnectionError as refusal:
        if json.loads(str(refusal))["fault"] != "full":
            raise
    return people


async def _fight(player: Scripted, start: float, seconds: int) -> list[tuple[float, bytes]]:
    """Play for so long, and return each message with the time at which it came."""
    await asyncio.sleep(start - time.monotonic())
    player.socket.arrivals = []
    await player.send("ready")
    first_press = start + random.random() * PRESS_SECONDS
    for press in range(seconds // PRESS_SECONDS):
        await asyncio.sleep(first_press + press * PRESS_SECONDS - time.monotonic())
        await player.send("press")
    await asyncio.sleep(start + seconds - time.monotonic())
    return list(player.socket.arrivals)


def _lateness(arrivals: list[tuple[float, bytes]]) -> list[float]:
    """How late each tick came, in milliseconds, beside the most punctual of its round."""
    rounds: list[list[float]] = [[]]
    for came, text in arrivals:
        message = json.loads(text)
        if message["type"] == "tick":
            rounds[-1].append(came - message["tick"] * TICK_SECONDS)
        elif message["type"] == "room":
            rounds.append([])
    punctual = [(offsets, min(offsets)) for offsets in rounds if offsets]
    return [1000 * (offset - best) for offsets, best in punctual for offset in offsets]


async def _run_ticks(server: list[str], rooms: int, seconds: int) -> Figures:
    figures = Figures()
    async with server_process(server) as (port, process):
        asked = [await _skirmish(port, is_bare=server is _BARE) for _ in range(rooms)]
        seated = [people for people in asked if people[0].match or server is _BARE]
        starts = [time.monotonic() + 1 + random.random() for _ in seated]
        fights = (
            _fight(player, start, seconds)
            for people, start in zip(seated, starts, strict=True)
            for player in people
        )
        with _measuring(process.pid, figures):
            fought = await asyncio.gather(*fights)
        for people in asked:
            await asyncio.gather(*(player.close() for player in people))
    late = [each for arrivals in fought for each in _lateness(arrivals)]
    return figures | {
        "rooms": len(seated),
        "refused": rooms - len(seated),
        "ticks_a_second": len(late) / PEOPLE_A_ROOM / seconds,
        "on_time": sum(each <= ON_TIME_MS for each in late) / len(late),
        "p99_late_ms": percentile(late, 0.99),
    }


def measure(options: argparse.Namespace) -> Figures:
    allow_many_sockets(2 * options.matches + 2 * PEOPLE_A_ROOM * options.rooms + 256)
    figures, seconds = Figures(), options.seconds
    with tempfile.TemporaryDirectory() as folder:
        ours = our_server(Path(folder))
        if options.only != "ticks":
            for name, server, matches in (
                ("ours_at_a_tenth", ours, max(options.matches // 10, 1)),
                ("ours", ours, options.matches),
                ("echo", _BARE, options.matches),
            ):
                figures[name] = asyncio.run(_run_turns(server, matches, seconds))
        if options.only != "turns":
            for name, server, rooms in (
                ("ours_ticks", ours, options.rooms),
                ("ours_ticks_at_twice", ours, 2 * options.rooms),
                ("bare_ticks", _BARE, options.rooms),
            ):
                figures[name] = asyncio.run(_run_ticks(server, rooms, seconds))
    return figures


def report(figures: Figures) -> str:
    runs = [(name.partition("_")[0].title(), row) for name, row in figures.items()]
    turns = table(
        ["Server", "Matches", "Lost", "Median (ms)", "99th percentile (ms)", "kB a match", "CPU"],
        (
            [name, row["matches"], row["lost"]]
            + [f"{row[key]:.1f}" for key in ("median_ms", "p99_ms", "kb_a_match")]
            + [f"{row['cpu_share']:.0%}"]
            for name, row in runs
            if "matches" in row
        ),
    )
    ticks = table(
        [
            "Server",
            "Rooms",
            "Refused",
            "Ticks a second",
            "On time",
            "99th percentile late (ms)",
            "CPU",
        ],
        (
            [
                name,
                row["rooms"],
                row["refused"],
                round(row["ticks_a_second"]),
                f"{row['on_time']:.2%}",
                f"{row['p99_late_ms']:.1f}",
                f"{row['cpu_share']:.0%}",
            ]
            for name, row in runs
            if "rooms" in row
        ),
    )
    held = figures.get("ours", {}).get("held_afterwards")
    return f"{turns}\n\nPlayers and matches still held after all had left: {held}.\n\n{ticks}"
