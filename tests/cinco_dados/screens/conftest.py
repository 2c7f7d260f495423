import pytest

from games.cinco_dados.saves import SLOT, SavedPlayer, SavedRecord, Slot
from games.storage.backends import Folder
from games.storage.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(Folder(tmp_path), pytest.fail)


@pytest.fixture
def resume(start, store):
    def resume(moves, names=("Ana",), **options):
        seats = (name if isinstance(name, SavedPlayer) else SavedPlayer(name) for name in names)
        record = SavedRecord("g", 1, tuple(seats), tuple(moves.split()), **options)
        store.update(SLOT, lambda _: Slot(record))
        driver = start("cinco-dados")
        driver.choose("continue")
        driver.wait(4)
        return driver

    return resume
