"""The computer's choices: its set-up, steps, picks and answers to draw offers."""

import random
from dataclasses import dataclass

import numpy as np

from games.core.players import Strength
from games.core.thinking import Thinking
from games.rps_battle.ai import league, networks, picks, recall, search, set_ups
from games.rps_battle.ai.judge import judge
from games.rps_battle.ai.lots import Lots
from games.rps_battle.ai.search import Effort
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Arrange, Move, Pick, Say, Step
from games.rps_battle.pieces import Kind
from games.rps_battle.rules import Phase
from games.rps_battle.view import View

ORACLES_EFFORT = Effort(steps=6, arrangements=16, depth=8, plain=8)
ACCEPTS_DRAW_BELOW = -0.8  # In log odds: a chance of about three in ten.


@dataclass(frozen=True)
class Hunch:
    """A player that goes by the network's first look, and notices no clues."""

    care: float  # At 1 it varies its steps as in training, and at 0 they are random.
    shyness: float = 0  # How much it dislikes attacking a hidden piece that has moved.
    opening_pick: Kind | None = None  # Of every tie-breaker. With none, it is its latest pick.


HUNCHES: dict[str, Hunch] = {
    Strength.EASY: Hunch(care=0.07, opening_pick=Kind.ROCK),
    Strength.NORMAL: Hunch(care=0.44, shyness=3),
}


def think(view: View, strength: str, rng: random.Random) -> Thinking[Move]:
    """Choose a move for a view that must act. The same view and seed give the same move.

    `strength` is a `Strength`, or a style of the league.
    """
    if strength in league.STYLES:
        return (yield from league.play(view, league.STYLES[strength], rng))
    if view.owes_answer:
        return (yield from _answer_draw_offer(view))
    if Strength(strength) is Strength.HARD:
        return (yield from _as_oracle(view, rng))
    return (yield from by_hunch(view, HUNCHES[strength], rng))


def _answer_draw_offer(view: View) -> Thinking[Say]:
    game = yield from recall.game_of(view)
    if game.legal().any() and judge(game, networks.shipped()).log_odds[0] >= ACCEPTS_DRAW_BELOW:
        return Say.DECLINE_DRAW
    return Say.ACCEPT_DRAW


def _as_oracle(view: View, rng: random.Random) -> Thinking[Move]:
    if view.phase is Phase.SET_UP:
        return Arrange(set_ups.choose(view.mode, rng))
    if view.tie:
        return Pick((yield from picks.choose(view, view.tie, rng)))
    game = yield from recall.game_of(view)
    found = yield from search.look_ahead(game, ORACLES_EFFORT, Lots(rng))
    return recall.step_of(game, found.steps[found.best])


def by_hunch(view: View, hunch: Hunch, rng: random.Random) -> Thinking[Move]:
    mode = view.mode
    if view.phase is Phase.SET_UP:
        king_at = rng.randrange(mode.columns, 2 * mode.columns)
        return Arrange(tuple(set_ups.shuffled(mode, rng, king_at)))
    if view.tie:
        earlier = [each.picks[view.seat] for each in view.events if isinstance(each, PicksShown)]
        habit = hunch.opening_pick or (earlier[-1] if earlier else None)
        is_opening = view.events[-1] == view.tie
        return Pick(habit if habit and is_opening else rng.choice(mode.elements))
    game = recall.board_of(view)
    scores = judge(game, networks.shipped()).steps[0]
    yield

    def liking(step: Step) -> float:
        enemy = view.board[step.target]
        is_stranger = enemy is not None and enemy.kind is None and enemy.moved
        return float(
            hunch.care * scores[recall.number_of(game, step)] - hunch.shyness * is_stranger
        )

    likings = np.array(list(map(liking, view.steps)))
    return rng.choices(view.steps, np.exp(likings - likings.max()).tolist())[0]
