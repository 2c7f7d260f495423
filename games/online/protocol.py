"""The messages, as `docs/protocol.md` describes them. A class's `TAG` is its `type` on the wire."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, cast

from games.core import codec
from games.core.contract import Gesture
from games.core.players import Strength
from games.core.record import Result

VERSION = 2
# What was added to this version. A game that needs one starts only if its players know it.
SURGES = "surges"
DICE_AT_ONCE = "dice-at-once"
BIG_ROOMS = "big-rooms"  # Lists of more than six people, and the words for running a room.
CUP = "cup"
RESULTS = "results"  # `Missed` and `Confirm`.
FEATURES = (SURGES, DICE_AT_ONCE, BIG_ROOMS, CUP, RESULTS)
# No vowels, so that no code spells a word.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4


class Phrase(StrEnum):
    HELLO = "hello"
    WELL_PLAYED = "well-played"
    OOPS = "oops"
    THINKING = "thinking"
    GOOD_GAME = "good-game"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    GONE = "gone"


class IdleReason(StrEnum):
    """Why a player is in no queue or room."""

    NEW = "new"
    LEFT = "left"
    ROOM_EXPIRED = "room-expired"
    GAME_EXPIRED = "game-expired"
    FORFEITED = "forfeited"
    RESTARTED = "restarted"
    REMOVED = "removed"


class Ending(StrEnum):
    """Why the server stopped a match before its rules ended it."""

    OUT_OF_TIME = "out-of-time"
    LEFT = "left"
    TOO_LONG = "too-long"
    CALLED_OFF = "called-off"


class CupPhase(StrEnum):
    BRIEFING = "briefing"
    PLAYING = "playing"
    CHOOSING = "choosing"
    OVER = "over"


class Fault(StrEnum):
    MALFORMED = "malformed"
    OUT_OF_PLACE = "out-of-place"
    ILLEGAL = "illegal"
    NO_ROOM = "no-room"
    ROOM_FULL = "room-full"
    TOO_MANY = "too-many"
    FULL = "full"
    TOO_OLD = "too-old"
    # The server closes the connection after each of the following.
    VERSION = "version"
    REPLACED = "replaced"
    SHUTDOWN = "shutdown"
    RESTARTING = "restarting"


class RequestError(Exception):
    """The server refuses a request."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True)
class RoomSettings:
    """What a room's owner chooses."""

    game: str
    options: dict[str, str] = field(default_factory=dict)
    computers: int = 0
    level: Strength = Strength.NORMAL


@dataclass(frozen=True)
class Hello:
    TAG = "hello"
    version: int
    name: str = "Guest"
    token: str | None = None
    knows: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)  # Among `FEATURES`.


@dataclass(frozen=True)
class Status:
    TAG = "status"


@dataclass(frozen=True)
class Rename:
    TAG = "rename"
    name: str


@dataclass(frozen=True)
class Find:
    TAG = "find"
    mode: str


@dataclass(frozen=True)
class Create:
    TAG = "create"
    settings: RoomSettings


@dataclass(frozen=True)
class Join:
    TAG = "join"
    code: str
    # Leave the present room for this one, but only if this one can be joined.
    instead: bool = field(default=False, metadata=codec.OMIT_IF_EMPTY)


@dataclass(frozen=True)
class AskQr:
    TAG = "ask-qr"
    link: str


@dataclass(frozen=True)
class Choose:
    TAG = "choose"
    settings: RoomSettings


@dataclass(frozen=True)
class Start:
    TAG = "start"


@dataclass(frozen=True)
class Play:
    TAG = "play"
    move: str
    stage: int


@dataclass(frozen=True)
class PressButton:
    TAG = "press"


@dataclass(frozen=True)
class HoldButton:
    TAG = "gesture"
    gesture: Gesture


@dataclass(frozen=True)
class Ready:
    TAG = "ready"


@dataclass(frozen=True)
class CallOff:
    TAG = "call-off"


@dataclass(frozen=True)
class Emote:
    TAG = "emote"
    phrase: Phrase


@dataclass(frozen=True)
class Rematch:
    TAG = "rematch"


@dataclass(frozen=True)
class Leave:
    TAG = "leave"


@dataclass(frozen=True)
class Watch:
    TAG = "watch"
    on: bool


@dataclass(frozen=True)
class Remove:
    TAG = "remove"
    person: int  # This and the next two name people by their ids.


@dataclass(frozen=True)
class HandOver:
    TAG = "hand-over"
    person: int


@dataclass(frozen=True)
class GiveSeat:
    TAG = "give-seat"
    person: int
    to: int


@dataclass(frozen=True)
class Stop:
    TAG = "stop"


@dataclass(frozen=True)
class TakeOver:
    TAG = "take-over"


@dataclass(frozen=True)
class WatchMatch:
    TAG = "watch-match"
    number: int


@dataclass(frozen=True)
class Pick:
    TAG = "pick"
    choice: int


@dataclass(frozen=True)
class Confirm:
    TAG = "confirm"
    number: int  # Of a match or a Cup, whose result has arrived.


RunningRequest = Watch | Remove | HandOver | GiveSeat | Stop | TakeOver
SeatRequest = Play | PressButton | HoldButton | Ready
MatchRequest = SeatRequest | CallOff
RoomRequest = MatchRequest | Choose | Start | Emote | Rematch | WatchMatch | Pick
PlaceRequest = Find | Create | Join
LobbyRequest = Hello | Status | Rename | AskQr | Leave | Confirm
Request = RoomRequest | RunningRequest | PlaceRequest | LobbyRequest


@dataclass(frozen=True)
class Welcome:
    TAG = "welcome"
    version: int
    token: str
    games: tuple[str, ...] = ()
    link: str = ""
    knows: tuple[str, ...] = ()  # Among `FEATURES`.


@dataclass(frozen=True)
class Idle:
    TAG = "idle"
    why: IdleReason


@dataclass(frozen=True)
class Queues:
    TAG = "queues"
    queues: dict[str, int]


@dataclass(frozen=True)
class Waiting:
    TAG = "waiting"
    mode: str


@dataclass(frozen=True)
class Person:
    name: str
    presence: Presence
    id: int = 0  # It is theirs for as long as they stay, unless the server restarts.
    watches: bool = False  # They are never given a seat.
    seated: bool = False  # In a game that is under way.


@dataclass(frozen=True)
class PlayerState:
    name: str
    computer: str | None
    presence: Presence
    seconds_to_return: int
    stood_in: bool
    wants_rematch: bool


@dataclass(frozen=True)
class MatchState:
    number: int
    settings: RoomSettings
    seat: int | None  # None for a watcher.
    players: tuple[PlayerState, ...]
    stage: int
    your_turn: bool
    seconds_left: int
    seconds_to_call_off: int | None
    result: Result | None
    ending: Ending | None
    news: Any  # The state of play, in a form that each game defines.


@dataclass(frozen=True)
class CupEntrant:
    name: str
    computer: bool
    presence: Presence
    points: int
    gained: int  # In the last round that was played.
    place: int
    ready: bool


@dataclass(frozen=True)
class CupTable:
    number: int  # Of its match.
    players: tuple[str, ...]
    over: bool


@dataclass(frozen=True)
class CupState:
    number: int
    phase: CupPhase
    rounds_played: int
    entrants: tuple[CupEntrant, ...]
    you: int | None
    event: str
    choices: tuple[str, ...]
    chooser: int | None
    tables: tuple[CupTable, ...]
    seconds_left: int


@dataclass(frozen=True)
class RoomState:
    TAG = "room"
    code: str | None
    duel: bool
    settings: RoomSettings
    people: tuple[Person, ...]
    you: int
    owner: int
    playing: bool
    match: MatchState | None
    watching: MatchState | None = None
    seconds_to_take_over: int | None = None
    cup: CupState | None = None


@dataclass(frozen=True)
class Missed:
    """A match or a Cup that has ended, and whose result this player has not confirmed."""

    TAG = "missed"
    token: str  # The one that they played it under.
    code: str | None
    number: int
    match: MatchState | None = None
    cup: CupState | None = None


@dataclass(frozen=True)
class Tick:
    TAG = "tick"
    tick: int
    presses: tuple[int, ...]
    # In a tick with a gesture, all of its inputs in order, as `real_time.write_input` writes them.
    inputs: tuple[str, ...] = field(default=(), metadata=codec.OMIT_IF_EMPTY)


@dataclass(frozen=True)
class Qr:
    TAG = "qr"
    link: str
    rows: tuple[str, ...]


@dataclass(frozen=True)
class Emoted:
    TAG = "emoted"
    seat: int
    phrase: Phrase
    match: int = 0  # Its number.


@dataclass(frozen=True)
class Error:
    TAG = "error"
    fault: Fault
    message: str


Reply = Tick | RoomState | Missed | Welcome | Idle | Queues | Waiting | Qr | Emoted | Error


def read_request(data: object) -> Request:
    """Return the request in parsed JSON. Any other data raises only ValueError."""
    return cast(Request, codec.decode(cast(Any, Request), data))


def read_reply(data: object) -> Reply:
    return cast(Reply, codec.decode(cast(Any, Reply), data))


def parse(text: str | bytes) -> object:
    if not isinstance(text, str):
        raise ValueError("a message is text, not binary")
    return codec.parse(text)


def require(holds: object) -> None:
    """Raise ValueError unless `holds` is true. Clients check the server's messages with this."""
    if not holds:
        raise ValueError("an impossible message")
