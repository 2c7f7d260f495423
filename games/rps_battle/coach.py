"""Hints and reviews. The coach judges a step by what its player knew, never by the hidden truth."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from games.core.record import Record
from games.core.thinking import Thinking
from games.rps_battle import moves
from games.rps_battle.ai import recall, search
from games.rps_battle.ai.arrays import BEATS, KINDS, KING
from games.rps_battle.ai.lots import Lots
from games.rps_battle.ai.recall import Memory
from games.rps_battle.ai.search import Effort, Findings, Forecast
from games.rps_battle.ai.simulator import Games
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Step
from games.rps_battle.view import View, view_of

HINT = Effort(steps=6, arrangements=32, depth=6)
REVIEW = Effort(steps=2, arrangements=12, depth=4)
TURNING_POINT = 0.06  # Of the chance of winning.
MOST_TURNING_POINTS = 5
SETTLED = 0.01
BAD_ODDS, HOPELESS = 0.4, 0.01  # Chances that an attack wins its fight.
# How much more often than after the best step a thing must happen, to be given as the reason.
TELLING_FOR_A_KING, TELLING_FOR_A_PIECE = 0.15, 0.3


class Fault(Enum):
    LEFT_KING_OPEN = auto()
    BAD_ODDS = auto()
    GAVE_PIECE_AWAY = auto()
    MISSED_KING = auto()
    MISSED_PIECE = auto()
    LOST_GROUND = auto()  # Nothing falls soon, but the position is worse.


@dataclass(frozen=True)
class Judgement:
    best: Step
    chance: float  # Of winning against an equal, where a draw is half a win.
    cost: float = 0  # What the step that was played gave up of that.
    fault: Fault | None = None  # Why, if it cost enough to be a turning point.
    odds: float | None = None  # That it would win its fight, if it was an attack.


def judge(
    view: View, effort: Effort, played: Step | None = None, memory: Memory | None = None
) -> Thinking[Judgement]:
    game = yield from recall.game_of(view, memory)
    also = [recall.number_of(game, played)] if played else []
    found = yield from search.look_ahead(game, effort, Lots(random.Random(len(view.events))), also)
    best = Forecast(*(each[found.best] for each in found.forecast))
    judgement = Judgement(recall.step_of(game, found.steps[found.best]), _chance(found))
    if played is None or played == judgement.best:
        return judgement
    actual = Forecast(*(each[found.steps.index(also[0])] for each in found.forecast))
    cost = min(max(float(best.chance - actual.chance), 0), judgement.chance)
    odds = _odds_of(view, game, found, played)
    fault = _fault(best, actual, odds) if cost >= TURNING_POINT else None
    return replace(judgement, cost=cost, fault=fault, odds=odds)


def _chance(found: Findings) -> float:
    """Return the network's estimate, unless the imagined games all but settle the matter.

    Their own average is too hopeful, since the best step was chosen for doing well in them.
    """
    imagined = float(found.forecast.chance[found.best])
    if min(imagined, 1 - imagined) <= SETTLED:
        return imagined
    return float(found.verdict.chance[0])


def _odds_of(view: View, game: Games, found: Findings, step: Step) -> float | None:
    """Return the chance that an attack wins its fight, where a tie is half. None if it is none."""
    attacker, enemy = view.board[step.origin], 1 - view.seat
    if not (attacker and attacker.kind and view.board[step.target]):
        return None
    [odds] = found.verdict.odds[0, game.at[0, enemy] == view.mode.as_seen_by(enemy, step.target)]
    kind = KINDS.index(attacker.kind)
    return float(odds @ BEATS[kind] + odds[KING] + odds[kind] / 2)


def _fault(best: Forecast, actual: Forecast, odds: float | None) -> Fault:
    """Name the gravest way in which the imagined games went worse than after the best step."""
    if actual.loses_king - best.loses_king >= TELLING_FOR_A_KING:
        return Fault.LEFT_KING_OPEN
    if odds is not None and odds < BAD_ODDS:
        return Fault.GAVE_PIECE_AWAY if odds < HOPELESS else Fault.BAD_ODDS
    for fault, worse_by, telling in (
        (Fault.MISSED_KING, best.takes_king - actual.takes_king, TELLING_FOR_A_KING),
        (Fault.GAVE_PIECE_AWAY, actual.pieces_lost - best.pieces_lost, TELLING_FOR_A_PIECE),
        (Fault.MISSED_PIECE, best.pieces_won - actual.pieces_won, TELLING_FOR_A_PIECE),
    ):
        if worse_by >= telling:
            return fault
    return Fault.LOST_GROUND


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
        memory = Memory(GAME.rules.start(self.record.setup).mode)
        for turn in self.turns:
            judgement = yield from judge(turn.view, REVIEW, turn.played, memory)
            if judgement.cost >= TURNING_POINT:  # Look again before finding fault.
                judgement = yield from judge(turn.view, HINT, turn.played, memory)
            self.judgements.append(judgement)

    @property
    def turning_points(self) -> list[int]:
        """The costliest turns, in the order of play."""
        costly = [at for at, each in enumerate(self.judgements) if each.cost >= TURNING_POINT]
        costly.sort(key=lambda at: self.judgements[at].cost, reverse=True)
        return sorted(costly[:MOST_TURNING_POINTS])

    def game_before(self, turn: Turn) -> Record:
        return replace(self.record, moves=self.record.moves[: turn.moves_before])
