"""The thinker: a scripted Conquest player who knows each rival and each stage's trick."""

import random
from collections.abc import Callable
from typing import NamedTuple

from games.core.contract import Input
from games.core.real_time import TICKS_A_SECOND
from games.handlords.campaign import YOU
from games.handlords.conquest import rivals
from games.handlords.conquest.rules import Attempt
from games.handlords.opponents import BEATRIX, DIMITRI, Opponent
from tools.human_timing import Guess, Player, Sight

QUICK_ANSWER_TICKS, SLOW_ANSWER_TICKS = 5, 15


class Counting(Guess):
    """Beatrix and Dimitri take about as long as they took last time."""

    turned_at = 0

    def see(self, sight: Sight, before: Sight) -> None:
        if self.has_turned(sight, before):
            self.coming.clear()
            self.symbol = sight.symbols[self.seat]
            self.expect(2 * sight.tick - self.turned_at, self.symbol.turned())
            self.turned_at = sight.tick


class KeepingABeat(Guess):
    def see(self, sight: Sight, before: Sight) -> None:
        """There is no need to look."""


class IgnoringTies(Guess):
    def see(self, sight: Sight, before: Sight) -> None:
        if sight.symbols[self.seat] is not sight.symbols[YOU]:
            self.symbol = sight.symbols[self.seat]


class WatchingTheWindUp(Guess):
    def see(self, sight: Sight, before: Sight) -> None:
        if self.begins_tell(sight, before):
            self.expect(sight.tick + rivals.WIND_UP_TICKS - 2, before.symbols[YOU].turned())


class QuickThenSlow(Guess):
    is_slow = True

    def see(self, sight: Sight, before: Sight) -> None:
        if self.has_turned(sight, before):
            self.is_slow = not self.is_slow
            wait = SLOW_ANSWER_TICKS if self.is_slow else QUICK_ANSWER_TICKS
            self.expect(sight.tick + wait, sight.symbols[self.seat])


GUESSES: dict[Opponent, type[Guess]] = {
    BEATRIX: Counting,
    DIMITRI: Counting,
    rivals.ECHO: KeepingABeat,
    rivals.FAUSTO: IgnoringTies,
    rivals.GRETA: WatchingTheWindUp,
    rivals.HUGO: QuickThenSlow,
}


class Plan(NamedTuple):
    """What a stage's idea adds to knowing its rivals."""

    # Given the tick and what has been seen.
    waits: Callable[[int, Sight], bool] = lambda tick, sight: False
    first_target: int | None = None  # The seat to beat while it lives, whatever the borders.


PLANS = {
    "pincer": Plan(first_target=1),
    "breakout": Plan(waits=lambda tick, sight: tick < 9 * TICKS_A_SECOND),
    "vultures": Plan(waits=lambda tick, sight: sight.borders.get(2) == 0, first_target=2),
    "floodgate": Plan(first_target=1),
    "two-fronts": Plan(first_target=1),
    "finale": Plan(first_target=2),
}


class Thinker(Player):
    def __init__(self, attempt: Attempt, rng: random.Random) -> None:
        super().__init__(attempt, rng)
        self._plan = PLANS.get(attempt.stage.key, Plan())
        self._guesses = [
            GUESSES.get(rival, Guess)(seat, rng)
            for seat, rival in enumerate(attempt.stage.rivals, 1)
        ]

    def __call__(self) -> list[Input]:
        for sight, before in self.eyes.watch():
            for guess in self._guesses:
                guess.see(sight, before)
        tick, seen = self.eyes.now.tick, self.eyes.seen
        theirs = {guess.seat: guess.now(tick) for guess in self._guesses}
        target = self._plan.first_target
        weights = {target: 1} if target is not None and target in seen.borders else seen.borders
        is_content = self.is_best(theirs, weights) or self._plan.waits(tick, seen)
        inputs = self.thumb.act(presses=not is_content)
        for guess in self._guesses:
            if inputs and isinstance(guess, KeepingABeat):
                guess.expect(tick + rivals.ECHO_TICKS, self.mine.turned())
        return inputs
