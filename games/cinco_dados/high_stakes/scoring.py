"""A turn's score: the box's points and a multiplier, changed by each charm from left to right."""

from typing import NamedTuple

import numpy as np

from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.dice import GILT_MULT
from games.cinco_dados.high_stakes.effects import Effect, times
from games.cinco_dados.high_stakes.hands import Hand, Numbers, Turn
from games.cinco_dados.high_stakes.run import STAMP_MULT, STAMP_POINTS, Run
from games.cinco_dados.rules import Box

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
        self.gains = [self._gains_of(at) for at in range(len(run.charms))]
        self.points, self.mult = hand.points, np.ones_like(hand.points)
        self.coins = np.zeros_like(hand.points)
        self._steps: list[tuple[Source, Effect, Numbers, Numbers]] = []
        stamps = self._turn.stamps
        self._apply(STAMP, Effect(STAMP_POINTS * stamps, STAMP_MULT * stamps))
        self._apply(GILDING, Effect(mult=GILT_MULT * hand.gilded))
        for at, held in enumerate(run.charms):
            self._apply(at, self._effect_of(at), on_zeroes=held.charm.sees_zeroes)
        self._apply(BOSS, times(0.5, run.boss.halves(hand)))
        scores = np.floor(self.points * self.mult) * ~hand.is_zero
        self.scores: Numbers = scores * (scores >= run.boss.least_share * run.target)

    def _gains_of(self, at: int) -> Numbers:
        charm, hand = self.run.charms[at].charm, self.hand
        if not (charm.growth and self.run.is_awake(at)):
            return np.zeros_like(hand.points)
        counts = ~hand.is_zero | charm.sees_zeroes
        return np.asarray(charm.growth.when(hand, self._turn) & counts, float)

    def _effect_of(self, at: int) -> Effect:
        if at == len(self.run.charms) or not self.run.is_awake(at):
            return Effect()
        held = self.run.charms[at]
        if held.charm.mirrors:
            return self._effect_of(at + 1)._replace(coins=0)
        if held.charm.growth:
            return held.charm.growth.after(held.gains + self.gains[at])
        return held.charm.effect(self.hand, self._turn)

    def _apply(self, source: Source, effect: Effect, *, on_zeroes: bool = False) -> None:
        if not on_zeroes:
            effect = effect._replace(coins=effect.coins * ~self.hand.is_zero)
        self.points = self.points + effect.points
        self.mult = (self.mult + effect.mult) * effect.times
        self.coins = self.coins + effect.coins
        self._steps.append((source, effect, self.points, self.mult))

    def tally(self, box: Box) -> Tally:
        """Return the account of the hand's first throw in one box."""

        def here(numbers: Numbers | float) -> float:
            return float(np.broadcast_to(numbers, self.points.shape)[0, box])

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
        gains = tuple(int(here(each)) for each in self.gains)
        score, paid = int(here(self.scores)), int(here(self.coins))
        return Tally(box_points, tuple(steps), points_now, mult_now, score, paid, gains)


def on_the_table(run: Run) -> Scores:
    return Scores(run, Hand([run.faces]))
