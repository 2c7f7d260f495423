import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cinco_dados.game import Game, Roll, notation, parse_move
from games.cinco_dados.rules import BOXES, LOWER, Box, Card, IllegalMoveError, points

FOURS = (4,) * 5


def card(**filled):
    return Card(tuple(filled.get(key) for key in BOXES))


def by_the_book(dice):
    shape = sorted(Counter(dice).values())
    faces = "".join(map(str, sorted(set(dice))))
    return [
        *(sum(die for die in dice if die == face) for face in (1, 2, 3, 4, 5, 6)),
        sum(dice) if shape in ([1, 1, 3], [2, 3], [1, 4], [5]) else 0,
        sum(dice) if shape in ([1, 4], [5]) else 0,
        25 if shape == [2, 3] else 0,
        30 if "1234" in faces or "2345" in faces or "3456" in faces else 0,
        40 if faces in ("12345", "23456") else 0,
        50 if shape == [5] else 0,
        sum(dice),
    ]


def test_every_roll_in_every_box():
    for dice in product(range(1, 7), repeat=5):
        assert [points(box, dice) for box in Box] == by_the_book(dice), dice


@pytest.mark.parametrize(("holds", "extra"), [(50, 100), (0, 0)])
class TestJokers:
    def test_it_must_go_in_its_own_upper_box(self, holds, extra):
        before = card(five_kind=holds)
        assert before.choices(FOURS) == [Box.FOURS]
        assert before.written(Box.FOURS, FOURS).total == holds + 20 + extra
        with pytest.raises(IllegalMoveError):
            before.written(Box.CHANCE, FOURS)

    def test_else_in_any_lower_box_in_full(self, holds, extra):
        before = card(five_kind=holds, fours=0)
        gains = [before.written(box, FOURS).total - holds - extra for box in before.choices(FOURS)]
        assert gains == [20, 20, 25, 30, 40, 20]

    def test_else_as_a_zero_in_an_upper_box(self, holds, extra):
        before = card(fours=0, **{box.key: 0 for box in LOWER} | {"five_kind": holds})
        assert before.choices(FOURS) == before.open_boxes
        assert before.written(Box.SIXES, FOURS).total == holds + extra


def test_five_alike_is_no_joker_while_its_box_is_open():
    assert card(fours=4).written(Box.FULL_HOUSE, FOURS).total == 4


def test_the_bonus_starts_at_63():
    assert [card(ones=n, fives=25, sixes=30, twos=6).total for n in (1, 2)] == [62, 98]


def test_the_best_possible_game():
    game = Game.new(1)
    for box in sorted(Box, key=lambda box: box is not Box.FIVE_KIND):
        game = game.after(Roll((min(box + 1, 6),) * 5)).after(box)
    assert (game.over, game.card.total) == (True, 1575)


def test_the_dice_are_fair():
    rng = random.Random(1)
    throws = [Game.new(1).throw(rng).dice for _ in range(7200)]
    for place in range(4):
        pairs = Counter(dice[place : place + 2] for dice in throws)
        assert len(pairs) == 36
        assert sum((seen - 200) ** 2 / 200 for seen in pairs.values()) < 66.6  # χ², p = 0.001


@pytest.mark.parametrize(
    "moves",
    [
        "chance",
        "[1]2345",
        "12345 12345 12345 12345",
        "12345 [2]2345",
        "12345 [1][2][3][4][5]",
        "12345 chance 12345 chance",
        "12347",
    ],
)
def test_illegal_moves_are_refused(moves):
    *legal, last = moves.split()
    game = Game.new(1)
    for move in legal:
        game = game.after(parse_move(move))
    with pytest.raises(IllegalMoveError):
        game.after(parse_move(last))


@given(st.integers(1, 6), st.integers())
def test_any_game_takes_13_turns_each_and_replays(players, seed):
    rng, game, seats = random.Random(seed), Game.new(players), []
    while not game.over:
        if not game.dice or (game.rolls_left and rng.random() < 0.5):
            move = game.throw(rng, frozenset(rng.sample(range(5), 2) if game.dice else ()))
        else:
            move = rng.choice(game.card.choices(game.dice))
            seats.append(game.seat)
        assert parse_move(notation(move)) == move
        game = game.after(move)
    assert seats == list(range(players)) * 13
    assert not any(each.open_boxes for each in game.cards)
