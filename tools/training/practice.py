"""One game of practice, and the lessons in it."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from games.core.thinking import finish
from games.rps_battle.ai import beliefs, clues, evaluation, league, set_ups
from games.rps_battle.ai.learned import Knowledge, Numbers
from games.rps_battle.ai.player import Skill, choose, prepare
from games.rps_battle.moves import Arrange, Move
from games.rps_battle.pieces import MODES
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import View, view_of

SELF = "self"
RIVALS = (*league.STYLES, *[SELF] * 6)
WILD_SET_UPS, WILD_STEPS = 0.2, 0.03  # Made at random, so that it meets what it would not choose.
LAMBDA = 0.8  # As in TD(λ): how far a target leans on later positions, and not just the next.
GUESS_EVERY = 7  # Turns.
MOST_HIDDEN = 14


class Guess(NamedTuple):
    """What there was to know of the hidden pieces, and what they were. Padded with zeros."""

    evidence: Numbers
    possible: Numbers
    truth: Numbers


@dataclass
class Lessons:
    variant: str
    positions: list[tuple[Numbers, float]] = field(default_factory=list)  # With a target value.
    guesses: list[Guess] = field(default_factory=list)
    set_ups: list[tuple[dict[str, int], float]] = field(default_factory=list)  # With the result.
    values: list[tuple[float, float]] = field(default_factory=list)  # With the result.
    against_league: list[float] = field(default_factory=list)


class _Turn(NamedTuple):
    features: Numbers | None  # None if it attacked, since the search never stops at such a place.
    value: float
    was_wild: bool


class _Learner:
    def __init__(self, knowledge: Knowledge, effort: int, rng: random.Random) -> None:
        self.knowledge, self.skill, self.rng = knowledge, Skill(effort, 0, cunning=True), rng
        self.turns: list[_Turn] = []
        self.set_up: dict[str, int] = {}

    def play(self, view: View) -> Move:
        if view.phase is not Phase.PLAY:
            move = finish(choose(view, self.skill, self.knowledge, self.rng))
            if isinstance(move, Arrange):
                if self.rng.random() < WILD_SET_UPS:
                    move = Arrange(tuple(set_ups.shuffled(view.mode, self.rng)))
                self.set_up = set_ups.features(view.mode, move.kinds)
            return move
        search = finish(prepare(view, self.skill, self.knowledge))
        steps = self.rng.sample(view.steps, len(view.steps))
        best = finish(search.best_step(steps, view.quiet_moves))
        features = None
        if view.board[best.target] is None:
            placed = {at: search.model.tokens[token] for at, token in search.model.start.items()}
            features = evaluation.features(view.mode, view.seat, placed).astype(np.float32)
        is_wild = self.rng.random() < WILD_STEPS
        self.turns.append(_Turn(features, min(max(search.best_value, -1), 1), is_wild))
        return steps[0] if is_wild else best

    def look_back(self, result: float, lessons: Lessons) -> None:
        target = result
        for turn in reversed(self.turns):
            # What followed a wild step says nothing of the position before it.
            target = turn.value if turn.was_wild else LAMBDA * target + (1 - LAMBDA) * turn.value
            if turn.features is not None:
                lessons.positions.append((turn.features, target))
        lessons.set_ups.append((self.set_up, result))
        lessons.values += [(turn.value, result) for turn in self.turns]


def _guess(view: View, game: Game) -> Guess:
    squares = beliefs.hidden_squares(view)
    truth = np.array([evaluation.only(game.piece_at(square).kind) for square in squares])
    parts = (clues.evidence(view, squares), beliefs.possible(view, squares), truth)
    padded = [np.zeros((MOST_HIDDEN, *part.shape[1:]), np.float32) for part in parts]
    for whole, part in zip(padded, parts, strict=True):
        whole[: len(squares)] = part
    return Guess(*padded)


def practise(knowledge: Knowledge, effort: int, seed: str, number: int) -> Lessons:
    rng = random.Random(f"{seed} {number}")
    mode, rival = list(MODES.values())[number % len(MODES)], rng.choice(RIVALS)
    learners = [_Learner(knowledge, effort, rng) for _seat in range(2 if rival == SELF else 1)]
    game, lessons = Game.new(mode, rng.randrange(2)), Lessons(mode.variant)
    while game.result is None:
        seat = 0 if game.awaits(0) else 1
        view = view_of(game, seat)
        if seat == len(learners):
            game = game.after(seat, league.play(view, league.STYLES[rival], knowledge, rng))
            continue
        if view.steps and len(set(view.unseen)) > 1 and rng.randrange(GUESS_EVERY) == 0:
            lessons.guesses.append(_guess(view, game))
        game = game.after(seat, learners[seat].play(view))
    result = {0: 1.0, 1: -1.0, None: 0.0}[game.result.winner]
    for learner, sign in zip(learners, (1, -1), strict=False):
        learner.look_back(sign * result, lessons)
    if rival != SELF:
        lessons.against_league.append((result + 1) / 2)
    return lessons
