"""A turn's score: the box's points and a multiplier, changed by each charm from left to right."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.dice import GILT_MULT
from games.cinco_dados.high_stakes.effects import Effect, times
from games.cinco_dados.high_stakes.hands import BOXES, Hand, Numbers, Turn
from games.cinco_dados.high_stakes.run import STAMP_MULT, Run
from games.cinco_dados.rules import Box, Dice

STAMP, GILDING, BOSS = "stamp", "gilding", "boss"
Source = int | str  # A charm's place, or one of those three.


class Step(NamedTuple):
    """Something that acted, what it did, and how the score then stood."""

    source: Source
    effect: tuple[float, float, float, float]  # As in `Effect`.
    points: int
    mult: float


class Tally(NamedTuple):
    """The score of the dice on the table in one box."""

    box_points: int
    steps: tuple[Step, ...]
    points: int
    mult: float
    score: int
    coins: int
    gains: tuple[int, ...]  # By charm.
    numbers: Dice  # What the dice count as, sorted.


def turn_of(run: Run) -> Turn:
    return Turn(
        run.rolls_made,
        run.rolls_left,
        run.coins,
        run.turns_left == 1,
        run.boss is not NOBODY,
        run.zeroes,
        run.follows_zero,
        np.array(run.stamps),
    )


class Scores:
    """What each throw of a hand would score in each box, at this point of a run."""

    def __init__(self, run: Run, hand: Hand) -> None:
        self.run, self.hand, self._turn = run, hand, turn_of(run)
        self._gains = [self._gains_of(at) for at in range(len(run.charms))]
        self._points: Numbers | float = hand.points
        self._mult: Numbers | float = 1
        self._coins: Numbers | float = 0
        self._steps: list[tuple[Source, Effect, Numbers | float, Numbers | float]] = []
        stamps = self._turn.stamps
        self._apply(STAMP, Effect(hand.points * stamps, STAMP_MULT * stamps))
        self._apply(GILDING, Effect(mult=GILT_MULT * hand.gilded))
        for at, held in enumerate(run.charms):
            self._apply(at, self._effect_of(at), on_zeroes=held.charm.sees_zeroes)
        self._apply(BOSS, times(0.5, run.boss.halves(hand)))
        self._products = np.floor(self._points * self._mult) * ~hand.is_zero
        best = self._products[hand.choices].max(axis=1)
        self.scores: Numbers = best * (best >= run.boss.least_share * run.target)

    @cached_property
    def _rows(self) -> Numbers:
        """By throw and box, the reading that scores most. Of equals, it is one that is no zero."""
        choices = self.hand.choices
        best = (self._products + 0.5 * ~self.hand.is_zero)[choices].argmax(axis=1)
        return np.take_along_axis(choices, best, axis=1)

    def _chosen(self, by_reading: Numbers | float) -> Numbers:
        return np.asarray(np.broadcast_to(by_reading, self._products.shape)[self._rows, BOXES])

    @property
    def is_zero(self) -> Numbers:
        return self._chosen(self.hand.is_zero)

    @property
    def coins(self) -> Numbers:
        return self._chosen(self._coins)

    @property
    def gains(self) -> Numbers:
        """How many of the charms would grow."""
        return self._chosen(sum(self._gains))

    def _gains_of(self, at: int) -> Numbers | int:
        charm, hand = self.run.charms[at].charm, self.hand
        if not (charm.growth and self.run.is_awake(at)):
            return 0
        counts = ~hand.is_zero | charm.sees_zeroes
        return np.asarray(charm.growth.when(hand, self._turn) & counts, float)

    def _effect_of(self, at: int) -> Effect:
        if at == len(self.run.charms) or not self.run.is_awake(at):
            return Effect()
        held = self.run.charms[at]
        if held.charm.mirrors:
            return self._effect_of(at + 1)._replace(coins=0)
        if held.charm.growth:
            return held.charm.growth.after(held.gains + self._gains[at])
        return held.charm.effect(self.hand, self._turn)

    def _apply(self, source: Source, effect: Effect, *, on_zeroes: bool = False) -> None:
        if not on_zeroes and np.any(effect.coins):
            effect = effect._replace(coins=effect.coins * ~self.hand.is_zero)
        self._points = self._points + effect.points
        self._mult = (self._mult + effect.mult) * effect.times
        self._coins = self._coins + effect.coins
        self._steps.append((source, effect, self._points, self._mult))

    def tally(self, box: Box) -> Tally:
        """Return the account of the hand's first throw in one box."""

        def here(numbers: Numbers | float) -> float:
            return float(self._chosen(numbers)[0, box])

        box_points, steps = int(here(self.hand.points)), []
        for source, effect, points, mult in self._steps:
            added, raised, factor, coins = map(here, effect)
            if box_points and (added or raised or factor != 1 or coins):
                steps.append(
                    Step(source, (added, raised, factor, coins), int(here(points)), here(mult))
                )
            elif coins:
                steps.append(Step(source, (0, 0, 1, coins), 0, 1))
        points_now, mult_now = steps[-1][2:] if steps else (box_points, 1.0)
        gains = tuple(int(here(each)) for each in self._gains)
        score, paid = int(self.scores[0, box]), int(here(self._coins))
        return Tally(
            box_points,
            tuple(steps),
            points_now,
            mult_now,
            score,
            paid,
            gains,
            self.hand.readings[self._rows[0, box]].numbers,
        )


def on_the_table(run: Run) -> Scores:
    return Scores(run, Hand([run.faces]))
