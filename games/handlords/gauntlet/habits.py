"""The rivals' habits. Each is a generator that yields once a tick, and shows a tell of its own."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, repeat

from games.core.contract import Gesture
from games.core.language import N_
from games.handlords.gauntlet.side import Side
from games.handlords.player import Symbol
from games.handlords.surge import ARMED, FLIGHT, FULL
from games.runs.things import Feat, Thing

Ticks = Iterator[None]

FEINT_TICKS = 10
RHYTHM_SLACK, MOST_PARRIES = 1, 2


@dataclass
class Mind:
    """A rival, with the timing that it was dealt. A habit says what it wants done in this tick."""

    side: Side
    beat: int  # The ticks for which it usually rests.
    warning: int  # The ticks for which a tell usually shows.
    step: int  # 1 if it turns forwards, and -1 if backwards.
    rng: random.Random
    turns_to: Symbol | None = None
    gesture: Gesture | None = None

    @property
    def you(self) -> Side:
        return self.side.other

    @property
    def next_symbol(self) -> Symbol:
        return self.side.symbol.turned(self.step)

    @property
    def answer(self) -> Symbol:
        """The symbol that beats yours."""
        return self.you.symbol.turned()

    def turn(self, symbol: Symbol) -> Ticks:
        self.side.coming, self.turns_to = None, symbol
        yield

    def tell_and_turn(self, symbol: Symbol, ticks: int | None = None) -> Ticks:
        self.side.coming = symbol
        yield from _wait(self.warning if ticks is None else ticks)
        yield from self.turn(symbol)


def _wait(ticks: int) -> Ticks:
    return repeat(None, ticks)


def _wait_until(done: Callable[[], object], most: int) -> Ticks:
    for _tick in range(most):
        if done():
            return
        yield


def _clock(mind: Mind) -> Ticks:
    yield from _wait(mind.beat)
    yield from mind.tell_and_turn(mind.next_symbol)


def _dozer(mind: Mind) -> Ticks:
    yield from _wait(mind.rng.randint(mind.beat // 4, 7 * mind.beat // 4))
    yield from mind.tell_and_turn(mind.next_symbol)


def _hastener(mind: Mind) -> Ticks:
    for quarters in (8, 5, 3, 2, 1):
        yield from _wait(mind.beat * quarters // 4)
        yield from mind.tell_and_turn(mind.next_symbol)


def _hothead(mind: Mind) -> Ticks:
    yield from _wait(mind.beat)
    mind.side.coming, patience = mind.side.symbol.turned(-1), mind.rng.randint(6, 18)
    for _tick in range(2 * mind.beat):  # Sheltered, it might never lose a hand.
        yield
        patience -= mind.side.army.tick_losses
        if patience <= 0:
            break
    yield from mind.turn(mind.side.symbol.turned(-1))


def _echo(mind: Mind) -> Ticks:
    delay = mind.beat if mind.step > 0 else mind.beat + mind.warning
    heard = deque([mind.side.symbol] * delay, maxlen=delay)
    while True:
        heard.append(mind.you.symbol if mind.step > 0 else mind.answer)
        soon = heard[mind.warning]
        mind.side.coming = None if soon is mind.side.symbol else soon
        mind.turns_to = heard[0]
        yield


def _winder(mind: Mind) -> Ticks:
    yield from _wait(mind.beat - mind.warning)
    yield from mind.tell_and_turn(mind.answer, 2 * mind.warning)


def _feinter(mind: Mind) -> Ticks:
    for is_real in cycle((False, False, True)):
        yield from _wait(mind.beat + mind.warning)
        if is_real or mind.side.standing >= 0:
            yield from mind.turn(mind.answer)
            continue
        own = mind.side.coming = mind.side.symbol
        yield from _wait(mind.warning // 2)
        mind.turns_to = bait = mind.you.symbol
        yield from _wait_until(lambda: mind.you.symbol is not bait, FEINT_TICKS)  # noqa: B023
        yield from mind.turn(own if mind.you.symbol is bait else mind.answer)


def _listener(mind: Mind) -> Ticks:
    expected, parries = 0, 0
    yield from _wait(mind.beat)
    while True:
        yield from mind.turn(mind.answer)
        mind.side.coming, taken = mind.side.symbol.turned(-1), 0
        while mind.side.standing >= 0:
            taken += 1
            yield
        is_heard = abs(taken - expected) <= RHYTHM_SLACK and parries < MOST_PARRIES
        expected, parries = taken, parries + 1 if is_heard else 0
        if not is_heard:
            mind.side.coming = None
            yield from _wait(2 * mind.beat + mind.warning)


def _sentry(mind: Mind) -> Ticks:
    yield from _wait(mind.beat // 4)
    yield from _wait_until(lambda: mind.you.surge.charge >= ARMED // 2, mind.beat)
    if mind.you.surge.charge:
        yield from mind.tell_and_turn(mind.answer, mind.warning // 2)
        yield from _wait(mind.beat + mind.warning)
    else:
        yield from mind.tell_and_turn(mind.answer)


def _ambusher(mind: Mind) -> Ticks:
    surge = mind.you.surge
    for _tick in range(5 * mind.beat // 4):
        if surge.wave and not surge.wave.is_landing and mind.side.coming is not None:
            yield from mind.tell_and_turn(mind.side.coming, FLIGHT - 2)
            return
        mind.side.coming = mind.answer if surge.charge else None
        yield
    yield from mind.tell_and_turn(mind.answer)


def _charge(mind: Mind, ticks: int, aim: Symbol | None = None) -> Ticks:
    mind.gesture = Gesture.HOLD
    for _tick in range(ticks):
        mind.side.coming = mind.answer if aim is None else aim
        yield
    mind.gesture = Gesture.LET_GO


def _brute(mind: Mind) -> Ticks:
    yield from _wait(mind.beat)
    aim = mind.answer
    yield from _charge(mind, FULL, aim)
    yield from mind.turn(aim)


def _trickster(mind: Mind) -> Ticks:
    yield from _wait(mind.beat)
    yield from _charge(mind, ARMED - 1)
    mind.side.coming = None
    yield from _wait(mind.warning)
    yield from _charge(mind, FULL)
    yield from mind.tell_and_turn(mind.answer, FLIGHT - 1)


@dataclass(frozen=True)
class Habit(Thing):
    acts: Callable[[Mind], Ticks]  # When it ends, it begins again.
    first_fight: int  # The earliest in which a challenger has it, from 0.


def _habit(
    key: str, name: str, sentence: str, acts: Callable[[Mind], Ticks], first_fight: int = 0
) -> Habit:
    beaten = Feat(f"habit-{key}", N_("Beat a rival who shows this tell."))
    return Habit(key, name, sentence, acts, first_fight, feat=beaten, is_secret=True)


_HABITS = (
    _habit("clock", N_("The Clock"),
           N_("Turns at a steady beat, always the same way round. Surge between two bells."),
           _clock),
    _habit("dozer", N_("The Dozer"),
           N_("Sleeps for as long as it likes, then starts and turns. Any surge is a gamble."),
           _dozer),
    _habit("hastener", N_("The Hastener"),
           N_("Turns five times, each sooner than the last, and then needs a long breath."),
           _hastener, 1),
    _habit("hothead", N_("The Hothead"),
           N_("Once the flame shows, a few lost hands turn it backwards. Surge before the flame."),
           _hothead, 1),
    _habit("echo", N_("The Echo"),
           N_("Copies or answers each turn of yours, always the same time later."), _echo),
    _habit("winder", N_("The Winder"),
           N_("Winds up slowly, then beats the symbol that you held when it began."), _winder),
    _habit("feinter", N_("The Feinter"),
           N_("Under the mask it copies you, and pounces if you press. Real turns have no tell."),
           _feinter, 3),
    _habit("listener", N_("The Listener"),
           N_("Parries an answer that takes as long as your last. Be quick, then slow."),
           _listener, 4),
    _habit("sentry", N_("The Sentry"),
           N_("Beats you as soon as you charge, then rests. Draw it out with a short charge."),
           _sentry, 3),
    _habit("ambusher", N_("The Ambusher"),
           N_("When you let go, it beats the symbol that you charged. Let go and tap twice."),
           _ambusher, 4),
    _habit("brute", N_("The Brute"),
           N_("Charges, then beats what you held when it began. Tap twice as its ring fills."),
           _brute, 1),
    _habit("trickster", N_("The Trickster"),
           N_("Its first charge is empty. It lets the second go, and turns just as that lands."),
           _trickster, 4),
)  # fmt: skip
HABITS = {habit.key: habit for habit in _HABITS}
