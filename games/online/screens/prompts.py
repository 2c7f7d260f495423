"""The screens for typing a name, a server's address, and a room's code."""

import re
from collections.abc import Callable

from games.console.console import Console
from games.console.drawing import text
from games.console.drawing.geometry import TITLE, centered
from games.console.input.presses import Instruction
from games.console.widgets.keyboard import Keyboard
from games.console.widgets.menu import Button
from games.core import pasted
from games.core.language import _
from games.online import address
from games.online.client.client import Client
from games.online.protocol import CODE_LENGTH, CODE_LETTERS, Join
from games.online.screens.games import backdrop


def _draw(prompt: Keyboard, heading: str) -> None:
    backdrop(prompt.console)
    text.heading(heading, TITLE)
    prompt.draw_keyboard()


class AddressPrompt(Keyboard):
    field = centered(31, 239, 19)
    takes_spaces = False
    phone_mode, phone_capitals = "url", "off"

    def __init__(self, console: Console, offered: str, done: Callable[[str], None]) -> None:
        super().__init__(console, offered)
        self.done, self.placeholder = done, _("host, host:port or a link")

    def characters(self) -> str:
        return "1234567890.:/abcdefghijklmnopqrstuvwxyz"

    def tools(self) -> list[Button]:
        return [self.key("-"), self.key("https://"), *super().tools()]

    def read_pasted(self, words: str) -> str | None:
        return address.link_in(words)

    def refusal(self, value: str) -> str | None:
        if len(value) > address.MAX_LENGTH:
            return _("That is too long for an address")
        return None if value.isascii() and value.isprintable() else _("Invalid character")

    def submit(self) -> None:
        try:
            link = address.link_in(self.value) or self.value
            if link:
                address.socket_url(link)
        except ValueError as fault:
            self.console.complain(_(str(fault)))
        else:
            self.console.pop()
            self.done(link)

    def draw(self) -> None:
        _draw(self, _("Server address"))


def _without_spaces(code: str) -> str:
    """Remove the spaces that the room screen shows between a code's letters."""
    return code.replace(" ", "")


class CodePrompt(Keyboard):
    takes_spaces = False
    phone_capitals = "characters"

    def __init__(
        self, console: Console, client: Client, follow_link: Callable[[str], None]
    ) -> None:
        """`follow_link` is called if the player pastes the link of a room on another server."""
        super().__init__(console, "")
        self.client, self.follow_link = client, follow_link
        self._link = ""

    def read_pasted(self, words: str) -> str | None:
        self._link = address.link_in(words) or ""
        code = rf"\b[{CODE_LETTERS}]( ?[{CODE_LETTERS}]){{{CODE_LENGTH - 1}}}\b"
        return (
            address.room_in(self._link)
            or pasted.find(words, code, _without_spaces)
            # In small letters, "hmmm" could be a code too.
            or pasted.find(re.split("(?i)code|c[oó]digo", words)[-1].upper(), code, _without_spaces)
            or pasted.find(words.upper(), code, _without_spaces)
        )

    @property
    def _is_elsewhere(self) -> bool:
        if address.room_in(self._link) != self.value:
            return False
        here = self.client.url, address.socket_url(self.client.server_link)
        return address.socket_url(self._link) not in here

    def characters(self) -> str:
        return CODE_LETTERS

    def add(self, characters: str) -> None:
        super().add(characters.upper())

    def refusal(self, value: str) -> str | None:
        if len(value) > CODE_LENGTH:
            return _("A code has {count} letters", count=CODE_LENGTH)
        return None if set(value) <= set(CODE_LETTERS) else _("A code has only the letters shown")

    def submit(self) -> None:
        if self._is_elsewhere:
            self.console.pop()
            self.follow_link(self._link)
        elif len(self.value) == CODE_LENGTH:
            self.client.request_once(Join(self.value))
        else:
            self.console.complain(_("A code has {count} letters", count=CODE_LENGTH))

    def update(self) -> None:
        super().update()
        if self.client.trouble or self.client.room:
            self.console.pop()

    def draw(self) -> None:
        _draw(self, _("Room code"))

    def instruction(self) -> Instruction:
        return super().instruction().with_line_above(_("Whoever created the room has its code."))
