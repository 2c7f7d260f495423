"""Cinco Dados as a server and its clients know it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from games.cinco_dados.contract import (
    GAME,
    AskHint,
    Event,
    FillBox,
    FiveAlike,
    Intent,
    Locked,
    Position,
    RollDice,
    Rolled,
    Scored,
    ToggleLock,
)
from games.cinco_dados.game import MAX_PLAYERS
from games.cinco_dados.rules import BOXES, IllegalMoveError
from games.core.language import N_
from games.core.players import Strength
from games.online.open_turns import OpenTurns

_SECONDS_TO_SHOW: dict[type, float] = {Locked: 0.3, Rolled: 1.5, FiveAlike: 2.4, Scored: 1.2}


class OnlineDiceGame(OpenTurns[Position, Intent, Position, Event]):
    key, game, seats = GAME.key, GAME, range(2, MAX_PLAYERS + 1)
    options: ClassVar = {"hints": ("off", "on")}
    queues: ClassVar = {"dice-duel": {}}
    stand_in = Strength.NORMAL.value
    move_seconds = 60

    def write_intent(self, intent: Intent) -> str:
        match intent:
            case ToggleLock(place):
                return f"lock {place}"
            case FillBox(box):
                return f"fill {box.key}"
        return "roll" if isinstance(intent, RollDice) else "hint"

    def read_intent(self, text: str) -> Intent:
        match text.split():
            case ["roll"]:
                return RollDice()
            case ["lock", place]:
                return ToggleLock(int(place))
            case ["fill", box] if box in BOXES:
                return FillBox(BOXES[box])
            case ["hint"]:
                return AskHint()
        raise ValueError("no such intent")

    def check(self, intent: Intent, options: Mapping[str, str]) -> None:
        if isinstance(intent, AskHint) and options.get("hints") != "on":
            raise IllegalMoveError(N_("Hints are off in this game"), "no-hints")

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        return sum(_SECONDS_TO_SHOW.get(type(event), 0) for event in events)


ONLINE = OnlineDiceGame()
