"""An arena as a short code, which survives being pasted into a chat and out again."""

import base64
import re
import zlib
from functools import lru_cache

from games.core import pasted
from games.core.language import N_
from games.handlords import arena
from games.handlords.arena import HEIGHT, WALL, WIDTH, Arena

PREFIX = "H1"  # The version of this format.
NAME = N_("Home-made")  # A code carries no name.
MAX_LENGTH = 902
_SAME_AS_ABOVE = WALL + 1
_CHECK_BYTES = 2
_RAW_DEFLATE = -15
# A code may be wrapped over lines, so this also takes in any words that follow it.
_CODE = rf"(?i){PREFIX}[A-Z0-9\s]{{8,{2 * MAX_LENGTH}}}"
_INSIDE = [row * WIDTH + column for row in range(1, HEIGHT - 1) for column in range(1, WIDTH - 1)]


def write(cells: bytes) -> str:
    """The cells inside the border, deflated, with a checksum, in base 32."""
    marks = bytes(_SAME_AS_ABOVE if cells[at] == cells[at - WIDTH] else cells[at] for at in _INSIDE)
    packed = zlib.compress(marks, 9, _RAW_DEFLATE)
    return PREFIX + base64.b32encode(packed + _checksum(packed)).decode().rstrip("=")


@lru_cache(maxsize=64)
def read(text: str) -> Arena:
    """Return the arena whose code is somewhere in the text. A ValueError is for the player."""
    try:
        cells = pasted.find(text, _CODE, _cells_in)
    except ValueError:
        raise ValueError(N_("That code is cut short or mistyped. Copy the whole of it")) from None
    if cells is None:
        raise ValueError(N_("That is not an arena's code. One begins with H1"))
    return Arena(NAME, cells)


def _cells_in(words: str) -> bytes:
    """Deflated data marks its own end, so whatever follows the checksum is left out."""
    letters = re.split("[^A-Z2-7]", "".join(words.split()).upper().removeprefix(PREFIX))[0]
    content = base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        marks = inflater.decompress(content, len(_INSIDE) + 1)
    except zlib.error:
        raise ValueError("not deflated") from None
    packed = content.removesuffix(inflater.unused_data)
    if not inflater.unused_data.startswith(_checksum(packed)):
        raise ValueError("wrong checksum")
    cells = bytearray([WALL] * WIDTH * HEIGHT)
    for at, mark in zip(_INSIDE, marks, strict=True):
        if mark > _SAME_AS_ABOVE:
            raise ValueError("no such cell")
        cells[at] = cells[at - WIDTH] if mark == _SAME_AS_ABOVE else mark
    arena.check(cells)
    return bytes(cells)


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4, "big")[:_CHECK_BYTES]
