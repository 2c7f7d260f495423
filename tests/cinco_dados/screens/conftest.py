import pytest

from games.cinco_dados.contract import setup_for
from games.cinco_dados.game import Variant
from games.core.players import Player
from games.core.record import Record, new_id
from games.progress.local_games import Unfinished


@pytest.fixture
def save_game(saves):
    def save_game(moves, names=("Ana",), variant="usual", hinted=False):
        players = [name if isinstance(name, Player) else Player(name) for name in names]
        record = Record("cinco-dados", new_id(), 1, setup_for(players, Variant(variant)))
        record = record.plus(*["hint 0"] * hinted, *moves.split())
        saves.store.update(saves.dice_games.document, lambda _: Unfinished((record,)))

    return save_game


@pytest.fixture
def resume(start, save_game):
    def resume(*game, **options):
        save_game(*game, **options)
        driver = start("cinco-dados")
        driver.choose("continue")
        driver.wait(4)
        return driver

    return resume
