"""The server without its sockets: greetings, queues, and the way into and out of rooms."""

import math
import secrets
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from pathlib import Path

from games.core import names
from games.online import address, protocol, qr
from games.online.contract import OnlineGame
from games.online.protocol import (
    AskQr,
    Create,
    Error,
    Fault,
    Find,
    Hello,
    Idle,
    IdleReason,
    Join,
    Leave,
    Qr,
    Queues,
    Rename,
    Request,
    RequestError,
    Settings,
    Status,
    Waiting,
    Welcome,
)
from games.online.server.journal import Journal, StoredRoom
from games.online.server.limits import Limits
from games.online.server.match import CHANCE
from games.online.server.member import Dialect, Member, Peer, log
from games.online.server.room import Room, Venue

# Of each step, so that computer players cannot hold up people's moves.
THINKING_SECONDS = 0.005


class Lobby:
    def __init__(
        self,
        games: Iterable[OnlineGame],
        limits: Limits,
        now: Callable[[], float] = time.monotonic,
        older_dialects: Iterable[Dialect] = (),
    ) -> None:
        self.limits, self.now, self.journal = limits, now, Journal()
        self.venue = Venue({game.key: game for game in games}, limits, now, self.journal)
        self.link = ""  # The server's own, once it is listening.
        self.members: dict[Peer, Member] = {}  # Those who are connected.
        self.rooms: set[Room] = set()
        self._dialects = {each.version: each for each in (*older_dialects, Dialect())}
        self._modes = {
            mode: self.venue.checked(Settings(game.key, options))
            for game in self.venue.games.values()
            for mode, options in game.queues.items()
        }
        self._by_token: dict[str, Member] = {}
        self._by_code: dict[str, Room] = {}
        self._room_of: dict[Member, Room] = {}
        self._queued: dict[Member, str] = {}  # With the mode, in order of arrival.
        self._places: Counter[str] = Counter()  # By address.
        self._forfeited: deque[str] = deque(maxlen=limits.forfeits_remembered)
        self._stepping: deque[Room] = deque()
        self._wrong_guesses: Counter[str] = Counter()
        self._guesses_until = 0.0
        self._last_number = 0
        # Starts each token, so that one from before a restart can be told from one that expired.
        self._run = secrets.token_hex(4)

    def queues(self, only_game: str | None = None) -> dict[str, int]:
        waiting = list(self._queued.values())
        return {
            mode: waiting.count(mode)
            for mode, settings in self._modes.items()
            if only_game in (None, settings.game)
        }

    def health(self) -> dict[str, object]:
        oldest = self._dialects[min(self._dialects)]
        return {
            "version": oldest.version,
            "queues": self.queues(oldest.only_game),
            "players": len(self.members),
            "matches": sum(room.match is not None for room in self.rooms),
            "versions": sorted(self._dialects),
            "all_queues": self.queues(),
            "rooms": len(self.rooms),
            "journal": self.journal.is_kept,
        }

    def has_greeted(self, peer: Peer) -> bool:
        return peer in self.members

    def has_place(self, peer: Peer) -> bool:
        member = self.members.get(peer)
        return member in self._room_of or member in self._queued

    def restore(self, folder: Path) -> None:
        """Open the journal, and bring back its rooms. Every clock starts afresh."""
        stored_rooms = self.journal.open(folder)
        for stored in stored_rooms:
            self._last_number = max(self._last_number, stored.number)
            try:
                self._restore_room(stored)
            except (ValueError, LookupError, RequestError) as error:
                log.warning("room %d could not be restored (%r)", stored.number, error)
                self.journal.remove(stored.number)
        # Replaying them all takes a while, and that is on nobody's clock either.
        for member in self._room_of:
            member.away_since = self.now()
        if self.rooms:
            log.info("restored %d rooms", len(self.rooms))

    def _restore_room(self, stored: StoredRoom) -> None:
        members = [
            Member(
                each.name, each.token, each.address, self._dialects[each.version], None, self.now()
            )
            for each in stored.saved.members
        ]
        room = Room.restored(self.venue, stored, members)
        self._add_room(room)
        self._by_token |= {member.token: member for member in members}
        room.announce()

    def receive(self, peer: Peer, text: str | bytes) -> bool:
        """Act on a message. False means that it was refused, and changed nothing."""
        member = self.members.get(peer)
        try:
            request = self._read(member, text)
            if member and not isinstance(request, Hello):
                self._act(member, request)
            elif member is None and isinstance(request, Hello):
                self._greet(peer, request)
            else:
                raise RequestError(Fault.OUT_OF_PLACE, "Say hello first, and only once")
        except RequestError as refusal:
            peer.tell(self._dialect_of(member).write(Error(refusal.fault, str(refusal))))
            if refusal.fault is Fault.VERSION:
                peer.hang_up()
            return False
        return True

    def _dialect_of(self, member: Member | None) -> Dialect:
        """A hello and an error are the same in each, so the oldest will do for a stranger."""
        return member.dialect if member else self._dialects[min(self._dialects)]

    def _read(self, member: Member | None, text: str | bytes) -> Request:
        try:
            data = protocol.parse(text)
            # Another version's hello may have other fields, and must still be told what is wrong.
            is_hello = isinstance(data, dict) and data.get("type") == Hello.TAG
            if isinstance(data, dict) and is_hello and data.get("version") not in [*self._dialects]:
                data = {key: data.get(key) for key in ("type", "version")}
            return self._dialect_of(member).read(data)
        except ValueError as fault:
            raise RequestError(Fault.MALFORMED, f"Not a request: {fault}") from None

    def _act(self, member: Member, request: Request) -> None:
        room = self._room_of.get(member)
        if isinstance(request, Status):
            member.tell(Queues(self.queues(member.dialect.only_game)))
        elif isinstance(request, Leave):
            self._withdraw(member, IdleReason.LEFT)
        elif isinstance(request, Find | Create | Join):
            self._seek(member, request)
        elif isinstance(request, Rename):
            member.name = _checked_name(request.name)
            if room:
                room.announce()
        elif room is None or isinstance(request, Hello):
            raise RequestError(Fault.OUT_OF_PLACE, "You are not in a game")
        elif isinstance(request, AskQr):
            self._send_qr(member, request.link)
        else:
            room.act(member, request)

    def _greet(self, peer: Peer, hello: Hello) -> None:
        dialect = self._dialects.get(hello.version)
        if dialect is None:
            versions = " and ".join(map(str, sorted(self._dialects)))
            raise RequestError(Fault.VERSION, f"This server speaks versions {versions}")
        name, known = _checked_name(hello.name), self._by_token.get(hello.token or "")
        room = self._room_of.get(known) if known else None
        if known and room and _can_follow(dialect, room):
            self._cut_off(known)
            known.dialect = dialect
            log.info("%a came back to room %d", known.name, room.number)
            self._welcome(known, peer)
            room.note_presence(known)
            return
        if known and known in self._queued:  # Or they could be paired with their own ghost.
            self._cut_off(known)
            self._withdraw(known, IdleReason.LEFT)
        member = Member(name, f"{self._run}-{secrets.token_urlsafe(16)}", peer.address, dialect)
        log.info("%a arrived from %s", name, peer.address)
        self._welcome(member, peer)
        member.tell(Idle(self._why_no_place(hello.token)))

    def _welcome(self, member: Member, peer: Peer) -> None:
        member.peer, member.away_since = peer, math.inf
        self.members[peer] = self._by_token[member.token] = member
        games = tuple(self.venue.games)
        member.tell(Welcome(member.dialect.version, member.token, games, self.link))

    def _cut_off(self, member: Member) -> None:
        if old := member.peer:  # It may have died without the server knowing yet.
            member.tell(Error(Fault.REPLACED, "This game was opened somewhere else"))
            old.hang_up()
            del self.members[old]
            member.peer = None

    def _why_no_place(self, token: str | None) -> IdleReason:
        if not token:
            return IdleReason.NEW
        if token in self._forfeited:
            return IdleReason.FORFEITED
        return IdleReason.GAME_EXPIRED if token.startswith(self._run) else IdleReason.RESTARTED

    def _send_qr(self, member: Member, link: str) -> None:
        if len(link) > address.MAX_LINK_LENGTH or not (link.isascii() and link.isprintable()):
            raise RequestError(Fault.MALFORMED, "That is not a link")
        if self.now() < member.next_qr:
            raise RequestError(Fault.TOO_MANY, "Wait a moment before asking again")
        member.next_qr = self.now() + self.limits.qr_seconds
        member.tell(Qr(link, qr.rows_of(link)))

    def _seek(self, member: Member, request: Find | Create | Join) -> None:
        if member in self._room_of or member in self._queued:
            raise RequestError(Fault.OUT_OF_PLACE, "Leave your queue, room or game first")
        if self.limits.places.is_used_up(self._places, member.address):
            raise RequestError(Fault.FULL, "The server is full")
        if isinstance(request, Join):
            self._join(member, request.code.strip().upper())
        elif isinstance(request, Create):
            settings = self.venue.checked(request.settings)
            self._open_room(self._free_code(member.address), settings, [member]).announce()
            log.info("%a opened a room for %s", member.name, settings.game)
        else:
            self._find(member, request.mode)

    def _find(self, member: Member, mode: str) -> None:
        if mode not in self.queues(member.dialect.only_game):
            raise RequestError(Fault.MALFORMED, "There is no such mode")
        for other, wanted in self._queued.items():
            # A connection knows that it is closing before the lobby is told.
            if wanted == mode and other.peer and other.peer.is_open:
                self._leave_place(other)
                self._open_room(None, self._modes[mode], [other, member]).begin()
                return
        self._queued[member] = mode
        self._places[member.address] += 1
        log.info("%a waits in a queue for %s", member.name, mode)
        member.tell(Waiting(mode))

    def _join(self, member: Member, code: str) -> None:
        if self._wrong_guesses[member.address] >= self.limits.guesses_a_minute:
            raise RequestError(Fault.TOO_MANY, "Too many wrong codes. Wait a minute")
        room = self._by_code.get(code)
        if room is None or (room.owner.peer and not room.owner.peer.is_open and room.is_duel):
            self._wrong_guesses[member.address] += 1
            raise RequestError(Fault.NO_ROOM, "No room has that code")
        room.admit(member)
        self._room_of[member] = room
        self._places[member.address] += 1

    def _free_code(self, client_address: str) -> str:
        waiting = Counter(room.owner.address for room in self._by_code.values() if not room.match)
        if self.limits.waiting_rooms.is_used_up(waiting, client_address):
            raise RequestError(Fault.FULL, "The server has no room free")
        while True:
            letters = (CHANCE.choice(protocol.CODE_LETTERS) for _ in range(protocol.CODE_LENGTH))
            if (code := "".join(letters)) not in self._by_code:
                return code

    def _open_room(self, code: str | None, settings: Settings, members: list[Member]) -> Room:
        self._last_number += 1
        room = Room(self.venue, self._last_number, code, settings, members)
        self._add_room(room)
        return room

    def _add_room(self, room: Room) -> None:
        self.rooms.add(room)
        if room.code:
            self._by_code[room.code] = room
        for member in room.members:
            self._room_of[member] = room
            self._places[member.address] += 1

    def _leave_place(self, member: Member) -> None:
        room = self._room_of.pop(member, None)
        if room or self._queued.pop(member, None):
            self._places[member.address] -= 1
            if not self._places[member.address]:
                del self._places[member.address]
        if room:
            if room.members == [member]:
                self.rooms.remove(room)
                self._by_code.pop(room.code or "", None)
            room.remove(member)

    def _withdraw(self, member: Member, why: IdleReason) -> None:
        if member in self._queued:
            log.info("%a stopped waiting", member.name)
        self._leave_place(member)
        member.tell(Idle(why))
        if why is IdleReason.FORFEITED:
            self._forfeited.append(member.token)
        if member.peer is None:
            del self._by_token[member.token]

    def drop(self, peer: Peer, *, on_purpose: bool = False) -> None:
        """A connection has ended. If its client meant that, only a seat in a match is kept."""
        if member := self.members.pop(peer, None):
            log.info("%a disconnected", member.name)
            member.peer, member.away_since = None, self.now()
            room = self._room_of.get(member)
            if room and (room.match or not on_purpose):
                room.note_presence(member)
            else:
                self._withdraw(member, IdleReason.LEFT)

    def say_goodbye(self) -> None:
        """The server is stopping. The journal stays as it is now, whatever follows."""
        fault = Fault.RESTARTING if self.journal.is_kept else Fault.SHUTDOWN
        self.journal.close()
        for member in self.members.values():
            member.tell(Error(fault, "The server is shutting down"))
        self.members.clear()

    def check_time(self) -> None:
        """Act on whatever time has run out. Called a few times a second."""
        now = self.now()
        for room in [room for room in self.rooms if now >= room.check_at]:
            try:
                for member, why in room.overdue():
                    self._withdraw(member, why)
                if room.members:
                    room.check_time()
            except Exception:
                self._close_broken(room)
        self._stepping = deque(room for room in self._stepping if room.needs_steps)
        self._stepping += {room for room in self.rooms if room.needs_steps} - {*self._stepping}
        if now >= self._guesses_until:
            self._wrong_guesses.clear()
            self._guesses_until = now + 60

    def step(self) -> None:
        """Run real-time games and computer players. Called several times a tick."""
        think_until = time.perf_counter() + THINKING_SECONDS
        self._stepping.rotate()  # So that each computer gets its turn to think.
        for room in self._stepping:
            try:
                if room.members:
                    room.step(think_until)
            except Exception:
                self._close_broken(room)

    def _close_broken(self, room: Room) -> None:
        """One room's fault must not stop the others."""
        log.exception("room %d has failed, and is closed", room.number)
        room.match = None
        for member in list(room.members):
            self._withdraw(member, IdleReason.GAME_EXPIRED)


def _checked_name(name: str) -> str:
    try:
        names.check(name)
    except ValueError as fault:
        raise RequestError(Fault.MALFORMED, str(fault).capitalize()) from None
    return name


def _can_follow(dialect: Dialect, room: Room) -> bool:
    """An older client may be holding a newer one's token, if both use the same saves."""
    return dialect.only_game is None or (room.is_duel and room.settings.game == dialect.only_game)
