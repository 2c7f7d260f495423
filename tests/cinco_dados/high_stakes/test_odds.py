"""The odds, against a plain enumeration in fractions."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from games.cinco_dados.high_stakes.bosses import BOSSES, NOBODY
from games.cinco_dados.high_stakes.dice import DiceSet
from games.cinco_dados.high_stakes.odds import Odds
from games.cinco_dados.rules import UPPER, Box, points
from games.core.thinking import finish

PLAIN, PAINTED = "123456 " * 5, "023456 112345 123456 666456 123406"


@cache
def is_made(box, numbers):
    if 0 in numbers:
        at = numbers.index(0)
        return any(is_made(box, (*numbers[:at], n, *numbers[at + 1 :])) for n in range(1, 7))
    return numbers.count(box + 1) >= 3 if box in UPPER else points(box, numbers) > 0


def enumerated(faces, box, kept, rolls, boss):
    """`kept` has a number for each locked die, and None for each of the others."""
    dice = [list(map(int, die)) for die in faces.split()]
    locks = [each for size in range(6) for each in combinations(range(5), size)]
    locks = [each for each in locks if len(each) <= boss.most_locks or len(each) == 5]
    locks = [each for each in locks if 0 in each or not boss.sticks_first_die]

    @cache
    def chance(kept, rolls):
        throws = list(
            product(*(die if n is None else [n] for die, n in zip(dice, kept, strict=True)))
        )
        if rolls == 1:
            return Fraction(sum(is_made(box, each) for each in throws), len(throws))
        best = (
            max(
                chance(tuple(n if at in each else None for at, n in enumerate(throw)), rolls - 1)
                for each in locks
            )
            for throw in throws
        )
        return sum(best) / len(throws)

    return chance(kept, rolls)


def odds_for(faces, boss=NOBODY):
    odds = Odds(DiceSet("", "", "", faces).dice, boss)
    finish(odds.working_out(3))
    return odds


@pytest.mark.parametrize("boss", [NOBODY, BOSSES["butter"], BOSSES["glue"]], ids=lambda b: b.key)
@pytest.mark.parametrize("rolls", [1, 2])
def test_every_box_with_painted_dice(boss, rolls):
    chances = odds_for(PAINTED, boss).of((1, 3, 0, 0, 0), {0, 1}, rolls)
    expected = [enumerated(PAINTED, box, (2, 3, None, None, None), rolls, boss) for box in Box]
    assert chances == pytest.approx(list(map(float, expected)), abs=1e-12)


def test_known_figures():
    odds = odds_for(PLAIN)
    assert odds.of((0,) * 5, (), 3)[Box.FIVE_KIND] == pytest.approx(2_783_176 / 6**10)
    assert odds.of((1, 2, 3, 4, 4), range(4), 2)[Box.LARGE_STRAIGHT] == pytest.approx(5 / 9)
    assert odds.of((0,) * 5, (), 0) is None
