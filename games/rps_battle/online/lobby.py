"""The server without its sockets: greetings, queues, rooms and matches."""

import math
import secrets
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from games.core import names
from games.rps_battle.online import protocol
from games.rps_battle.online.limits import Limits
from games.rps_battle.online.match import Match, Peer, Visitor, log
from games.rps_battle.online.protocol import (
    Create,
    Emote,
    Error,
    Fault,
    Find,
    Hello,
    Idle,
    IdleReason,
    Join,
    Leave,
    Play,
    Queues,
    RefusalError,
    Request,
    Status,
    Waiting,
    Welcome,
)
from games.rps_battle.pieces import MODES


class Wait(NamedTuple):
    """A player in a queue, or in a room if there is a code."""

    mode: str
    code: str | None = None
    until: float = math.inf


class Lobby:
    def __init__(self, limits: Limits, now: Callable[[], float] = time.monotonic) -> None:
        self.limits, self.now = limits, now
        self.players: dict[Peer, Visitor] = {}
        self.matches: set[Match] = set()
        self._by_token: dict[str, Visitor] = {}
        self._waits: dict[Visitor, Wait] = {}  # In order of arrival.
        self._wrong_guesses: Counter[str] = Counter()
        self._guesses_until = 0.0
        self._numbers = count(1)
        # Starts each token, so that one from before a restart can be told from one that expired.
        self._run = secrets.token_hex(4)

    def queues(self) -> dict[str, int]:
        waiting = Counter(wait.mode for wait in self._waits.values() if not wait.code)
        return {key: waiting[key] for key in MODES}

    def receive(self, peer: Peer, text: str | bytes) -> bool:
        """Act on a message. False means that it was refused, and changed nothing."""
        try:
            self._act(peer, _parsed(text))
        except RefusalError as refusal:
            peer.tell(Error(refusal.fault, str(refusal)))
            if refusal.fault is Fault.VERSION:
                peer.hang_up()
            return False
        return True

    def _act(self, peer: Peer, request: Request) -> None:
        player = self.players.get(peer)
        if isinstance(request, Hello) and player is None:
            self._greet(peer, request)
        elif isinstance(request, Hello) or player is None:
            raise RefusalError(Fault.OUT_OF_PLACE, "Say hello first, and only once")
        elif isinstance(request, Status):
            peer.tell(Queues(self.queues()))
        elif isinstance(request, Leave):
            self._withdraw(player, IdleReason.LEFT)
        elif isinstance(request, Find | Create | Join):
            self._seek(player, peer, request)
        elif player.match is None:
            raise RefusalError(Fault.OUT_OF_PLACE, "You are not in a game")
        elif isinstance(request, Play):
            player.match.play(player, request)
        elif isinstance(request, Emote):
            player.match.emote(player, request.phrase)
        else:
            player.match.ask_for_rematch(player)

    def _greet(self, peer: Peer, hello: Hello) -> None:
        if hello.version != protocol.VERSION:
            raise RefusalError(Fault.VERSION, f"This server speaks version {protocol.VERSION}")
        try:
            names.check(hello.name)
        except ValueError as fault:
            raise RefusalError(Fault.MALFORMED, str(fault).capitalize()) from None
        player = self._by_token.get(hello.token or "")
        if player and player.match:
            self._take_back(player, player.match, peer)
            return
        token = f"{self._run}-{secrets.token_urlsafe(16)}"
        self.players[peer] = self._by_token[token] = Visitor(hello.name, token, peer)
        log.info("%a arrived from %s", hello.name, peer.address)
        peer.tell(Welcome(protocol.VERSION, token))
        if not hello.token:
            peer.tell(Idle(IdleReason.NEW))
        elif hello.token.startswith(self._run):
            peer.tell(Idle(IdleReason.GAME_EXPIRED))
        else:
            peer.tell(Idle(IdleReason.RESTARTED))

    def _take_back(self, player: Visitor, match: Match, peer: Peer) -> None:
        if old := player.peer:  # It may have died without the server knowing yet.
            del self.players[old]
            old.tell(Error(Fault.REPLACED, "This game was opened somewhere else"))
            old.hang_up()
        player.peer, player.back_by = peer, math.inf
        self.players[peer] = player
        log.info("%a came back to match %d", player.name, match.number)
        peer.tell(Welcome(protocol.VERSION, player.token))
        match.note_presence(player)

    def _seek(self, player: Visitor, peer: Peer, request: Find | Create | Join) -> None:
        if player.match or player in self._waits:
            raise RefusalError(Fault.OUT_OF_PLACE, "Leave your queue, room or game first")
        if len(self.matches) >= self.limits.matches:
            raise RefusalError(Fault.FULL, "The server is full")
        if isinstance(request, Join):
            self._join(player, peer, request.code.strip().upper())
        elif request.mode not in MODES:
            raise RefusalError(Fault.MALFORMED, "There is no such mode")
        elif isinstance(request, Create):
            until = self.now() + self.limits.room_seconds
            self._wait(player, Wait(request.mode, self._free_code(), until))
        elif other := self._first_waiting(lambda wait: wait == Wait(request.mode)):
            self._pair(other, player)
        else:
            self._wait(player, Wait(request.mode))

    def _join(self, player: Visitor, peer: Peer, code: str) -> None:
        if self._wrong_guesses[peer.address] >= self.limits.guesses_a_minute:
            raise RefusalError(Fault.TOO_MANY, "Too many wrong codes. Wait a minute")
        owner = self._first_waiting(lambda wait: wait.code == code)
        if owner is None:
            self._wrong_guesses[peer.address] += 1
            raise RefusalError(Fault.NO_ROOM, "No room has that code")
        self._pair(owner, player)

    def _first_waiting(self, wanted: Callable[[Wait], bool]) -> Visitor | None:
        # A connection knows that it is closing before the lobby is told.
        found = (each for each, wait in self._waits.items() if wanted(wait))
        return next((each for each in found if each.peer and each.peer.is_open), None)

    def _free_code(self) -> str:
        taken = {wait.code for wait in self._waits.values() if wait.code}
        if len(taken) >= self.limits.rooms:
            raise RefusalError(Fault.FULL, "The server has no room free")
        while True:
            letters = (secrets.choice(protocol.CODE_LETTERS) for _ in range(protocol.CODE_LENGTH))
            if (code := "".join(letters)) not in taken:
                return code

    def _wait(self, player: Visitor, wait: Wait) -> None:
        self._waits[player] = wait
        log.info(
            "%a waits in a %s for %s", player.name, "room" if wait.code else "queue", wait.mode
        )
        player.tell(Waiting(wait.mode, wait.code))

    def _pair(self, waiter: Visitor, newcomer: Visitor) -> None:
        mode = MODES[self._waits.pop(waiter).mode]
        self.matches.add(
            Match(next(self._numbers), mode, [waiter, newcomer], self.limits, self.now)
        )

    def _withdraw(self, player: Visitor, why: IdleReason) -> None:
        if self._waits.pop(player, None):
            log.info("%a stopped waiting", player.name)
        if match := player.match:
            match.unseat(player)
            if not match.seated:
                self.matches.remove(match)
        player.tell(Idle(why))
        if player.peer is None:
            del self._by_token[player.token]

    def drop(self, peer: Peer) -> None:
        """A connection has ended."""
        if player := self.players.pop(peer, None):
            log.info("%a disconnected", player.name)
            player.peer, player.back_by = None, self.now() + self.limits.return_seconds
            if player.match:
                player.match.note_presence(player)
            else:
                self._withdraw(player, IdleReason.LEFT)

    def tick(self) -> None:
        """Act on whatever time has run out."""
        now = self.now()
        for match in list(self.matches):
            try:
                match.tick(now)
            except Exception:  # One match's fault must not stop the others' clocks.
                log.exception("match %d could not be timed", match.number)
            stale = now >= match.deadline
            for player in list(match.seated.values()):
                if stale or now >= player.back_by:
                    self._withdraw(player, IdleReason.GAME_EXPIRED)
        for player in [each for each, wait in self._waits.items() if now >= wait.until]:
            self._withdraw(player, IdleReason.ROOM_EXPIRED)
        if now >= self._guesses_until:
            self._wrong_guesses.clear()
            self._guesses_until = now + 60


def _parsed(text: str | bytes) -> Request:
    try:
        return protocol.read_request(text)
    except ValueError as fault:
        raise RefusalError(Fault.MALFORMED, f"Not a request: {fault}") from None
