"""Scripted players of the Gauntlet. They see only what is on the screen, and see it late."""

import random
from collections.abc import Callable, Collection
from typing import NamedTuple

from games.core.contract import Gesture, Input, Signal
from games.core.session import LocalSession
from games.handlords.campaign import YOU
from games.handlords.gauntlet import contract
from games.handlords.gauntlet.arenas import RIVAL
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout
from games.handlords.gauntlet.effects import Family
from games.handlords.gauntlet.run import Route, Run, Step
from games.handlords.goals import Goal
from games.handlords.player import Symbol
from games.handlords.surge import ARMED, FLIGHT, FULL, HELD_AFTER, LANDING
from tools.human_timing import TIMING_ERROR_TICKS, Guess, Masher, Player, Reflex, Sight

EVERY_FEAT = frozenset(boon.feat.key for boon in BOONS.values() if boon.feat)
FIRST_GUESS_AT_A_GAP = 36  # Ticks from one of a rival's turns to the next.
GIVES_UP_AFTER = 12  # Ticks for which a turn that was expected may fail to be seen.
SLOW_ANSWER_TICKS = 5


class Eager(Reflex):
    """Answers what it sees, and holds each answer until it needs another."""

    holds = True


class AlwaysSurging(Player):
    """Answers what it sees, surges at full charge, and goes round to charge again at once."""

    def __init__(self, fight: Bout, rng: random.Random) -> None:
        super().__init__(fight, rng)
        self._surge = fight.you.surge

    def __call__(self) -> list[Input]:
        self.eyes.watch()
        is_ahead = self.mine.against(self.eyes.seen.symbols[RIVAL]) > 0
        if self._surge.is_held:
            return self.thumb.act(presses=False, holds=self._surge.charge < FULL)
        return self.thumb.act(presses=not (is_ahead and self.thumb.is_down), holds=True)


class Reading(Guess):
    """Works a habit out. It knows what each tell means, but must watch for the rival's timing."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__(RIVAL, rng)
        self.tell = ""  # The last that was seen.
        self.told_at = self.turned_at = self.tells_seen = 0
        self.lag: int | None = None  # From a tell to its turn.
        self.step: int | None = None
        self.gaps = [FIRST_GUESS_AT_A_GAP]
        self.expected_at = 0.0  # The turn that is expected or was last, until it is seen.
        self.safe_until = 0.0  # No other turn is expected before this.
        self.has_led = self.is_slow = self.has_drawn_it_out = False
        self.rest = FIRST_GUESS_AT_A_GAP - 8  # From a turn to the next tell.
        self.charged_at = -ARMED
        self.let_go_at, self.caution = -FLIGHT - LANDING, 0  # Each surge that is caught adds some.

    def see(self, sight: Sight, before: Sight) -> None:
        theirs = sight.symbols[RIVAL]
        self.has_led |= theirs.against(sight.symbols[YOU]) > 0 and not self.expected_at
        if self.has_turned(sight, before):
            self._see_turn(sight, before)
        elif self.expected_at and sight.tick > self.expected_at + GIVES_UP_AFTER:
            self.symbol, self.expected_at = theirs, 0
        if self.begins_tell(sight, before):
            self._see_tell(sight)

    def _see_tell(self, sight: Sight) -> None:
        if self.tell not in ("", sight.tells[RIVAL]):  # A boss has changed its habit.
            self.lag, self.tells_seen, self.gaps = None, 0, [FIRST_GUESS_AT_A_GAP]
        self.tell, self.told_at = sight.tells[RIVAL], sight.tick
        self.tells_seen, self.rest = self.tells_seen + 1, sight.tick - self.turned_at
        self.has_drawn_it_out = sight.tick - self.charged_at < ARMED
        mine, theirs = sight.symbols
        match self.tell:
            case "clock" | "dozer" | "hastener" if self.step and self.lag:
                self._expect(sight.tick + self.lag, theirs.turned(self.step))
            case "hothead":
                self._expect(sight.tick + 8, theirs.turned(-1))
            case "echo" if self.lag:
                self._expect(sight.tick + self.lag, mine.turned(self.has_led))
            case "sentry":
                self._expect(sight.tick + (5 if self.has_drawn_it_out else 10), mine.turned())
            case "winder" if self.lag:
                self._expect(sight.tick + self.lag, mine.turned())
            case "brute":
                self._expect(sight.tick + FULL, mine.turned())
            case "trickster" if self.tells_seen % 2 == 0:
                self._expect(sight.tick + FULL + FLIGHT, mine.turned())

    def _see_turn(self, sight: Sight, before: Sight) -> None:
        theirs = sight.symbols[RIVAL]
        if self.tell == "feinter" and (RIVAL in sight.tells or theirs is self.symbol):
            return
        if sight.tick - self.turned_at < FLIGHT or (self.tell == "echo" and self.expected_at):
            if self.tell == "echo" and theirs is not self.symbol:
                return  # It is only on its way round.
        else:
            self.step = theirs.against(before.symbols[RIVAL])
        if self.tell != "ambusher" and 3 < sight.tick - self.let_go_at < FLIGHT + LANDING:
            self.caution += 3
        if RIVAL in before.tells:
            self.lag = sight.tick - self.told_at
        self.gaps.append(sight.tick - self.turned_at)
        self.turned_at, self.expected_at = sight.tick, 0
        self.coming.clear()
        self._plan_rest(sight.tick)
        if self.tell == "listener":
            self.is_slow = not self.is_slow
            self.expect(sight.tick + 6 + self.is_slow * (SLOW_ANSWER_TICKS + 2), theirs)
            self.safe_until = sight.tick + 2 * FIRST_GUESS_AT_A_GAP - self.caution
        else:
            self.symbol = theirs

    def _expect(self, tick: float, symbol: Symbol) -> None:
        self.coming.clear()
        self.expect(tick - 2, symbol)  # The first of two taps comes early.
        self.expected_at = tick
        self._plan_rest(tick)

    def _plan_rest(self, turn: float) -> None:
        gap: float = max(self.gaps[-2:]) if self.tell == "echo" else self.gaps[-1]
        if self.tell == "hastener":
            gap = 2 * FIRST_GUESS_AT_A_GAP if gap < 20 else 0.6 * gap
        elif self.tell == "hothead":
            gap = self.rest - 3  # Once the flame shows, the first blow would turn it.
        elif self.tell == "sentry":
            gap = 1.5 * FIRST_GUESS_AT_A_GAP * self.has_drawn_it_out
        elif self.tell in ("dozer", "ambusher", "feinter"):
            gap = FIRST_GUESS_AT_A_GAP
        self.safe_until = self.rng.gauss(turn + gap - self.caution, TIMING_ERROR_TICKS)

    def note_letting_go(self, tick: int, mine: Symbol) -> None:
        self.let_go_at = tick
        if self.tell == "ambusher":
            self._expect(tick + 2, mine.turned())


class Thinker(Player):
    """Turns as the rival does, and holds its answer when a surge can land before the next."""

    def __init__(self, fight: Bout, rng: random.Random, *, surges: bool = True) -> None:
        super().__init__(fight, rng)
        self._surge, self._surges, self._reading = fight.you.surge, surges, Reading(rng)
        self._boons = {boon.key for boon in fight.round.boons[YOU]}

    def __call__(self) -> list[Input]:
        reading = self._reading
        for sight, before in self.eyes.watch():
            reading.see(sight, before)
        tick = self.eyes.now.tick
        presses = self.mine.against(reading.now(tick)) <= 0
        inputs = self.thumb.act(presses=presses, holds=self._surges and self._holds(tick))
        if Signal(YOU, Gesture.HOLD) in inputs:
            reading.charged_at = tick
        if Signal(YOU, Gesture.LET_GO) in inputs and self._surge.charge >= ARMED:
            reading.note_letting_go(tick, self.mine)
        return inputs

    def _holds(self, tick: int) -> bool:
        surge, spare = self._surge, self._reading.safe_until - tick - FLIGHT - LANDING + 2
        if self._reading.tell == "sentry" and not self._reading.has_drawn_it_out:
            return surge.charge < ARMED - 2
        if not surge.is_held:
            return spare >= HELD_AFTER + ARMED // (1 + ("fuse" in self._boons))
        most = FULL * 8 // 5 if "bellows" in self._boons else FULL
        return surge.charge < most and (spare > 0 or surge.charge < ARMED)


# Boons that work together. A thinker builds towards whichever set it has most of.
BUILDS = (
    {"fuse", "snowball", "aftershock", "thunderclap", "rampart"},
    {"bellows", "fuse", "molasses", "scarecrow", "thunderclap"},
    {"sleight", "anchor", "parachute", "ram", "snowball"},
    {"riposte", "trap", "shears", "parry", "left-hand"},
    {"daredevil", "boulder", "flurry", "origami", "left-hand"},
    {"patience", "molasses", "boulder", "underdog", "coin"},
    {"tunnel", "head-start", "underdog", "last-ditch", "boots"},
    {"spyglass", "rod", "trap", "parry", "coin"},
)
NEEDS_SURGES = {key for key, boon in BOONS.items() if boon.family is Family.STORM} | {"scarecrow"}


def _worth(key: str, held: Collection[str], *, surges: bool) -> int:
    if not surges and key in NEEDS_SURGES:
        return -1
    return max(len(build & {*held}) for build in BUILDS if key in build)


class Style(NamedTuple):
    fights: Callable[[Bout, random.Random], Player]
    builds: bool = False
    surges: bool = True

    def route(self, run: Run, rng: random.Random) -> int:
        def appeal(route: Route) -> float:
            is_useless = route.reward is Family.STORM and not self.surges
            is_risky = route.is_fierce and run.lives == 1 and route.goal is not Goal.GUARD
            return rng.random() + self.builds * (route.is_fierce - is_useless - 2 * is_risky)

        return max(enumerate(run.routes()), key=lambda each: appeal(each[1]))[0]

    def boon(self, run: Run, rng: random.Random) -> int:
        def appeal(key: str) -> float:
            return rng.random() + self.builds * _worth(key, run.boons, surges=self.surges)

        return max(enumerate(run.offers()), key=lambda each: appeal(each[1]))[0]


STYLES = {
    "mashing": Style(Masher),
    "always_surge": Style(AlwaysSurging),
    "eager": Style(Eager),
    "reflex": Style(Reflex),
    "thinker": Style(Thinker, builds=True),
    "thinker_no_surge": Style(
        lambda bout, rng: Thinker(bout, rng, surges=False), builds=True, surges=False
    ),
}


def fight(bout: Bout, player: Player) -> Bout:
    while bout.result is None:
        bout.step(player())
    return bout


def play(name: str, seed: int, level: int = 1, feats: frozenset[str] = EVERY_FEAT) -> Run:
    style, rng = STYLES[name], random.Random(f"{name} {seed}")
    session = LocalSession(contract.GAUNTLET, contract.new_record(seed, level, feats))
    while not (run := session.state).is_over:
        if run.step is Step.FIGHT:
            bout = run.bout()
            session.play(contract.ending_of(fight(bout, style.fights(bout, rng))))
        elif run.step is Step.ROUTE:
            session.send(YOU, f"go {style.route(run, rng)}")
        else:
            session.send(YOU, f"take {style.boon(run, rng)}")
    return run
