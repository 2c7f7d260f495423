"""Prompts with a keyboard on the screen, for those who have only a pad or a finger."""

from abc import abstractmethod
from collections.abc import Callable

from games.console.console import Console
from games.console.drawing import paint, scenery, text
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.platform.current import platform
from games.console.widgets.menu import Button
from games.console.widgets.prompt import Prompt
from games.core import names
from games.core.language import _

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
        return [
            Button("paste", _("Paste"), self.paste),
            Button("erase", _("Erase"), self.erase),
        ]

    def side_keys(self) -> list[tuple[Button, Rect]]:
        return []

    def lay_out(self) -> None:
        tools, keys = self.tools(), self.side_keys()
        letters, _gap, tool_row, done_row = self.plate.inset(9, 6).rows(57, 3, 17, REST)
        keys += zip(tools, tool_row.cells(len(tools), 56, gap=1), strict=True)
        rows = letters.first_row(18).stacked(3, gap=1)
        places = [place for row in rows for place in row.cells(KEYS_IN_A_ROW, 17, gap=0)]
        keys += zip(map(self.key, self.characters()), places, strict=False)
        self.arrange(done_row.rows(REST, 19)[-1].middle(80), keys)

    def draw_keyboard(self) -> None:
        self.draw_field()
        paint.panel(self.plate)
        self.menu.draw()

    def instruction(self) -> Instruction:
        if platform().is_touch_screen():
            return Instruction(
                _("Tap the box to type, or pick keys with the arrows and {enter}"),
                _("Tap the box to type, or tap the keys. Then OK"),
            )
        return Instruction(
            _("Type, or pick keys with the arrows. Then press {enter} on OK"),
            _("Tap the keys, then OK"),
        )


class NameKeyboard(Keyboard):
    """Keys show capitals at the start of a word; Shift gives the other case."""

    page, shifted = 0, False

    def characters(self) -> str:
        keys = NAME_PAGES[self.page]
        starts_word = self._offered or self.value[-1:] in ("", " ")
        capitals = not starts_word if self.shifted else starts_word
        if not capitals:
            return keys
        return "".join(key if key in "ßÿ" else key.upper() for key in keys)

    def tools(self) -> list[Button]:
        return [
            Button("shift", _("Shift"), self._shift),
            Button("accents", "abc" if self.page else "áéñ", self._turn_page),
            self.key(" ", _("Space")),
            Button("erase", _("Erase"), self.erase),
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
            return _("Invalid character")
        if len(value) > names.MAX_LENGTH:
            return _("A name has at most {count} characters", count=names.MAX_LENGTH)
        return None

    @property
    def name(self) -> str:
        return " ".join(self.value.split()) or self.placeholder


class AskName(NameKeyboard):
    """Asks for one name, and gives it to `done`. A blank one is the `placeholder`."""

    def __init__(
        self,
        console: Console,
        heading: str,
        offered: str,
        placeholder: str,
        done: Callable[[str], None],
        reason: str = "",
    ) -> None:
        super().__init__(console, offered)
        self.heading, self.placeholder, self.done, self.reason = heading, placeholder, done, reason

    def is_final(self, press: Press) -> bool:
        is_on_ok = self.menu.target_of(press) == self.menu.control("ok")
        return press.proceeds and is_on_ok and not self._is_text(press)

    def submit(self) -> None:
        self.console.pop()
        self.done(self.name)

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(self.heading, TITLE)
        self.draw_keyboard()

    def instruction(self) -> Instruction:
        return super().instruction().with_line_above(self.reason)
