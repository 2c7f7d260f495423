"""An arena that is being painted, with mirroring and undo."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum

from games.handlords.arena import EMPTY, HEIGHT, MAX_SEATS, WALL, WIDTH

MAX_UNDOS = 200
Cell = tuple[int, int]  # Column and row.


class Mirror(StrEnum):
    OFF = "off"
    ACROSS = "across"
    DOWN = "down"
    FOUR_WAYS = "four-ways"


# For each reflection: whether it flips across, whether down, and who starts in place of A, B, C, D.
_REFLECTIONS: dict[Mirror, list[tuple[bool, bool, tuple[int, ...]]]] = {
    Mirror.OFF: [],
    Mirror.ACROSS: [(True, False, (1, 0, 3, 2))],
    Mirror.DOWN: [(False, True, (1, 0, 3, 2))],
    Mirror.FOUR_WAYS: [
        (True, True, (1, 0, 3, 2)),
        (False, True, (2, 3, 0, 1)),
        (True, False, (3, 2, 1, 0)),
    ],
}


def inside(cell: Cell) -> Cell:
    """The nearest cell that is not on the border."""
    return min(max(cell[0], 1), WIDTH - 2), min(max(cell[1], 1), HEIGHT - 2)


def blank() -> bytes:
    """An empty arena that can be played at once."""
    cells = ((column, row) for row in range(HEIGHT) for column in range(WIDTH))
    draft = Draft(bytes(EMPTY if inside(cell) == cell else WALL for cell in cells))
    draft.paint((3, HEIGHT - 5), 0, size=2, mirror=Mirror.FOUR_WAYS)
    return draft.cells


def covered(at: Cell, size: int) -> list[Cell]:
    """The cells under a square brush."""
    offsets = range(-((size - 1) // 2), size // 2 + 1)
    cells = ((at[0] + across, at[1] + down) for down in offsets for across in offsets)
    return [cell for cell in cells if inside(cell) == cell]


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start` on the way to `end`, so that a quick stroke leaves no gap."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(1, steps + 1):
        column, row = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        yield column, row


class Draft:
    def __init__(self, cells: bytes) -> None:
        self.cells = cells
        self._earlier: deque[bytes] = deque(maxlen=MAX_UNDOS)
        self._is_new_stroke = True

    def begin_stroke(self) -> None:
        """All that is painted from here to the next is undone at once."""
        self._is_new_stroke = True

    def paint(self, at: Cell, content: int, size: int, mirror: Mirror) -> None:
        cells = bytearray(self.cells)
        for column, row in covered(at, size):
            for flips_across, flips_down, seats in _REFLECTIONS[mirror]:
                across = WIDTH - 1 - column if flips_across else column
                down = HEIGHT - 1 - row if flips_down else row
                cells[down * WIDTH + across] = seats[content] if content < MAX_SEATS else content
            cells[row * WIDTH + column] = content
        if cells != self.cells:
            if self._is_new_stroke:
                self._earlier.append(self.cells)
            self.cells, self._is_new_stroke = bytes(cells), False

    def undo(self) -> bool:
        """Says whether there was anything to undo."""
        if not self._earlier:
            return False
        self.cells, self._is_new_stroke = self._earlier.pop(), True
        return True
