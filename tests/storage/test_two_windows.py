"""Two windows play on one set of saves, while reads and writes come and go."""

import random
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from games.cinco_dados.contract import GAME as DICE
from games.cinco_dados.contract import FillBox, RollDice
from games.cinco_dados.rules import Box
from games.core.players import Player
from games.core.record import Record, Setup
from games.rps_battle.choice import Choice
from games.rps_battle.contract import GAME as BATTLE
from games.rps_battle.moves import Say
from games.rps_battle.view import view_of
from games.storage.backends import MemoryBackend
from tests.devices import Device
from tools.battle_players import random_mover

WINDOWS = st.sampled_from([0, 1])


class Unreliable(MemoryBackend):
    def __init__(self, files):
        self.documents, self.failing = files, ()

    def read(self, name, limit):
        if "read" in self.failing:
            raise PermissionError(13, "Permission denied")
        return super().read(name, limit)

    def write(self, name, content):
        if "write" in self.failing:
            raise OSError(28, "No space left on device")
        super().write(name, content)


class TwoWindows(RuleBasedStateMachine):
    """Subclasses say how their game is begun, opened, played and counted."""

    def __init__(self):
        super().__init__()
        self.files, self.ids = {}, map(str, count())
        self.disks, self.devices, self.games = [None] * 2, [None] * 2, [None] * 2
        self.said_saved = {}  # By game, the moves.
        self.ended = set()
        for window in (0, 1):
            self.restart(window)

    def local(self, window):
        return self.games_on(self.devices[window])

    @initialize()
    def both_open_one_game(self):
        self.new_game(0)
        self.carry_on(1)

    @rule(window=WINDOWS)
    def restart(self, window):
        self.disks[window] = Unreliable(self.files)
        self.devices[window] = Device(backend=self.disks[window], tell=lambda _: None)
        self.games[window] = None

    @rule(window=WINDOWS, failing=st.sampled_from([(), (), ("read",), ("write",)]))
    def change_the_weather(self, window, failing):
        self.disks[window].failing = failing
        self.devices[window].store.retry()

    @rule(window=WINDOWS)
    def new_game(self, window):
        self.games[window] = self.local(window).open(self.begun(next(self.ids)))

    @rule(window=WINDOWS)
    def carry_on(self, window):
        before = dict(self.files)
        if record := self.local(window).unfinished():
            self.games[window] = self.local(window).open(record)
        assert self.files == before or self.ended

    @rule(window=WINDOWS, seed=st.integers(0, 5), moves=st.integers(1, 3))
    def play(self, window, seed, moves):
        game = self.games[window]
        for _ in range(moves):
            if game is None or game.overtaken or game.result:
                return
            self.move(game, random.Random(seed))
            if game.result:
                self.ended.add(game.record.id)
            elif game.make_sure_of_save():
                earlier = self.said_saved.get(game.record.id, ())
                assert game.record.moves[: len(earlier)] == earlier
                self.said_saved[game.record.id] = game.record.moves

    @invariant()
    def nothing_said_to_be_saved_is_lost_and_nothing_counts_twice(self):
        device = Device(self.files)
        local = self.games_on(device)
        finished = [game.id for game in device.totals(local.progress).games]
        for game_id, moves in self.said_saved.items():
            if game_id not in finished:
                assert local.find(game_id).moves[: len(moves)] == moves
        assert len(set(finished)) == len(finished) and set(finished) <= self.ended
        assert self.counted(device) == len(finished)
        assert not (record := local.unfinished()) or record.id not in finished


class Battles(TwoWindows):
    CHOICE = Choice("classic-onslaught", "friend")

    def games_on(self, device):
        return device.battles

    def begun(self, game_id):
        return Record(BATTLE.key, game_id, 1, self.CHOICE.setup(first=0))

    def move(self, game, rng):
        position = game.state
        seat = int(position.awaits(1))
        resigns = len(position.log) > rng.randint(1, 4)
        game.send(seat, Say.RESIGN if resigns else random_mover(view_of(position, seat), rng))

    def counted(self, device):
        return device.battle.tally(self.CHOICE).total()


class Dice(TwoWindows):
    def games_on(self, device):
        return device.dice_games

    def begun(self, game_id):
        moves = tuple(move for box in list(Box)[:-2] for move in ("12346", box.key))
        return Record(DICE.key, game_id, 1, Setup((Player("Ana"),)), moves)

    def move(self, session, rng):
        game = session.state.game
        session.send(
            0, FillBox(rng.choice(game.card.choices(game.dice))) if game.dice else RollDice()
        )

    def counted(self, device):
        return sum(career.games for career in device.dice.careers.values())


TestBattles, TestDice = Battles.TestCase, Dice.TestCase
TestBattles.settings = TestDice.settings = settings(max_examples=100, stateful_step_count=20)


def test_two_windows_that_each_end_a_game_the_same_way_count_it_once():
    state = Battles()
    state.both_open_one_game()
    state.disks[0].failing = ("write",)
    for game in state.games:
        game.send(0, Say.RESIGN)
    state.change_the_weather(0, ())
    assert Device(state.files).battle.tally(Battles.CHOICE) == {"lost": 1}


def test_finishing_one_game_keeps_the_one_that_another_window_began():
    state = Battles()
    state.new_game(0)
    state.new_game(1)
    state.games[0].send(0, Say.RESIGN)
    assert state.local(0).unfinished() == state.games[1].record
