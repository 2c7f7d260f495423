"""The server without its sockets: it greets each connection and hands its requests on."""

import math
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from games.core import codec, names
from games.online import address, cup, protocol, qr
from games.online.contract import OnlineGame
from games.online.protocol import Error, Fault, Hello, Idle, IdleReason, Request, RequestError
from games.online.server import results, running
from games.online.server.context import RoomContext
from games.online.server.journal import Journal
from games.online.server.limits import Limits
from games.online.server.load import Load
from games.online.server.matchmaker import Matchmaker
from games.online.server.member import Member, Peer, log
from games.online.server.scheduler import Scheduler

WRONG_VERSION = (
    f"This server speaks only protocol version {protocol.VERSION}. Update the game, or open the "
    "server's link in a browser. To update a bot, see docs/protocol.md and docs/example_bot.py"
)


class Lobby:
    """The `MessageHandler` of a game server."""

    def __init__(
        self, games: Iterable[OnlineGame], limits: Limits, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.limits, self.now, self.journal = limits, now, Journal()
        self.games = {game.key: game for game in games}
        if cup.can_be_held(self.games.values()):
            self.games[cup.KEY] = cup.CupGame()
        self.load = Load(limits)
        self.matchmaker = Matchmaker(RoomContext(self.games, limits, now, self.journal, self.load))
        self.rooms, self.queues = self.matchmaker.rooms, self.matchmaker.queues
        self.scheduler = Scheduler(self.rooms, self._withdraw)
        self.link = ""  # The server's own link, once it is listening.
        self.members: dict[Peer, Member] = {}  # Only those who are connected.
        self._by_token: dict[str, Member] = {}
        self._is_closed = False
        self._forfeited: deque[str] = deque(maxlen=limits.forfeits_remembered)  # Tokens.
        self._unclaimed = results.Unclaimed(self.journal, limits)
        # Starts each token, so that one from before a restart can be told from one that expired.
        self._run = secrets.token_hex(4)

    def health(self) -> dict[str, object]:
        return {
            "players": len(self.members),
            "matches": sum(len(room.matches) for room in self.rooms),
            "versions": [protocol.VERSION],
            "all_queues": self.queues(),
            "rooms": len(self.rooms),
            "journal": self.journal.is_kept,
        }

    def has_greeted(self, peer: Peer) -> bool:
        return peer in self.members

    def has_place(self, peer: Peer) -> bool:
        return peer in self.members and self.matchmaker.has_place(self.members[peer])

    def restore(self, folder: Path) -> None:
        """Open the journal in this folder, and bring back its rooms with fresh clocks."""
        self.matchmaker.restore(self.journal.open(folder))
        for member in self.matchmaker.room_of:
            # Only now, so that replaying the matches takes none of their time to return.
            self._by_token[member.token], member.away_since = member, self.now()

    def receive(self, peer: Peer, text: str | bytes) -> bool:
        if self._is_closed:  # It crossed our goodbye on the way, which is no fault of theirs.
            return True
        member = self.members.get(peer)
        try:
            request = _read(text)
            if member and not isinstance(request, Hello):
                self._act(member, request)
            elif member is None and isinstance(request, Hello):
                self._greet(peer, request)
            else:
                raise RequestError(Fault.OUT_OF_PLACE, "Say hello first, and only once")
        except RequestError as refusal:
            fault = refusal.fault
            if (
                fault is Fault.TOO_OLD and member and protocol.BIG_ROOMS not in member.knows
            ):  # Nor would it know that.
                fault = Fault.OUT_OF_PLACE
            peer.tell(codec.dumps(Error(fault, str(refusal))))
            if refusal.fault is Fault.VERSION:
                peer.hang_up()
            return False
        return True

    def _act(self, member: Member, request: Request) -> None:
        room = self.matchmaker.room_of.get(member)
        if isinstance(request, protocol.Status):
            member.tell(protocol.Queues(self.queues()))
        elif isinstance(request, protocol.Confirm):
            results.confirm(member, request.number)
            self._unclaimed.drop_confirmed(member)
        elif isinstance(request, protocol.Leave):
            self._withdraw(member, IdleReason.LEFT)
        elif isinstance(request, protocol.PlaceRequest):
            self.matchmaker.place(member, request)
        elif isinstance(request, protocol.Rename):
            member.name = _checked_name(request.name)
            if room:
                room.announce()
        elif room is None or isinstance(request, Hello):
            raise RequestError(Fault.OUT_OF_PLACE, "You are not in a game")
        elif isinstance(request, protocol.AskQr):
            self._send_qr(member, request.link)
        elif isinstance(request, protocol.RunningRequest):
            running.act(room, member, request, self._withdraw)
        else:
            room.act(member, request)

    def _greet(self, peer: Peer, hello: Hello) -> None:
        if hello.version != protocol.VERSION:
            raise RequestError(Fault.VERSION, WRONG_VERSION)
        name = _checked_name(hello.name)
        known = self._by_token.get(hello.token or "")
        if known and self.matchmaker.has_place(known):
            self._close_old_connection(known)
            if room := self.matchmaker.room_of.get(known):
                log.info("%a came back to room %d", known.name, room.number)
                self._welcome(known, peer, hello)
                room.note_presence(known)
                return
            self._withdraw(known, IdleReason.LEFT)  # Or a queue could pair them with themselves.
        member = Member(name, f"{self._run}-{secrets.token_urlsafe(16)}", peer.address)
        self._unclaimed.offer(hello.token, member)
        log.info("%a arrived from %s", name, peer.address)
        self._welcome(member, peer, hello)
        member.tell(Idle(self._why_no_place(hello.token)))

    def _welcome(self, member: Member, peer: Peer, hello: Hello) -> None:
        member.peer, member.away_since = peer, math.inf
        member.knows = frozenset(protocol.FEATURES).intersection(hello.knows)
        self.members[peer] = self._by_token[member.token] = member
        member.tell(
            protocol.Welcome(
                protocol.VERSION, member.token, tuple(self.games), self.link, protocol.FEATURES
            )
        )
        results.send(member)
        self._unclaimed.drop_confirmed(member)

    def _close_old_connection(self, member: Member) -> None:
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
        member.tell(protocol.Qr(link, qr.rows_of(link)))

    def _withdraw(self, member: Member, why: IdleReason) -> None:
        """Take a member out of their queue or room, and tell them why."""
        self._unclaimed.add(member)  # First, while their room still holds their results.
        self.matchmaker.remove(member)
        if why is IdleReason.REMOVED and protocol.BIG_ROOMS not in member.knows:
            why = IdleReason.ROOM_EXPIRED
        member.tell(Idle(why))
        if why is IdleReason.FORFEITED:
            self._forfeited.append(member.token)
        if member.peer is None:
            del self._by_token[member.token]

    def drop(self, peer: Peer, *, on_purpose: bool = False) -> None:
        """Keep a member's place in a room, unless they closed on purpose and it has no match."""
        if member := self.members.pop(peer, None):
            log.info("%a disconnected", member.name)
            member.peer, member.away_since = None, self.now()
            room = self.matchmaker.room_of.get(member)
            if room and (room.matches or room.is_playing or not on_purpose):
                room.note_presence(member)
            else:
                self._withdraw(member, IdleReason.LEFT)

    def say_goodbye(self) -> None:
        fault = Fault.RESTARTING if self.journal.is_kept else Fault.SHUTDOWN
        self.journal.close()  # First, so that the disconnections that follow cannot change it.
        for member in self.members.values():
            member.tell(Error(fault, "The server is shutting down"))
        self.members.clear()
        self._is_closed = True


def _read(text: str | bytes) -> Request:
    try:
        data = protocol.parse(text)
        match data:
            case {"type": Hello.TAG, "version": version} if version != protocol.VERSION:
                # Its other fields may differ from ours, and it must get `version`, not `malformed`.
                data = {"type": Hello.TAG, "version": version}
        return protocol.read_request(data)
    except ValueError as fault:
        raise RequestError(Fault.MALFORMED, f"Not a request: {fault}") from None


def _checked_name(name: str) -> str:
    try:
        names.check(name)
    except ValueError as fault:
        raise RequestError(Fault.MALFORMED, str(fault).capitalize()) from None
    return name
