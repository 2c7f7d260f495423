"""Hints and reviews. The coach judges a step by what its player knew, never by the hidden truth."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from games.core.record import Record
from games.core.thinking import Thinking
from games.rps_battle import moves
from games.rps_battle.ai import learned
from games.rps_battle.ai.chances import winning_chance
from games.rps_battle.ai.player import Skill, prepare
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Step
from games.rps_battle.view import View, view_of

HINT = Skill(effort=3000, slips=0, cunning=True)
REVIEW = Skill(effort=700, slips=0, cunning=True)
TURNING_POINT = 0.06  # Of the chance of winning.
MOST_TURNING_POINTS = 5


@dataclass(frozen=True)
class Judgement:
    best: Step
    chance: float  # Of winning after the best step, where a draw is half a win.
    cost: float = 0  # What the step that was played gave up of that.


def judge(view: View, skill: Skill, played: Step | None = None) -> Thinking[Judgement]:
    knowledge = learned.shipped()
    search = yield from prepare(view, skill, knowledge)
    steps = random.Random(len(view.events)).sample(view.steps, len(view.steps))
    best = yield from search.best_step(steps, view.quiet_moves)
    weights = knowledge.chances[view.mode.variant]
    chance = winning_chance(search.best_value, weights)
    if played is None or played == best:
        return Judgement(best, chance)
    values = yield from search.values((best, played), view.quiet_moves)
    better, worse = (winning_chance(value, weights) for value in values)
    return Judgement(best, chance, min(max(better - worse, 0), chance))


def hint(view: View) -> Thinking[Step]:
    return (yield from judge(view, HINT)).best


@dataclass(frozen=True)
class Turn:
    moves_before: int  # In the record.
    view: View
    played: Step


def turns(record: Record, seat: int) -> Iterator[Turn]:
    """Raises ValueError if the record is not of a legal game."""
    game = GAME.rules.start(record.setup)
    for number, (mover, move) in enumerate(map(moves.parse, record.moves)):
        before, game = game, game.after(mover, move)
        if mover == seat and isinstance(move, Step):
            yield Turn(number, view_of(before, seat), move)


@dataclass
class Review:
    """One seat's steps in a finished game. It fills as `work` goes on."""

    record: Record
    seat: int
    turns: list[Turn] = field(default_factory=list)
    judgements: list[Judgement] = field(default_factory=list)

    def work(self) -> Thinking[None]:
        """Raises ValueError if the record is not of a legal game."""
        for turn in turns(self.record, self.seat):
            self.turns.append(turn)
            yield
        for turn in self.turns:
            judgement = yield from judge(turn.view, REVIEW, turn.played)
            if judgement.cost >= TURNING_POINT:  # Look again before finding fault.
                judgement = yield from judge(turn.view, HINT, turn.played)
            self.judgements.append(judgement)

    @property
    def turning_points(self) -> list[int]:
        """The costliest turns, in the order of play."""
        costly = [at for at, each in enumerate(self.judgements) if each.cost >= TURNING_POINT]
        costly.sort(key=lambda at: self.judgements[at].cost, reverse=True)
        return sorted(costly[:MOST_TURNING_POINTS])

    def game_before(self, turn: Turn) -> Record:
        return replace(self.record, moves=self.record.moves[: turn.moves_before])
