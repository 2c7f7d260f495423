"""A player's dealings with a server. Polled each frame, it mends a broken connection by itself."""

import math
import re
from collections import deque
from collections.abc import Callable
from time import monotonic, time

from games.core.language import N_
from games.core.session import Update
from games.rps_battle import moves
from games.rps_battle.events import Event
from games.rps_battle.moves import IllegalMoveError, Move
from games.rps_battle.online import dialler, link, protocol, wire
from games.rps_battle.online.link import Link, LinkError
from games.rps_battle.online.profile import PROFILE, Ticket
from games.rps_battle.online.protocol import (
    Emoted,
    Error,
    Fault,
    Hello,
    Idle,
    IdleReason,
    Leave,
    Play,
    Queues,
    Reply,
    Request,
    State,
    Status,
    Waiting,
    Welcome,
)
from games.rps_battle.pieces import MODES
from games.rps_battle.view import View
from games.storage.store import Store

HEARTBEAT_SECONDS = 2  # Also the pause between tries to reconnect.
SILENCE_SECONDS = 12
MENDING_SECONDS = 60
MESSAGES_A_FRAME = 8
MAX_UNSEEN_VIEWS = 50

# The server's own words are never shown: they could be anything.
REFUSALS = {
    Fault.MALFORMED: N_("The server did not understand that"),
    Fault.OUT_OF_PLACE: N_("That cannot be done now"),
    Fault.ILLEGAL: N_("That move is not possible now"),
    Fault.NO_ROOM: N_("No room has that code. It may have expired"),
    Fault.TOO_MANY: N_("Too many tries. Wait a little"),
    Fault.FULL: N_("The server is full. Try again soon"),
}
FAREWELLS = {
    Fault.VERSION: N_(
        "That server runs another version of the game. Use the same one, or its link."
    ),
    Fault.REPLACED: N_("This game was opened in another window."),
    Fault.SHUTDOWN: N_("The server has shut down. Any game on it is over."),
}
ENDINGS = {
    IdleReason.ROOM_EXPIRED: N_("Nobody came, and the room has expired."),
    IdleReason.GAME_EXPIRED: N_("That game ended while you were away."),
    IdleReason.RESTARTED: N_("The server has restarted, and the game is gone."),
}


class RemoteSession:
    """A `Session` of one game on a server."""

    def __init__(self, request: Callable[[Request], bool], state: State) -> None:
        self._request = request
        self._views: deque[View] = deque(maxlen=MAX_UNSEEN_VIEWS)
        self.latest = wire.view_in(state, ())
        self._offered_draw_at: int | None = None  # The stage of the last offer.
        self.seats = (self.latest.seat,)
        self._events_taken = len(self.latest.events)
        self.unanswered = False  # A set-up, step or pick is on its way.
        self.emotes: dict[int, protocol.Phrase] = {}  # By seat, until they are shown.
        self.take(state)

    def take(self, state: State) -> None:
        view = wire.view_in(state, self.latest.events)
        if (view.mode, view.seat) != (self.latest.mode, self.latest.seat):
            raise ValueError("a game cannot change its mode or seats")
        if self.unanswered and (state.stage != self.state.stage or not view.awaited[view.seat]):
            self.unanswered = False
        self.state: State = state
        self.latest, self._heard_at = view, monotonic()
        self._views.append(view)

    def counted_down(self, seconds: int) -> int:
        """What is left now of a time that came with the latest state."""
        return max(math.ceil(seconds - (monotonic() - self._heard_at)), 0)

    def poll(self) -> None:
        """The client is polled whichever screen is up, so there is nothing to do here."""

    def receive(self, seat: int) -> Update[View, Event] | None:
        if not self._views:
            return None
        view = self._views.popleft()
        events, self._events_taken = view.events[self._events_taken :], len(view.events)
        return Update(view, events)

    def send(self, seat: int, move: Move) -> None:
        if move is moves.Say.OFFER_DRAW and self._offered_draw_at == self.state.stage:
            raise IllegalMoveError(
                N_("You can offer a draw again after the next move"), "cannot-offer"
            )
        if not self._request(Play(moves.words(move), self.state.stage)):
            raise IllegalMoveError(N_("Not connected yet. Try again in a moment"), "offline")
        if not isinstance(move, moves.Say):
            self.unanswered = True
        if move is moves.Say.OFFER_DRAW:
            self._offered_draw_at = self.state.stage


class Client:
    def __init__(self, store: Store, url: str, token: str | None = None) -> None:
        self.store, self.url = store, url
        self.connected = False
        self.trouble: str | None = None  # Why it has given up for good.
        self.ending: str | None = None  # Why the server ended a wait or a game.
        self.refusal, self.refusals = "", 0  # The latest, and how many there have been.
        self.queues = dict.fromkeys(MODES, 0)
        self.waiting: Waiting | None = None
        self.session: RemoteSession | None = None
        self._token = token
        self._ticket = Ticket(url, token) if token else None
        self._link: Link | None = None
        self._leaving = 0  # Until each `leave` is answered, news is of what was left.
        # Time counts only while frames run, so that a minimised window is not taken for silence.
        self._polled_at, self._awake = monotonic(), 0.0
        self._heard_at = self._next_call = self._welcome_until = 0.0

    def request(self, request: Request) -> bool:
        if self._link and self.connected:
            self._link.send(protocol.write(request))
        return self.connected

    def leave(self) -> None:
        if self.request(Leave()):
            self._leaving += 1
        self._forget_game()

    def close(self) -> None:
        """Any ticket stays saved, because the server may still be keeping that seat."""
        self._give_up(self.trouble or link.LOST)

    def try_again(self) -> None:
        """With a ticket still in hand, this may yet get back into the game."""
        self.trouble = self.ending = self.session = self.waiting = None
        self._next_call = self._awake

    def poll(self) -> None:
        now = monotonic()
        self._awake += min(now - self._polled_at, 0.5)
        self._polled_at = now
        if self.trouble:
            return
        try:
            self._call_when_due()
            for _ in range(MESSAGES_A_FRAME):
                if self._link is None or (text := self._link.receive()) is None:
                    break
                self._heard_at = self._awake
                self._hear(protocol.read_reply(text))
            if self._link and self._awake - self._heard_at > SILENCE_SECONDS:
                raise LinkError(link.LOST if self.connected else link.UNREACHABLE)
        except ValueError:
            self._give_up(link.NONSENSE)
        except LinkError as error:
            self._hang_up()
            if self.session is None or self._awake > self._welcome_until:
                self._give_up(link.LOST if self.session else str(error))

    def _call_when_due(self) -> None:
        if self.connected:
            self._welcome_until = self._awake + MENDING_SECONDS
        if self._awake < self._next_call:
            return
        self._next_call = self._awake + HEARTBEAT_SECONDS
        if self._link:
            self.request(Status())
            return
        token = self._token if self.session or self._ticket else None
        self._link, self._heard_at = dialler.dial(self.url), self._awake
        self._link.send(
            protocol.write(Hello(protocol.VERSION, self.store.load(PROFILE).shown_name, token))
        )

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link, self.connected, self._leaving = None, False, 0

    def _give_up(self, trouble: str) -> None:
        self._hang_up()
        self.trouble = trouble

    def _hear(self, reply: Reply) -> None:
        match reply:
            case Welcome(protocol.VERSION, token) if re.fullmatch("[!-~]{1,64}", token):
                self._token, self.connected, self._next_call = token, True, self._awake
                if self.session:  # Whatever was on its way has either arrived or been lost.
                    self.session.unanswered = False
            case Welcome():
                self._give_up(FAREWELLS[Fault.VERSION])
            case Error(fault) if fault in FAREWELLS:
                if fault is Fault.SHUTDOWN:
                    self._forget_rejoin_token()
                self._ticket = None  # If it is still saved, it is another window's now.
                self._give_up(FAREWELLS[fault])
            case _ if not self.connected:
                raise ValueError("no welcome")
            case Queues(queues):
                self.queues = {key: min(max(queues.get(key, 0), 0), 999) for key in MODES}
            case Idle(IdleReason.LEFT):
                self._leaving = max(self._leaving - 1, 0)
            case _ if not self._leaving:
                self._hear_news(reply)

    def _hear_news(self, reply: Reply) -> None:
        match reply:
            case Idle(why):
                finished = self.session and self.session.latest.result
                self.ending = None if finished else ENDINGS.get(why)
                self._forget_game()
            case Waiting(mode, code):
                if mode not in MODES or not re.fullmatch("[A-Z]{0,8}", code or ""):
                    raise ValueError("no such queue or room")
                self.waiting = reply
            case State():
                self._hear_state(reply)
            case Emoted(seat, phrase) if self.session and seat in (0, 1):
                self.session.emotes[seat] = phrase
            case Error(fault):
                self.refusal, self.refusals = REFUSALS[fault], self.refusals + 1
                if self.session:
                    self.session.unanswered = False

    def _hear_state(self, state: State) -> None:
        known = self.session
        if self.session and self.session.state.game == state.game:
            self.session.take(state)
        else:
            self.session = RemoteSession(self.request, state)
        self.waiting = None
        if state.result:
            self._forget_rejoin_token()
        elif self._token and self.session is not known:
            self._ticket = ticket = Ticket(self.url, self._token, int(time()))
            copy = self.store.copies.own_name
            self.store.update(PROFILE, lambda saved: saved.holding(copy, ticket))

    def _forget_game(self) -> None:
        self.session = self.waiting = None
        self._forget_rejoin_token()

    def _forget_rejoin_token(self) -> None:
        if ticket := self._ticket:
            self.store.update(PROFILE, lambda saved: saved.without(ticket))
        self._ticket = None
