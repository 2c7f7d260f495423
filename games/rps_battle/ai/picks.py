"""Tie-breaker picks as a mixed strategy."""

import random

import numpy as np

from games.core.thinking import Thinking
from games.rps_battle.ai import beliefs, networks, recall, search
from games.rps_battle.ai.lots import Lots, Rng
from games.rps_battle.ai.simulator import Luck
from games.rps_battle.events import Fought, PicksShown
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

LEANING = 0.3  # The share of first picks that are made with a purpose.
THEIR_LEANING = 5
SMALLEST_STAKE = 0.05
ARRANGEMENTS, DEPTH = 8, 3


def choose(view: View, tie: Fought, rng: random.Random) -> Thinking[Kind]:
    """After a drawn round every pick is as likely, so that the last says nothing of the next."""
    is_repeat = bool(view.events) and isinstance(view.events[-1], PicksShown)
    if is_repeat or tie.showdown or rng.random() >= LEANING:
        return rng.choice(view.mode.elements)
    return (yield from purposeful(view, tie, Lots(rng)))


def purposeful(view: View, tie: Fought, rng: Rng) -> Thinking[Kind]:
    """Return the best pick against a rival who favours the elements that suit their position."""
    kinds = view.mode.elements
    if_won, if_lost = yield from _values_by_pick(view, tie, rng)
    won, lost = (sum(each.values()) / len(kinds) for each in (if_won, if_lost))
    stake = max(won - lost, SMALLEST_STAKE)
    their_odds = {
        kind: max(1 + THEIR_LEANING * (lost - if_lost[kind]) / stake, 0.3) for kind in kinds
    }

    def outcome(ours: Kind, theirs: Kind) -> float:
        if ours is theirs:
            return (won + lost) / 2
        return if_won[ours] if ours.beats(theirs) else if_lost[theirs]

    def expected(ours: Kind) -> float:
        return sum(odds * outcome(ours, theirs) for theirs, odds in their_odds.items())

    return max(kinds, key=expected)


def _values_by_pick(view: View, tie: Fought, rng: Rng) -> Thinking[list[dict[Kind, float]]]:
    """Return our value for each winning pick: first if it is ours, and then if it is theirs."""
    game, kinds = (yield from recall.game_of(view)), view.mode.elements
    games = search.imagine(game, beliefs.odds(game, networks.shipped())[0], ARRANGEMENTS, rng)
    games.turn[:] = tie.seat
    attack, coins = recall.number_of(games, Step(tie.origin, tie.target)), np.arange(len(games)) % 2
    beginnings = [
        (attack, Luck(np.full_like(coins, winner), np.full_like(coins, pick), coins))
        for winner in (view.seat, 1 - view.seat)
        for pick in range(len(kinds))
    ]
    forecast = yield from search.play_on(games, view.seat, beginnings, DEPTH, rng)
    return [dict(zip(kinds, row, strict=True)) for row in forecast.value.reshape(2, -1).tolist()]
