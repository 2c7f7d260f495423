"""A player's place on a server: in a queue, in a room, or in a match."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from time import monotonic, time

from games.core.language import N_
from games.core.record import Record, Result
from games.online import address, qr
from games.online import cup as cup_rules
from games.online.client import checks, link
from games.online.client.connection import FAREWELLS, Connection
from games.online.client.remote import OnFinish, RemoteMatch, RemoteSession
from games.online.client.ticks import RemoteTicks
from games.online.contract import OnlineGame, OnlineTicks, OnlineTurns
from games.online.profile import PROFILE, TICKET_SECONDS, Ticket
from games.online.protocol import (
    RESULTS,
    Choose,
    Confirm,
    Create,
    CupPhase,
    CupState,
    Emoted,
    Error,
    Fault,
    Find,
    Idle,
    IdleReason,
    Join,
    Leave,
    MatchState,
    Missed,
    Qr,
    Queues,
    Reply,
    Request,
    RoomSettings,
    RoomState,
    Start,
    Status,
    Tick,
    Welcome,
    require,
)
from games.storage.store import Store

REFUSALS = {
    Fault.MALFORMED: N_("The server did not understand that"),
    Fault.OUT_OF_PLACE: N_("That cannot be done now"),
    Fault.ILLEGAL: N_("That move is not possible now"),
    Fault.NO_ROOM: N_("No room has that code. It may have expired"),
    Fault.ROOM_FULL: N_("That room is full"),
    Fault.TOO_MANY: N_("Too many tries. Wait a little"),
    Fault.TOO_OLD: N_("A player's game is too old for these options"),
    Fault.FULL: N_("The server is full. Try again soon"),
}
ENDINGS = {
    IdleReason.ROOM_EXPIRED: N_("The room was idle for too long, and has expired."),
    IdleReason.GAME_EXPIRED: N_("That game ended while you were away."),
    IdleReason.FORFEITED: N_("You were away for too long, and lost that game."),
    IdleReason.RESTARTED: N_("The server has restarted, and the game is gone."),
    IdleReason.REMOVED: N_("The room's owner has taken you out of it."),
}


class Client:
    def __init__(
        self, store: Store, games: Mapping[str, OnlineGame], url: str, token: str | None = None
    ) -> None:
        self.store, self.games, self.url = store, games, url
        self.connection = Connection(url, lambda: store.load(PROFILE).shown_name, token)
        self.offered: list[str] = []  # The games that both ends have.
        self.server_link = url  # The address at which other machines reach the server.
        self.queues: Counter[str] = Counter()
        self.queued_for: str | None = None
        self.room: RoomState | None = None
        self.session: RemoteMatch | None = None
        self.watched: RemoteMatch | None = None
        self.on_finish: OnFinish = lambda record, result: None  # For whatever saves results.
        self.qr: Qr | None = None
        self.invitation: str | None = None  # The code of a room to join once connected.
        self.ending: str | None = None  # Why the server ended a wait, a room or a game.
        self.refusal, self.refusals = "", 0  # The latest one's message, and their count.
        self.is_asking = False  # Whether a `request_once` is still unanswered.
        self._chosen: RoomSettings | None = (
            None  # The owner's choice, until the server confirms it.
        )
        self._ticket = Ticket(url, token) if token else None
        self._room_heard_at = 0.0
        self._saved: set[str] = set()  # The ids of results.
        self._server_keeps_results = False
        self._leaving = 0  # Unanswered `leave`s. Meanwhile, news is of the old room, and ignored.
        self._has_left = False  # The player left while offline, and the server must be told.

    @property
    def connected(self) -> bool:
        return self.connection.connected

    @property
    def trouble(self) -> str | None:
        return self.connection.trouble

    @property
    def may_take_over(self) -> bool:
        """Whether the room's owner has been idle for long enough to be replaced."""
        wait = self.room.seconds_to_take_over if self.room else None
        return wait is not None and not self.counted_down(wait)

    def counted_down(self, seconds: int) -> int:
        """Return what is left now of a time that came with the room."""
        return max(math.ceil(seconds - (monotonic() - self._room_heard_at)), 0)

    def request(self, request: Request) -> bool:
        """Send a request, and return whether there was a connection to send it on."""
        return self.connection.send(request)

    def request_once(self, request: Create | Join | Start) -> bool:
        """Send a request unless one is still unanswered, so that a double press does no harm."""
        if not self.is_asking:
            self.is_asking = self.request(request)
        return self.is_asking

    def find(self, mode: str) -> None:
        """Join a queue, and join it again after any reconnection."""
        self.queued_for = mode
        self.request(Find(mode))

    def choose(self, settings: RoomSettings) -> None:
        """Change the room's settings, and show them without waiting for the server."""
        if self.room and self.request(Choose(settings)):
            self.room, self._chosen = replace(self.room, settings=settings), settings

    def leave(self) -> None:
        if self.request(Leave()):
            self._leaving += 1
        else:
            self._has_left = True
        self._forget_place()

    def close(self) -> None:
        """Disconnect, but keep the saved ticket, since the server may still hold the seat."""
        self.connection.give_up(self.trouble or link.LOST)

    def try_again(self) -> None:
        """Connect again after giving up. This rejoins the game if the server still has it."""
        self.ending = self.session = self.watched = self.room = self.queued_for = None
        self.connection.try_again()

    def poll(self) -> None:
        self.connection.reconnects = bool(self.room or self.queued_for)
        self.connection.heartbeat_seconds = 4 if self.room else 2
        self.connection.poll(self._hear)
        if any(each.is_nonsense for each in (self.session, self.watched) if each):
            self.connection.give_up(link.NONSENSE)

    def _hear(self, reply: Reply) -> None:
        match reply:
            case Welcome():
                self._hear_welcome(reply)
            case Error(fault) if fault in FAREWELLS:
                if fault is Fault.SHUTDOWN:
                    self._forget_ticket()
                if fault is Fault.REPLACED:  # Another window now has the token and its ticket.
                    self._ticket = self.connection.token = None
            case Queues(queues):
                self.queues = Counter({mode: min(max(n, 0), 999) for mode, n in queues.items()})
            case Missed():
                self._hear_missed(reply)
            case Idle(IdleReason.LEFT):
                self._leaving = max(self._leaving - 1, 0)
                self._follow_invitation()
            case _ if not self._leaving:
                self._hear_news(reply)

    def _hear_welcome(self, welcome: Welcome) -> None:
        self.offered = [key for key in self.games if key in welcome.games]
        require(self.offered)
        self._server_keeps_results = RESULTS in welcome.knows
        # A link to this machine is no use to a friend.
        if address.is_loopback(self.url) and welcome.link:
            self.server_link = address.socket_url(welcome.link)
        if self.session:
            self.session.forget_unanswered()
        self.is_asking, self._chosen = False, None
        # A `leave` that was never answered may not have arrived.
        has_left, queue = self._has_left or self._leaving, self.queued_for
        self._leaving, self._has_left = 0, False
        if has_left:
            self.leave()
            if queue:
                self.find(queue)
        self.request(Status())

    def _hear_news(self, reply: Reply) -> None:
        match reply:
            case Idle(why):
                self._hear_idle(why)
            case RoomState():
                self._hear_room(reply)
            case Tick() if isinstance(ticking := self.watched or self.session, RemoteTicks):
                ticking.hear(reply)
            case Qr(_link, rows):
                is_square = all(re.fullmatch(f"[01]{{{len(rows)}}}", row) for row in rows)
                require(is_square and len(rows) <= qr.MAX_SIZE)
                self.qr = reply
            case Emoted(seat, phrase, number) if self.session and number in (
                0,
                self.session.match.number,
            ):
                self.session.emotes[seat] = phrase
            case Error(fault):
                self.refusal, self.refusals = REFUSALS[fault], self.refusals + 1
                if self.invitation and not self.room:
                    self.ending, self.invitation = self.refusal, None
                if self.session:
                    self.session.forget_unanswered()
                self.queued_for, self.is_asking, self._chosen = None, False, None

    def _hear_idle(self, why: IdleReason) -> None:
        if self.queued_for and why is not IdleReason.FORFEITED:
            self.find(self.queued_for)
            return
        saw_the_end = self.session and self.session.match.result and self.room and self.room.duel
        had_place = self.room or self._ticket or self.queued_for
        self.ending = ENDINGS.get(why) if had_place and not saw_the_end else None
        self._forget_place()
        self._follow_invitation()

    def _follow_invitation(self) -> None:
        if self.invitation:
            self.ending = None
            self.request(Join(self.invitation))

    def _hear_room(self, room: RoomState) -> None:
        checks.check_room(room, self.games)
        # A server may be older than one of the options.
        options = self.games[room.settings.game].completed(room.settings.options)
        room = replace(room, settings=replace(room.settings, options=options))
        # A link that was just opened may be of another room. This one is left only if it is right.
        invitation, self.invitation = self.invitation, None
        if (
            invitation not in (None, room.code)
            and not room.people[room.you].seated
            and not (room.playing and room.match)
        ):
            if room.duel:
                self.invitation = invitation
                self.leave()
                return
            self.request(Join(invitation or "", instead=True))
        if self.room and self.room.code != room.code:
            self._forget_place()
        self._room_heard_at, was_playing = monotonic(), bool(self.room and self.room.playing)
        if room.playing or room.settings == self._chosen:
            self._chosen = None
        self.room = replace(room, settings=self._chosen or room.settings)
        self.queued_for, self.is_asking = None, False
        session_before = self.session
        self.session = self._following(self.session, room.match)
        self.watched = self._following(self.watched, room.watching)
        place = f"{self.connection.token} {room.code}"
        self._save_match(self.session, place)
        self._save_cup(room.cup, place)
        is_news = self.session is not session_before or room.playing != was_playing
        if self.connection.token and (is_news or not self._ticket):
            self._forget_ticket()
            issued = int(time())
            if room.duel and room.match and not room.playing:
                # Backdated, so that it lasts only while a rematch can be agreed.
                issued += room.match.seconds_left - TICKET_SECONDS
            self._ticket = ticket = Ticket(self.url, self.connection.token, issued)
            copy = self.store.copies.own_name
            self.store.update(PROFILE, lambda saved: saved.holding(copy, ticket))

    def _following(self, known: RemoteMatch | None, match: MatchState | None) -> RemoteMatch | None:
        if match is None:
            return None
        if known and known.match.number == match.number:
            known.take(match)
            return known
        game = self.games[match.settings.game]
        if isinstance(game, OnlineTicks):
            return RemoteTicks(game, self.request, match)
        if isinstance(game, OnlineTurns):
            return RemoteSession(game, self.request, match)
        raise ValueError("no such match")

    def _hear_missed(self, missed: Missed) -> None:
        place = f"{missed.token} {missed.code}"
        if missed.match:
            checks.check_settings(missed.match.settings, self.games)
            self._save_match(self._following(None, missed.match), place)
        if missed.cup:
            checks.check_cup(missed.cup, self.games)
            self._save_cup(missed.cup, place)

    def _save_match(self, session: RemoteMatch | None, place: str) -> None:
        if session and session.result and not session.is_saved:
            session.is_saved = True
            if session.counts:
                self._save(session.record(place), session.result)
            self._confirm(session.match.number)

    def _save_cup(self, cup: CupState | None, place: str) -> None:
        if cup and cup.phase is CupPhase.OVER and cup.you is not None:
            if cup.rounds_played:
                self._save(*cup_rules.record_of(cup, place))
            self._confirm(cup.number)

    def _save(self, record: Record, result: Result) -> None:
        """A result may come twice: as one that was missed, and with the room."""
        if record.id not in self._saved:
            self._saved.add(record.id)
            self.on_finish(record, result)

    def _confirm(self, number: int) -> None:
        if self._server_keeps_results:
            self.request(Confirm(number))

    def _forget_place(self) -> None:
        self.session = self.watched = self.room = self.queued_for = self.qr = self._chosen = None
        self.is_asking = False
        self._forget_ticket()

    def _forget_ticket(self) -> None:
        if ticket := self._ticket:
            self.store.update(PROFILE, lambda saved: saved.without(ticket))
        self._ticket = None
