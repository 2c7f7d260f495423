import pytest

from games.cinco_dados.rules import Box
from games.cinco_dados.saves import (
    HIGH_SCORES,
    SLOT,
    HighScore,
    HighScores,
    Record,
    SavedGame,
    Seat,
    unfinished,
)
from games.storage.backends import Folder
from games.storage.store import Store

ALMOST_OVER = Record(
    "g", 1, (Seat("Ana"),), tuple(m for box in Box for m in ("12346", box.key))[:-1]
)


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


@pytest.mark.parametrize("error", [Killed, OSError])
@pytest.mark.parametrize("writes", [1, 2, 3, 4, 5])
def test_a_game_enters_the_high_scores_once_wherever_it_is_cut_off(tmp_path, writes, error):
    try:
        SavedGame(Store(Failing(tmp_path, writes, error), print), ALMOST_OVER).play(Box.CHANCE)
    except Killed:
        assert writes < 5
    for _ in range(2):
        store = Store(Folder(tmp_path), print)
        if record := unfinished(store):
            SavedGame(store, record).play(Box.CHANCE)
        assert [(e.name, e.score) for e in store.load(HIGH_SCORES).entries] == [("Ana", 62)]
        assert store.load(SLOT).game is None


def test_a_result_that_cannot_be_entered_yet_is_not_queued_again_and_again(tmp_path):
    (tmp_path / HIGH_SCORES.name).write_text('{"version": 2}')
    store = Store(Folder(tmp_path), print)
    SavedGame(store, ALMOST_OVER).play(Box.CHANCE)
    for _ in range(6):
        assert unfinished(store) is None
    assert len(store._cache[HIGH_SCORES.name].unwritten) == 1


def test_quitting_cannot_buy_a_new_roll(tmp_path):
    store, record = Store(Folder(tmp_path), print), Record("g", 1, (Seat("Ana"),))
    first = SavedGame(store, record).roll()
    assert unfinished(Store(Folder(tmp_path), print)).replay().dice == first.dice
    assert SavedGame(store, record).roll() == first


def test_an_older_entry_stays_ahead_of_an_equal_newer_one():
    old = tuple(HighScore(f"Old {n}", 300 - 10 * n, "2026-01-01") for n in range(10))
    new = [
        HighScore(name, score, "2026-02-02", game="g") for name, score in (("A", 300), ("B", 220))
    ]
    names = [entry.name for entry in HighScores(old).joined_by(new).entries]
    assert names == ["Old 0", "A", *(f"Old {n}" for n in range(1, 9))]


@pytest.mark.parametrize(
    "fields", ['"moves": ["chance"]', '"moves": ["12345"], "locked": [5]', '"seats": []']
)
def test_an_impossible_game_is_set_aside(tmp_path, fields):
    game = f'{{"id": "g", "seed": 1, "seats": [{{"name": "Ana"}}], {fields}}}'
    (tmp_path / SLOT.name).write_text(f'{{"version": 1, "game": {game}}}')
    told = []
    assert unfinished(Store(Folder(tmp_path), told.append)) is None
    assert "damaged" in told[0]
