"""Messages at the top of the screen, over whatever scene is up."""

from dataclasses import dataclass

from games.console.drawing import paint, text
from games.console.drawing.colors import AMBER
from games.console.drawing.geometry import FPS, Point, Rect, centered
from games.console.scene import Scene

NOTICE_FRAMES = 7 * FPS
WIDTH, MARGIN = 300, 6


@dataclass
class _Message:
    words: str
    age: int = 0
    scene: Scene | None = None  # The one that it was first shown over.


class Notices:
    """A notice is about its screen: it goes with that screen, or when a newer notice comes.

    A warning is about the saves, so it follows the player, and the next one waits its turn.
    """

    def __init__(self) -> None:
        self._warnings: list[_Message] = []
        self._notice: _Message | None = None

    def notify(self, words: str) -> None:
        self._notice = _Message(words)

    def warn(self, words: str) -> None:
        if all(each.words != words for each in self._warnings):
            self._warnings.append(_Message(words))

    def dismiss_at(self, point: Point | None) -> bool:
        """Return whether a message was there."""
        for message, plate in self._plates():
            if plate.holds(point):
                self._dismiss(message)
                return True
        return False

    def update(self, scene: Scene) -> None:
        for message, _plate in self._plates():
            message.age += 1
            message.scene = message.scene or scene
            is_left_behind = message is self._notice and message.scene is not scene
            if is_left_behind or message.age >= NOTICE_FRAMES:
                self._dismiss(message)

    def draw(self) -> None:
        for message, plate in self._plates():
            paint.panel(plate, AMBER)
            text.paragraph(message.words, plate.inset(MARGIN), centered=True)

    def _dismiss(self, message: _Message) -> None:
        if message is self._notice:
            self._notice = None
        else:
            self._warnings.remove(message)

    def _plates(self) -> list[tuple[_Message, Rect]]:
        plates, y = [], 2
        for message in filter(None, [*self._warnings[:1], self._notice]):
            height = text.height(message.words, WIDTH - 2 * MARGIN) + 2 * MARGIN
            plates.append((message, centered(y, WIDTH, height)))
            y += height + 1
        return plates
