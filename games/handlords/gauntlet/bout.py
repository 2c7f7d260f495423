"""One fight of the Gauntlet: two armies with surges and boons, and a rival who has a habit."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.core.contract import Gesture, Input
from games.handlords import contract
from games.handlords.campaign import YOU
from games.handlords.gauntlet import feats
from games.handlords.gauntlet.arenas import RIVAL, Site
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.effects import Boon, Moment
from games.handlords.gauntlet.habits import HABITS, Mind, Ticks
from games.handlords.gauntlet.side import Side
from games.handlords.generator import PAIRS_PER_TICK
from games.handlords.goals import Mission
from games.handlords.match import Event as RoundEvent
from games.handlords.match import Fizzled
from games.handlords.opponents import Difficulty, Opponent, never_turns
from games.handlords.surge import FLIGHT, SurgeRound, Wave

USUAL_PAIRS = PAIRS_PER_TICK // 2  # A slower front leaves time to read a rival, and to charge.
RIVAL_SURGE = 25  # In percent of the usual force. One that is answered is a gift to you.
RALLY_ROWS = 6
SLOWED_ONE_TICK_IN = 5


class Rival(NamedTuple):
    key: str
    habits: tuple[str, ...]  # One for each phase.
    boons: tuple[tuple[str, ...], ...]  # Those that it gains with each phase.
    might: int  # In percent. At 200, it gives ground half as fast, and a surge takes a third less.
    pace: int  # While it is ahead, in percent.
    beat: int
    warning: int
    step: int


@dataclass(frozen=True)
class Rallied:
    """A boss has begun its second phase."""


Event = contract.Event | Rallied


class BoutRound(SurgeRound):
    def __init__(self, site: Site, rival: Rival, seed: int) -> None:
        seats = (None, Opponent(rival.key.title(), "", never_turns))
        super().__init__(site.arena, seats, Difficulty.NORMAL, seed)
        self.might, self.rivals_pace = rival.might, rival.pace
        self.sides = you, other = Side(self, site, YOU), Side(self, site, RIVAL)
        you.other, other.other = other, you
        self.boons: list[list[Boon]] = [[], []]  # By seat.
        self.acted: list[tuple[int, Boon]] = []  # In this tick, with the seat of each.
        self._ties = 0

    @property
    def was_shocked(self) -> bool:
        return any(side.shocked_at == self.ticks_played for side in self.sides)

    def trigger(self, seat: int, moment: Moment) -> None:
        side = self.sides[seat]
        for boon in self.boons[seat]:
            is_ready = boon.moment is moment and side.uses[boon.key] != boon.most_uses
            if is_ready and boon.applies(side):
                boon.effect(side)
                side.uses[boon.key] += 1
                self.acted.append((seat, boon))

    def turn(self, seat: int, steps: int = 1) -> list[RoundEvent]:
        side = self.sides[seat]
        events = super().turn(seat, steps * side.step)
        side.turned_at, side.other.turns_since_rivals = self.ticks_played, 0
        side.turns_since_rivals += 1
        self.trigger(seat, Moment.TURN)
        self.trigger(side.other.seat, Moment.RIVAL_TURN)
        return events

    def signal(self, seat: int, gesture: Gesture) -> list[RoundEvent]:
        events = super().signal(seat, gesture)
        if Fizzled(seat) in events:
            self.trigger(seat, Moment.FIZZLE)
        return events

    def fight(self) -> list[RoundEvent]:
        for side in self.sides:
            side.begin_tick()
        for side in self.sides:
            self.trigger(side.seat, Moment.TICK)
        you, rival = self.sides
        if you.standing < 0:
            pace = rival.pace * self.rivals_pace // 100
        else:
            pace = (you.pace if you.standing else 100) * 100 // self.might
        pairs = USUAL_PAIRS * pace // 100
        for left in range(pairs, 0, -PAIRS_PER_TICK):
            self.resolve(self.generator.pairs()[:left])
        return self.advance_surges()

    def land(self, seat: int, wave: Wave) -> list[RoundEvent]:
        side = self.sides[seat]
        if wave.age == FLIGHT and wave.thirds and not wave.is_aftershock:
            self.trigger(seat, Moment.LANDING)
            self.trigger(side.other.seat, Moment.RIVAL_LANDING)
            if side.standing > 0:
                side.surges_won += 1
                side.bluffs_won += wave.turns > 0
        events = super().land(seat, wave)
        side.best_surge = max(side.best_surge, wave.hands_won)
        side.other.best_turnabout = max(side.other.best_turnabout, -wave.hands_won)
        return events

    def settle_front(self, seat: int, pairs: int) -> None:
        """Who surges sets the stakes, so a surge that goes wrong loses what it stood to win."""
        leader = max(self.sides, key=lambda side: side.standing)
        pace = leader.pace if leader.standing else 100
        stakes = 100 * 200 // (100 + self.might) if seat == YOU else RIVAL_SURGE
        super().settle_front(seat, pairs * pace * stakes // 100**2)

    def end_wave(self, seat: int, wave: Wave) -> None:
        super().end_wave(seat, wave)
        self.sides[seat].spent = wave
        self.trigger(seat, Moment.SPENT)

    def wins(self, first: int, second: int) -> bool:
        if {first, second} == {YOU, RIVAL} and not self.sides[YOU].standing:
            edge = self.sides[first].tie_edge - self.sides[second].tie_edge
            self._ties += 1
            if abs(edge) > self._ties % 2:
                return edge > 0
        return super().wins(first, second)

    def may_take(self, seat: int, cell: int) -> bool:
        other = self.sides[seat].other
        is_sheltered = self.cells[cell] == other.seat and other.shelters(cell)
        return not is_sheltered and super().may_take(seat, cell)


class Bout(Mission):
    round: BoutRound

    def __init__(self, site: Site, rival: Rival, boons: Sequence[str], seed: int) -> None:
        super().__init__(site, BoutRound(site, rival, seed))
        self.site, self.rival = site, rival
        self.you, self.other = self.round.sides
        self.round.boons[YOU] += (BOONS[key] for key in boons)
        self.was_nearly_beaten = self.has_surged = False
        self._rng = random.Random(f"{seed} rival")
        self._rows_to_take = 0
        self._begin_phase(0)
        self.round.trigger(YOU, Moment.START)

    def _begin_phase(self, number: int) -> None:
        rival = self.rival
        self.phase, self.habit = number, HABITS[rival.habits[number]]
        self.round.boons[RIVAL] += (BOONS[key] for key in rival.boons[number])
        self.round.signal(RIVAL, Gesture.DROP)
        self.other.coming = None
        self._mind = Mind(self.other, rival.beat, rival.warning, rival.step, self._rng)
        self._acts = self._for_ever()

    def _for_ever(self) -> Ticks:
        while True:
            yield from self.habit.acts(self._mind)

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        if self.round.ticks_played:  # What acted at the start is shown with the first tick.
            self.round.acted.clear()
        events: list[Event] = [*self.round.step(inputs)]
        yours, theirs = self.round.territory()
        self.was_nearly_beaten |= feats.COMEBACK_PARTS * yours <= yours + theirs
        self.has_surged |= self.you.surge.wave is not None
        if ended := self.end_tick():
            return [*events, ended]
        is_half_over = self.round.ticks_played >= self.ticks_left
        if self.phase + 1 < len(self.rival.habits) and (is_half_over or theirs < yours):
            self._begin_phase(self.phase + 1)
            self._rows_to_take = RALLY_ROWS
            events.append(Rallied())
        if self._rows_to_take:
            self._rows_to_take -= 1
            self.other.take_rows(1)
        return events + self._let_rival_act()

    def _let_rival_act(self) -> list[Event]:
        other, mind, events = self.other, self._mind, list[Event]()
        is_dawdling = other.is_slowed and not self.round.ticks_played % SLOWED_ONE_TICK_IN
        other.is_idle, other.dazed = other.dazed > 0 or is_dawdling, max(other.dazed - 1, 0)
        if not other.is_idle:
            mind.gesture = mind.turns_to = None
            next(self._acts)
            if mind.gesture:
                events += self.round.signal(RIVAL, mind.gesture)
            if mind.turns_to not in (None, other.symbol):
                events += self.round.turn(RIVAL, mind.turns_to - other.symbol)
        return events

    def feats_done(self) -> list[str]:
        """Return the keys of the feats that this fight proves."""
        you, is_won = self.you, self.result is not None and not self.defeat
        proofs = {
            feats.GREAT_SURGE: you.best_surge >= feats.GREAT_SURGE_HANDS,
            feats.BLUFFER: you.bluffs_won >= feats.BLUFFS,
            feats.TURNABOUT: you.best_turnabout >= feats.TURNABOUT_HANDS,
            feats.BAREHANDED: is_won and len(self.rival.habits) > 1 and not self.has_surged,
            feats.COMEBACK: is_won and self.was_nearly_beaten,
        }
        return [feat.key for feat, proof in proofs.items() if proof]
