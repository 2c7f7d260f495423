"""Looks ahead by imagining what the hidden pieces are, and playing a few moves of each such game.

In those games each side sees only its own view, so the search cannot plan on what it does not know.
Our side is the network. The enemy is too, or goes by plain rules, as many real rivals do.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.core.thinking import Thinking
from games.rps_battle.ai import beliefs, networks
from games.rps_battle.ai.arrays import DIRECTIONS, ELEMENTS, KING, PIT, Array, grid_of
from games.rps_battle.ai.judge import ILLEGAL, Verdict, judge
from games.rps_battle.ai.lots import Rng, draw_lots
from games.rps_battle.ai.simulator import DRAWN, PLAYING, Games, Luck
from games.rps_battle.ai.tastes import Tastes, appeal

POSITIONS_A_SLICE = 6 if sys.platform == "emscripten" else 96  # A browser is far slower.
SHARPNESS = 2  # In imagined games, each side keeps closer to its best step than in training.
TRUST = 0.015  # What the network's first liking for a step counts for, beside the step's value.
UNLIKELY = 8  # A step that the network scores this far below its best is not tried.
# The network often walks past a King that it takes for something else. People and other computers
# try what is in reach, so in this share of imagined games, an enemy beside our King takes it.
FINDS_OUR_KING = 0.75
PLAIN_ENEMIES = np.array(
    [
        Tastes(),
        Tastes(rush=1, hunt=0.1, fear=0.4, probe=0.4),
        Tastes(rush=0.6, hunt=0.5, fear=0.8, probe=0.3),
        Tastes(rush=1.5, hunt=0.3, fear=0.6, probe=0.1),
    ]
)
APPEAL_SCALE = 15  # It spreads a plain enemy's scores about as widely as the network's.


class Effort(NamedTuple):
    steps: int  # The most that are tried.
    arrangements: int  # Of the hidden pieces, for each step.
    depth: int  # In moves of either side.
    plain: int = 0  # How many of the arrangements have an enemy that goes by plain rules.


class Forecast(NamedTuple):
    """What came of each beginning, on average, for the side that looked ahead."""

    value: Array
    chance: Array  # Of winning, where a draw is half.
    loses_king: Array
    takes_king: Array
    pieces_lost: Array
    pieces_won: Array


class Findings(NamedTuple):
    steps: list[int]
    forecast: Forecast  # For each of them.
    best: int  # Its place among them.
    verdict: Verdict  # Of the position itself.


def look_ahead(
    game: Games, effort: Effort, rng: Rng, also: Sequence[int] = ()
) -> Thinking[Findings]:
    """Try the steps that the network likes most in one game, and `also` these."""
    verdict = judge(game, networks.shipped())
    yield
    scores = verdict.steps[0]
    liked = np.argsort(-scores, kind="stable")[: effort.steps]
    steps = [int(step) for step in liked if scores[step] >= scores.max() - UNLIKELY]
    steps += [step for step in also if step not in steps]
    games = imagine(game, verdict.odds[0], effort.arrangements, rng)
    # Every step meets the same arrangements and the same luck, so that they differ by less noise.
    luck = Luck.drawn(game.mode, len(games), rng)
    beginnings = [(step, luck) for step in steps]
    seat = int(game.turn[0])
    forecast = yield from play_on(games, seat, beginnings, effort.depth, rng, effort.plain)
    # The network's liking was learnt mostly against itself, so it says less of other enemies.
    trust = TRUST * (1 - effort.plain / effort.arrangements)
    best = int((forecast.value + trust * scores[steps]).argmax())
    return Findings(steps, forecast, best, verdict)


def imagine(game: Games, odds: Array, count: int, rng: Rng) -> Games:
    """Return copies of one game, with the enemy's hidden pieces dealt by their odds."""
    games, every, enemy = game[np.zeros(count, int)], np.arange(count), 1 - int(game.turn[0])
    hidden = (game.at[0, enemy] != grid_of(game.mode).off) & ~game.revealed[0, enemy]
    totals = np.bincount(game.kind[0, enemy, hidden], minlength=odds.shape[1])
    undealt, likelihood = np.tile(hidden, (count, 1)), np.log(odds + 1e-9)
    for kind in (KING, PIT):
        if totals[kind]:
            could_be = undealt & ~game.moved[0, enemy]
            drawn = draw_lots(np.where(could_be, likelihood[:, kind], ILLEGAL), rng)
            games.kind[every, enemy, drawn], undealt[every, drawn] = kind, False
    left = np.tile(totals[:ELEMENTS], (count, 1))
    for piece in np.flatnonzero(hidden):
        share_left = np.log(np.maximum(left, 1) / np.maximum(totals[:ELEMENTS], 1))
        dealt = draw_lots(np.where(left, likelihood[piece, :ELEMENTS] + share_left, ILLEGAL), rng)
        which = undealt[:, piece]
        games.kind[which, enemy, piece] = dealt[which]
        left[which, dealt[which]] -= 1
    return games


def play_on(
    imagined: Games,
    seat: int,
    beginnings: Sequence[tuple[int, Luck]],
    depth: int,
    rng: Rng,
    plain: int = 0,
) -> Thinking[Forecast]:
    """Play each imagined game on from each beginning: a step, and how its tie would go.

    In the first `plain` imagined games, the enemy goes by plain rules.
    """
    copy_of = np.tile(np.arange(len(imagined)), len(beginnings))
    games = imagined[copy_of]
    steps = np.repeat([step for step, _luck in beginnings], len(imagined))
    games.play(steps, Luck(*np.hstack([luck for _step, luck in beginnings])))
    outlooks, is_sharp_eyed = [], copy_of < FINDS_OUR_KING * len(imagined)
    for moves in range(1, depth + 1):
        scores, outlook = yield from _outlook(games, seat)
        outlooks.append(outlook)
        playing = games.winner == PLAYING
        if moves < depth and playing.any():
            noise = rng.gumbel(size=(len(imagined), scores.shape[1]))[copy_of]
            luck = np.array(Luck.drawn(games.mode, len(imagined), rng))[:, copy_of]
            by_rules = np.flatnonzero(playing & (games.turn != seat) & (copy_of < plain))
            for some in _slices(by_rules):
                scores[some] = _plain_scores(games[some], copy_of[some])
                yield
            scores[_takes_king(games, seat) & is_sharp_eyed[:, None]] = -ILLEGAL
            going_on = games[playing]
            going_on.play((SHARPNESS * scores + noise)[playing].argmax(1), Luck(*luck[:, playing]))
            games[playing] = going_on
            yield
    # Each move's estimate is noisy, and the later ones know more.
    value, chance = np.average(outlooks, 0, weights=np.arange(1, depth + 1) ** 2)
    fallen = (games.at != imagined.at[copy_of]) & (games.at == grid_of(games.mode).off)
    kings, pieces = (fallen & (games.kind == KING)).sum(2), (fallen & (games.kind != KING)).sum(2)
    by_game = (
        value,
        chance,
        kings[:, seat],
        kings[:, 1 - seat],
        pieces[:, seat],
        pieces[:, 1 - seat],
    )
    return Forecast(*(each.reshape(len(beginnings), -1).mean(1) for each in by_game))


def _slices(positions: Array) -> Iterator[Array]:
    for first in range(0, len(positions), POSITIONS_A_SLICE):
        yield positions[first : first + POSITIONS_A_SLICE]


def _plain_scores(games: Games, copy_of: Array) -> Array:
    tastes = PLAIN_ENEMIES[copy_of % len(PLAIN_ENEMIES)]
    return APPEAL_SCALE * appeal(games, beliefs.odds(games, None), tastes)


def _takes_king(games: Games, seat: int) -> Array:
    """Return, by game and step, whether it is a step of the enemy's that takes `seat`'s King."""
    grid = grid_of(games.mode)
    king = np.where(games.kind[:, seat] == KING, games.at[:, seat], grid.off).min(1)
    takes = games.legal() & (grid.next[games.at[:, 1 - seat]] == grid.turned[king, None, None])
    found: Array = takes.reshape(len(games), -1) & (games.turn != seat)[:, None]
    return found


def _outlook(games: Games, seat: int) -> Thinking[tuple[Array, Array]]:
    """Return each game's scores for its steps, and its value and winning chance for `seat`."""
    chance = np.where(games.winner == DRAWN, 0.5, games.winner == seat)
    value, scores = 2 * chance - 1, np.zeros((len(games), len(games.mode.army) * len(DIRECTIONS)))
    for some in _slices(np.flatnonzero(games.winner == PLAYING)):
        verdict = judge(games[some], networks.shipped())
        sign = np.where(games.turn[some] == seat, 1, -1)
        scores[some], value[some] = verdict.steps, sign * verdict.value
        chance[some] = np.where(sign > 0, verdict.chance, 1 - verdict.chance)
        yield
    return scores, np.array([value, chance])
