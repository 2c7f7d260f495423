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

from games.console import resources, sprites

KNOWN_FORMAT = 1
_NOTE_NAMES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
_NOTES = {-1: "r"} | {n: f"{_NOTE_NAMES[n % 12]}{n // 12}" for n in range(60)}


def load() -> None:
    with zipfile.ZipFile(resources.PYXRES) as archive:
        first, *lines = archive.read("pyxel_resource.toml").decode().splitlines()
    if first != f"format_version = {KNOWN_FORMAT}":  # Saved by some later Pyxel's editor.
        pyxel.load(str(resources.PYXRES))
        return
    pyxel.load_pal(str(resources.PYXRES.with_suffix(".pyxpal")))
    tables = _tables(lines)
    for image, stored in zip(pyxel.images, tables["images"], strict=True):
        _fill(sprites.pixels(image), stored["data"])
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


def _tables(lines: list[str]) -> dict[str, list[dict[str, Any]]]:
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    table: dict[str, Any] = {}
    for line in filter(None, lines):
        if line.startswith("[["):
            table = {}
            tables[line.strip("[]")].append(table)
        else:
            key, _, value = line.partition(" = ")
            table[key] = json.loads(value)
    return tables


def _fill(pixels: sprites.Pixels, rows: list[list[int]]) -> None:
    """A row's last pixel repeats to its end, and the last row to the bottom."""
    height, width = pixels.shape
    full = [bytes(row).ljust(width, bytes(row[-1:])) for row in rows]
    full += full[-1:] * (height - len(full))
    pixels[:] = np.frombuffer(b"".join(full), np.uint8).reshape(height, width)
