"""A hint's chances, against every way that the dice can fall."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cinco_dados import coach, computer
from games.cinco_dados.aim import aim_of
from games.cinco_dados.game import Game
from games.cinco_dados.rules import FACES, Box, Card
from games.core.players import Strength


def brute_force(card, keep, rolls_left):
    """For each box and its points, the chance of ending there, asking the coach at every roll."""

    @cache
    def after_keeping(keep, rolls_left):
        ends, throws = Counter(), list(product(FACES, repeat=5 - len(keep)))
        for dice, ways in Counter(tuple(sorted(keep + each)) for each in throws).items():
            for end, chance in after_rolling(dice, rolls_left - 1).items():
                ends[end] += chance * Fraction(ways, len(throws))
        return ends

    @cache
    def after_rolling(dice, rolls_left):
        choice = coach.advise(card, dice, rolls_left)[0].choice
        if isinstance(choice, Box):
            return {(choice, card.written(choice, dice).boxes[choice]): 1}
        return after_keeping(choice, rolls_left)

    return after_keeping(keep, rolls_left)


def only_open(box, others=0):
    return Card(tuple(None if each is box else others for each in Box))


@pytest.mark.parametrize(
    ("box", "keep", "rolls_left", "chance"),
    [
        (Box.FIVE_KIND, (6, 6, 6, 6), 2, 11 / 36),
        (Box.LARGE_STRAIGHT, (2, 3, 4, 5), 1, 1 / 3),
        (Box.FULL_HOUSE, (2, 2, 5, 5), 2, 5 / 9),
    ],
)
def test_chances_that_can_be_worked_out_by_hand(box, keep, rolls_left, chance):
    assert aim_of(only_open(box), keep, rolls_left) == (box, pytest.approx(chance))


def test_a_hopeless_keep_has_no_aim():
    assert aim_of(only_open(Box.FIVE_KIND), (1, 2), 1) is None


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 12), st.sampled_from([1, 2]), st.booleans())
def test_the_aim_and_its_chance_agree_with_enumeration(seed, turns, rolls_left, has_fifty):
    rng, game = random.Random(seed), Game.new(1)
    if has_fifty and turns:
        game = Game((Card().written(Box.FIVE_KIND, (3,) * 5),), 1)
    while game.turns_played < turns:
        game = game.after(game.throw(rng))
        game = game.after(computer.choose(replace(game, rolls_left=0), Strength.EASY))
    ranked = coach.advise(game.card, game.throw(rng).dice, rolls_left)
    keep = next(each.choice for each in ranked if isinstance(each.choice, tuple))
    chances, points = Counter(), Counter()
    for (box, gain), chance in brute_force(game.card, keep, rolls_left).items():
        if gain:
            chances[box] += chance
            points[box] += chance * gain
    aim = aim_of(game.card, keep, rolls_left)
    assert aim.chance == pytest.approx(float(chances[aim.box]), abs=1e-9)
    assert points[aim.box] == max(points.values())
