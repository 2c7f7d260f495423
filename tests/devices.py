"""Devices whose saves are in memory, and short ways to play on them."""

import random
from functools import cache

import pytest

from games.catalog import CATALOG
from games.cinco_dados import contract as dice
from games.cinco_dados.progress import PROGRESS as DICE
from games.cinco_dados.rules import Box
from games.core.players import Player, Strength
from games.core.record import Record, Result, Setup, new_id
from games.core.thinking import finish
from games.handlords.progress import PROGRESS as HANDLORDS
from games.progress import transfer
from games.progress.local_games import LocalGames
from games.progress.results import Results
from games.rps_battle import contract as battle
from games.rps_battle.choice import Choice
from games.rps_battle.progress import PROGRESS as BATTLE
from games.storage.backends import Folder, MemoryBackend
from games.storage.store import Store
from tools.art import ROOT

GAMES = [listing.load_progress() for listing in CATALOG.values()]
SAMPLES = ROOT / "tests/samples"
# A game for one, worth 62 points.
POOR_GAME = tuple(move for box in Box for move in ("12346", box.key))


def sample_files(version):
    folder = SAMPLES / version
    paths = (path for path in folder.rglob("*.json") if path.name != transfer.FILE_NAME)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def perfect_game(seed=1):
    record, rng = Record("cinco-dados", "a", 0, Setup((Player("Ana"),))), random.Random(seed)
    state, rules = dice.GAME.replay(record), dice.GAME.rules
    while not state.game.over:
        record = record.plus(rules.move_for(state, 0, dice.next_intent(state, Strength.HARD), rng))
        state, _events = rules.apply(state, record.moves[-1])
    return record


class Device:
    def __init__(self, files=(), backend=None, tell=pytest.fail):
        self.backend = backend or MemoryBackend()
        for name, content in dict(files).items():
            self.backend.write(name, content)
        self.store = Store(self.backend, tell)
        self.results = Results(self.store)

    @classmethod
    def at(cls, folder, tell=pytest.fail):
        return cls(backend=Folder(folder), tell=tell)

    def copy(self):
        """Return a device with a copy of the saves, or this one after a restart."""
        return Device(self.backend.documents)

    def totals(self, progress):
        finish(self.results.catching_up(progress))
        return self.results.totals(progress)

    dice = property(lambda self: self.totals(DICE))
    battle = property(lambda self: self.totals(BATTLE))
    handlords = property(lambda self: self.totals(HANDLORDS))
    dice_games = property(lambda self: LocalGames(self.results, dice.GAME, DICE))
    battles = property(lambda self: LocalGames(self.results, battle.GAME, BATTLE))

    def report(self):
        return self.results.report(GAMES)

    def export(self, backup=b""):
        return finish(transfer.exporting(self.results, GAMES, backup))

    def take(self, exported):
        content = exported.export() if isinstance(exported, Device) else exported
        finish(transfer.importing(self.results, GAMES, content))
        return self

    def finish_dice(self, scores, **options):
        """`scores` are by name. The game has no moves."""
        setup = Setup(tuple(map(Player, scores)), options)
        points = tuple(scores.values())
        result = Result((points.index(max(points)),), points)
        self.results.finish(DICE, record := Record(DICE.key, new_id(), 0, setup), result)
        return self.results.log.entries[record.id]

    def finish_battle(self, mode="classic", opponent="easy", winners=(0,), **options):
        setup = Choice(mode, opponent).setup(first=0)
        record = Record(BATTLE.key, new_id(), 0, Setup(setup.players, setup.options | options))
        self.results.finish(BATTLE, record, Result(winners))
        return self.results.log.entries[record.id]

    def earn_stars(self, stage, stars):
        self.results.note(HANDLORDS.key, "stage", {"stars": stars}, Setup((), {"stage": stage}))

    def review_dice(self):
        while notes := finish(self.dice.notes_to_add(self.results.log.record_of)):
            self.results.add(*notes)
