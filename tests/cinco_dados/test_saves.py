import json

import pytest

from games.cinco_dados.contract import FillBox, RollDice
from games.cinco_dados.rules import Box
from games.core.players import Player
from games.core.record import Record, Setup
from games.storage.backends import Folder
from tests.devices import POOR_GAME, Device, sample_files

NEW_GAME = Record("cinco-dados", "g", 1, Setup((Player("Ana"),)))
ALMOST_OVER = NEW_GAME.plus(*POOR_GAME[:-1])


class Killed(BaseException):
    pass


class Failing(Folder):
    def __init__(self, path, writes, error):
        super().__init__(path)
        self.writes, self.error = writes, error

    def write(self, name, content):
        self.writes -= 1
        if self.writes == -1:
            raise self.error
        super().write(name, content)


def fill_the_last_box(device, record):
    device.dice_games.open(record).send(0, FillBox(Box.CHANCE))


@pytest.mark.parametrize("error", [Killed, OSError])
@pytest.mark.parametrize("writes", [1, 2, 3, 4, 5])
def test_a_game_counts_once_wherever_it_is_cut_off(tmp_path, writes, error):
    try:
        fill_the_last_box(Device(backend=Failing(tmp_path, writes, error), tell=print), ALMOST_OVER)
    except Killed:
        assert writes < 5
    for _ in range(2):
        device = Device.at(tmp_path)
        if record := device.dice_games.unfinished():
            fill_the_last_box(device, record)
        assert [(each.name, each.score) for each in device.dice.top_ten] == [("Ana", 62)]
        assert device.store.load(device.dice_games.document).games == ()


def test_a_page_from_a_newer_version_is_left_alone_and_the_result_goes_on_another():
    device = Device({"results/0001.json": b'{"version": 2}'}, tell=print)
    fill_the_last_box(device, ALMOST_OVER)
    files = device.backend.documents
    assert files.pop("results/0001.json") == b'{"version": 2}'
    assert Device(files).dice.careers["Ana"].games == 1


def test_quitting_cannot_buy_a_new_roll():
    first, second = Device(), Device()
    for device in (first, second):
        device.dice_games.open(NEW_GAME).send(0, RollDice())
    assert first.copy().dice_games.unfinished() == second.dice_games.unfinished() != NEW_GAME


def test_an_older_score_stays_ahead_of_an_equal_newer_one():
    device = Device()
    for number in range(10):
        device.finish_dice({f"Old {number}": 300 - 10 * number})
    device.finish_dice({"A": 300, "B": 220})
    names = [each.name for each in device.copy().dice.top_ten]
    assert names == ["Old 0", "A", *(f"Old {number}" for number in range(1, 9))]


@pytest.mark.parametrize(
    "fields",
    [
        {"moves": ["chance"]},
        {"moves": ["12345", "lock 5"]},
        {"setup": {"players": []}},
        {"game": "x"},
    ],
)
def test_an_impossible_game_is_set_aside(fields):
    name, told = "unfinished-cinco-dados.json", []
    saved = json.loads(sample_files("v2")[name])
    saved["games"][0] |= fields
    assert (
        Device({name: json.dumps(saved).encode()}, tell=told.append).dice_games.unfinished() is None
    )
    assert "damaged" in told[0]
