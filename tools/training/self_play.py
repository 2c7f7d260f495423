"""The network plays itself, and each of its steps is given what came of it."""

from dataclasses import dataclass

import numpy as np

from games.rps_battle.ai import beliefs, set_ups
from games.rps_battle.ai.arrays import KING, Array, grid_of
from games.rps_battle.ai.beliefs import Unknowns
from games.rps_battle.ai.judge import ILLEGAL, Verdict, judge
from games.rps_battle.ai.lots import draw_lots
from games.rps_battle.ai.networks import Weights
from games.rps_battle.ai.simulator import DRAWN, PLAYING, Games, Luck
from games.rps_battle.ai.tastes import Tastes, appeal
from games.rps_battle.pieces import Mode
from tools.training.stages import Stage

STEPS_A_ROUND = 24
SHUFFLED = (0.08, 0.5)  # The share of set-ups that are plain shuffles: its own, and a partner's.
ZEAL, TEMPER = (-1, 5), (-1, 4)  # The range of a partner's liking for the King, and for attacks.
# The range of a plain partner's tastes. A draw below 0 counts as 0, so many never guard or bluff.
FAINTEST = Tastes(rush=0, hunt=0, fear=0.1, guard=-0.8, probe=-0.1, bluff=-0.7)
STRONGEST = Tastes(rush=1.5, hunt=0.6, fear=1, guard=0.3, probe=0.7, bluff=0.7)
PLAIN_CARE = (12, 60)  # How closely it keeps to the step that they favour.
DRAW_VALUE = -0.25  # For both sides, so that neither settles for shuffling about.
BELIEF_SAMPLE = 8  # Beliefs are learned from one game in this many.


@dataclass
class Moment:
    """One step of every game at a table."""

    mode: Mode
    verdict: Verdict
    seat: Array
    step: Array
    winner: Array  # After the step.
    is_learner: Array
    between_equals: Array
    is_first: Array  # It is this seat's first step.
    set_ups: Array  # The features of those seats' set-ups.
    evidence: Array
    unknowns: Unknowns
    truth: Array


@dataclass
class Lesson:
    moment: Moment
    advantage: Array  # How much better the step turned out than was expected.
    value: Array
    chance: Array


class Table:
    """Many games of one mode. A new game takes the place of each that ends."""

    def __init__(
        self, mode: Mode, size: int, stage: Stage, weights: Weights, rng: np.random.Generator
    ) -> None:
        self.mode, self.stage, self.rng = mode, stage, rng
        self.spars = np.arange(size) < stage.sparring * size
        self.is_plain = np.arange(size) < stage.plain_partners * stage.sparring * size
        self.temperaments = np.zeros((size, 3))
        self.tastes = np.zeros((size, len(STRONGEST)))
        self.has_begun = np.full((size, 2), False)
        self.games = self._new_games(np.arange(size), weights)
        self.set_ups = self.games.kind.copy()
        self.winners: list[Array] = []
        self._waiting: list[Moment] = []

    def play_round(self, weights: Weights) -> list[Lesson]:
        moments = self._waiting + [self._step(weights) for _ in range(STEPS_A_ROUND)]
        self._waiting = moments[-2:]  # What came of these will be seen in the next round.
        values = [moment.verdict.value for moment in moments]
        chances = [moment.verdict.chance for moment in moments]
        rewards, discount = (1, -1, DRAW_VALUE), self.stage.discount
        soon = returns(moments, values, rewards, trace=0.6, discount=discount)
        later = returns(moments, values, rewards, trace=0.85, discount=discount)
        points = returns(moments, chances, (1, 0, 0.5), trace=0.9, discount=1)
        return [
            Lesson(moment, soon[at] - values[at], later[at], points[at])
            for at, moment in enumerate(moments[:-2])
        ]

    def _new_games(self, which: Array, weights: Weights) -> Games:
        count, rng = len(which), self.rng
        kinds = set_ups.choose_many(self.mode, 2 * count, weights, rng).reshape(count, 2, -1)
        is_partner = self.spars[which, None] & np.array([False, True])
        careless = rng.random((count, 2)) < np.where(is_partner, SHUFFLED[1], SHUFFLED[0])
        kinds[careless] = set_ups.shuffles(self.mode, careless.sum(), rng)
        least, most = zip(self.stage.partners_care, ZEAL, TEMPER, strict=True)
        self.temperaments[which] = rng.uniform(least, most, (count, 3))
        plain = which[self.is_plain[which]]
        tastes = rng.uniform(FAINTEST, STRONGEST, (len(plain), len(STRONGEST)))
        self.tastes[plain] = tastes.clip(min=0)
        self.has_begun[which] = False
        return Games.new(self.mode, kinds, rng.integers(2, size=count))

    def _step(self, weights: Weights) -> Moment:
        games, every = self.games, np.arange(len(self.games))
        verdict, seat = judge(games, weights), games.turn.copy()
        is_partner = self.spars & (seat == 1)
        scores = verdict.steps.copy()
        scores[is_partner] = self._partners_scores(is_partner, verdict)
        if (plain := np.flatnonzero(is_partner & self.is_plain)).size:
            scores[plain] = self._plain_scores(plain)
        step = draw_lots(scores, self.rng)
        sample = games[(self.rng.integers(BELIEF_SAMPLE, size=len(games)) == 0) & ~is_partner]
        is_first = ~self.has_begun[every, seat] & ~is_partner
        self.has_begun[every, seat] = True
        games.play(step, Luck.drawn(self.mode, len(games), self.rng))
        moment = Moment(
            self.mode,
            verdict,
            seat,
            step,
            games.winner.copy(),
            is_learner=~is_partner,
            between_equals=~self.spars,
            is_first=is_first,
            set_ups=set_ups.features(self.mode, self.set_ups[every, seat][is_first]),
            evidence=beliefs.evidence(sample),
            unknowns=beliefs.unknowns(sample),
            truth=sample.army(1 - sample.turn).kind,
        )
        over = np.flatnonzero(games.winner != PLAYING)
        if len(over):
            self.winners.append(games.winner[over])
            games[over] = self._new_games(over, weights)
            self.set_ups[over] = games.kind[over]
        return moment

    def _plain_scores(self, which: Array) -> Array:
        games, care = self.games[which], np.interp(which % 4, (0, 3), PLAIN_CARE)[:, None]
        scores: Array = care * appeal(games, beliefs.odds(games, None), self.tastes[which])
        return scores

    def _partners_scores(self, which: Array, verdict: Verdict) -> Array:
        """Mix the network's scores with a liking for marching on the King, and for attacking."""
        grid, scores = grid_of(self.mode), verdict.steps[which]
        care, zeal, temper = self.temperaments[which].T[..., None]
        ours, theirs = self.games.at[which, 1], grid.turned[self.games.at[which, 0]]
        targets = grid.next[ours].reshape(len(ours), -1)
        king_odds = verdict.odds[which][..., KING, None]
        pull = (0.8 ** grid.distance[theirs] * king_odds).sum(1)
        gain = np.take_along_axis(pull, targets, 1) - np.take_along_axis(pull, ours, 1).repeat(4, 1)
        attacks = (targets[:, :, None] == theirs[:, None, :]).any(2)
        return np.where(
            scores > ILLEGAL, care * scores + 20 * zeal * gain + temper * attacks, scores
        )


def returns(
    moments: list[Moment],
    estimates: list[Array],
    rewards: tuple[float, float, float],
    *,
    trace: float,
    discount: float,
) -> list[Array]:
    """Return TD(λ) targets, each from the same seat's later estimates and its game's result.

    `rewards` are for a win, a loss and a draw, and `trace` is λ.
    """
    win, loss, draw = rewards
    by_winner = np.zeros((3, 2), np.float32)
    by_winner[0], by_winner[1], by_winner[DRAWN] = (win, loss), (loss, win), draw
    every = np.arange(len(estimates[0]))
    ahead = np.full((len(every), 2), np.nan, np.float32)
    targets = []
    for moment, estimate in zip(reversed(moments), reversed(estimates), strict=True):
        over = moment.winner != PLAYING
        ahead[over] = by_winner[moment.winner[over]]
        target = discount * ahead[every, moment.seat]
        target = np.where(np.isnan(target), estimate, target)
        ahead[every, moment.seat] = trace * target + (1 - trace) * estimate
        targets.append(target)
    return targets[::-1]
