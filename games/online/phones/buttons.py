"""A small server inside the game, through which each phone is one person's button.

Threads barely run beside Pyxel, so the game runs its event loop a little in each frame.
"""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any, cast

from games.core import codec, language
from games.core.contract import Gesture
from games.core.language import N_, _
from games.online import address, protocol
from games.online.protocol import Error, Fault, HoldButton, PressButton, Status
from games.online.server.limits import Allowance, Limits
from games.online.server.member import Peer
from games.online.server.service import Service
from games.online.server.site import PAGE, Site

DEFAULT_PORT = 8764
EVERY_INTERFACE = "0.0.0.0"
TURNS_A_FRAME = 8  # A message takes a few turns of the loop to come through.
KEPT_SECONDS = 20  # A phone that has gone keeps its place for at least this long.
CLOSING_SECONDS = 0.05
LIMITS = Limits(
    connections=Allowance(64, 16), page_downloads=Allowance(16, 8), ping_seconds=2, pong_seconds=4
)
_PAGE = Path(__file__).resolve().with_name("page.html")
_WORDS = {
    "connecting": N_("Connecting…"),
    "full": N_("Every seat is taken."),
    "replaced": N_("This game was opened in another window."),
}


@dataclass(frozen=True)
class PhoneHello:
    TAG = "hello"
    phone: str  # A random id that the page stores, to get its place back on reconnecting.


@dataclass(frozen=True)
class Face:
    """What a phone shows."""

    TAG = "face"
    name: str
    color: str  # As in CSS.
    picture: tuple[str, ...]  # Rows of characters, each a colour in `inks` or else clear.
    inks: dict[str, str]
    caption: str
    active: bool = True


@dataclass
class _Place:
    phone: str
    peer: Peer | None
    left_at: float = 0
    shown: Face | None = None


class Phones:
    """The `MessageHandler` for phones. Places are numbered from 0, in order of arrival."""

    def __init__(self, most: int, now: Callable[[], float] = time.monotonic) -> None:
        self.most, self._now = most, now
        self._places: list[_Place] = []
        self._acts: list[tuple[int, Gesture | None]] = []  # A place, and a gesture or a press.
        self.is_seating = True  # Between games, a new phone may replace one that has gone.

    @property
    def connected(self) -> list[int]:
        return [number for number, place in enumerate(self._places) if place.peer]

    def take_acts(self) -> list[tuple[int, Gesture | None]]:
        acts, self._acts = self._acts, []
        return acts

    def show(self, number: int, face: Face) -> None:
        place = self._places[number]
        if place.peer and face != place.shown:
            place.shown = face
            place.peer.tell(codec.dumps(face))

    def receive(self, peer: Peer, text: str | bytes) -> bool:
        try:
            message: object = codec.decode(
                cast(Any, PressButton | HoldButton | Status | PhoneHello), protocol.parse(text)
            )
        except ValueError:
            return False
        number = self._number_of(peer)
        if isinstance(message, PhoneHello) and number is None:
            self._greet(peer, message.phone)
        elif isinstance(message, PressButton) and number is not None:
            self._acts.append((number, None))
        elif isinstance(message, HoldButton) and number is not None:
            self._acts.append((number, message.gesture))
        elif isinstance(message, Status):  # The echo lets a phone notice a dead connection.
            peer.tell(codec.dumps(message))
        else:
            return False
        return True

    def _greet(self, peer: Peer, phone: str) -> None:
        long_ago = self._now() - KEPT_SECONDS
        own = [each for each in self._places if each.phone == phone]
        gone = [each for each in self._places if not each.peer and each.left_at < long_ago]
        is_full = len(self._places) == self.most
        place = next(iter(own + (gone if self.is_seating or is_full else [])), None)
        if place:
            if place.peer:
                _send_away(place.peer, Fault.REPLACED)
            place.phone, place.peer, place.shown = phone, peer, None
        elif is_full:
            _send_away(peer, Fault.FULL)
        else:
            self._places.append(_Place(phone, peer))

    def _number_of(self, peer: Peer) -> int | None:
        return next((at for at, place in enumerate(self._places) if place.peer is peer), None)

    def drop(self, peer: Peer, *, on_purpose: bool = False) -> None:
        if (number := self._number_of(peer)) is not None:
            self._places[number].peer, self._places[number].left_at = None, self._now()
            self._acts.append((number, Gesture.DROP))

    def has_place(self, peer: Peer) -> bool:
        return self._number_of(peer) is not None

    has_greeted = has_place

    def health(self) -> dict[str, object]:
        return {"phones": len(self.connected)}

    def say_goodbye(self) -> None:
        """Say nothing, so that each page keeps reconnecting in case phones are used again."""


def _send_away(peer: Peer, fault: Fault) -> None:
    peer.tell(codec.dumps(Error(fault, "")))
    peer.hang_up()


def page() -> str:
    """Return the phones' web page, in the game's language."""
    words = json.dumps({key: _(message) for key, message in _WORDS.items()})
    return Template(_PAGE.read_text(encoding="utf-8")).substitute(
        words=words, language=language.current()
    )


class PhoneServer:
    def __init__(self, phones: Phones) -> None:
        """Raises OSError if no port can be opened."""
        self._loop, self._stack = asyncio.new_event_loop(), AsyncExitStack()
        self._service = Service(phones, LIMITS, Site({PAGE: page().encode()}))
        try:
            port = self._listen(DEFAULT_PORT)
        except OSError:
            port = self._listen(0)
        self.link = address.links_to(EVERY_INTERFACE, port)[0]

    def _listen(self, port: int) -> int:
        listening = self._service.listening(EVERY_INTERFACE, port)
        return self._loop.run_until_complete(self._stack.enter_async_context(listening))

    def poll(self) -> None:
        for _turn in range(TURNS_A_FRAME):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()

    def close(self) -> None:
        for connection in list(self._service.connections):
            connection.transport.abort()  # A polite goodbye could take longer than a frame.
        with suppress(TimeoutError):  # One may have been arriving just now.
            self._loop.run_until_complete(asyncio.wait_for(self._stack.aclose(), CLOSING_SECONDS))
        self.poll()
        self._loop.close()
