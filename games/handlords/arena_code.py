"""An arena as a short code, which survives being pasted into a chat and out again."""

import base64
import re
import zlib
from functools import lru_cache

from games.core.language import N_
from games.handlords import arena
from games.handlords.arena import HEIGHT, WALL, WIDTH, Arena

PREFIX = "H1"  # The version of this format.
NAME = N_("Home-made")  # A code carries no name.
_SAME_AS_ABOVE = WALL + 1
_CHECK_BYTES = 2
_RAW_DEFLATE = -15
_INSIDE = [row * WIDTH + column for row in range(1, HEIGHT - 1) for column in range(1, WIDTH - 1)]


def write(cells: bytes) -> str:
    """The cells inside the border, deflated, with a checksum, in base 32."""
    marks = bytes(_SAME_AS_ABOVE if cells[at] == cells[at - WIDTH] else cells[at] for at in _INSIDE)
    packed = zlib.compress(marks, 9, _RAW_DEFLATE)
    return PREFIX + base64.b32encode(packed + _checksum(packed)).decode().rstrip("=")


@lru_cache(maxsize=64)
def read(text: str) -> Arena:
    """Case, spaces and punctuation round it do not matter. A ValueError is for the player."""
    found = re.search(f"{PREFIX}([A-Z0-9]{{8,900}})", "".join(text.split()).upper())
    if found is None:
        raise ValueError(N_("That is not an arena's code. One begins with H1"))
    try:
        return Arena(NAME, _cells_in(found[1]))
    except (ValueError, zlib.error):
        raise ValueError(N_("That code is cut short or mistyped. Copy the whole of it")) from None


def _cells_in(letters: str) -> bytes:
    content = base64.b32decode(letters + "=" * (-len(letters) % 8))
    packed = content[:-_CHECK_BYTES]
    if content[-_CHECK_BYTES:] != _checksum(packed):
        raise ValueError("wrong checksum")
    marks = zlib.decompressobj(_RAW_DEFLATE).decompress(packed, len(_INSIDE) + 1)
    cells = bytearray([WALL] * WIDTH * HEIGHT)
    for at, mark in zip(_INSIDE, marks, strict=True):
        if mark > _SAME_AS_ABOVE:
            raise ValueError("no such cell")
        cells[at] = cells[at - WIDTH] if mark == _SAME_AS_ABOVE else mark
    arena.check(cells)
    return bytes(cells)


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4, "big")[:_CHECK_BYTES]
