"""Good news: a picture and a line in the footer. It covers nothing, and takes no press."""

from collections import deque
from collections.abc import Callable

from games.console.audio import Audio
from games.console.drawing import paint
from games.console.drawing.colors import NIGHT, YELLOW
from games.console.drawing.geometry import FOOTER, FPS, Point, Rect

WAIT_FRAMES = 2 * FPS  # So that the win itself is read, and its tune heard, first.
SHOWN_FRAMES = 4 * FPS
PLATE = Rect(2, FOOTER.y + 2, 17, 17)


class Toasts:
    def __init__(self, audio: Audio) -> None:
        self._audio, self._age = audio, 0
        self._waiting: deque[tuple[str, Callable[[Point], None]]] = deque()

    @property
    def words(self) -> str:
        return self._waiting[0][0] if self._age > WAIT_FRAMES else ""

    def add(self, words: str, picture: Callable[[Point], None]) -> None:
        self._waiting.append((words, picture))

    def update(self) -> None:
        if not self._waiting:
            return
        if self._age == WAIT_FRAMES:
            self._audio.background_effect("big-score")
        self._age += 1
        if self._age > WAIT_FRAMES + SHOWN_FRAMES:
            self._waiting.popleft()
            self._age = 0

    def draw(self) -> None:
        if self.words:
            _words, picture = self._waiting[0]
            paint.rounded(PLATE, YELLOW)
            paint.rounded(PLATE.inset(1), NIGHT)
            picture(PLATE.center)
