"""Cinco Dados as a server and its clients know it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games.cinco_dados.at_once import AT_ONCE_GAME, LUCK, AtOnce
from games.cinco_dados.at_once_news import RoundsFollower, RoundsNews, news_for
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
from games.core.contract import State
from games.core.language import N_
from games.core.players import Player, Strength
from games.core.record import Setup
from games.online.contract import Change, CupEvent, Follower, OnlineTurns
from games.online.open_turns import OpenTurns
from games.online.protocol import DICE_AT_ONCE, RoomSettings

ONE_BY_ONE, AT_ONCE = "one-by-one", "at-once"
TAKE_OVER_SECONDS = 6  # From a round's reveal until a stand-in plays the next round.
_SECONDS_TO_SHOW: dict[type, float] = {Locked: 0.3, Rolled: 1.5, FiveAlike: 2.4, Scored: 1.2}


def plays_at_once(options: Mapping[str, str]) -> bool:
    return options.get("turns") == AT_ONCE


class _OnlineDice(OnlineTurns[State, Intent, Position, Event]):
    """What is the same whether the turns are played one by one or at once."""

    key, seats = GAME.key, range(2, MAX_PLAYERS + 1)
    options: ClassVar = {"turns": (ONE_BY_ONE, AT_ONCE), "hints": ("off", "on")}
    queues: ClassVar = {"dice-duel": {}}
    cup_events = (
        CupEvent(
            "four",
            N_("Four turns"),
            N_("Roll up to three times, then score in a box. Everyone has the same luck."),
            {"turns": AT_ONCE, "rounds": "4"},
            40,
        ),
    )
    stand_in = Strength.NORMAL.value
    move_seconds = 60

    def features_for(self, options: Mapping[str, str]) -> set[str]:
        return {DICE_AT_ONCE} if plays_at_once(options) else set()

    def deal(
        self, players: tuple[Player, ...], settings: RoomSettings, chance: random.Random
    ) -> Setup:
        setup = super().deal(players, settings, chance)
        if not plays_at_once(settings.options):
            return setup
        # There are too many seeds for anyone to find this one from the dice that they have seen.
        return setup.having(LUCK, f"{chance.getrandbits(128):x}")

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


class OnlineDiceAtOnce(_OnlineDice[AtOnce]):
    game, is_at_once = AT_ONCE_GAME, True

    def news(self, change: Change[AtOnce, Event], seat: int) -> RoundsNews:
        return news_for(change, seat)

    def follower(self, players: tuple[Player, ...], seat: int) -> RoundsFollower:
        return RoundsFollower(players, seat)

    def so_far(
        self, follower: Follower[Position, Event], view: Position, players: tuple[Player, ...]
    ) -> tuple[Setup, tuple[str, ...]]:
        assert isinstance(follower, RoundsFollower)
        return Setup(players, follower.options), follower.moves_one_by_one()

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        return TAKE_OVER_SECONDS


class OnlineDiceGame(_OnlineDice[Position], OpenTurns[Position, Intent, Position, Event]):
    game = GAME

    def played_with(self, options: Mapping[str, str]) -> OnlineTurns[Any, Intent, Position, Event]:
        return OnlineDiceAtOnce() if plays_at_once(options) else self

    def seconds_to_show(self, events: Sequence[Event]) -> float:
        return sum(_SECONDS_TO_SHOW.get(type(event), 0) for event in events)


ONLINE = OnlineDiceGame()
