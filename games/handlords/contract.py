"""Handlords as a session plays it: a contest of rounds, which is a campaign or a skirmish.

Everything that chance decides outside a round is drawn beforehand and written in the set-up, so a
record is that set-up and the ticks at which people pressed.
"""

import random
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from games.core.contract import Input
from games.core.players import Player
from games.core.record import Result, Setup
from games.handlords import arena, campaign, match, skirmish
from games.handlords.arena import LEGEND, Arena
from games.handlords.campaign import LEVELS, YOU, Level, Outcome
from games.handlords.match import Round
from games.handlords.opponents import Difficulty
from games.handlords.surge import SurgeRound

KEY = "handlords"
VERSION = 2  # Raise it when the rules, a rival or a stage changes.
HURRIED_SPEED = 4


@dataclass(frozen=True)
class RoundEnded:
    TAG = "round-ended"
    winner: int | None  # None when a campaign is lost, whoever goes on to win that arena.
    by_ground: bool = False  # Time ran out, and the winner held the most.


Event = match.Event | RoundEnded


class Campaign:
    """Levels in order, until one is lost."""

    def __init__(self, setup: Setup) -> None:
        self.difficulty = Difficulty(setup.options["difficulty"])
        self.levels = [LEVELS[int(number) - 1] for number in setup.options["levels"].split()]
        self._seeds = [int(seed) for seed in setup.options["seeds"].split()]
        self.level_ticks: list[int] = []  # The score, which is saved and never shown.
        self.result: Result | None = None
        self._begin_round()

    @property
    def is_practice(self) -> bool:
        return len(self.levels) == 1

    def _begin_round(self) -> None:
        played = len(self.level_ticks)
        self.level = self.levels[played]
        self.round = self.level.start(self.difficulty, self._seeds[played])

    def end_round_if_decided(self) -> RoundEnded | None:
        outcome = campaign.outcome(self.round)
        if outcome is None:
            return None
        self.level_ticks.append(self.round.ticks_played)
        if outcome is Outcome.LOST:
            self.result = Result(winners=())
            return RoundEnded(None)
        if self.level is self.levels[-1]:
            self.result = Result(winners=(YOU,))
        else:
            self._begin_round()
        return RoundEnded(YOU)


class Skirmish:
    """Rounds, until one seat has won enough of them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.difficulty = Difficulty(setup.options["difficulty"])
        self.wins_needed = int(setup.options["wins"])
        if 2 * self.wins_needed - 1 not in skirmish.LENGTHS:
            raise ValueError("no such length")
        self.seats = [skirmish.SEATS[each.computer or skirmish.PERSON] for each in setup.players]
        self.has_surges = setup.options.get("surges") == "on"
        self.wins = [0] * len(self.seats)
        self.result: Result | None = None
        self._begin_round()

    @property
    def people(self) -> tuple[int, ...]:
        return self.setup.people

    @property
    def speed(self) -> int:
        """The ticks to play in each frame. Once every person is out, the rest is hurried."""
        all_out = self.people and not any(seat in self.round.alive for seat in self.people)
        return HURRIED_SPEED if all_out else 1

    def _begin_round(self) -> None:
        self.number = sum(self.wins) + 1
        key, starts, seed = self.setup.options[f"round {self.number}"].split()
        if sorted(starts) != [str(seat) for seat in range(len(self.seats))]:
            raise ValueError("each seat needs a start")
        if key == "own":
            lines = textwrap.wrap(self.setup.options["map"], arena.WIDTH)
            self.arena = arena.parse(self.setup.options["map name"], "\n".join(lines))
        elif key in skirmish.arena_names():
            self.arena = skirmish.named_arena(key)
        else:
            raise ValueError("no such arena")
        seated = skirmish.with_starts(self.arena, [int(start) for start in starts])
        kind = SurgeRound if self.has_surges else Round
        self.round = kind(seated, self.seats, self.difficulty, int(seed))

    def end_round_if_decided(self) -> RoundEnded | None:
        winner = skirmish.round_winner(self.round)
        if winner is None:
            return None
        ended = RoundEnded(winner, by_ground=self.round.winner is None)
        self.wins[winner] += 1
        if self.wins[winner] == self.wins_needed:
            self.result = Result((winner,), tuple(self.wins))
        else:
            self._begin_round()
        return ended


class _ContestRules:
    """The tick that ends a round also lays out the next, which the tick after it begins."""

    def step(self, state: Campaign | Skirmish, inputs: Sequence[Input]) -> Sequence[Event]:
        events: list[Event] = [*state.round.step(inputs)]
        if ended := state.end_round_if_decided():
            events.append(ended)
        return events

    def result(self, state: Campaign | Skirmish) -> Result | None:
        return state.result


class CampaignRules(_ContestRules):
    def start(self, setup: Setup) -> Campaign:
        return Campaign(setup)


class SkirmishRules(_ContestRules):
    def start(self, setup: Setup) -> Skirmish:
        return Skirmish(setup)


def campaign_setup(levels: Sequence[Level], difficulty: Difficulty, rng: random.Random) -> Setup:
    options = {
        "kind": "campaign",
        "difficulty": difficulty.value,
        "levels": " ".join(str(level.number) for level in levels),
        "seeds": " ".join(str(rng.getrandbits(32)) for _ in levels),
    }
    return Setup((Player(),), options)


def skirmish_setup(
    lineup: skirmish.Lineup,
    arenas: Sequence[Arena],
    difficulty: Difficulty,
    rng: random.Random,
    *,
    surges: bool = False,
) -> Setup:
    """`arenas` are built-in ones, or a single one of the player's own."""
    seated = [lineup.seats[at] for at in lineup.taken(min(each.seats for each in arenas))]
    players = tuple(Player(computer=None if who == skirmish.PERSON else who) for who in seated)
    wins = lineup.wins_needed
    options = {"kind": "skirmish", "difficulty": difficulty.value, "wins": str(wins)}
    if surges:
        options["surges"] = "on"
    keys = {skirmish.named_arena(key): key for key in skirmish.arena_names()}
    order = rng.sample(arenas, len(arenas))
    for number in range(len(players) * (wins - 1) + 1):
        chosen = order[number % len(order)]
        if chosen not in keys:
            options["map name"] = chosen.name
            options["map"] = "".join(LEGEND[cell] for cell in chosen.cells)
        starts = "".join(map(str, skirmish.draw_starts(len(players), rng)))
        options[f"round {number + 1}"] = f"{keys.get(chosen, 'own')} {starts} {rng.getrandbits(32)}"
    return Setup(players, options)
