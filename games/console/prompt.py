"""A line of text, typed on a keyboard or picked from keys on the screen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from games.console import clipboard, paint, text
from games.console.colors import AMBER, BLUE, INK, STEEL, WHITE, YELLOW
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import Rect, centered
from games.console.input import Action, Press
from games.console.menu import Button, Menu


class Prompt(MenuScene):
    """Subclasses lay out the keys with `arrange`, and say what may be typed."""

    typing = True
    field = centered(31, 120, 19)
    placeholder = ""
    takes_spaces = True

    def __init__(self, console: Console, offered: str) -> None:
        super().__init__(console, Menu(console, [], []))
        self.value = offered
        self._offered = bool(offered)  # Shown as selected, so that typing replaces it.
        self._mid_word = False  # Space is a space straight after typing, and otherwise confirms.
        self._typed_last = False  # Then Enter must finish, wherever the mouse has drifted.

    @abstractmethod
    def refusal(self, value: str) -> str | None:
        """Why the line may not come to read `value`, if it may not."""

    @abstractmethod
    def submit(self) -> None: ...

    def arrange(self, done: Rect, keys: Sequence[tuple[Button, Rect]]) -> None:
        self.menu.controls = [Button("OK", self.submit), *(button for button, _ in keys)]
        self.menu.areas = [done, *(area for _, area in keys)]

    def key(self, character: str, label: str = "") -> Button:
        return Button(label or character, partial(self.add, character), safe=True)

    def add(self, characters: str) -> None:
        value = characters if self._offered else self.value + characters
        if refusal := self.refusal(value):
            self.console.complain(refusal)
        else:
            self.console.audio.effect("toggle")
            self.value, self._offered = value, False

    def paste(self) -> None:
        if pasted := clipboard.read().strip():
            self.add(pasted)
            self.menu.selected, self._typed_last = 0, True
        else:
            self.console.complain("There is nothing to paste")

    def erase(self) -> None:
        self.console.audio.effect("back")
        self.value, self._offered = "" if self._offered else self.value[:-1], False

    def _is_text(self, press: Press) -> bool:
        if press.character == " ":
            return self._mid_word and bool(self.value)
        return press.action is Action.TEXT

    def is_safe(self, press: Press) -> bool:
        return self._is_text(press) or super().is_safe(press)

    def on(self, press: Press) -> bool:
        if press.action is Action.ERASE:
            self.erase()
        elif press.action is Action.PASTE:
            self.paste()
        elif self._is_text(press):
            self.add(press.character)
            self._mid_word, self._typed_last = self.takes_spaces, True
            self.menu.selected = 0
        elif press.action is Action.POINT:
            return self._typed_last or super().on(press)
        elif press.action is not Action.TEXT:  # What is left of text is a held Space.
            self._mid_word = self._typed_last = False
            return super().on(press)
        return True

    def draw_field(self) -> None:
        paint.panel(self.field, AMBER, INK)
        shown = text.shortened(self.value, self.field.w - 14)
        width, (x, y) = text.width(shown), self.field.center
        if self._offered:
            paint.fill(Rect(x - width // 2 - 1, self.field.y + 3, width + 2, 13), BLUE)
        elif self.value and self.sway // 8 % 2 == 0:
            paint.fill(Rect(x + width - width // 2 + 1, y - 4, 1, 9), YELLOW)
        text.within(shown or self.placeholder, self.field, WHITE if self.value else STEEL)
