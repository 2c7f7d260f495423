"""Prompts with a keyboard on the screen, for those who have only a pad or a finger."""

from abc import abstractmethod

from games import names
from games.console import paint
from games.console.console import Console
from games.console.geometry import Rect, centered
from games.console.input import Instruction, Press
from games.console.menu import Button
from games.console.prompt import Prompt

KEYS_IN_A_ROW = 13
NAME_PAGES = ("abcdefghijklmnopqrstuvwxyz0123456789-'.", "áàâäãåæçéèêëíìîïñóòôöõøúùûüýÿðþß")


class Keyboard(Prompt):
    plate = centered(55, 239, 113)

    def __init__(self, console: Console, offered: str) -> None:
        super().__init__(console, offered)
        self.lay_out()

    @abstractmethod
    def characters(self) -> str:
        """Up to three rows of keys."""

    def tools(self) -> list[Button]:
        return [Button("Paste", self.paste), Button("Erase", self.erase, safe=True)]

    def side_keys(self) -> list[tuple[Button, Rect]]:
        return []

    def lay_out(self) -> None:
        (x, y, w, _), tools, keys = self.plate, self.tools(), self.side_keys()
        first_tool = Rect(x + (w - 57 * len(tools)) // 2 + 1, y + 66, 56, 17)
        keys += zip(tools, first_tool.side_by_side(len(tools), gap=1), strict=True)
        for at, character in enumerate(self.characters()):
            row, column = divmod(at, KEYS_IN_A_ROW)
            keys.append((self.key(character), Rect(x + 9 + 17 * column, y + 6 + 19 * row, 17, 18)))
        self.arrange(Rect(x + 80, y + 88, 80, 19), keys)

    def draw_keyboard(self) -> None:
        self.draw_field()
        paint.panel(self.plate)
        self.menu.draw()

    def instruction(self) -> Instruction:
        return Instruction(
            "Type, or pick keys with the arrows. Then press {enter} on OK", "Tap the keys, then OK"
        )


class NameKeyboard(Keyboard):
    """Keys show capitals at the start of a word; Shift gives the other case."""

    page, shifted = 0, False

    def characters(self) -> str:
        keys = NAME_PAGES[self.page]
        if (self._offered or self.value[-1:] in ("", " ")) == self.shifted:
            return keys
        return "".join(key if key in "ßÿ" else key.upper() for key in keys)

    def tools(self) -> list[Button]:
        return [
            Button("Shift", self._shift, safe=True),
            Button("abc" if self.page else "áéñ", self._turn_page, safe=True),
            self.key(" ", "Space"),
            Button("Erase", self.erase, safe=True),
        ]

    def _shift(self) -> None:
        self.shifted = not self.shifted
        self.lay_out()

    def _turn_page(self) -> None:
        self.page = 1 - self.page
        self.lay_out()

    def on(self, press: Press) -> bool:
        before = self.value, self._offered
        handled = super().on(press)
        if (self.value, self._offered) != before:
            self.shifted = False
            self.lay_out()
        return handled

    def refusal(self, value: str) -> str | None:
        if not all(map(names.allows, value)):
            return "Invalid character"
        too_long = len(value) > names.MAX_LENGTH
        return f"A name has at most {names.MAX_LENGTH} characters" if too_long else None

    @property
    def name(self) -> str:
        return " ".join(self.value.split()) or self.placeholder
