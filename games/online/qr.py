"""QR codes, as rows of 0 and 1. The server makes them, so that clients need no `segno`."""

from collections.abc import Sequence

QUIET_ZONE = 4  # The light border that a reader needs, in modules.
MAX_SIZE = 45
# Choosing the best mask takes ten times as long, and readers manage with any.
_MASK = 2


def rows_of(link: str) -> tuple[str, ...]:
    """Return a link's QR code, or no rows if `segno` is missing or it would not fit the screen."""
    try:
        import segno
    except ImportError:
        return ()
    matrix = segno.make_qr(link, error="L", mask=_MASK).matrix
    return tuple("".join(map(str, row)) for row in matrix) if len(matrix) <= MAX_SIZE else ()


def as_text(rows: Sequence[str], *, colored: bool) -> str:
    """Draw a code for a terminal, two rows to a line. `colored` forces black on white."""
    side = "0" * QUIET_ZONE
    blank = ["0" * (len(rows) + 2 * QUIET_ZONE)] * QUIET_ZONE
    padded = [*blank, *(side + row + side for row in rows), *blank, blank[0]]
    blocks = {"00": " ", "10": "▀", "01": "▄", "11": "█"}
    lines = (
        "".join(blocks[upper + lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(padded[::2], padded[1::2], strict=False)
    )
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if colored else line for line in lines)
