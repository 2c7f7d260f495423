import errno
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from games.storage.backends import Folder
from games.storage.store import Document, Store
from tools.art import ROOT


@dataclass(frozen=True)
class Guests:
    names: tuple[str, ...] = ()


GUESTS = Document("guests.json", Guests)
SAVED = {"version": 1, "names": ["José"]}


def add(name):
    return lambda guests: Guests((*guests.names, name))


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(tmp_path, told):
    return Store(Folder(tmp_path), told.append)


@pytest.fixture
def file(tmp_path):
    return tmp_path / GUESTS.name


def test_a_change_is_written_at_once(store, file, told):
    assert store.load(GUESTS) == Guests()
    store.update(GUESTS, add("José"))
    assert json.loads(file.read_bytes()) == SAVED
    assert told == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_by_an_editor_reads_the_same(store, file, told, encoding, newline):
    text = json.dumps(SAVED, indent="\t", sort_keys=True, ensure_ascii=False) + "\n\n"
    file.write_bytes(text.replace("\n", newline).encode(encoding))
    assert (store.load(GUESTS), told) == (Guests(("José",)), [])


def test_a_file_in_an_old_code_page_is_kept_and_the_cause_is_named(store, file, told):
    content = json.dumps(SAVED, ensure_ascii=False).encode("cp1252")
    file.write_bytes(content)
    store.load(GUESTS)
    assert told == ["guests.json was not saved as UTF-8. It is kept as guests.json.damaged-1."]
    assert file.with_name("guests.json.damaged-1").read_bytes() == content


def test_damaged_files_are_each_set_aside(store, file, told):
    damage = [b"", b"\xff\x00\x81", b"[]", b'{"names": []}', b'{"version": 1, "names": 4}']
    for number, content in enumerate(damage, 1):
        file.write_bytes(content)
        assert store.update(GUESTS, add("Ana")) == Guests(("Ana",))
        assert f"guests.json.damaged-{number}" in told[-1]
    assert [path.read_bytes() for path in sorted(file.parent.glob("*damaged*"))] == damage


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'{"version": 2, "names": 4}', "newer version"),
        (b" " * 1_000_001, "over 1 MB"),
        (b"[" * 100_000, "nested"),
    ],
    ids=["newer", "huge", "deep"],
)
def test_some_files_are_left_untouched(store, file, told, content, reason):
    file.write_bytes(content)
    store.update(GUESTS, add("Ana"))
    store.update(GUESTS, add("Bo"))
    assert store.load(GUESTS) == Guests(("Ana", "Bo"))
    assert file.read_bytes() == content
    (message,) = told
    assert reason in message


def test_a_full_disk_is_told_once_and_loses_nothing(store, file, told, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.update(GUESTS, add("José"))
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        store.update(GUESTS, add("Ana"))
        assert store.update(GUESTS, add("Bo")) == Guests(("José", "Ana", "Bo"))
    assert json.loads(file.read_bytes()) == SAVED
    assert told == ["Cannot save (No space left on device). You can still play."]

    Store(Folder(file.parent), told.append).update(GUESTS, add("Other copy"))
    store.update(GUESTS, add("Cy"))
    assert json.loads(file.read_bytes())["names"] == ["José", "Other copy", "Ana", "Bo", "Cy"]


def test_unwritten_changes_are_all_kept_but_not_all_replayed(file, told):
    file.write_text("a file where the folder should be")
    store, replayed = Store(Folder(file / "saves"), told.append), []
    for _ in range(500):
        store.update(GUESTS, lambda guests: replayed.append(1) or add("Ana")(guests))
    replayed.clear()
    assert len(store.load(GUESTS).names) == 500
    assert len(replayed) <= 100


def test_play_goes_on_without_a_folder(file, told):
    file.write_text("a file where the folder should be")
    store = Store(Folder(file / "saves"), told.append)
    store.update(GUESTS, add("Ana"))
    assert store.update(GUESTS, add("Bo")) == Guests(("Ana", "Bo"))
    assert len(told) == 1


def test_two_running_copies_lose_nothing(store, tmp_path):
    script = """
import pathlib, sys
from tests.storage.test_store import *
store = Store(Folder(pathlib.Path(sys.argv[1])), print)
for number in range(60):
    store.update(GUESTS, add(f"{sys.argv[2]}{number}"))
"""
    copies = [subprocess.Popen([sys.executable, "-c", script, tmp_path, n], cwd=ROOT) for n in "ab"]
    assert [copy.wait(60) for copy in copies] == [0, 0]
    assert len(set(store.load(GUESTS).names)) == 120


def test_a_refused_read_is_tried_again_and_replaces_nothing(store, file, told, monkeypatch):
    def refused(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    file.write_text(json.dumps(SAVED))
    with monkeypatch.context() as patched:
        patched.setattr(Folder, "read", refused)
        store.update(GUESTS, add("Ana"))
        assert (json.loads(file.read_bytes()), store.is_written(GUESTS)) == (SAVED, False)
    store.retry()
    assert (json.loads(file.read_bytes())["names"], len(told)) == (["José", "Ana"], 1)


def test_a_damaged_entry_costs_only_itself(store, file, told):
    damaged = b'{"version": 1, "names": ["Ana", 4, "Bo"]}'
    file.write_bytes(damaged)
    assert store.load(GUESTS) == Store(Folder(file.parent), told.append).load(GUESTS)
    assert store.load(GUESTS) == Guests(("Ana", "Bo"))
    assert (file.with_suffix(".json.damaged-1").read_bytes(), len(told)) == (damaged, 1)


def test_the_notice_of_damage_is_in_our_own_words(store, file, told):
    file.write_text("{oops")
    store.load(GUESTS)
    assert told == [
        "guests.json was damaged at line 1, column 2. It is kept as guests.json.damaged-1."
    ]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
@pytest.mark.parametrize("content", [json.dumps(SAVED), "{oops"])
def test_a_linked_save_stays_linked(store, file, tmp_path, content):
    (tmp_path / "synced").mkdir()
    target = tmp_path / "synced" / "mine.json"
    target.write_text(content)
    file.symlink_to(target)
    store.update(GUESTS, add("Ana"))
    assert file.is_symlink() and "Ana" in target.read_text()


def test_half_a_surrogate_pair_can_be_saved_again(store, file, told):
    file.write_text('{"version": 1, "names": ["\\ud83d"]}')
    store.update(GUESTS, add("Ana"))
    assert (json.loads(file.read_bytes())["names"], told) == (["\ud83d", "Ana"], [])


def test_an_older_version_is_migrated_when_read_and_rewritten_only_when_changed(store, file, told):
    def split_names(fields):
        return {"people": fields["everyone"].split()}

    third = Document(
        GUESTS.name, Guests, 3, migrations=(split_names, lambda old: {"names": old["people"]})
    )
    for old in ('{"version": 1, "everyone": "Ana Bo"}', '{"version": 2, "people": ["Ana", "Bo"]}'):
        file.write_text(old)
        assert (store.load(third), file.read_text(), told) == (Guests(("Ana", "Bo")), old, [])
    store.update(third, add("Cy"))
    assert json.loads(file.read_text()) == {"version": 3, "names": ["Ana", "Bo", "Cy"]}
