"""A connection to a server, polled each frame. It says hello, sends heartbeats and reconnects."""

import math
import re
from collections.abc import Callable
from time import monotonic

from games.core import codec
from games.core.language import N_
from games.online import protocol
from games.online.client import dialler, link
from games.online.client.link import Link, LinkError
from games.online.protocol import Error, Fault, Hello, Reply, Request, Status, Welcome, require

RETRY_SECONDS = 2
SILENCE_SECONDS = 12
# After this long with no frame, as behind a locked screen, a link may be dead without a sign.
ASLEEP_SECONDS, WAKING_SECONDS = 5, 3
RECONNECTING_SECONDS = 300
MESSAGES_A_FRAME = 24

# Shown for faults that end the connection. The server's own message is untrusted, so never shown.
FAREWELLS = {
    Fault.VERSION: N_("That server runs a different version. Open its link in a browser."),
    Fault.REPLACED: N_("This game was opened in another window."),
    Fault.SHUTDOWN: N_("The server has shut down. Any game on it is over."),
}
RESTARTING = N_("The server has stopped for now. Try again in a moment.")


class Connection:
    def __init__(self, url: str, name: Callable[[], str], token: str | None) -> None:
        self.url, self.token, self._name = url, token, name
        self.connected = False
        self.trouble: str | None = None  # Why it has given up.
        self.reconnects = False  # True while there is a queue or room to get back to.
        self.heartbeat_seconds = 2  # After this much silence, `status` is sent.
        self._link: Link | None = None
        # Time counts only while frames run, so that a minimised window is not taken for silence.
        self._polled_at, self._awake = monotonic(), 0.0
        self._heard_at = self._called_at = self._woke_at = self._reconnect_until = -math.inf

    def send(self, request: Request) -> bool:
        if self._link and self.connected:
            self._link.send(codec.dumps(request))
        return self.connected

    def give_up(self, trouble: str) -> None:
        self._hang_up()
        self.trouble = trouble

    def try_again(self) -> None:
        self.trouble, self._called_at = None, -math.inf

    def poll(self, hear: Callable[[Reply], None]) -> None:
        """Pass each new reply to `hear`, which may raise ValueError to end the connection."""
        now = monotonic()
        self._awake += min(now - self._polled_at, 0.5)
        if now - self._polled_at > ASLEEP_SECONDS and self.connected:
            self._check_after_sleep()
        self._polled_at = now
        if self.trouble:
            return
        try:
            self._call_when_due()
            for _ in range(MESSAGES_A_FRAME):
                if self._link is None or (text := self._link.receive()) is None:
                    break
                self._heard_at = self._awake
                reply = protocol.read_reply(protocol.parse(text))
                self._note(reply)
                hear(reply)
            if self._link and self._awake - self._heard_at > SILENCE_SECONDS:
                raise LinkError(link.LOST if self.connected else link.UNREACHABLE)
        except ValueError:
            self.give_up(link.NONSENSE)
        except LinkError as error:
            self._hang_up()
            has_just_woken = self._awake < self._woke_at + SILENCE_SECONDS
            if not (self.reconnects or has_just_woken) or self._awake > self._reconnect_until:
                self.give_up(link.LOST if self.reconnects else str(error))

    def _check_after_sleep(self) -> None:
        """Send a heartbeat now, and give it only a short time to be answered."""
        self._woke_at, self._called_at = self._awake, -math.inf
        self._heard_at = self._awake - SILENCE_SECONDS + WAKING_SECONDS

    def _call_when_due(self) -> None:
        if self.connected:
            self._reconnect_until = self._awake + RECONNECTING_SECONDS
            if self._awake >= max(self._called_at, self._heard_at) + self.heartbeat_seconds:
                self._called_at = self._awake
                self.send(Status())
        elif self._link is None and self._awake >= self._called_at + RETRY_SECONDS:
            self._called_at = self._heard_at = self._awake
            self._link = dialler.dial(self.url)
            self._link.send(
                codec.dumps(Hello(protocol.VERSION, self._name(), self.token, protocol.FEATURES))
            )

    def _note(self, reply: Reply) -> None:
        match reply:
            case Welcome(version, token):
                require(version == protocol.VERSION and re.fullmatch("[!-~]{1,64}", token))
                self.token, self.connected = token, True
                self._reconnect_until = self._awake + RECONNECTING_SECONDS
            case Error(Fault.RESTARTING):
                raise LinkError(RESTARTING)
            case Error(fault) if fault in FAREWELLS:
                self.give_up(FAREWELLS[fault])
            case _:
                require(self.connected)

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link, self.connected = None, False
