"""The screen's size, and rectangles on it."""

from collections.abc import Iterator
from typing import NamedTuple

WIDTH, HEIGHT = 320, 192
CENTER = WIDTH // 2
FPS = 15
TILE = 8

Point = tuple[int, int]
# Among the sizes for `Rect.rows` and `Rect.columns`: an equal share of what the others leave.
REST = -1


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def holds(self, point: Point | None) -> bool:
        return bool(point and self.x <= point[0] < self.right and self.y <= point[1] < self.bottom)

    def nearest(self, point: Point) -> Point:
        """The point itself, or the closest one inside."""
        x, y = point
        return min(max(x, self.x), self.right - 1), min(max(y, self.y), self.bottom - 1)

    def inset(self, margin: int, vertical: int | None = None) -> "Rect":
        """Smaller all round, or by another margin above and below. A negative one enlarges it."""
        down = margin if vertical is None else vertical
        return Rect(self.x + margin, self.y + down, self.w - 2 * margin, self.h - 2 * down)

    def middle(self, w: int, h: int | None = None) -> "Rect":
        """A rectangle of this size with the same centre."""
        h = self.h if h is None else h
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def first_row(self, h: int) -> "Rect":
        return Rect(self.x, self.y, self.w, h)

    def first_column(self, w: int) -> "Rect":
        return Rect(self.x, self.y, w, self.h)

    def rows(self, *heights: int) -> list["Rect"]:
        """Split from the top down."""
        return [Rect(self.x, y, self.w, h) for y, h in _split(self.y, self.h, heights)]

    def columns(self, *widths: int) -> list["Rect"]:
        """Split from left to right."""
        return [Rect(x, self.y, w, self.h) for x, w in _split(self.x, self.w, widths)]

    def cells(self, count: int, w: int, gap: int = 2) -> list["Rect"]:
        """A row of equal rectangles in the middle of this one."""
        return self.middle(count * (w + gap) - gap).first_column(w).side_by_side(count, gap)

    def moved(self, dx: int, dy: int) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def stacked(self, count: int, gap: int = 2) -> list["Rect"]:
        """This rectangle and its copies below it."""
        return [self.moved(0, index * (self.h + gap)) for index in range(count)]

    def side_by_side(self, count: int, gap: int = 2) -> list["Rect"]:
        """This rectangle and its copies to the right."""
        return [self.moved(index * (self.w + gap), 0) for index in range(count)]


def _split(start: int, length: int, sizes: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    spare = length - sum(size for size in sizes if size != REST)
    share = spare // max(sizes.count(REST), 1)
    for size in sizes:
        size = share if size == REST else size
        yield start, size
        start += size


SCREEN = Rect(0, 0, WIDTH, HEIGHT)
FOOTER = Rect(0, 172, WIDTH, 20)
STAGE = Rect(0, 0, WIDTH, FOOTER.y)
TITLE = Rect(0, 2, WIDTH, 24)  # Where a page has its heading.


def centered(y: int, w: int, h: int) -> Rect:
    return Rect((WIDTH - w) // 2, y, w, h)
