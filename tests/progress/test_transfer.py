"""An import is a union, and an export never costs a backup anything."""

import json
import os
import unicodedata
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import cli
from games.core.record import Record
from games.handlords import own_arenas
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.skirmish import named_arena
from games.progress import transfer
from games.progress.local_games import Unfinished
from games.progress.transfer import TransferError
from games.rps_battle.choice import HELPED, Choice
from games.rps_battle.moves import Say
from games.storage.backends import MemoryBackend
from tests.devices import Device, sample_files

DEVICE = st.integers(0, 2)
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["play", "play", "back up", "restore", "copy", "lose", "delete", "rename"]),
        DEVICE,
        st.integers(0, 99),
    ),
    max_size=16,
)


@pytest.fixture
def full():
    return Device(sample_files("v2"))


@settings(max_examples=80)
@given(STEPS, st.randoms(use_true_random=False), st.booleans())
def test_any_trading_of_files_gives_the_same_totals_with_each_game_once(steps, rng, has_old_saves):
    first = Device(sample_files("v1") if has_old_saves else ())
    before = first.copy().report()
    devices, backups = [first, first.copy(), Device()], [first.export()]
    points, deleted = {}, set()
    for step, at, number in steps:
        device = devices[at]
        if step == "play":
            game = device.finish_dice({("Ana", "ANA", "ana")[at]: number, "Bolt": 100})
            points[game.id] = number
            device.finish_battle()
        elif step == "restore":
            device.take(backups[number % len(backups)])
        elif step == "delete" and (
            games := [each for each in device.dice.games if each.id in points]
        ):
            device.results.delete(game := games[number % len(games)])
            deleted.add(game.id)
        elif step == "rename":
            device.results.rename("Ana", ("Anita", "Nita")[number % 2])
        elif step in ("back up", "copy", "lose"):
            backups.append(device.export())
        if step == "copy":
            devices[at] = devices[number % 3].copy()
        elif step == "lose":
            files = device.backend.documents.items()
            devices[at] = Device(
                [file for file in files if rng.random() < 0.5 or "/" not in file[0]]
            )
    backups += [device.export() for device in devices]
    for device in devices:
        for backup in rng.sample(backups * 2, 2 * len(backups)):
            device.take(backup)

    report, *others = (device.copy().report() for device in devices)
    assert others == [report, report]
    kept = [score for game, score in points.items() if game not in deleted]
    new_players = [
        each
        for name, each in report["cinco-dados"]["players"].items()
        if name not in (*before["cinco-dados"]["players"], "Bolt")
    ]
    assert new_players == (
        [{"games": len(kept), "points": sum(kept), "best": max(kept)}] if kept else []
    )
    tallies = report["rps-battle"]["tallies"]
    assert tallies.pop("classic easy", Counter())["won"] == len(points)
    assert tallies == before["rps-battle"]["tallies"]
    assert report["cinco-dados"]["players"].items() >= before["cinco-dados"]["players"].items()


def test_everything_arrives_and_a_second_import_or_a_round_trip_changes_nothing(full):
    other = Device().take(full)
    assert other.report() == full.report() != Device().report()
    assert other.results.log.entries == full.results.log.entries
    for game in (*full.dice.games, *full.battle.games):
        assert other.results.log.record_of(game) == full.results.log.record_of(game)
    assert other.battles.unfinished() == full.battles.unfinished() is not None
    files = [dict(each.backend.documents) for each in (full, other)]
    full.take(other.take(full))
    assert [each.backend.documents for each in (full, other)] == files


def test_no_token_setting_or_owner_is_exported():
    files = sample_files("v1")
    exported = Device(files).export().decode()
    (ticket,) = json.loads(files["online.json"])["tickets"].values()
    assert not any(each in exported for each in (ticket["token"], "settings.json", "choices.json"))


def test_an_import_takes_away_no_star_and_no_best_score():
    ours, theirs = Device(), Device()
    for device, stars, score in ((ours, "0 1", 300), (theirs, "0 2", 200)):
        device.earn_stars("first-turn", stars)
        device.finish_dice({"Ana": score})
    ours.take(theirs)
    assert (ours.handlords.conquered.total, ours.dice.careers["Ana"].best) == (3, 300)


def playing(*moves, **options):
    device, setup = Device(), Choice("classic-onslaught").setup(first=0)
    setup = replace(setup, options=setup.options | options)
    record = Record("rps-battle", "shared", 1, setup, moves)
    device.store.update(device.battles.document, lambda _: Unfinished((record,)))
    return device


def resign(device):
    device.battles.open(device.battles.unfinished()).send(0, Say.RESIGN)
    return device


@pytest.mark.parametrize("direction", [1, -1])
def test_of_two_copies_of_a_game_the_one_further_on_is_kept_with_the_mark_of_help(direction):
    source, target = [playing(**{HELPED: "yes"}), playing("0 arrange RRPPSS")][::direction]
    (game,) = target.take(source).store.load(target.battles.document).games
    assert (game.moves, HELPED in game.setup.options) == (("0 arrange RRPPSS",), True)


@pytest.mark.parametrize("direction", [1, -1])
def test_a_game_that_either_side_finished_long_ago_is_not_offered_again(direction):
    done = resign(playing())
    for _ in range(120):
        done.finish_battle("rpsls")
    source, target = [playing(), done][::direction]
    assert target.take(source).battles.unfinished() is None


def test_a_game_finished_on_both_devices_counts_once_and_alike():
    ours, theirs = resign(playing()), resign(playing("0 arrange RRPPSS"))
    ours.take(theirs.take(ours.export()))
    assert ours.battle.games == theirs.battle.games
    assert ours.battle.tally(Choice("classic-onslaught")) == {"lost": 1}


def arenas_of(device):
    return sorted(
        (each.name, each.arena.cells) for each in device.store.load(OWN_ARENAS).arenas.values()
    )


def paint(device, edit_id, like):
    key, saved = next(iter(device.store.load(OWN_ARENAS).arenas.items()))
    changed = saved.changed(edit_id, saved.name, named_arena(like).cells)
    device.store.update(OWN_ARENAS, lambda own: own.holding(key, changed))
    return changed.arena.cells


@pytest.fixture
def two_with_an_arena():
    ours = Device()
    own_arenas.add(ours.store, "Mine", bytes(len(named_arena("rooms").cells)))
    return ours, Device().take(ours)


def test_an_arena_that_changed_on_one_device_is_replaced(two_with_an_arena):
    ours, theirs = two_with_an_arena
    old_backup = ours.export()
    for edit_id, like in enumerate(["rooms", "patchwork"] * 2):
        cells = paint(ours, str(edit_id), like)
        assert arenas_of(theirs.take(ours).take(old_backup)) == [("Mine", cells)]


def test_an_arena_that_changed_on_both_is_kept_twice_with_different_names(two_with_an_arena):
    ours, theirs = two_with_an_arena
    both = {paint(ours, "a", "rooms"), paint(theirs, "b", "patchwork")}
    for _ in range(2):
        ours.take(theirs.take(ours))
        for device in (ours, theirs):
            names, cells = zip(*arenas_of(device), strict=True)
            assert (names, set(cells)) == (("Mine", "Mine 2"), both)


def test_a_deleted_arena_stays_deleted_unless_it_was_painted_on_since(two_with_an_arena):
    ours, theirs = two_with_an_arena
    ours.store.update(OWN_ARENAS, lambda own: own.without(next(iter(own.arenas))))
    assert arenas_of(ours.take(theirs)) == []
    cells = paint(theirs, "b", "rooms")
    assert arenas_of(ours.take(theirs)) == [("Mine", cells)]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: b"", "not a file of"),
        (lambda good: b"[" * 99_999, "not a file of"),
        (lambda good: b"[]", "not a file of"),
        (lambda good: good.replace(b"mano-a-mano progress", b"a shopping list"), "not a file of"),
        (lambda good: good.replace(b"Anita", "Añita".encode("cp1252")), "UTF-8"),
        (lambda good: good[:-40], "cut short"),
        (lambda good: b"".join(good.splitlines(keepends=True)[:-2]), "cut short"),
        (lambda good: good.replace(b'"version":2', b'"version":3', 1), "newer version"),
        (
            lambda good: good.replace(b'"when":"1970', b'"when":"long', 1),
            "damaged, in results/0001",
        ),
        (
            lambda good: good.replace(b'"deleted":[', b'"deleted":["%s",' % (b"x" * 2**20), 1),
            r"corrections\.json is over 1 MB",
        ),
    ],
)
def test_a_wrong_file_gets_a_message_that_names_the_cause_and_changes_nothing(full, spoil, message):
    other = Device()
    with pytest.raises(TransferError, match=message):
        other.take(spoil(full.export()))
    assert other.backend.documents == {}


def test_an_export_that_was_mailed_or_saved_by_an_editor_is_the_same(full):
    text = json.dumps(json.loads(full.export()), indent=2, ensure_ascii=False)
    resaved = unicodedata.normalize("NFD", text)
    assert (
        Device().take(resaved.replace("\n", "\r\n").encode("utf-8-sig")).report() == full.report()
    )


def test_a_newer_save_stops_an_export_and_an_import(full):
    newer = Device({"arenas.json": b'{"version": 99}'}, tell=print)
    for source, target in ((newer, full), (full, newer)):
        with pytest.raises(TransferError, match=r"arenas\.json cannot be read"):
            target.take(source)
    assert list(newer.backend.documents) == ["arenas.json"]


def test_an_import_that_would_not_fit_changes_nothing(full, monkeypatch):
    exported, other = full.export(), Device()
    monkeypatch.setattr(transfer, "MAX_BYTES", 1000)
    with pytest.raises(TransferError, match="too large"):
        other.take(exported)
    assert other.backend.documents == {}


class FullDisk(MemoryBackend):
    def write(self, name, content):
        raise OSError("no space")


def test_what_a_full_disk_could_not_save_can_still_be_exported():
    device = Device(backend=FullDisk(), tell=print)
    device.finish_dice({"Ana": 200})
    assert Device().take(device).dice.careers["Ana"].points == 200


def command(*arguments):
    return cli.main(list(map(str, arguments)))


@pytest.fixture
def backup(full, tmp_path_factory):
    path = tmp_path_factory.mktemp("backups") / "backup.json"
    path.write_bytes(full.export())
    return path


def test_exporting_over_a_backup_adds_to_it_even_through_a_link(full, backup, tmp_path):
    Device.at(tmp_path).finish_dice({"Zoe": 321})
    link = backup.with_name("link.json")
    link.symlink_to(backup)
    assert command("export", link) == 0
    restored = Device().take(backup.read_bytes())
    assert link.is_symlink()
    assert restored.dice.careers.keys() == {*full.dice.careers, "Zoe"}
    assert restored.report()["rps-battle"] == full.report()["rps-battle"]


def test_an_export_that_fails_leaves_the_backup_and_no_stub(backup, monkeypatch):
    def no_space(descriptor):
        raise OSError(28, "No space left on device")

    before = backup.read_bytes()
    monkeypatch.setattr(os, "fsync", no_space)
    for path in (backup, backup.with_name("new.json")):
        with pytest.raises(SystemExit, match="No space left"):
            command("export", path)
    assert (backup.read_bytes(), list(backup.parent.iterdir())) == (before, [backup])


def test_the_commands(full, backup, tmp_path, capsys):
    precious = tmp_path / "essay.txt"
    precious.write_text("mine")
    for verb, path in [
        ("export", precious),
        ("export", tmp_path),
        ("import", precious),
        ("import", "x"),
    ]:
        with pytest.raises(SystemExit, match=r"^mano-a-mano: [^\n]+$"):
            command(verb, path)
    assert precious.read_text() == "mine"
    assert command("import", backup) == 0
    capsys.readouterr()
    assert command("stats", "--json") == 0
    assert json.loads(capsys.readouterr().out) == full.report()
