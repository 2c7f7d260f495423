"""Tie-breaker picks as a mixed strategy."""

import random

from games.core.thinking import Thinking
from games.rps_battle.ai.evaluation import THEM, US
from games.rps_battle.ai.search import Search
from games.rps_battle.events import Fought, PicksShown
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

LEANING = 0.3  # The share of first picks that are made with a purpose.
THEIR_LEANING = 5
SMALLEST_STAKE = 0.05


def choose(view: View, tie: Fought, search: Search, rng: random.Random) -> Thinking[Kind]:
    """After a drawn round every pick is as likely, so that the last says nothing of the next."""
    is_repeat = bool(view.events) and isinstance(view.events[-1], PicksShown)
    if is_repeat or tie.showdown or rng.random() >= LEANING:
        return rng.choice(view.mode.elements)
    return (yield from purposeful(view, tie, search))


def purposeful(view: View, tie: Fought, search: Search) -> Thinking[Kind]:
    """Return the best pick against a rival who favours the elements that suit their position."""
    kinds, to_move = view.mode.elements, THEM if tie.seat == view.seat else US
    values: tuple[dict[Kind, float], ...] = ({}, {})  # By the side that wins, and its pick.
    for side in (US, THEM):
        for kind in kinds:
            survivor = search.model.revealed(side, kind)
            values[side][kind] = yield from search.after_tie(
                (tie.origin, tie.target), survivor, to_move
            )
    won, lost = (sum(each.values()) / len(kinds) for each in values)
    stake = max(won - lost, SMALLEST_STAKE)
    their_odds = {
        kind: max(1 + THEIR_LEANING * (lost - values[THEM][kind]) / stake, 0.3) for kind in kinds
    }

    def outcome(ours: Kind, theirs: Kind) -> float:
        if ours is theirs:
            return (won + lost) / 2
        return values[US][ours] if ours.beats(theirs) else values[THEM][theirs]

    def expected(ours: Kind) -> float:
        return sum(odds * outcome(ours, theirs) for theirs, odds in their_odds.items())

    return max(kinds, key=expected)
