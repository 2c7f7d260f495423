"""Improves the weights from lessons, by proximal policy optimisation. Only this uses PyTorch."""

import numpy as np
import torch
from torch.nn import functional

from games.rps_battle.ai import beliefs, networks
from games.rps_battle.ai.judge import ILLEGAL
from games.rps_battle.ai.networks import Rows, Tensor, Weights
from tools.training.self_play import Lesson

CLIP = 0.2  # How far one round may change the chance of a step.
TYPICAL_ADVANTAGE = 0.15
MOMENTUM = 0.9
LAST_LAYERS = ("steps", "outlook 2", "belief 2", "set-up 2")


class _TensorRows(Rows):
    def total(self, by_piece: Tensor) -> Tensor:
        totals = torch.zeros(int(self.game[-1]) + 1, by_piece.shape[1])
        return totals.index_add(0, self.game, by_piece)

    def spread(self, by_game: Tensor) -> Tensor:
        return by_game.index_select(0, self.game)


class Learner:
    """Changes the arrays of `weights` in place."""

    def __init__(self, weights: Weights) -> None:
        torch.set_num_threads(1)
        self.weights = {name: torch.from_numpy(each) for name, each in weights.items()}
        for each in self.weights.values():
            each.requires_grad_()
        # Muon trains the inner layers' matrices, and Adam the rest.
        self._momenta = {
            name: torch.zeros_like(each)
            for name, each in self.weights.items()
            if each.ndim == 2 and name not in LAST_LAYERS and not name.startswith("set-up")
        }
        self._adam = torch.optim.Adam(
            [each for name, each in self.weights.items() if name not in self._momenta]
        )

    def learn(self, lessons: list[Lesson], rate: float, curiosity: float) -> None:
        """Make one update. `curiosity` is the reward for keeping its choice of steps open."""
        games = sum(len(lesson.value) for lesson in lessons)
        for lesson in lessons:
            loss = self._play_loss(lesson, curiosity) + self._set_up_loss(lesson)
            if not lesson.moment.mode.clear_day:
                loss = loss + self._belief_loss(lesson)
            (loss / games).backward()
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for name, momentum in self._momenta.items():
                matrix = self.weights[name]
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                matrix -= rate * 0.2 * max(matrix.shape) ** 0.5 * _orthogonal(momentum)
                matrix *= 1 - rate * 0.02
        for each in self.weights.values():
            each.grad = None

    def _play_loss(self, lesson: Lesson, curiosity: float) -> Tensor:
        moment, tensor = lesson.moment, torch.from_numpy
        shown, before = moment.verdict.features, tensor(moment.verdict.steps)
        rows = _TensorRows(tensor(np.ascontiguousarray(shown.game)))
        opinion = networks.opinion(self.weights, tensor(shown.pieces), tensor(shown.position), rows)
        pieces = len(moment.mode.army)
        scores = torch.zeros(len(before) * pieces, 4)
        scores = scores.index_copy(0, rows.game * pieces + tensor(shown.piece), opinion.steps)
        log_chances = scores.view_as(before).masked_fill(before <= ILLEGAL, -60).log_softmax(1)
        step = tensor(moment.step)[:, None]
        ratio = (log_chances.gather(1, step) - before.log_softmax(1).gather(1, step)).exp()[:, 0]
        advantage = tensor(lesson.advantage) / TYPICAL_ADVANTAGE
        gain = torch.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chances.exp() * log_chances).sum(1)
        value_error = (opinion.value - tensor(lesson.value)) ** 2
        chance_error = functional.binary_cross_entropy_with_logits(
            opinion.log_odds, tensor(lesson.chance), reduction="none"
        )
        loss = (3 * value_error - gain - curiosity * entropy) * tensor(moment.is_learner)
        return (loss + 2 * chance_error * tensor(moment.between_equals)).sum()

    def _belief_loss(self, lesson: Lesson) -> Tensor:
        moment = lesson.moment
        possible, totals = map(torch.from_numpy, moment.unknowns)
        fit = networks.suspicion(self.weights, torch.from_numpy(moment.evidence)).exp()
        odds = beliefs.balanced(possible * fit, totals)
        of_truth = odds.gather(2, torch.from_numpy(moment.truth)[..., None])[..., 0]
        return -((of_truth + beliefs.TINY).log() * possible.any(2)).sum()

    def _set_up_loss(self, lesson: Lesson) -> Tensor:
        value = networks.set_up_value(self.weights, torch.from_numpy(lesson.moment.set_ups))
        return ((value - torch.from_numpy(lesson.value[lesson.moment.is_first])) ** 2).sum()


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring a matrix's singular values near 1, as Muon does.

    PyTorch's own Muon works in bfloat16, which most processors are slow at.
    """
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
