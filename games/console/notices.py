"""Messages that the player must know, shown one at a time over whatever scene is up."""

from collections import deque

from games.console.drawing import paint, text
from games.console.drawing.colors import AMBER
from games.console.drawing.geometry import FPS, Rect, centered

NOTICE_FRAMES = 7 * FPS
WIDTH, MARGIN = 300, 6


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0

    @property
    def plate(self) -> Rect:
        if not self._waiting:
            return Rect(0, 0, 0, 0)
        return centered(2, WIDTH, text.height(self._waiting[0], WIDTH - 2 * MARGIN) + 2 * MARGIN)

    def add(self, message: str) -> None:
        if message not in self._waiting:
            self._waiting.append(message)

    def dismiss(self) -> None:
        self._waiting.popleft()
        self._age = 0

    def update(self) -> None:
        if self._waiting:
            self._age += 1
            if self._age == NOTICE_FRAMES:
                self.dismiss()

    def draw(self) -> None:
        if self._waiting:
            paint.panel(self.plate, AMBER)
            text.paragraph(self._waiting[0], self.plate.inset(MARGIN), centered=True)
