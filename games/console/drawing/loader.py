"""Loads the resource file, several times faster than `pyxel.load`.

`pyxel.load` runs every pixel through a full TOML parser, which would take longer than all the
rest of starting up. But Pyxel writes one value to a line, and each is also valid JSON.
Sounds are made only when they are first played.
"""

import json
import zipfile
from collections import defaultdict
from functools import cache

import numpy as np
import pyxel

from games.console import resources
from games.console.drawing import sprites
from games.console.drawing.colors import CLEAR
from games.console.drawing.sprites import BANK_SIZE

KNOWN_FORMAT = 1
_NOTE_NAMES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
_NOTES = {-1: "r"} | {n: f"{_NOTE_NAMES[n % 12]}{n // 12}" for n in range(60)}
_tables: dict[str, list[dict[str, str]]] = {}  # Empty if Pyxel has done the loading.


def load() -> None:
    with zipfile.ZipFile(resources.PYXRES) as archive:
        first, *lines = archive.read("pyxel_resource.toml").decode().splitlines()
    _tables.clear()
    sound.cache_clear()
    if first != f"format_version = {KNOWN_FORMAT}":  # Saved by some later Pyxel's editor.
        pyxel.load(str(resources.PYXRES))
        sprites.fill_sheet(np.vstack([sprites.pixels(bank) for bank in pyxel.images]))
        return
    pyxel.load_pal(str(resources.PYXRES.with_suffix(".pyxpal")))
    _tables.update(_read_tables(lines))
    sprites.fill_sheet(np.vstack([_bank(stored["data"]) for stored in _tables["images"]]))


@cache
def sound(number: int) -> pyxel.Sound:
    if not _tables:
        return pyxel.sounds[number]
    stored = {key: json.loads(value) for key, value in _tables["sounds"][number].items()}
    made = pyxel.Sound()
    made.set(
        "".join(_NOTES[note] for note in stored["notes"]),
        "".join("tspn"[tone] for tone in stored["tones"]),
        "".join(map(str, stored["volumes"])),
        "".join("nsvfhq"[effect] for effect in stored["effects"]),
        stored["speed"],
    )
    return made


def parts(tune: int) -> list[pyxel.Sound]:
    """Return a tune's sound for each of its channels."""
    channels = json.loads(_tables["musics"][tune]["seqs"]) if _tables else pyxel.musics[tune].seqs
    return [sound(each[0]) for each in channels if len(each)]


def set_icon() -> None:
    # Pyxel takes one hex digit a pixel, so the icon keeps to the first sixteen colours.
    x, y, w, h = sprites.locate("icon")
    icon = sprites.pixels(sprites.sheet())[y : y + h, x : x + w]
    pyxel.icon(["".join(f"{color:x}" for color in row) for row in icon.tolist()], 4, CLEAR)


def _read_tables(lines: list[str]) -> dict[str, list[dict[str, str]]]:
    tables: dict[str, list[dict[str, str]]] = defaultdict(list)
    table: dict[str, str] = {}
    for line in filter(None, lines):
        if line.startswith("[["):
            table = {}
            tables[line.strip("[]")].append(table)
        else:
            key, _, value = line.partition(" = ")
            table[key] = value
    return tables


def _bank(data: str) -> sprites.Pixels:
    """A row's last pixel repeats to its end, and the last row to the bottom."""
    rows = [np.fromstring(row, np.uint8, sep=",").tobytes() for row in data[2:-2].split("], [")]
    full = [row.ljust(BANK_SIZE, row[-1:]) for row in rows]
    full += full[-1:] * (BANK_SIZE - len(full))
    return np.frombuffer(b"".join(full), np.uint8).reshape(BANK_SIZE, BANK_SIZE)
