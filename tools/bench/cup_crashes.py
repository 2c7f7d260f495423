"""Kills a server at random moments through whole Cups, and looks for anything that is lost."""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from unittest.mock import patch

from games import serving
from games.online.client.remote import RemoteSession
from games.online.cup import KEY, ROUNDS
from games.online.protocol import Confirm, Create, CupPhase, Join, Request, RoomSettings, Start
from games.online.server.limits import Limits
from tools.bench.common import Figures, positive, table
from tools.bench.sockets import server_process
from tools.fake_network import Guest

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
LONGEST_LIFE_SECONDS = 2
MOST_KILLS = 500
ASLEEP = 0.5
# The real server, but its clock runs ten times as fast, and so may its players.
_HURRIED_SERVER = """
import sys, time
from pathlib import Path
from games import serving
from games.online.server import process
from games.online.server.limits import Limits
limits = Limits(messages_a_second=1000, burst=1000)
lobby = serving.new_lobby(limits, lambda: 10 * time.monotonic())
process.log_to_output()
options = process.Options("127.0.0.1", int(sys.argv[1]), lambda port: Path(sys.argv[2]))
process.run(lobby, serving.new_site(), options)
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cups", type=positive, default=5, help="at once, of 2 to 6 people")


class Witness(Guest):
    """A player who notices if a Cup, its points or a match of turns ever goes back."""

    losses = 0
    results: frozenset[int] = frozenset()  # The numbers of the matches and Cups that it has.
    is_asleep = False
    _reached: tuple[int, ...] = ()
    _stage = (0, 0)  # A match's number, and its stage.
    _moved_at: object = None

    def request(self, request: Request) -> bool:
        if isinstance(request, Confirm):
            self.results |= {request.number}
        return super().request(request)

    def play(self) -> None:
        if self.is_asleep:  # It does not reconnect, as a phone in a pocket does not.
            return
        self.poll()
        cup, session = self.room.cup if self.room else None, self.session
        reached = (cup.rounds_played, *(each.points for each in cup.entrants)) if cup else ()
        stage = self._stage
        if isinstance(session, RemoteSession):
            stage = (session.match.number, session.match.stage)
        self.losses += reached < self._reached or stage < self._stage
        self._reached, self._stage = reached, stage
        # It moves once for each message, so that it never sends a move twice.
        if not (isinstance(session, RemoteSession) and session.match is self._moved_at):
            self._moved_at = session.match if session else None
            self.move_if_awaited()

    @property
    def is_done(self) -> bool:
        cup = self.room.cup if self.room else None
        return cup is None or cup.phase is CupPhase.OVER


async def _play_until(players: Sequence[Witness], done: Callable[[], object]) -> None:
    async with asyncio.timeout(30):
        while not done():
            for player in players:
                player.play()
            await asyncio.sleep(0.01)


async def _begin_cup(port: int, people: int) -> list[Witness]:
    games = serving.new_lobby(Limits()).games
    party = [Witness(games, f"ws://127.0.0.1:{port}/ws", name) for name in NAMES[:people]]
    owner, *guests = party
    await _play_until(party, lambda: all(each.connected for each in party))
    owner.ask(Create(RoomSettings(KEY)))
    await _play_until(party, lambda: owner.room)
    assert owner.room and owner.room.code
    for guest in guests:
        guest.ask(Join(owner.room.code))
    await _play_until(party, lambda: all(each.room for each in party))
    owner.ask(Start())
    await _play_until(party, lambda: not any(each.is_done for each in party))
    return party


async def _play_a_while(players: Sequence[Witness]) -> None:
    awake = [each for each in players if not each.is_asleep]
    await _play_until(players, lambda: all(each.connected or each.trouble for each in awake))
    # A round of Handlords begins again after a crash, so some lives must outlast one.
    seconds = random.uniform(0, LONGEST_LIFE_SECONDS) * random.choice((1, 1, 5))
    until = time.monotonic() + seconds
    await _play_until(players, lambda: time.monotonic() >= until)


async def run(cups: int, *, keeps_journal: bool = True) -> Figures:
    port, kills, parties = 0, 0, list[list[Witness]]()
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("games.online.client.connection.RETRY_SECONDS", 0.1),
    ):
        while kills < MOST_KILLS:
            data = Path(folder, "kept" if keeps_journal else str(kills))
            arguments = ["-c", _HURRIED_SERVER, str(port), str(data)]
            async with server_process(arguments) as (port, process):
                parties = parties or [await _begin_cup(port, 6 - each % 5) for each in range(cups)]
                players = [player for party in parties for player in party]
                await _play_a_while(players)
                if all(each.is_done for each in players):
                    break
                process.kill()
                kills += 1
            await _play_until(players, lambda: not any(each.connected for each in players))  # noqa: B023
            for party in parties:  # One of each party sleeps through some of the server's lives.
                party[-1].is_asleep = random.random() < ASLEEP
    ends = [party[0].room.cup if party[0].room else None for party in parties]
    for player in players:
        player.close()
    return {
        "cups": cups,
        "kills": kills,
        "finished": sum(bool(cup and cup.rounds_played == ROUNDS) for cup in ends),
        "losses": sum(each.losses for each in players),
        "results_lost": sum(ROUNDS + 1 - len(each.results) for each in players),
    }


def measure(options: argparse.Namespace) -> Figures:
    return {
        "with_the_journal": asyncio.run(run(options.cups)),
        "without_it": asyncio.run(run(1, keeps_journal=False)),
    }


def report(figures: Figures) -> str:
    rows = ([name.replace("_", " ").capitalize(), *row.values()] for name, row in figures.items())
    columns = ["Cups", "Kills", "Finished", "Times a player lost ground", "Results lost"]
    return table(["Restarted", *columns], rows)
