"""Weights from lessons. Each fit is Newton's method, with a penalty on large weights."""

from collections.abc import Sequence

import numpy as np

from games.rps_battle.ai import beliefs, chances, clues, evaluation, set_ups
from games.rps_battle.ai.learned import Numbers, Weights, in_order
from tools.training.practice import Guess

EVALUATION_PENALTY, CLUE_PENALTY, SET_UP_PENALTY, CHANCE_PENALTY = 30, 5, 300, 1


def _named(names: tuple[str, ...], weights: Numbers) -> Weights:
    rounded = zip(names, weights.round(4).tolist(), strict=True)
    return {name: weight for name, weight in rounded if weight}


def _step(weights: Numbers, slope: Numbers, curvature: Numbers, penalty: float) -> Numbers:
    damped = curvature + penalty * np.eye(len(weights))
    return weights + np.linalg.solve(damped, slope - penalty * weights)


def evaluation_from(positions: Sequence[tuple[Numbers, float]], before: Weights) -> Weights:
    """Least squares between `search.prospects` of each score and its target."""
    features, targets = (np.array(each, float) for each in zip(*positions, strict=True))
    weights = in_order(before, evaluation.FEATURES)
    for _ in range(5):
        scores = features @ weights
        roots = np.sqrt(1 + scores**2)
        slopes = features / roots[:, None] ** 3
        errors = targets - scores / roots
        weights = _step(weights, errors @ slopes, slopes.T @ slopes, EVALUATION_PENALTY)
    return _named(evaluation.FEATURES, weights)


def clues_from(guesses: Sequence[Guess], before: Weights) -> Weights:
    """Until the beliefs expect each clue as often as it was found in the true kinds."""
    evidence, possible, truth = (np.array(each) for each in zip(*guesses, strict=True))
    by_kind = evidence.swapaxes(2, 3).reshape(-1, len(clues.KINDS), len(clues.CLUES))
    weights = in_order(before, clues.CLUES)
    for _ in range(5):
        likelihood = possible * np.exp(by_kind @ weights).reshape(possible.shape)
        odds = beliefs.balanced(likelihood, truth.sum(1)).reshape(len(by_kind), -1, 1)
        centred = (by_kind - (odds * by_kind).sum(1, keepdims=True)).reshape(-1, len(weights))
        slope = truth.ravel() @ centred
        weights = _step(weights, slope, centred.T @ (centred * odds.reshape(-1, 1)), CLUE_PENALTY)
    return _named(clues.CLUES, weights)


def set_ups_from(results: Sequence[tuple[dict[str, int], float]]) -> Weights:
    features = np.array([in_order(dict(found), set_ups.FEATURES) for found, _ in results], float)
    outcomes = np.array([result for _, result in results])
    features -= features.mean(0)
    start = np.zeros(len(set_ups.FEATURES))
    weights = _step(start, outcomes @ features, features.T @ features, SET_UP_PENALTY)
    return _named(set_ups.FEATURES, weights)


def chances_from(values: Sequence[tuple[float, float]]) -> Weights:
    """Logistic regression of results on the search's values."""
    features = np.array([chances.features(value) for value, _ in values])
    points = np.array([(result + 1) / 2 for _, result in values])
    weights: Numbers = np.zeros(len(chances.FEATURES))
    for _ in range(8):
        expected = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T @ (features * (expected * (1 - expected))[:, None])
        weights = _step(weights, (points - expected) @ features, curvature, CHANCE_PENALTY)
    return _named(chances.FEATURES, weights)
