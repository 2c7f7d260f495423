"""One attempt at a stage: the same round as ever, with the stage's goal, budget and gate on top."""

import math
import random
from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from games.core.players import Player
from games.core.real_time import TICKS_A_SECOND
from games.core.record import Result, Setup
from games.handlords.arena import EMPTY, WALL
from games.handlords.campaign import YOU
from games.handlords.conquest.daily import stage_for
from games.handlords.conquest.rivals import MINDS
from games.handlords.conquest.stage import Goal, Measure, Stage, stages
from games.handlords.contract import Event, RoundEnded
from games.handlords.match import Round, Turned


class Defeat(StrEnum):
    WIPED_OUT = "wiped-out"
    OUT_OF_TIME = "out-of-time"
    FLAG_LOST = "flag-lost"


class Attempt:
    def __init__(self, stage: Stage, seed: int) -> None:
        self.stage = stage
        self.round = Round(stage.arena, (None, *stage.rivals), stage.difficulty, seed)
        self.minds = {
            seat: MINDS[rival](stage.difficulty)
            for seat, rival in enumerate(stage.rivals, 1)
            if rival in MINDS
        }
        self.presses = self.losses = self.ticks_held = 0
        self.result: Result | None = None
        self.defeat: Defeat | None = None
        self._fill_gate(WALL)
        if stage.asleep_seconds:
            self.round.players[1].rot_period = stage.asleep_seconds * TICKS_A_SECOND

    @property
    def presses_left(self) -> int | None:
        return None if self.stage.presses is None else self.stage.presses - self.presses

    @property
    def ticks_left(self) -> int:
        return self.stage.seconds * TICKS_A_SECOND - self.round.ticks_played

    @property
    def ticks_to_gate(self) -> int:
        return max(self.stage.gate_seconds * TICKS_A_SECOND - self.round.ticks_played, 0)

    @property
    def hands_on_flag(self) -> int:
        return sum(self.round.cells[cell] == YOU for cell in self.stage.flag)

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

    def step(self, presses: Sequence[int]) -> list[Event]:
        allowed = [seat for seat in presses if seat == YOU][: self.presses_left]
        self.presses += len(allowed)
        gate_is_due = self.ticks_to_gate == 1
        events: list[Event] = [*self.round.step(allowed)]
        if gate_is_due:
            self._fill_gate(EMPTY)
        self.losses += self.round.players[YOU].tick_losses
        if 2 * self.hands_on_flag > len(self.stage.flag):
            self.ticks_held += 1
        self.defeat = self._defeat()
        if self._is_won() or self.defeat:
            self.result = Result(() if self.defeat else (YOU,))
            return [*events, RoundEnded(None if self.defeat else YOU)]
        return events + self._let_minds_turn()

    def _fill_gate(self, content: int) -> None:
        for cell in self.stage.gate:
            self.round.cells[cell] = content

    def _is_won(self) -> bool:
        goal = self.stage.goal
        if self.round.winner == YOU:
            return True
        if goal is Goal.REACH:
            return self.hands_on_flag > 0
        if goal is Goal.HOLD:
            return self.ticks_held >= self.stage.hold_seconds * TICKS_A_SECOND
        return goal is not Goal.WIN and self.ticks_left == 0

    def _defeat(self) -> Defeat | None:
        if YOU not in self.round.alive:
            return Defeat.WIPED_OUT
        if self.stage.goal is Goal.GUARD and not self.hands_on_flag:
            return Defeat.FLAG_LOST
        return Defeat.OUT_OF_TIME if self.ticks_left == 0 and not self._is_won() else None

    def _let_minds_turn(self) -> list[Event]:
        fought, turned = self.round, list[Event]()
        for seat, mind in self.minds.items():
            if seat in fought.alive:
                mine = fought.symbol(seat)
                if steps := mind.choose(mine, fought.symbol(YOU)) - mine:
                    fought.players[seat].turn(fought.tick, steps)
                    turned.append(Turned(seat))
        return turned


class ConquestRules:
    def start(self, setup: Setup) -> Attempt:
        if day := setup.options.get("day"):
            return Attempt(stage_for(date.fromisoformat(day)), date.fromisoformat(day).toordinal())
        return Attempt(stages()[setup.options["stage"]], int(setup.options["seed"]))

    def step(self, state: Attempt, presses: Sequence[int]) -> Sequence[Event]:
        return state.step(presses)

    def result(self, state: Attempt) -> Result | None:
        return state.result


def stage_setup(stage: Stage, rng: random.Random) -> Setup:
    options = {"kind": "conquest", "stage": stage.key, "seed": str(rng.getrandbits(32))}
    return Setup((Player(),), options)
