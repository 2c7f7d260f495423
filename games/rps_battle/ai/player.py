"""The computer's choices: its set-up, steps, picks and answers to draw offers."""

import random
from dataclasses import dataclass

from games.core.players import Strength
from games.core.thinking import Thinking
from games.rps_battle.ai import league, learned, picks, set_ups
from games.rps_battle.ai.beliefs import beliefs
from games.rps_battle.ai.learned import Knowledge
from games.rps_battle.ai.model import Model
from games.rps_battle.ai.search import Search, prospects
from games.rps_battle.moves import Arrange, Move, Pick, Say
from games.rps_battle.rules import Phase
from games.rps_battle.view import View

ACCEPTS_DRAW_BELOW = -0.4


@dataclass(frozen=True)
class Skill:
    effort: int  # Positions searched for a step.
    slips: float  # The share of steps made without thought.
    cunning: bool  # Reads behaviour, sets up with care, and picks with a purpose.


SKILLS = {
    Strength.EASY: Skill(effort=1, slips=0.6, cunning=False),
    Strength.NORMAL: Skill(effort=150, slips=0.06, cunning=False),
    Strength.HARD: Skill(effort=6000, slips=0, cunning=True),
}


def think(view: View, strength: str, rng: random.Random) -> Thinking[Move]:
    """Choose a move for a view that must act. The same view and seed give the same move.

    `strength` is a `Strength`, or a style of the league.
    """
    if strength in league.STYLES:
        return league.play(view, league.STYLES[strength], learned.shipped(), rng)
    return (yield from choose(view, SKILLS[Strength(strength)], learned.shipped(), rng))


def choose(view: View, skill: Skill, knowledge: Knowledge, rng: random.Random) -> Thinking[Move]:
    if view.phase is Phase.SET_UP:
        weights = knowledge.set_ups.get(view.mode.variant, {}) if skill.cunning else {}
        return Arrange(set_ups.choose(view.mode, weights, rng))
    search = yield from prepare(view, skill, knowledge)
    if view.owes_answer:
        losing = prospects(search.score()) < ACCEPTS_DRAW_BELOW
        return Say.ACCEPT_DRAW if losing else Say.DECLINE_DRAW
    if view.tie and skill.cunning:
        return Pick((yield from picks.choose(view, view.tie, search, rng)))
    if view.tie:
        return Pick(rng.choice(view.mode.elements))
    steps = rng.sample(view.steps, len(view.steps))
    if rng.random() < skill.slips or len(steps) == 1:
        return steps[0]
    return (yield from search.best_step(steps, view.quiet_moves))


def prepare(view: View, skill: Skill, knowledge: Knowledge) -> Thinking[Search]:
    hidden = beliefs(view, reads_behaviour=skill.cunning, knowledge=knowledge)
    yield
    search = Search(Model(view, hidden, knowledge.evaluation[view.mode.variant]), skill.effort)
    yield
    return search
