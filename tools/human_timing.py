"""A scripted Handlords player's eyes and thumb, which are as slow and uneven as a person's."""

import random
from collections import deque
from typing import NamedTuple

from games.core.contract import Gesture, Input, Signal
from games.core.real_time import TICKS_A_SECOND
from games.handlords.campaign import YOU
from games.handlords.conquest.rules import Attempt
from games.handlords.gauntlet.arenas import RIVAL
from games.handlords.gauntlet.bout import Bout
from games.handlords.player import Symbol
from games.handlords.surge import HELD_AFTER
from tools.handlords_players import borders

REACTION_SECONDS = (0.3, 0.55)
TICKS_BETWEEN_TAPS, TICKS_FROM_LIFT_TO_TAP = (2, 3, 3, 4), (1, 2, 2)
TIMING_ERROR_TICKS = 1.5  # One standard deviation, in whatever is timed by counting.


class Sight(NamedTuple):
    """What the screen shows of a fight. Scripted players know nothing else of their rivals."""

    tick: int
    symbols: list[Symbol]
    tells: dict[int, str]  # By seat: the picture in its bubble, or Greta's gauge.
    borders: dict[int, int]  # By living rival, the length of its front with you.


def look(fight: Attempt | Bout) -> Sight:
    fought = fight.round
    if isinstance(fight, Bout):
        tells = {} if fight.other.coming is None else {RIVAL: fight.habit.key}
    else:
        tells = {seat: "gauge" for seat, mind in fight.minds.items() if mind.wind_up}
    lengths = borders(fought) if isinstance(fight, Attempt) else [0, 1]
    rivals = {seat: lengths[seat] for seat in fought.alive if seat != YOU}
    return Sight(
        fought.ticks_played, [each.player_symbol for each in fought.players], tells, rivals
    )


class Eyes:
    """Each thing that a rival does is noticed after a reaction time of its own, and in order."""

    def __init__(self, fight: Attempt | Bout, rng: random.Random) -> None:
        self._fight, self._rng = fight, rng
        self.now = self.seen = look(fight)
        self._unseen: deque[tuple[float, Sight]] = deque()
        self._delay = self._reaction()

    def _reaction(self) -> float:
        return self._rng.uniform(*REACTION_SECONDS) * TICKS_A_SECOND

    def watch(self) -> list[tuple[Sight, Sight]]:
        """Look again. Return each sight that has now sunk in, with the one before it."""
        before, self.now = self.now, look(self._fight)
        if (self.now.symbols[1:], self.now.tells) != (before.symbols[1:], before.tells):
            self._delay = self._reaction()
        self._unseen.append((self.now.tick + self._delay, self.now))
        noticed = []
        while round(self._unseen[0][0]) <= self.now.tick:
            before, self.seen = self.seen, self._unseen.popleft()[1]
            noticed.append((self.seen, before))
        return noticed


class Thumb:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._rest = self._ticks_down = 0

    @property
    def is_down(self) -> bool:
        return self._ticks_down > 0

    def act(self, *, presses: bool, holds: bool = False) -> list[Input]:
        """Do what can be done in this tick. `holds` keeps the button down after a press."""
        self._rest -= 1
        if self.is_down and holds and not presses:
            self._ticks_down += 1
            return [Signal(YOU, Gesture.HOLD)] * (self._ticks_down == HELD_AFTER + 1)
        if self.is_down:
            was_held, self._ticks_down = self._ticks_down > HELD_AFTER, 0
            self._rest = max(self._rest, self._rng.choice(TICKS_FROM_LIFT_TO_TAP))
            return [Signal(YOU, Gesture.LET_GO)] * was_held
        if presses and self._rest <= 0:
            self._rest, self._ticks_down = self._rng.choice(TICKS_BETWEEN_TAPS), 1
            return [YOU]
        return []


class Player:
    """Called before each tick, for its inputs. This one does nothing."""

    def __init__(self, fight: Attempt | Bout, rng: random.Random) -> None:
        self.rng, self.eyes, self.thumb = rng, Eyes(fight, rng), Thumb(rng)

    @property
    def mine(self) -> Symbol:
        return self.eyes.now.symbols[YOU]  # A person knows what they have pressed.

    def is_best(self, theirs: dict[int, Symbol], weights: dict[int, int]) -> bool:
        def merit(symbol: Symbol) -> int:
            return sum(weight * symbol.against(theirs[seat]) for seat, weight in weights.items())

        return merit(self.mine) == max(map(merit, Symbol))

    def __call__(self) -> list[Input]:
        return []


class Masher(Player):
    """Presses at random, about four times a second."""

    def __call__(self) -> list[Input]:
        return self.thumb.act(presses=self.rng.random() < 0.6 and not self.thumb.is_down)


class Reflex(Player):
    """Taps until it holds the symbol that does best against those that it has seen."""

    holds = False

    def __call__(self) -> list[Input]:
        self.eyes.watch()
        seen = self.eyes.seen
        is_content = self.is_best(dict(enumerate(seen.symbols)), seen.borders)
        return self.thumb.act(presses=not is_content, holds=self.holds)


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

    def expect(self, tick: float, symbol: Symbol) -> None:
        self.coming.append((self.rng.gauss(tick, TIMING_ERROR_TICKS), symbol))

    def see(self, sight: Sight, before: Sight) -> None:
        self.symbol = sight.symbols[self.seat]

    def has_turned(self, sight: Sight, before: Sight) -> bool:
        return sight.symbols[self.seat] is not before.symbols[self.seat]

    def begins_tell(self, sight: Sight, before: Sight) -> bool:
        return self.seat in sight.tells and self.seat not in before.tells
