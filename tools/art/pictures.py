"""The palette, sprites and font, packed into image banks."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.console.drawing.colors import WHITE
from games.console.drawing.geometry import TILE
from games.console.drawing.sprites import BANK_SIZE, BANKS
from tools.art import ART

Picture = NDArray[np.uint8]

ACCENT_ROWS = 3
LARGE = 48 * 48
MARKS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u0327": "cedilla",
}


def palette() -> list[list[str]]:
    """Each colour's character, RGB value and name."""
    lines = (ART / "palette.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def player_colors() -> dict[str, list[str]]:
    """Every shade of every player's ramp, in each set."""
    lines = (ART / "safe-palette.txt").read_text(encoding="utf-8").splitlines()
    return {
        "standard": [rgb for mark, rgb, _ in palette() if mark == "-"],
        "safe": [rgb for line in lines if not line.startswith("#") for rgb in line.split()[:-1]],
    }


def read_blocks(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each picture's name and rows, from blocks of pictures side by side under their names."""
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line[:2] != "; "]
    for block in "\n".join(lines).strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        if any(len(row) != len(names) for row in rows):
            raise ValueError(f"{path.name}: {names[0]}: every line needs {len(names)} pictures")
        for name, *picture in zip(names, *rows, strict=True):
            if len(set(map(len, picture))) != 1:
                raise ValueError(f"{path.name}: {name}: rows differ in length")
            yield name, picture


def read_pictures(path: Path) -> Iterator[tuple[str, Picture]]:
    colors = {mark: number for number, (mark, _, _) in enumerate(palette()) if mark != "-"}
    for name, rows in read_blocks(path):
        if unknown := set("".join(rows)) - set(colors):
            raise ValueError(f"{path.name}: {name}: {min(unknown)!r} is not in the palette")
        yield name, np.array([[colors[mark] for mark in row] for row in rows], np.uint8)


def sprites() -> dict[str, Picture]:
    found = {}
    for path in sorted((ART / "sprites").glob("*.txt")):
        for name, picture in read_pictures(path):
            if name in found:
                raise ValueError(f"{path.name}: {name} is drawn twice")
            found[name] = picture
    return found


def glyphs() -> dict[str, Picture]:
    drawn = {}
    for name, rows in read_blocks(ART / "font.txt"):
        picture = np.array([[WHITE * (mark == "#") for mark in row] for row in rows], np.uint8)
        drawn[" " if name == "space" else name] = np.pad(picture, ((ACCENT_ROWS, 0), (0, 0)))
    font = {name: picture for name, picture in drawn.items() if len(name) == 1}
    for letter in map(chr, range(0xC0, 0x100)):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if marks:
            dotless = "\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base
            font[letter] = _marked(font[dotless], drawn[MARKS[marks[0]]], base.isupper())
    return font


def _marked(letter: Picture, mark: Picture, capital: bool) -> Picture:
    above = mark[: ACCENT_ROWS + 2].any()
    mark = np.roll(mark, -(ACCENT_ROWS if capital else 1) if above else 0, axis=0)
    spare = letter.shape[1] - mark.shape[1]
    return letter | np.pad(mark, ((0, 0), ((spare + 1) // 2, spare // 2)))


def pack(pictures: dict[str, Picture]) -> tuple[Picture, dict[str, list[int]]]:
    """The banks stacked top to bottom, and where each picture is."""
    banks = np.zeros((BANKS * BANK_SIZE, BANK_SIZE), np.uint8)
    used = np.zeros(banks.shape, bool)
    places = {}
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].size):
        h, w = picture.shape
        # A picture that is a whole number of tiles starts on one, so that it can be drawn as tiles.
        step = 1 if h % TILE or w % TILE else TILE
        sums = np.pad(used.cumsum(0, np.int32).cumsum(1), ((1, 0), (1, 0)))
        free = (sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w]) == 0
        free[np.arange(len(free)) % BANK_SIZE + h > BANK_SIZE] = False
        spots = free[::step, ::step]
        if not spots.any():
            raise ValueError(f"the image banks have no room for {name}")
        # The large pictures go to the last banks, which Pyxel's editor cannot show.
        spot = np.flatnonzero(spots)[-1 if picture.size >= LARGE else 0]
        y, x = (step * each for each in divmod(int(spot), spots.shape[1]))
        used[y : y + h, x : x + w] = True
        banks[y : y + h, x : x + w] = picture
        places[name] = [x, y, w, h]
    return banks, {name: places[name] for name in pictures}
