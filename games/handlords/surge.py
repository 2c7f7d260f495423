"""Surges: a held button charges a wave, which settles many pairs along the front when it lands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from games.core.contract import Gesture, Input
from games.core.real_time import seat_of
from games.handlords.arena import EMPTY, WALL, Arena
from games.handlords.generator import PAIRS_PER_TICK, Pair, adjacent_pairs
from games.handlords.match import Event, Fizzled, Landed, LetGo, Occupant, Round
from games.handlords.opponents import Difficulty

HELD_AFTER = 4  # The ticks for which a button is down before it counts as held.
# In ticks of charging. A charge that is let go before it is armed comes to nothing.
ARMED, FULL = 6, 15
# In ticks. The flight is too short to react in, but long enough for two taps that were planned.
FLIGHT, LANDING = 6, 6

_PAIRS = adjacent_pairs()
_FIRSTS, _SECONDS = np.array(_PAIRS).T


def force_of(charge: int) -> int:
    """Return a charge's worth, in pairs from the whole grid. A bold one earns the most."""
    return 3 * PAIRS_PER_TICK * (charge - 3)


@dataclass
class Wave:
    force: int
    age: int = 0
    was_full: bool = False
    is_aftershock: bool = False
    thirds: int = 3  # Of its force that are left. Each turn of its army costs one.
    turns: int = 0
    hands_won: int = 0  # So far, less those lost.

    @property
    def is_landing(self) -> bool:
        return self.age >= FLIGHT


@dataclass
class Surge:
    """One army's. Its charge grows only once its last wave is spent."""

    is_held: bool = False
    charge: int = 0
    wave: Wave | None = None
    rate: int = 1
    most: int = FULL


class SurgeRound(Round):
    def __init__(
        self, arena: Arena, seats: Sequence[Occupant], difficulty: Difficulty, seed: int
    ) -> None:
        super().__init__(arena, seats, difficulty, seed)
        self.surges = [Surge() for _seat in seats]

    def take(self, given: Input) -> list[Event]:
        seat = seat_of(given)
        if seat not in self.alive or self.seats[seat]:
            return []
        if isinstance(given, int):
            return [] if self.surges[seat].is_held else self.turn(seat)
        return self.signal(seat, given.gesture)

    def turn(self, seat: int, steps: int = 1) -> list[Event]:
        if wave := self.surges[seat].wave:
            wave.turns += 1
            wave.thirds = max(3 - wave.turns, 0)
        return super().turn(seat, steps)

    def signal(self, seat: int, gesture: Gesture) -> list[Event]:
        surge = self.surges[seat]
        surge.is_held = gesture is Gesture.HOLD
        if surge.is_held or not surge.charge:
            return []
        charge, surge.charge = surge.charge, 0
        if gesture is Gesture.DROP:
            return []
        if charge < ARMED:
            return [Fizzled(seat)]
        surge.wave = Wave(force_of(charge), was_full=charge >= FULL)
        return [LetGo(seat)]

    def fight(self) -> list[Event]:
        self.resolve(self.generator.pairs())
        return self.advance_surges()

    def advance_surges(self) -> list[Event]:
        events: list[Event] = []
        for seat in self.alive:
            surge = self.surges[seat]
            if wave := surge.wave:
                if wave.is_landing:
                    events += self.land(seat, wave)
                wave.age += 1
                if wave.age == FLIGHT + LANDING:
                    self.end_wave(seat, wave)
            elif surge.is_held:
                surge.charge = min(surge.charge + surge.rate, surge.most)
        return events

    def land(self, seat: int, wave: Wave) -> list[Event]:
        """Play one tick of a wave's landing."""
        hands = self.cells.count(seat)
        self.settle_front(seat, wave.force * wave.thirds // (3 * LANDING))
        wave.hands_won += self.cells.count(seat) - hands
        return [Landed(seat)] if wave.age == FLIGHT else []

    def end_wave(self, seat: int, wave: Wave) -> None:
        self.surges[seat].wave = None

    def settle_front(self, seat: int, pairs: int) -> None:
        """Settle as much of an army's front as so many pairs from the whole grid would."""
        # The front moves as it is settled, so it is found again after each half.
        while pairs > 0 and (front := self.front(seat)):
            step = min(pairs, len(_PAIRS) // 2)
            pairs -= step
            count = (len(front) * step + self.generator.between(0, len(_PAIRS) - 1)) // len(_PAIRS)
            self.resolve(self._drawn_from(front) for _pair in range(count))

    def _drawn_from(self, front: Sequence[Pair]) -> Pair:
        a, b = front[self.generator.between(0, len(front) - 1)]
        return (a, b) if self.generator.rng16 & 1 else (b, a)

    def front(self, seat: int) -> list[Pair]:
        """Return the pairs that join an army to a rival or to empty ground."""
        cells = np.frombuffer(self.cells, np.uint8)
        firsts, seconds = cells.take(_FIRSTS), cells.take(_SECONDS)
        joined = ((firsts == seat) != (seconds == seat)) & (np.maximum(firsts, seconds) != WALL)
        return [_PAIRS[at] for at in np.flatnonzero(joined).tolist()]

    def resolve(self, pairs: Iterable[Pair]) -> None:
        cells = self.cells
        for a, b in pairs:
            if cells[a] != cells[b] and WALL not in (cells[a], cells[b]):
                winner, cell = (cells[a], b) if self.wins(cells[a], cells[b]) else (cells[b], a)
                if self.may_take(winner, cell):
                    self.capture(winner, cell)

    def wins(self, first: int, second: int) -> bool:
        """Return whether what is in a pair's first cell beats what is in its second."""
        if EMPTY in (first, second):
            return second == EMPTY
        return self.symbol(first).against(self.symbol(second)) >= 0

    def may_take(self, seat: int, cell: int) -> bool:
        return not self.surges[seat].charge

    def capture(self, seat: int, cell: int) -> None:
        if self.cells[cell] != EMPTY:
            self.players[self.cells[cell]].tick_losses += 1
        self.cells[cell] = seat
