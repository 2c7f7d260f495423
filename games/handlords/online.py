"""A Handlords skirmish as a server and its clients know it."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from games.core.language import N_
from games.core.players import Player, Strength
from games.core.record import Setup
from games.handlords import arena_code, contract, skirmish
from games.handlords.arena import MAX_SEATS, Arena
from games.handlords.contract import Event, RoundEnded, Skirmish
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import ANY_ARENA, NOBODY, PERSON, Lineup
from games.online.contract import CupEvent, OnlineTicks
from games.online.protocol import SURGES, RoomSettings

_REMINDER = N_(
    "Your one button turns Rock, Paper, Scissors. Show what beats the army at your border."
)
_COMPUTERS = ("beatrix", "chloe", "dimitri")


def arenas_for(chosen: str) -> list[Arena]:
    if chosen.startswith(arena_code.PREFIX):
        return [arena_code.read(chosen)]
    keys = skirmish.arena_names() if chosen == ANY_ARENA else [chosen]
    return list(map(skirmish.named_arena, keys))


class OnlineSkirmishGame(OnlineTicks[Skirmish, Event]):
    key, rules, seats = contract.KEY, contract.SkirmishRules(), range(2, MAX_SEATS + 1)
    options: ClassVar = {
        "arena": (ANY_ARENA, *skirmish.arena_names()),
        "best-of": ("3", "5", "1"),
        "surges": ("off", "on"),
    }
    queues: ClassVar = {"handlords-duel": {}}
    cup_events = (
        CupEvent("open", N_("Open field"), _REMINDER, {"arena": "meadow", "best-of": "3"}, 10),
        CupEvent("maze", N_("Close quarters"), _REMINDER, {"arena": "rooms", "best-of": "3"}, 10),
    )

    @property
    def version(self) -> int:
        return contract.VERSION

    def allows(self, key: str, value: str) -> bool:
        """An arena may also be given by its code."""
        if key == "arena" and value.startswith(arena_code.PREFIX):
            with suppress(ValueError):
                is_bare = value.isalnum() and len(value) <= arena_code.MAX_LENGTH
                return is_bare and bool(arena_code.read(value))
        return super().allows(key, value)

    def seats_for(self, options: Mapping[str, str]) -> range:
        return range(2, min(each.seats for each in arenas_for(options["arena"])) + 1)

    def features_for(self, options: Mapping[str, str]) -> set[str]:
        return {SURGES} if options.get("surges") == "on" else set()

    def computer(self, number: int, level: Strength) -> Player:
        return Player(_COMPUTERS[number].title(), _COMPUTERS[number])

    def deal(
        self, players: tuple[Player, ...], settings: RoomSettings, chance: random.Random
    ) -> Setup:
        seats = [player.computer or PERSON for player in players]
        seats += [NOBODY] * (MAX_SEATS - len(seats))
        lineup = Lineup(tuple(seats), best_of=int(settings.options["best-of"]))
        arenas = arenas_for(settings.options["arena"])
        difficulty, surges = Difficulty(settings.level.value), settings.options["surges"] == "on"
        dealt = contract.skirmish_setup(lineup, arenas, difficulty, chance, surges=surges)
        return replace(dealt, players=players)

    def ends_round(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundEnded) for event in events)

    def speed(self, state: Skirmish) -> int:
        return state.speed


ONLINE = OnlineSkirmishGame()
