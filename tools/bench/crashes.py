"""Kills the server at random moments, under play, and looks for an answered move that is lost."""

import argparse
import asyncio
import random
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from websockets.exceptions import ConnectionClosed

from tools.bench.common import Figures, positive, table
from tools.bench.sockets import Scripted, duel, our_server, server_process

DUELS = ["dice-duel", "classic", "classic-onslaught", "rpsls"] * 3
LONGEST_LIFE_SECONDS = 0.3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kills", type=positive, default=200)


class Witness:
    """All that one player has been told of their latest game."""

    def __init__(self) -> None:
        self.number, self.stage, self.has_moved = 0, 0, False
        self.history: list[object] = []

    def note(self, match: dict[str, Any]) -> bool:
        """Says whether this state has everything that earlier ones had."""
        news, earlier = match["news"], self.history if match["number"] == self.number else []
        key = "events" if "board" in news else "moves"
        history = [*earlier[: news[f"{key}_before"]], *news[key]]
        # A set-up or a pick is secret, so it shows only as no longer being awaited.
        asked_again = self.has_moved and match["your_turn"] and match["stage"] == self.stage
        is_whole = match["stage"] >= self.stage and history[: len(earlier)] == earlier
        self.number, self.stage, self.history = match["number"], match["stage"], history
        self.has_moved = not match["your_turn"]
        return is_whole and not asked_again


async def _play(pair: list[Scripted], witnesses: list[Witness], figures: Figures) -> None:
    rng = random.Random()
    with suppress(OSError, ConnectionClosed):
        while True:
            mover = next(at for at, player in enumerate(pair) if player.must_act)
            await pair[mover].act(rng)
            for at in (mover, 1 - mover):
                await pair[at].hear()
                witnesses[at].note(pair[at].match)
            figures["answered"] += 1


async def _rejoin(port: int, pair: list[Scripted], witnesses: list[Witness]) -> bool:
    """Says whether nothing is missing."""
    is_whole = True
    for at, old in enumerate(pair):
        pair[at] = await Scripted.connected(port)
        await pair[at].greet(old.token)
        is_whole = bool(pair[at].match) and witnesses[at].note(pair[at].match) and is_whole
    if pair[0].match:
        await pair[0].hear()  # That the other is back.
    return is_whole


async def run(kills: int, *, keeps_journal: bool = True) -> Figures:
    figures = {"kills": kills, "answered": 0, "lost": 0}
    games: dict[int, tuple[list[Scripted], list[Witness]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for life in range(kills + 1):
            data = Path(folder, "kept" if keeps_journal else str(life))
            async with server_process(our_server(data)) as (port, process):
                for number, mode in enumerate(DUELS):
                    if number in games and not await _rejoin(port, *games[number]):
                        figures["lost"] += 1
                        del games[number]
                    if number not in games:
                        games[number] = await duel(port, mode), [Witness(), Witness()]
                playing = asyncio.gather(*(_play(*game, figures) for game in games.values()))
                await asyncio.sleep(random.uniform(0, LONGEST_LIFE_SECONDS))
                process.kill()
                await asyncio.gather(playing, process.wait())
    return figures


def measure(options: argparse.Namespace) -> Figures:
    return {
        "with_the_journal": asyncio.run(run(options.kills)),
        "without_it": asyncio.run(run(2, keeps_journal=False)),
    }


def report(figures: Figures) -> str:
    rows = ([name.replace("_", " ").capitalize(), *row.values()] for name, row in figures.items())
    return table(["Restarted", "Kills", "Moves answered", "Games that lost a move"], rows)
