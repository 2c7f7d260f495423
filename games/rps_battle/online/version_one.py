"""The adapter for protocol version 1, whose clients know only duels of RPS Battle.

Each of today's replies becomes one message of that version. The server has no other trace of it.
"""

from dataclasses import dataclass
from typing import Any, cast

from games.core import codec
from games.online import protocol
from games.online.protocol import (
    Emote,
    Emoted,
    Error,
    Fault,
    Find,
    Hello,
    Idle,
    IdleReason,
    Join,
    Leave,
    MatchState,
    Play,
    Presence,
    Queues,
    Rematch,
    RoomState,
    Settings,
    Status,
)
from games.online.server.member import Dialect
from games.rps_battle.contract import GAME
from games.rps_battle.online.wire import Board

VERSION = 1


@dataclass(frozen=True)
class Create:
    TAG = "create"
    mode: str


@dataclass(frozen=True)
class Welcome:
    TAG = "welcome"
    version: int
    token: str


@dataclass(frozen=True)
class Waiting:
    TAG = "waiting"
    mode: str
    code: str | None


@dataclass(frozen=True)
class State(Board):
    TAG = "state"
    names: tuple[str, str]
    game: int
    stage: int
    seconds_left: int
    opponent: Presence
    seconds_to_return: int
    wants_rematch: tuple[bool, bool]


Request = Play | Status | Hello | Find | Create | Join | Emote | Rematch | Leave
Reply = State | Welcome | Idle | Queues | Waiting | Emoted | Error


class VersionOne(Dialect):
    version, only_game = VERSION, GAME.key

    def read(self, data: object) -> protocol.Request:
        request: Request = codec.decode(cast(Any, Request), data)
        if isinstance(request, Create):
            return protocol.Create(Settings(GAME.key, {"mode": request.mode}))
        return request

    def write(self, reply: protocol.Reply) -> str:
        return codec.dumps(_as_it_was(reply))


def read_reply(text: str | bytes) -> Reply:
    return cast(Reply, codec.decode(cast(Any, Reply), protocol.parse(text)))


def _as_it_was(reply: protocol.Reply) -> object:
    match reply:
        case RoomState(match=MatchState() as played):
            return _state(played)
        case RoomState():
            return Waiting(reply.settings.options["mode"], reply.code)
        case protocol.Waiting(mode):
            return Waiting(mode, None)
        case protocol.Welcome(version, token):
            return Welcome(version, token)
        case Idle(IdleReason.FORFEITED):
            return Idle(IdleReason.GAME_EXPIRED)
        case Error(Fault.RESTARTING, message):
            return Error(Fault.SHUTDOWN, message)
    return reply


def _state(played: MatchState) -> State:
    first, second = played.players
    other = played.players[1 - played.seat]
    return State(
        **vars(played.news),
        names=(first.name, second.name),
        game=played.number,
        stage=played.stage,
        seconds_left=played.seconds_left,
        opponent=other.presence,
        seconds_to_return=other.seconds_to_return,
        wants_rematch=(first.wants_rematch, second.wants_rematch),
    )
