"""Our proportional font. `y` is always the top of the capitals."""

from functools import lru_cache

import numpy as np
import pyxel

from games.console import resources, sprites
from games.console.colors import CLEAR, GOLD, INK, WHITE, Ramp
from games.console.geometry import Rect
from games.console.sprites import Pixels

CAP_HEIGHT = 7
ACCENT_HEIGHT = 3
GLYPH_HEIGHT = 12
LINE = 10


@lru_cache(maxsize=512)
def _layout(words: str) -> tuple[tuple[tuple[int, int, int, int], ...], int]:
    """Each glyph's offset, place on the sheet and width; and the width of them all."""
    glyphs = resources.index()["glyphs"]
    placed, offset = [], 0
    for character in words:
        u, v, w, _ = glyphs.get(character, glyphs["?"])
        if character != " ":
            placed.append((offset, u, v, w))
        offset += w + 1
    return tuple(placed), max(offset - 1, 0)


def width(words: str) -> int:
    return _layout(words)[1]


def draw(words: str, x: int, y: int, color: int = WHITE) -> None:
    sheet, top = sprites.sheet(), y - ACCENT_HEIGHT
    pyxel.pal(WHITE, color)
    for offset, u, v, w in _layout(words)[0]:
        pyxel.blt(x + offset, top, sheet, u, v, w, GLYPH_HEIGHT, CLEAR)
    pyxel.pal()


def center(words: str, x: int, y: int, color: int = WHITE) -> None:
    draw(words, x - width(words) // 2, y, color)


def right(words: str, x: int, y: int, color: int = WHITE) -> None:
    draw(words, x - width(words), y, color)


def within(words: str, area: Rect, color: int = WHITE) -> None:
    """One line in the middle of an area."""
    center(words, area.center[0], area.y + (area.h - CAP_HEIGHT) // 2, color)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@lru_cache(maxsize=32)
def shortened(words: str, limit: int) -> str:
    """As much of the end of a line as fits."""
    for cut in range(len(words)):
        if width(fitted := f"…{words[cut:]}" if cut else words) <= limit:
            return fitted
    return ""


@lru_cache(maxsize=128)
def wrap(words: str, limit: int) -> tuple[str, ...]:
    lines = []
    for passage in words.split("\n"):
        line = ""
        for word in passage.split(" "):
            if line and width(f"{line} {word}") > limit:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


def paragraph(words: str, area: Rect, color: int = WHITE, *, centered: bool = False) -> None:
    """Wrapped lines, from the top of an area."""
    for row, line in enumerate(wrap(words, area.w)):
        x = area.center[0] - width(line) // 2 if centered else area.x
        draw(line, x, area.y + row * LINE, color)


def heading(words: str, x: int, y: int, ramp: Ramp = GOLD) -> None:
    """Bold, double-size, outlined text, centred on `x`. Its capitals are 14 high."""
    image = _heading_image(words, ramp)
    top = y - 2 * ACCENT_HEIGHT - 1
    pyxel.blt(x - image.width // 2, top, image, 0, 0, image.width, image.height, CLEAR)


def heading_width(words: str) -> int:
    return 2 * width(words) + len(words) + 2


@lru_cache(maxsize=32)
def _heading_image(words: str, ramp: Ramp) -> pyxel.Image:
    sheet, glyphs = sprites.pixels(sprites.sheet()), resources.index()["glyphs"]
    letters = []
    for character in words:
        u, v, w, h = glyphs.get(character, glyphs["?"])
        letter = np.pad(_doubled(sheet[v : v + h, u : u + w]) > 0, ((0, 0), (0, 3)))
        letters.append(letter | np.roll(letter, 1, axis=1))
    face = np.pad(np.hstack(letters)[:, :-2], ((1, 3), (1, 1)))
    body = face | np.roll(face, 1, axis=0)
    outline = np.logical_or.reduce(
        [np.roll(body, (down, across), (0, 1)) for down in (-1, 0, 1, 2) for across in (-1, 0, 1)]
    )
    bands = np.repeat([WHITE, ramp.glint, ramp.light, ramp.mid], [9, 4, 5, len(face) - 18])
    image = pyxel.Image(face.shape[1], len(face))
    sprites.pixels(image)[:] = np.where(
        face, bands[:, None], np.where(body, ramp.shadow, outline * INK)
    )
    return image


def _doubled(glyph: Pixels) -> Pixels:
    """Twice the size, with the steps of diagonals filled in."""
    padded = np.pad(glyph, 1)
    above, below = padded[:-2, 1:-1], padded[2:, 1:-1]
    before, after = padded[1:-1, :-2], padded[1:-1, 2:]
    corners = {
        (0, 0): above & before & ~padded[:-2, :-2],
        (0, 1): above & after & ~padded[:-2, 2:],
        (1, 0): below & before & ~padded[2:, :-2],
        (1, 1): below & after & ~padded[2:, 2:],
    }
    doubled = glyph.repeat(2, axis=0).repeat(2, axis=1)
    for (row, column), filled in corners.items():
        doubled[row::2, column::2] |= filled
    return doubled
