"""One fight in one arena, a tick at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.core.contract import Input
from games.handlords.arena import EMPTY, WALL, Arena
from games.handlords.generator import Generator, Pair
from games.handlords.opponents import TUNINGS, Difficulty, Opponent
from games.handlords.player import U16, Army, Symbol

# Who sits in a seat: an opponent, or None for a person.
Occupant = Opponent | None


@dataclass(frozen=True)
class Turned:
    TAG = "turned"
    seat: int


@dataclass(frozen=True)
class Eliminated:
    TAG = "eliminated"
    seat: int


@dataclass(frozen=True)
class LetGo:
    """A surge's wave has set out. This and the next two happen only in a `SurgeRound`."""

    seat: int


@dataclass(frozen=True)
class Landed:
    seat: int


@dataclass(frozen=True)
class Fizzled:
    """A charge was let go before it was armed."""

    seat: int


Event = Turned | Eliminated | LetGo | Landed | Fizzled


class Round:
    def __init__(
        self, arena: Arena, seats: Sequence[Occupant], difficulty: Difficulty, seed: int
    ) -> None:
        if not 2 <= len(seats) <= arena.seats:
            raise ValueError(f"{arena.name} takes 2 to {arena.seats} players")
        self.seats = tuple(seats)
        self.tuning = TUNINGS[difficulty]
        self.generator = Generator(seed)
        self.cells = bytearray(
            EMPTY if len(seats) <= cell < EMPTY else cell for cell in arena.cells
        )
        self.players = [
            Army(rot_period=seat.first_period(self.generator, self.tuning) if seat else 0)
            for seat in seats
        ]
        self.alive = list(range(len(seats)))
        self.tick = 0
        self.ticks_played = 0  # The score: unlike `tick`, it does not wrap.

    @property
    def winner(self) -> int | None:
        return self.alive[0] if len(self.alive) == 1 else None

    def symbol(self, seat: int) -> Symbol:
        return self.players[seat].player_symbol

    def territory(self) -> list[int]:
        return [self.cells.count(seat) for seat in range(len(self.seats))]

    def step(self, inputs: Iterable[Input] = ()) -> list[Event]:
        """Play one tick."""
        if len(self.alive) == 1:
            return []
        self.tick = (self.tick + 1) & U16
        self.ticks_played += 1
        events: list[Event] = []
        for player in self.players:
            player.tick_losses = 0
        for given in inputs:
            events += self.take(given)
        events += self.fight()
        for seat in self.alive.copy():
            if seat not in self.cells:
                self.alive.remove(seat)
                events.append(Eliminated(seat))
        if len(self.alive) > 1:
            events += self._let_opponents_turn()
        return events

    def take(self, given: Input) -> list[Event]:
        if isinstance(given, int) and given in self.alive and self.seats[given] is None:
            return self.turn(given)
        return []

    def turn(self, seat: int, steps: int = 1) -> list[Event]:
        self.players[seat].turn(self.tick, steps)
        return [Turned(seat)]

    def fight(self) -> list[Event]:
        self.resolve(self.generator.pairs())
        return []

    def resolve(self, pairs: Iterable[Pair]) -> None:
        """Settle pairs in order. Between equal symbols the first cell of a pair wins."""
        cells, players = self.cells, self.players
        for a, b in pairs:
            if cells[a] == cells[b]:
                continue
            first, second = cells[a], cells[b]
            if first == WALL or second == WALL:
                continue
            if first == EMPTY:
                cells[a] = second
            elif second == EMPTY:
                cells[b] = first
            elif (players[second].player_symbol - players[first].player_symbol) % 3 == 1:
                cells[a] = second
                players[first].tick_losses += 1
            else:
                cells[b] = first
                players[second].tick_losses += 1

    def _let_opponents_turn(self) -> list[Event]:
        turned: list[Event] = []
        for current_player in self.alive:
            opponent, me = self.seats[current_player], self.players[current_player]
            if opponent and (steps := opponent.decide(me, self.tick, self.generator, self.tuning)):
                turned += self.turn(current_player, steps)
        return turned
