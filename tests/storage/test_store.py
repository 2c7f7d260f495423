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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_by_an_editor_reads_the_same(store, file, told, encoding, newline):
    text = json.dumps(SAVED, indent="\t", sort_keys=True, ensure_ascii=False) + "\n\n"
    file.write_bytes(text.replace("\n", newline).encode(encoding))
    assert (store.load(GUESTS), told) == (Guests(("José",)), [])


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
