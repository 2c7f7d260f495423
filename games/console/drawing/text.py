"""Our proportional font. Text is placed in a rectangle, which it must fit."""

from functools import lru_cache

import numpy as np
import pyxel

from games.console import resources
from games.console.drawing import sprites
from games.console.drawing.colors import CLEAR, GOLD, INK, WHITE, Ramp
from games.console.drawing.geometry import Rect
from games.console.drawing.sprites import Pixels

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
    """`y` is the top of the capitals."""
    sheet, top = sprites.sheet(), y - ACCENT_HEIGHT
    pyxel.pal(WHITE, color)
    for offset, u, v, w in _layout(words)[0]:
        pyxel.blt(x + offset, top, sheet, u, v, w, GLYPH_HEIGHT, CLEAR)
    pyxel.pal()


def left(words: str, area: Rect, color: int = WHITE) -> None:
    draw(words, area.x, _line_top(area), color)


def center(words: str, area: Rect, color: int = WHITE) -> None:
    draw(words, area.center[0] - width(words) // 2, _line_top(area), color)


def right(words: str, area: Rect, color: int = WHITE) -> None:
    draw(words, area.right - width(words), _line_top(area), color)


def _line_top(area: Rect) -> int:
    return area.y + (area.h - CAP_HEIGHT) // 2


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@lru_cache(maxsize=32)
def shortened(words: str, limit: int) -> str:
    """As much of the end of a line as fits."""
    for cut in range(len(words)):
        if width(fitted := f"…{words[cut:]}" if cut else words) <= limit:
            return fitted
    return ""


def beginning(words: str, limit: int) -> str:
    """As much of the start of a line as fits."""
    while width(words) > limit:
        words = words[:-1]
    return words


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


def height(words: str, limit: int) -> int:
    """Return the height of a paragraph that is wrapped to this width."""
    return (len(wrap(words, limit)) - 1) * LINE + CAP_HEIGHT


def paragraph(words: str, area: Rect, color: int = WHITE, *, centered: bool = False) -> None:
    """Wrapped lines, from the top left of an area or in the middle of it."""
    if centered:
        area = area.middle(area.w, height(words, area.w))
    place = center if centered else left
    for row, line in enumerate(wrap(words, area.w)):
        place(line, area.first_row(CAP_HEIGHT).moved(0, row * LINE), color)


def heading(words: str, area: Rect, ramp: Ramp = GOLD) -> None:
    """Bold, double-size, outlined text, in the middle of an area."""
    image = _heading_image(words, ramp)
    place = area.middle(image.width, 2 * CAP_HEIGHT)
    top = place.y - 2 * ACCENT_HEIGHT - 1
    pyxel.blt(place.x, top, image, 0, 0, image.width, image.height, CLEAR)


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
