"""The computer's choices: its set-up, steps, picks and answers to draw offers."""

import random
from dataclasses import dataclass

from games.core.players import Strength
from games.core.thinking import Thinking
from games.core.thinking import finish as finish  # Release 1.0.0 had it here.
from games.rps_battle.ai.beliefs import beliefs
from games.rps_battle.ai.model import THEM, US, Model, Weights
from games.rps_battle.ai.search import Search
from games.rps_battle.events import Fought
from games.rps_battle.moves import Arrange, Move, Pick, Say
from games.rps_battle.pieces import Kind, Mode, Variant
from games.rps_battle.rules import Phase
from games.rps_battle.view import View

ACCEPTS_DRAW_BELOW = -0.4
# A pick is also what the piece becomes, but one that was always the best could be read.
PICKS_AT_RANDOM = 0.4


@dataclass(frozen=True)
class Skill:
    effort: int  # Positions searched for a step.
    slips: float  # The share of steps made without thought.
    cunning: bool  # Reads behaviour, hides its King well, and picks with a purpose.


SKILLS = {
    Strength.EASY: Skill(effort=150, slips=0.55, cunning=False),
    Strength.NORMAL: Skill(effort=600, slips=0.08, cunning=False),
    Strength.HARD: Skill(effort=40_000, slips=0, cunning=True),
}
WEIGHTS = {
    Variant.STANDARD: Weights(),
    Variant.CLEAR_DAY: Weights(siege=90),
    Variant.ONSLAUGHT: Weights(hunt=14, scale=500),
}


def think(view: View, strength: Strength, rng: random.Random) -> Thinking[Move]:
    """Choose a move for a view that must act. The same view and seed give the same move."""
    skill = SKILLS[strength]
    if view.phase is Phase.SET_UP:
        return _arrange(view.mode, skill, rng)
    hidden = beliefs(view, reads_behaviour=skill.cunning)
    yield
    search = Search(Model(view, hidden, WEIGHTS[view.mode.variant]), skill.effort)
    yield
    if view.owes_answer:
        losing = search.prospects(search.score()) < ACCEPTS_DRAW_BELOW
        return Say.ACCEPT_DRAW if losing else Say.DECLINE_DRAW
    if view.tie:
        kinds = rng.sample(view.mode.elements, len(view.mode.elements))
        if skill.cunning and not view.tie.showdown and rng.random() > PICKS_AT_RANDOM:
            return Pick((yield from _best_to_become(search, view.tie, view.seat, kinds)))
        return Pick(kinds[0])
    steps = rng.sample(view.steps, len(view.steps))
    if rng.random() < skill.slips:
        return steps[0]
    return (yield from search.best_step(steps, view.quiet_moves))


def _arrange(mode: Mode, skill: Skill, rng: random.Random) -> Arrange:
    def flaws(kinds: list[Kind]) -> float:
        columns = mode.columns
        # Like pieces side by side all fall to one attacker.
        alike = sum(kinds[at] is kinds[at + 1] for at in range(len(kinds) - 1))
        alike += sum(kinds[at] is kinds[at + columns] for at in range(columns))
        if mode.onslaught:
            return alike
        king, pit = kinds.index(Kind.KING), kinds.index(Kind.PIT)
        found = alike
        if king < columns:  # In the front row.
            found += 9
        if 0 < king % columns < columns - 1:  # Open on both sides.
            found += 2
        if mode.distance(king, pit) > 1:
            found += 3
        return found

    tries = 150 if skill.cunning else 3
    shuffles = (rng.sample(mode.army, len(mode.army)) for _ in range(tries))
    return Arrange(tuple(min(shuffles, key=flaws)))


def _best_to_become(search: Search, tie: Fought, seat: int, kinds: list[Kind]) -> Thinking[Kind]:
    for pieces in search.pieces:
        pieces.pop(tie.origin, None)
        pieces.pop(tie.target, None)
    values = {}
    next_side = THEM if tie.seat == seat else US
    for kind in kinds:
        search.pieces[US][tie.target] = search.model.revealed(US, kind)
        values[kind] = yield from search.glance(next_side)
    return max(kinds, key=values.__getitem__)
