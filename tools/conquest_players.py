"""The thinker: a scripted Conquest player who is slow, but knows each rival and each stage's idea.

It sees what a person sees (symbols, borders, who is out, a wind-up and the clock), all 0.7 s late.
Whatever it times by counting, it mistimes a little.
"""

import random
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from games.core.real_time import TICKS_A_SECOND
from games.handlords.campaign import YOU
from games.handlords.conquest import rivals
from games.handlords.conquest.rules import Attempt
from games.handlords.opponents import BEATRIX, DIMITRI, Opponent
from games.handlords.player import Symbol
from tools.handlords_players import borders

DELAY_TICKS, TAP_EVERY = 10, 4
TIMING_ERROR_TICKS = 1.5  # One standard deviation.
SLOW_ANSWER_TICKS = 7


class Sight(NamedTuple):
    tick: int
    symbols: list[Symbol]
    borders: list[int]
    alive: list[int]
    winding_up: set[int]


class Guess:
    """What a rival is holding now, judged from old sights. This one goes by the latest."""

    def __init__(self, seat: int, rng: random.Random) -> None:
        self.seat, self.rng = seat, rng
        self.symbol = Symbol.ROCK
        self.coming: deque[tuple[float, Symbol]] = deque()  # Turns expected, with their ticks.

    def now(self, tick: int) -> Symbol:
        while self.coming and self.coming[0][0] <= tick:
            self.symbol = self.coming.popleft()[1]
        return self.symbol

    def expect(self, tick: int, symbol: Symbol) -> None:
        self.coming.append((self.rng.gauss(tick, TIMING_ERROR_TICKS), symbol))

    def see(self, sight: Sight, before: Sight) -> None:
        self.symbol = sight.symbols[self.seat]

    def note_own_press(self, tick: int, symbol: Symbol) -> None:
        """Only Echo cares."""

    def has_turned(self, sight: Sight, before: Sight) -> bool:
        return sight.symbols[self.seat] is not before.symbols[self.seat]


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

    def note_own_press(self, tick: int, symbol: Symbol) -> None:
        self.expect(tick + rivals.ECHO_TICKS, symbol)


class IgnoringTies(Guess):
    def see(self, sight: Sight, before: Sight) -> None:
        if sight.symbols[self.seat] is not sight.symbols[YOU]:
            self.symbol = sight.symbols[self.seat]


class WatchingTheWindUp(Guess):
    def see(self, sight: Sight, before: Sight) -> None:
        if self.seat in sight.winding_up - before.winding_up:
            self.expect(sight.tick + rivals.WIND_UP_TICKS - 2, before.symbols[YOU].turned())


class QuickThenSlow(Guess):
    is_slow = True

    def see(self, sight: Sight, before: Sight) -> None:
        if self.has_turned(sight, before):
            self.is_slow = not self.is_slow
            wait = SLOW_ANSWER_TICKS if self.is_slow else 0
            self.expect(sight.tick + DELAY_TICKS + wait, sight.symbols[self.seat])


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

    waits: Callable[[Sight], bool] = lambda sight: False
    first_target: int | None = None  # The seat to beat while it lives, whatever the borders.


def _until(seconds: float) -> Callable[[Sight], bool]:
    return lambda sight: sight.tick + DELAY_TICKS < seconds * TICKS_A_SECOND


def _until_touched_by(seat: int) -> Callable[[Sight], bool]:
    return lambda sight: not sight.borders[seat]


PLANS = {
    "pincer": Plan(first_target=1),
    "breakout": Plan(waits=_until(9)),
    "vultures": Plan(waits=_until_touched_by(2), first_target=2),
    "floodgate": Plan(first_target=1),
    "two-fronts": Plan(first_target=1),
    "finale": Plan(first_target=2),
}


class Thinker:
    def __init__(self, attempt: Attempt, rng: random.Random) -> None:
        self._attempt, self._plan = attempt, PLANS.get(attempt.stage.key, Plan())
        self._guesses = [
            GUESSES.get(rival, Guess)(seat, rng)
            for seat, rival in enumerate(attempt.stage.rivals, 1)
        ]
        self._sights = deque([self._look()] * (DELAY_TICKS + 2), maxlen=DELAY_TICKS + 2)
        self._rested = TAP_EVERY

    def _look(self) -> Sight:
        fought = self._attempt.round
        symbols = [player.player_symbol for player in fought.players]
        winding_up = {seat for seat, mind in self._attempt.minds.items() if mind.wind_up}
        return Sight(fought.ticks_played, symbols, borders(fought), [*fought.alive], winding_up)

    def __call__(self, fought: object) -> bool:
        self._sights.append(self._look())
        before, sight, *_, (tick, symbols, *_) = self._sights
        mine = symbols[YOU]  # A person knows what they have pressed.
        for guess in self._guesses:
            guess.see(sight, before)
        theirs = {guess.seat: guess.now(tick) for guess in self._guesses}
        weights = self._weights(sight)

        def merit(symbol: Symbol) -> int:
            return sum(weight * symbol.against(theirs[seat]) for seat, weight in weights.items())

        self._rested += 1
        is_content = merit(mine) == max(map(merit, Symbol))
        if is_content or self._rested < TAP_EVERY or self._plan.waits(sight):
            return False
        self._rested = 0
        for guess in self._guesses:
            guess.note_own_press(tick, mine.turned())
        return True

    def _weights(self, sight: Sight) -> dict[int, int]:
        if (target := self._plan.first_target) is not None and target in sight.alive:
            return {target: 1}
        return {seat: sight.borders[seat] for seat in sight.alive if seat != YOU}
