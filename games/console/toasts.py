"""Good news, shown for a moment in a corner. It takes no press, so it never gets in the way."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from games.console.audio import Audio
from games.console.drawing import paint, text
from games.console.drawing.colors import YELLOW
from games.console.drawing.geometry import FPS, REST, Point, Rect

SHOWN_FRAMES = 4 * FPS
HEIGHT, PICTURE_WIDTH = 34, 34


class _Toast(NamedTuple):
    heading: str
    words: str
    picture: Callable[[Point], None]


class Toasts:
    def __init__(self, audio: Audio) -> None:
        self._audio, self._waiting, self._age = audio, deque[_Toast](), 0

    def add(self, heading: str, words: str, picture: Callable[[Point], None]) -> None:
        self._waiting.append(_Toast(heading, words, picture))

    def update(self) -> None:
        if not self._waiting:
            return
        if self._age == 0:
            self._audio.background_effect("big-score")
        self._age += 1
        if self._age > SHOWN_FRAMES:
            self._waiting.popleft()
            self._age = 0

    def draw(self) -> None:
        if not self._waiting:
            return
        toast = self._waiting[0]
        width = PICTURE_WIDTH + max(text.width(toast.heading), text.width(toast.words)) + 10
        plate = Rect(2, 2, width, HEIGHT)
        paint.panel(plate, YELLOW)
        picture, lines = plate.inset(2, 5).columns(PICTURE_WIDTH, REST)
        toast.picture(picture.center)
        heading, words = lines.rows(REST, REST)
        text.left(toast.heading, heading, YELLOW)
        text.left(toast.words, words)
