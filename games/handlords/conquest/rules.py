"""One attempt at a stage: the same round as ever, with the stage's goal, budget and gate on top."""

import math
import random
from collections.abc import Sequence

from games.core.contract import Input
from games.core.players import Player
from games.core.real_time import TICKS_A_SECOND
from games.core.record import Result, Setup
from games.handlords.campaign import YOU
from games.handlords.conquest.rivals import MINDS
from games.handlords.conquest.stage import Measure, Stage, stages
from games.handlords.contract import Event
from games.handlords.goals import Mission
from games.handlords.match import Round


class Attempt(Mission):
    def __init__(self, stage: Stage, seed: int) -> None:
        super().__init__(stage, Round(stage.arena, (None, *stage.rivals), stage.difficulty, seed))
        self.stage = stage
        self.minds = {
            seat: MINDS[rival](stage.difficulty)
            for seat, rival in enumerate(stage.rivals, 1)
            if rival in MINDS
        }
        self.presses = self.losses = 0
        if stage.asleep_seconds:
            self.round.players[1].rot_period = stage.asleep_seconds * TICKS_A_SECOND

    @property
    def presses_left(self) -> int | None:
        return None if self.stage.presses is None else self.stage.presses - self.presses

    def used(self, measure: Measure) -> int:
        seconds = math.ceil(self.round.ticks_played / TICKS_A_SECOND)
        counts = {Measure.SECONDS: seconds, Measure.PRESSES: self.presses}
        return counts.get(measure, self.losses)

    @property
    def stars(self) -> tuple[int, ...]:
        """The stars that this attempt earned: 0 for winning, and 1 and 2 for the other goals."""
        if not (self.result and self.result.winners):
            return ()
        extras = enumerate(self.stage.stars, 1)
        return (0, *(at for at, star in extras if self.used(star.measure) <= star.most))

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        allowed = [each for each in inputs if each == YOU][: self.presses_left]
        self.presses += len(allowed)
        events: list[Event] = [*self.round.step(allowed)]
        self.losses += self.round.players[YOU].tick_losses
        if ended := self.end_tick():
            return [*events, ended]
        return events + self._let_minds_turn()

    def _let_minds_turn(self) -> list[Event]:
        fought, turned = self.round, list[Event]()
        for seat, mind in self.minds.items():
            if seat in fought.alive:
                mine = fought.symbol(seat)
                if steps := mind.choose(mine, fought.symbol(YOU)) - mine:
                    turned += fought.turn(seat, steps)
        return turned


class ConquestRules:
    def start(self, setup: Setup) -> Attempt:
        return Attempt(stages()[setup.options["stage"]], int(setup.options["seed"]))

    def step(self, state: Attempt, inputs: Sequence[Input]) -> Sequence[Event]:
        return state.step(inputs)

    def result(self, state: Attempt) -> Result | None:
        return state.result


def stage_setup(stage: Stage, rng: random.Random) -> Setup:
    options = {"kind": "conquest", "stage": stage.key, "seed": str(rng.getrandbits(32))}
    return Setup((Player(),), options)
