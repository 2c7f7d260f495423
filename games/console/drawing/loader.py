"""Loads the resource file, several times faster than `pyxel.load`.

`pyxel.load` runs every pixel through a full TOML parser, which would take longer than all the
rest of starting up. But Pyxel writes one value to a line, and each is also valid JSON.
"""

import json
import zipfile
from collections import defaultdict
from typing import Any

import numpy as np
import pyxel

from games.console import resources
from games.console.drawing import sprites
from games.console.drawing.colors import CLEAR
from games.console.drawing.sprites import BANK_SIZE

KNOWN_FORMAT = 1
_NOTE_NAMES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
_NOTES = {-1: "r"} | {n: f"{_NOTE_NAMES[n % 12]}{n // 12}" for n in range(60)}


def load() -> None:
    with zipfile.ZipFile(resources.PYXRES) as archive:
        first, *lines = archive.read("pyxel_resource.toml").decode().splitlines()
    if first != f"format_version = {KNOWN_FORMAT}":  # Saved by some later Pyxel's editor.
        pyxel.load(str(resources.PYXRES))
        sprites.fill_sheet(np.vstack([sprites.pixels(bank) for bank in pyxel.images]))
        return
    pyxel.load_pal(str(resources.PYXRES.with_suffix(".pyxpal")))
    tables = _tables(lines)
    sprites.fill_sheet(np.vstack([_bank(stored["data"]) for stored in tables["images"]]))
    for sound, stored in zip(pyxel.sounds, tables["sounds"], strict=False):
        sound.set(
            "".join(_NOTES[note] for note in stored["notes"]),
            "".join("tspn"[tone] for tone in stored["tones"]),
            "".join(map(str, stored["volumes"])),
            "".join("nsvfhq"[effect] for effect in stored["effects"]),
            stored["speed"],
        )
    for music, stored in zip(pyxel.musics, tables["musics"], strict=True):
        music.set(*stored["seqs"])


def set_icon() -> None:
    # Pyxel takes one hex digit a pixel, so the icon keeps to the first sixteen colours.
    x, y, w, h = sprites.locate("icon")
    icon = sprites.pixels(sprites.sheet())[y : y + h, x : x + w]
    pyxel.icon(["".join(f"{color:x}" for color in row) for row in icon.tolist()], 4, CLEAR)


def _tables(lines: list[str]) -> dict[str, list[dict[str, Any]]]:
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    table: dict[str, Any] = {}
    for line in filter(None, lines):
        if line.startswith("[["):
            table = {}
            tables[line.strip("[]")].append(table)
        else:
            key, _, value = line.partition(" = ")
            table[key] = value if key == "data" else json.loads(value)  # numpy reads pixels faster.
    return tables


def _bank(data: str) -> sprites.Pixels:
    """A row's last pixel repeats to its end, and the last row to the bottom."""
    rows = [np.fromstring(row, np.uint8, sep=",").tobytes() for row in data[2:-2].split("], [")]
    full = [row.ljust(BANK_SIZE, row[-1:]) for row in rows]
    full += full[-1:] * (BANK_SIZE - len(full))
    return np.frombuffer(b"".join(full), np.uint8).reshape(BANK_SIZE, BANK_SIZE)
