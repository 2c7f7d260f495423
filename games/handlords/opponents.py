"""The four computer opponents.

An opponent keeps nothing of its own. It sees the tick, the generator and its `Army`, and
answers with the steps to turn: 1 for the next symbol, -1 for the previous, 0 to hold.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from games.core.language import N_
from games.handlords.generator import Generator
from games.handlords.player import Army

ALBERT_WAIT = (15, 100)
ROT_PERIOD_BX = 60


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Tuning:
    chloe_base: int
    chloe_shift: int
    chloe_rest: int
    rot_start_dm: int
    rot_min_dm: int
    accel_every_dm: int
    accel_step_dm: int
    # With a fixed rest, one tick more or less decides whether a given player can ever beat her.
    chloe_rest_spread: int = 0


TUNINGS = {
    Difficulty.EASY: Tuning(0, 0, 30, 60, 20, 15, 4),
    Difficulty.FAIR: Tuning(0, 0, 5, 52, 16, 10, 3, chloe_rest_spread=17),
    Difficulty.NORMAL: Tuning(0, 0, 0, 45, 12, 5, 3),
    Difficulty.HARD: Tuning(1, 0, 0, 36, 10, 5, 2),
}


@dataclass(frozen=True)
class Opponent:
    name: str
    habit: str
    decide: Callable[[Army, int, Generator, Tuning], int]
    first_period: Callable[[Generator, Tuning], int] = lambda generator, tuning: 0


def never_turns(*_unused: object) -> int:
    """Stand in for `decide`, for a rival who is turned by a mind of its own."""
    return 0


def _albert(me: Army, tick: int, generator: Generator, tuning: Tuning) -> int:
    if me.waited(tick) < me.rot_period:
        return 0
    me.rot_period = generator.between(*ALBERT_WAIT)
    return 1


def _beatrix(me: Army, tick: int, generator: Generator, tuning: Tuning) -> int:
    return 1 if me.waited(tick) >= ROT_PERIOD_BX else 0


def _chloe(me: Army, tick: int, generator: Generator, tuning: Tuning) -> int:
    # She rests only after a turn. `rot_period` is 0 until her first, and again once rested.
    if me.waited(tick) < me.rot_period:
        return 0
    loss = min(me.tick_losses, 15)
    turns = (generator.fresh() & 0x3F) < tuning.chloe_base + (loss << tuning.chloe_shift)
    me.rot_period = tuning.chloe_rest if turns else 0
    if turns and tuning.chloe_rest_spread:
        me.rot_period += generator.between(0, tuning.chloe_rest_spread)
    return -1 if turns else 0


def _dimitri(me: Army, tick: int, generator: Generator, tuning: Tuning) -> int:
    me.accel_ctr += 1
    if me.accel_ctr >= tuning.accel_every_dm:
        me.accel_ctr = 0
        me.rot_period = max(me.rot_period - tuning.accel_step_dm, tuning.rot_min_dm)
    return 1 if me.waited(tick) >= me.rot_period else 0


ALBERT = Opponent(
    "Albert",
    N_("Dozes off, and turns whenever he wakes."),
    _albert,
    lambda generator, tuning: generator.between(*ALBERT_WAIT),
)
BEATRIX = Opponent("Beatrix", N_("Turns like clockwork. Count to four."), _beatrix)
CHLOE = Opponent("Chloe", N_("Turns backwards when it hurts. Tap twice!"), _chloe)
DIMITRI = Opponent(
    "Dimitri",
    N_("Turns faster and faster. Strike early!"),
    _dimitri,
    lambda generator, tuning: tuning.rot_start_dm,
)
OPPONENTS = (ALBERT, BEATRIX, CHLOE, DIMITRI)
