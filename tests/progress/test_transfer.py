import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import cli
from games.catalog import CATALOG
from games.cinco_dados.memory import MEMORY, PastGame
from games.handlords.own_arenas import OWN_ARENAS
from games.progress import transfer
from games.progress.transfer import TransferError
from games.rps_battle.saves import SAVES, Choice, SavedRecord
from games.storage.backends import Folder, Memory
from games.storage.store import Store
from tools.art import ROOT

SAMPLES = ROOT / "tests/samples/v1"
CARRIED = [each for entry in CATALOG.values() for each in entry.carried()]
DOCUMENTS = [each.document for each in (*transfer.SHARED, *CARRIED)]


def empty():
    return Store(Memory(), pytest.fail)


def carry(source, target):
    transfer.import_into(target, CARRIED, transfer.export(source, CARRIED))


def contents(store):
    return {document.name: store.load(document) for document in DOCUMENTS}


@pytest.fixture
def full(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    return Store(Folder(tmp_path), pytest.fail)


def test_everything_arrives_and_a_second_import_or_a_round_trip_changes_nothing(full):
    other, before = empty(), contents(full)
    carry(full, other)
    arrived = contents(other)
    kept_apart = ("imported", "choice", "difficulty", "losses_in_a_row", "pace")
    for name, value in before.items():
        same = {key: getattr(value, key) for key in kept_apart if hasattr(value, key)}
        assert replace(arrived[name], **same) == value, name
    carry(full, other)
    carry(other, full)
    assert (contents(full), contents(other)) == (before, arrived)


def test_the_sample_export_arrives_whole(full):
    from_the_sample, from_the_saves = empty(), empty()
    sample = (SAMPLES / transfer.FILE_NAME).read_bytes()
    transfer.import_into(from_the_sample, CARRIED, sample)
    carry(full, from_the_saves)
    assert contents(from_the_sample) == contents(from_the_saves) != contents(empty())


def test_no_token_or_setting_is_exported(full):
    exported = transfer.export(full, CARRIED).decode()
    tickets = json.loads((SAMPLES / "online.json").read_text())["tickets"].values()
    assert tickets
    assert not any(ticket["token"] in exported for ticket in tickets)
    assert "settings.json" not in exported


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=14))
def test_every_game_counts_once_however_three_devices_trade_files(steps):
    devices, played = [empty() for _ in range(3)], 0
    for source, target in [*steps, (1, 0), (2, 0)]:
        if source == target:
            played += 1
            name = ("Ana", "ANA", "ana")[source]
            game = PastGame(
                str(played), "2027-01-01", (name, "Bolt"), (200, 100), "", to_review=(0,)
            )
            devices[source].update(MEMORY, lambda saved, game=game: saved.after(game))
            devices[source].update(SAVES, lambda saved: saved.counting(Choice(), 0))
        else:
            carry(devices[source], devices[target])
    careers = list(devices[0].load(MEMORY).careers.values())
    assert devices[0].load(SAVES).tally(Choice()).won == played
    assert [(each.games, each.points, each.against) for each in careers] == (
        [(played, 200 * played, {"Bolt": (played, 0, 0)})] if played else []
    )


def test_a_game_or_an_arena_changed_on_both_sides_is_kept_both_ways(full):
    other = empty()
    carry(full, other)
    for store, kinds, mark in ((full, "RRPPSS", "#"), (other, "SSPPRR", ".")):
        game = SavedRecord(Choice("classic-onslaught"), 0, 1, (f"0 arrange {kinds}",), "shared")
        store.update(SAVES, lambda saved, game=game: replace(saved, game=game, others=()))
        key, saved = next(iter(store.load(OWN_ARENAS).arenas.items()))
        changed = replace(saved, rows=(mark * 40, *saved.rows[1:]))
        store.update(OWN_ARENAS, lambda arenas, pair=(key, changed): arenas.holding(*pair))
    arenas = len(full.load(OWN_ARENAS).arenas)
    for _ in range(2):
        carry(other, full)
        assert [each.moves for each in full.load(SAVES).others] == [("0 arrange SSPPRR",)]
        assert len(full.load(OWN_ARENAS).arenas) == arenas + 1


def playing(*moves):
    store = empty()
    game = SavedRecord(Choice("classic-onslaught"), 0, 1, moves, "shared")
    store.update(SAVES, lambda saved: replace(saved, game=game))
    return store


@pytest.mark.parametrize("direction", [1, -1])
def test_of_two_copies_of_a_game_the_one_further_on_is_kept(direction):
    source, target = [playing(), playing("0 arrange RRPPSS")][::direction]
    carry(source, target)
    saved = target.load(SAVES)
    assert (saved.game.moves, saved.others) == (("0 arrange RRPPSS",), ())


@pytest.mark.parametrize("direction", [1, -1])
def test_a_game_that_either_side_has_finished_is_not_offered_again(direction):
    done = empty()
    done.update(SAVES, lambda saved: replace(saved, finished=("shared",)))
    source, target = [playing(), done][::direction]
    carry(source, target)
    assert target.load(SAVES).game is None


def test_the_mark_of_help_is_carried(full):
    other = empty()
    carry(full, other)
    other.update(SAVES, lambda saved: replace(saved, game=replace(saved.game, helped=True)))
    carry(other, full)
    assert full.load(SAVES).game.helped


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: b"", "not a file of"),
        (lambda good: b"\x89PNG\xff\xfe", "not a file of"),
        (lambda good: b"[" * 99_999, "not a file of"),
        (lambda good: b"[]", "not a file of"),
        (lambda good: good.replace(b"mano-a-mano progress", b"a shopping list"), "not a file of"),
        (lambda good: good[:-40], "not a file of"),
        (lambda good: (SAMPLES / "handlords.json").read_bytes(), "not a file of"),
        (lambda good: good.replace(b'"version": 1', b'"version": 2', 1), "newer version"),
        (lambda good: good.replace(b'"solved": [1', b'"solved": ["1"'), "damaged, in rps-battle-n"),
    ],
)
def test_a_wrong_file_gets_a_plain_message_and_changes_nothing(full, spoil, message):
    other = empty()
    with pytest.raises(TransferError, match=message):
        transfer.import_into(other, CARRIED, spoil(transfer.export(full, CARRIED)))
    assert contents(other) == contents(empty())


class FullDisk(Memory):
    def write(self, name, content):
        raise OSError("no space")


def test_a_full_disk_is_told_of_on_either_side(full):
    with pytest.raises(TransferError, match="cannot be written"):
        transfer.export(Store(FullDisk(), print), CARRIED)
    with pytest.raises(TransferError, match="could not all be saved"):
        carry(full, Store(FullDisk(), print))


def test_a_newer_save_stops_an_export_and_an_import(full):
    backend = Memory()
    backend.write(SAVES.name, b'{"version": 99}')
    newer = Store(backend, print)
    for source, target in ((newer, full), (full, newer)):
        with pytest.raises(TransferError, match=r"rps-battle\.json cannot be read"):
            carry(source, target)
    assert newer.load(MEMORY) == MEMORY.kind()


def test_an_import_that_would_not_fit_changes_nothing(full, monkeypatch):
    other = empty()
    monkeypatch.setattr(transfer, "MAX_BYTES", 1000)
    with pytest.raises(TransferError, match="too large"):
        carry(full, other)
    assert contents(other) == contents(empty())


def test_the_commands(full, tmp_path, monkeypatch):
    file, precious = tmp_path / "out.json", tmp_path / "essay.txt"
    precious.write_text("mine")
    assert cli.main(["export", str(file)]) == cli.main(["export", str(file)]) == 0
    for arguments in (
        ["export", precious],
        ["export", tmp_path],
        ["import", precious],
        ["import", "nothing"],
    ):
        with pytest.raises(SystemExit, match=r"^mano-a-mano: [^\n]+$"):
            cli.main(list(map(str, arguments)))
    assert precious.read_text() == "mine"
    monkeypatch.setenv("MANO_A_MANO_HOME", str(tmp_path / "new"))
    assert cli.main(["import", str(file)]) == 0
    assert (
        Store(Folder(tmp_path / "new"), pytest.fail).load(SAVES).tallies == full.load(SAVES).tallies
    )
