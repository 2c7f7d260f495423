"""The messages, as `docs/protocol.md` describes them. A class's `TAG` is its `type` on the wire."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, cast

from games.core import codec
from games.rps_battle.events import Event, Fought, Result
from games.rps_battle.rules import Phase

VERSION = 1
DEFAULT_PORT = 8765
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
    """Why a player is in no queue, room or game."""

    NEW = "new"
    LEFT = "left"
    ROOM_EXPIRED = "room-expired"
    GAME_EXPIRED = "game-expired"
    RESTARTED = "restarted"


class Fault(StrEnum):
    MALFORMED = "malformed"
    OUT_OF_PLACE = "out-of-place"
    ILLEGAL = "illegal"
    NO_ROOM = "no-room"
    TOO_MANY = "too-many"
    FULL = "full"
    # The server closes the connection after these.
    VERSION = "version"
    REPLACED = "replaced"
    SHUTDOWN = "shutdown"


class RefusalError(Exception):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True)
class Hello:
    TAG = "hello"
    version: int
    name: str = "Guest"
    token: str | None = None


@dataclass(frozen=True)
class Status:
    TAG = "status"


@dataclass(frozen=True)
class Find:
    TAG = "find"
    mode: str


@dataclass(frozen=True)
class Create:
    TAG = "create"
    mode: str


@dataclass(frozen=True)
class Join:
    TAG = "join"
    code: str


@dataclass(frozen=True)
class Play:
    TAG = "play"
    move: str
    stage: int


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


Request = Hello | Status | Find | Create | Join | Play | Emote | Rematch | Leave


@dataclass(frozen=True)
class Welcome:
    TAG = "welcome"
    version: int
    token: str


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
    code: str | None


@dataclass(frozen=True)
class State:
    TAG = "state"
    mode: str
    seat: int
    names: tuple[str, str]
    game: int
    stage: int
    phase: Phase
    board: tuple[str, ...]
    army: str
    awaited: tuple[bool, bool]
    legal: tuple[str, ...]
    tie: Fought | None
    unseen: str
    lost: tuple[str, ...]
    quiet_moves: int
    draw_offered_by: int | None
    events_before: int
    events: tuple[Event, ...]
    result: Result | None
    log: tuple[str, ...]
    seconds_left: int
    opponent: Presence
    seconds_to_return: int
    wants_rematch: tuple[bool, bool]


@dataclass(frozen=True)
class Emoted:
    TAG = "emoted"
    seat: int
    phrase: Phrase


@dataclass(frozen=True)
class Error:
    TAG = "error"
    fault: Fault
    message: str


Reply = Welcome | Idle | Queues | Waiting | State | Emoted | Error


def write(message: Request | Reply) -> str:
    return json.dumps(codec.encode(message), separators=(",", ":"))


def read_request(text: str | bytes) -> Request:
    """Raises ValueError, and nothing else, for what is not a request."""
    data = _parse(text)
    # Another version's hello may have other fields, and must still be told what is wrong.
    if isinstance(data, dict) and data.get("type") == "hello" and data.get("version") != VERSION:
        data = {key: data.get(key) for key in ("type", "version")}
    return cast(Request, codec.decode(cast(Any, Request), data))


def read_reply(text: str | bytes) -> Reply:
    return cast(Reply, codec.decode(cast(Any, Reply), _parse(text)))


def _parse(text: str | bytes) -> object:
    if not isinstance(text, str):
        raise ValueError("a message is text, not binary")
    return codec.parse(text)
