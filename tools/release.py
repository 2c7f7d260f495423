"""Release 1.0.0's own code, taken from the repository's history when it is wanted."""

import io
import json
import random
import subprocess
import sys
import tarfile
from pathlib import Path

from games.rps_battle import moves
from games.rps_battle.moves import Move
from games.rps_battle.rules import Game
from tools.art import ROOT

RELEASE = "cdb8e0d"

# Is told a game's new moves, and answers with what Hard makes of its view.
_HARD = """
import json, random, sys
from games.rps_battle.ai.player import finish, think
from games.rps_battle.moves import notation, parse
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of
from games.robots import Strength
mode, first, seat, seed = json.loads(sys.argv[1])
game, rng = Game.new(MODES[mode], first), random.Random(seed)
for line in sys.stdin:
    for move in json.loads(line):
        game = game.after(*parse(move))
    print(notation(seat, finish(think(view_of(game, seat), Strength.HARD, rng))), flush=True)
"""


def unpack(folder: Path) -> bool:
    """Says whether this copy has the history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return archive.returncode == 0


class ReleasedHard:
    """One seat of one game of RPS Battle, played in a process of its own."""

    def __init__(self, folder: Path, game: Game, seat: int, rng: random.Random) -> None:
        facts = json.dumps([game.mode.key, game.first, seat, rng.getrandbits(48)])
        self.process = subprocess.Popen(
            [sys.executable, "-c", _HARD, facts],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._told = 0

    def move(self, game: Game) -> Move:
        assert self.process.stdin and self.process.stdout
        news, self._told = game.log[self._told :], len(game.log)
        print(
            json.dumps([moves.notation(*each) for each in news]),
            file=self.process.stdin,
            flush=True,
        )
        return moves.parse(self.process.stdout.readline().strip())[1]
