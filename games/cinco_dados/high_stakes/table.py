"""Play at a table: locking, rolling, filling a box, and being paid."""

from dataclasses import replace
from typing import NamedTuple

from games.cinco_dados.high_stakes import scoring
from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.dice import Throw
from games.cinco_dados.high_stakes.run import (
    BONUS_AT,
    BONUS_COINS,
    NO_INTEREST,
    TABLES_A_CARD,
    TARGETS,
    Best,
    Held,
    Phase,
    Run,
)
from games.cinco_dados.high_stakes.scoring import Tally
from games.cinco_dados.rules import UPPER, Box
from games.core.contract import RefusalError
from games.core.language import N_
from games.runs import things

TABLE_PAY, BOSS_PAY, COINS_FOR_INTEREST, MOST_INTEREST = 3, 5, 5, 3


class Pay(NamedTuple):
    table: int
    turns: int
    interest: int


class Filled(NamedTuple):
    box: Box
    tally: Tally
    bonus: int  # Coins, for the upper section.
    fee: int
    pay: Pay | None  # If the target was met.


def _require_dice(run: Run) -> None:
    if not run.throw:
        raise RefusalError(N_("Roll the dice first"), "not-rolled")


def _require_a_roll(run: Run) -> None:
    if not run.rolls_left:
        raise RefusalError(N_("No rolls are left"), "no-rolls-left")


def toggled(run: Run, place: int) -> Run:
    _require_dice(run)
    _require_a_roll(run)
    locked, boss = run.locked ^ {range(len(run.dice))[place]}, run.boss
    is_limited = boss.most_locks < NOBODY.most_locks
    if (is_limited and len(locked) > boss.most_locks) or (boss.sticks_first_die and place == 0):
        raise RefusalError(boss.sentence, "boss")
    return replace(run, locked=locked)


def rolled(run: Run, throw: Throw) -> Run:
    """`throw` is how all five would fall. The locked ones stay as they are."""
    _require_a_roll(run)
    if len(run.locked) == len(run.dice):
        raise RefusalError(N_("All five dice are locked"), "all-locked")
    throw = tuple(run.throw[at] if at in run.locked else up for at, up in enumerate(throw))
    locked = run.locked | {0} if run.boss.sticks_first_die else run.locked
    return replace(run, throw=throw, locked=locked, rolls_made=run.rolls_made + 1)


def filled(run: Run, box: Box) -> tuple[Run, Filled]:
    _require_dice(run)
    if run.boxes[box] is not None:
        raise RefusalError(N_("That box is already filled"), "box-filled")
    tally = scoring.on_the_table(run).tally(box)
    is_zero = not tally.box_points
    stays_open = not is_zero and any(charm.keeps_open is box for charm in run.awake)
    upper_points = run.upper_points + (tally.box_points if box in UPPER else 0)
    bonus = BONUS_COINS if run.upper_points < BONUS_AT <= upper_points else 0
    fee = min(run.boss.fee, run.coins + tally.coins + bonus)
    run = replace(
        run,
        turn=run.turn + 1,
        score=run.score + tally.score,
        coins=run.coins + tally.coins + bonus - fee,
        boxes=run.boxes if stays_open else things.replaced(run.boxes, box, tally.score),
        upper_points=upper_points,
        zeroes=run.zeroes + is_zero,
        follows_zero=is_zero,
        charms=tuple(
            Held(key, gains + more)
            for (key, gains), more in zip(run.charms, tally.gains, strict=True)
        ),
        throw=(),
        locked=frozenset(),
        rolls_made=0,
        best=Best(tally.score, box, run.faces) if tally.score > run.best.score else run.best,
    )
    pay = None
    if run.score >= run.target and run.table == len(TARGETS) - 1:
        run = replace(run, phase=Phase.WON)
    elif run.score >= run.target:
        pay = _pay(run)
        run = replace(run, phase=Phase.CLEARED, coins=run.coins + sum(pay))
    elif not run.turns_left:
        run = replace(run, phase=Phase.LOST)
    return run, Filled(box, tally, bonus, fee, pay)


def _pay(run: Run) -> Pay:
    interest = min(run.coins // COINS_FOR_INTEREST, MOST_INTEREST)
    table = TABLE_PAY if run.boss is NOBODY else BOSS_PAY
    return Pay(table, run.turns_left, 0 if run.level >= NO_INTEREST else interest)


def following(run: Run) -> Run:
    """Return the run at its next table, with a fresh card after a boss."""
    run = replace(run, table=run.table + 1, turn=0, score=0)
    if run.table % TABLES_A_CARD:
        return run
    return replace(run, boxes=(None,) * len(Box), upper_points=0, zeroes=0)
