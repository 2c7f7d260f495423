"""A line of text, typed on a keyboard or picked from keys on the screen."""

import unicodedata
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import AMBER, BLUE, INK, STEEL, WHITE, YELLOW
from games.console.drawing.geometry import Rect, centered
from games.console.input.presses import Action, Press
from games.console.platform import clipboard
from games.console.scene import TextField
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu
from games.core.language import _


class Prompt(MenuScreen):
    """Subclasses lay out the keys with `arrange`, and say what may be typed."""

    typing = True
    field = centered(31, 120, 19)
    placeholder = ""
    takes_spaces = True
    phone_mode, phone_capitals = "text", "words"  # See `TextField`.

    def __init__(self, console: Console, offered: str) -> None:
        super().__init__(console, Menu(console))
        self.value = offered
        self._offered = bool(offered)  # Shown as selected, so that typing replaces it.
        self._mid_word = False  # Space is a space straight after typing, and otherwise confirms.
        self._typed_last = False  # Then Enter must finish, wherever the mouse has drifted.

    @abstractmethod
    def refusal(self, value: str) -> str | None:
        """Return why the text may not become `value`, or None if it may."""

    @abstractmethod
    def submit(self) -> None: ...

    def arrange(self, done: Rect, keys: Sequence[tuple[Control, Rect]]) -> None:
        self.menu.replace_controls(
            [Button("ok", _("OK"), self.submit), *(button for button, _area in keys)],
            [done, *(area for _button, area in keys)],
        )

    def key(self, characters: str, label: str = "") -> Button:
        """Return an on-screen key. Its id ignores case, so that Shift does not move the cursor."""
        return Button(characters.lower(), label or characters, partial(self.add, characters))

    def add(self, characters: str) -> None:
        value = characters if self._offered else self.value + characters
        if refusal := self.refusal(value):
            self.console.complain(refusal)
        else:
            self.console.audio.effect("toggle")
            self.value, self._offered = value, False

    def read_pasted(self, words: str) -> str | None:
        """Return what this prompt asks for, if it is in there as a whole.

        Raises ValueError, for the player, if it is there but spoilt.
        """
        return None

    def paste(self) -> None:
        pasted = clipboard.read()
        if pasted is not None:
            self._take_pasted(pasted)

    def _take_pasted(self, pasted: str) -> None:
        try:
            whole = self.read_pasted(pasted)
        except ValueError as fault:
            self.console.complain(_(str(fault)))
            return
        if whole:
            self.value = ""
        if words := whole or pasted.strip():
            self.add(words)
            self.menu.selected, self._typed_last = "ok", True
        else:
            self.console.complain(_("There is nothing to paste"))

    def erase(self) -> None:
        self.console.audio.effect("back")
        self.value, self._offered = "" if self._offered else self.value[:-1], False

    @property
    def text_field(self) -> TextField:
        return TextField(
            self.field, self.value, self._offered, self.phone_mode, self.phone_capitals
        )

    def rewrite(self, typed: str) -> None:
        """Take the whole text, as a phone's keyboard has left it, unless it is refused."""
        typed = unicodedata.normalize("NFC", typed).replace("’", "'")
        was_offered, self._offered = self._offered, True  # So that the new text replaces the old.
        if not typed.strip():
            self.erase()
        elif self.takes_spaces:
            self.add(typed)
        elif len(typed) > len(self.value) + 1:
            self._take_pasted(typed)
        else:
            self.add(typed.strip())
        self._offered = self._offered and was_offered
        self.menu.selected = "ok"

    def _is_text(self, press: Press) -> bool:
        if press.character == " ":
            return self._mid_word and bool(self.value)
        return press.action is Action.TEXT

    def on(self, press: Press) -> bool:
        if press.action is Action.ERASE:
            self.erase()
        elif press.action is Action.PASTE:
            self.paste()
        elif press.action is Action.REWRITE:
            self.rewrite(press.character)
        elif self._is_text(press):
            self.add(press.character)
            self._mid_word, self._typed_last = self.takes_spaces, True
            self.menu.selected = "ok"
        elif press.action is Action.POINT:
            return self._typed_last or super().on(press)
        elif press.action is not Action.TEXT:  # What is left of text is a held Space.
            self._mid_word = self._typed_last = False
            return super().on(press)
        return True

    def draw_field(self) -> None:
        paint.panel(self.field, AMBER, INK)
        shown = text.shortened(self.value, self.field.w - 14)
        written = self.field.middle(text.width(shown), 9)
        if self._offered:
            paint.fill(written.inset(-1, -2), BLUE)
        elif self.value and self.decor_frame // 8 % 2 == 0:
            paint.fill(written.first_column(1).moved(written.w + 1, 0), YELLOW)
        text.center(shown or self.placeholder, self.field, WHITE if self.value else STEEL)
