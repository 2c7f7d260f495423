"""The screen's size, and rectangles on it."""

from typing import NamedTuple

WIDTH, HEIGHT = 320, 192
CENTER = WIDTH // 2
FPS = 15
TILE = 8

Point = tuple[int, int]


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

    def inset(self, margin: int) -> "Rect":
        return Rect(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)

    def moved(self, dx: int, dy: int) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def stacked(self, count: int, gap: int = 2) -> list["Rect"]:
        """This rectangle and its copies below it."""
        return [self.moved(0, index * (self.h + gap)) for index in range(count)]

    def side_by_side(self, count: int, gap: int = 2) -> list["Rect"]:
        """This rectangle and its copies to the right."""
        return [self.moved(index * (self.w + gap), 0) for index in range(count)]


SCREEN = Rect(0, 0, WIDTH, HEIGHT)
FOOTER = Rect(0, 172, WIDTH, 20)
STAGE = Rect(0, 0, WIDTH, FOOTER.y)


def centered(y: int, w: int, h: int) -> Rect:
    return Rect((WIDTH - w) // 2, y, w, h)
