"""A Handlords skirmish as a server and its clients know it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.core.players import Player, Strength
from games.core.record import Setup
from games.handlords import contract, skirmish
from games.handlords.arena import MAX_SEATS
from games.handlords.contract import Event, RoundEnded, Skirmish
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import ANY_ARENA, NOBODY, PERSON, Lineup
from games.online.contract import OnlineTicks
from games.online.protocol import Settings

_COMPUTERS = ("beatrix", "chloe", "dimitri")


class OnlineSkirmishGame(OnlineTicks[Skirmish, Event]):
    key, rules, seats = contract.KEY, contract.SkirmishRules(), range(2, MAX_SEATS + 1)
    options: ClassVar = {"arena": (ANY_ARENA, *skirmish.arena_names()), "best-of": ("3", "5", "1")}
    queues: ClassVar = {"handlords-duel": {}}

    def computer(self, number: int, level: Strength) -> Player:
        return Player(_COMPUTERS[number].title(), _COMPUTERS[number])

    def deal(self, players: tuple[Player, ...], settings: Settings, chance: random.Random) -> Setup:
        seats = [player.computer or PERSON for player in players]
        seats += [NOBODY] * (MAX_SEATS - len(seats))
        lineup = Lineup(tuple(seats), best_of=int(settings.options["best-of"]))
        chosen = settings.options["arena"]
        keys = skirmish.arena_names() if chosen == ANY_ARENA else [chosen]
        arenas = list(map(skirmish.named_arena, keys))
        dealt = contract.skirmish_setup(lineup, arenas, Difficulty(settings.level.value), chance)
        return replace(dealt, players=players)

    def ends_round(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundEnded) for event in events)

    def speed(self, state: Skirmish) -> int:
        return state.speed


ONLINE = OnlineSkirmishGame()
