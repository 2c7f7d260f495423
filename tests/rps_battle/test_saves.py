import json
from dataclasses import replace
from functools import reduce

from games.progress.local_games import LocalGames
from games.rps_battle import moves
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Say
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game
from games.rps_battle.saves import FORMAT, SAVES, Choice, Record, Tally
from games.storage.backends import Folder, Memory
from games.storage.store import Store
from tools.art import ROOT

SAMPLE = json.loads((ROOT / "tests/samples/v1" / SAVES.name).read_text())


def test_an_illegal_move_costs_the_game_and_no_tally(tmp_path):
    damaged = SAMPLE | {"game": SAMPLE["game"] | {"moves": ["0 step 1 2"]}}
    (tmp_path / SAVES.name).write_text(json.dumps(damaged))
    told = []
    saves = Store(Folder(tmp_path), told.append).load(SAVES)
    assert (saves.game, saves.tallies) == (None, {"rpsls hard": Tally(1, 4, 2)})
    assert "Part of rps-battle.json" in told[0]


def test_a_full_tally_stays_full():
    assert Tally(lost=99_999).plus(1) == Tally(lost=99_999)


def test_a_replay_is_the_game_as_it_was_played():
    record = SAVES.decode(SAMPLE).game
    start = Game.new(MODES[record.choice.mode], record.first)
    assert record.replay() == reduce(
        lambda game, text: game.after(*moves.parse(text)), record.moves, start
    )


def test_finishing_one_game_keeps_the_one_that_another_window_began():
    store, record = Store(Memory(), print), Record(Choice(), 0, 1, token="a")
    first, second = (
        LocalGames(store, GAME, FORMAT).open(FORMAT.unpack(each))
        for each in (record, replace(record, token="b"))
    )
    first.send(0, Say.RESIGN)
    assert store.load(SAVES).game == FORMAT.pack(second.record)
