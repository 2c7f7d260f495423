"""Duplicate and real dice, taking a box back, and what is remembered."""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cinco_dados import computer, drills, review
from games.cinco_dados.contract import (
    GAME,
    EnterRoll,
    FillBox,
    RollDice,
    ToggleLock,
    next_intent,
    rolls_and_boxes,
    setup_for,
)
from games.cinco_dados.game import Game, Variant, parse_move
from games.cinco_dados.rules import Box
from games.core.contract import RefusalError
from games.core.players import Player, Strength
from games.core.record import Record
from games.core.session import LocalSession
from games.core.thinking import finish
from tests.devices import Device

DICE = st.tuples(*[st.integers(1, 6)] * 5)


@pytest.fixture
def device():
    return Device()


def begin(device, variant, names=("Ana", "Bo"), luck=""):
    setup = setup_for(list(map(Player, names)), variant, luck)
    return device.dice_games.open(Record.new(GAME.key, setup, random.Random(1)))


def play_out(session, *strengths):
    while not session.result:
        seat = session.state.game.seat
        session.send(seat, next_intent(session.state, strengths[seat]))


def test_duplicate_dice_are_uniform_and_unrelated_to_their_neighbours():
    games = [Game.new(1, Variant.DUPLICATE), replace(Game.new(1, Variant.DUPLICATE), rolls_left=2)]
    throws = [[game.duplicate_throw(str(luck)).dice for game in games] for luck in range(7200)]
    for pair in (lambda a, b: (a[0], a[1]), lambda a, b: (a[4], b[4]), lambda a, b: (a[2], b[3])):
        counts = Counter(pair(*throw) for throw in throws)
        # Chance alone exceeds this once in a thousand, with 35 degrees of freedom.
        assert len(counts) == 36 and sum((n - 200) ** 2 / 200 for n in counts.values()) < 66.6


def test_in_duplicate_everyone_meets_the_same_die_whatever_they_lock(device):
    session = begin(device, Variant.DUPLICATE, luck="7")
    play_out(session, Strength.EASY, Strength.HARD)
    game, seen, seats = Game.new(2, Variant.DUPLICATE), defaultdict(list), []
    for move in rolls_and_boxes(session.record):
        for place in () if isinstance(move, Box) else set(range(5)) - move.locked:
            seen[game.round, game.rolls_left, place].append(move.dice[place])
        seats.append(game.seat)
        game = game.after(move)
    assert all(len(set(faces)) == 1 for faces in seen.values())
    assert sum(len(faces) == 2 for faces in seen.values()) > 70 and seats == sorted(seats)


def test_a_duplicate_game_is_continued_with_the_same_luck(device):
    session = begin(device, Variant.DUPLICATE, luck="7")
    session.send(0, RollDice())
    assert GAME.replay(device.dice_games.unfinished()) == session.state


@given(DICE, DICE, DICE)
def test_real_rolls_are_taken_in_any_order_and_a_fourth_is_refused(first, second, third):
    session = begin(Device(), Variant.REAL)
    for dice in (first, second, third):
        session.send(0, EnterRoll(dice))
        assert sorted(session.state.game.dice) == sorted(dice)
    with pytest.raises(RefusalError):
        session.send(0, EnterRoll(first))


@pytest.mark.parametrize(
    ("variant", "intent"),
    [
        (Variant.USUAL, EnterRoll((6,) * 5)),
        (Variant.DUPLICATE, EnterRoll((6,) * 5)),
        (Variant.REAL, RollDice()),
        (Variant.REAL, EnterRoll((7,) * 5)),
    ],
)
def test_dice_are_either_rolled_or_entered(device, variant, intent):
    with pytest.raises(RefusalError):
        begin(device, variant).send(0, intent)


def test_real_dice_earn_bonuses_are_reviewed_fairly_and_stay_out_of_the_top_ten(device):
    session = begin(device, Variant.REAL, ["Ana"])
    for box in sorted(Box, key=lambda box: box is not Box.FIVE_KIND):
        session.send(0, EnterRoll((min(box + 1, 6),) * 5))
        session.send(0, FillBox(box))
    assert (session.result.scores, device.dice.top_ten) == ((1575,), [])
    assert device.dice.careers["Ana"].best == 1575
    moves = list(
        map(parse_move, ["12356", "ones", *(m for b in list(Box)[1:] for m in ("12356", b.key))])
    )
    only_boxes = review.review(1, moves, 0, Variant.REAL)
    assert only_boxes.decisions > review.review(1, moves, 0).decisions
    assert all(isinstance(each.better, Box) for each in only_boxes.costliest)


def test_taking_a_box_back_restores_the_position_and_buys_no_luck(device):
    session = begin(device, Variant.USUAL)
    for intent in (RollDice(), ToggleLock(2)):
        session.send(0, intent)
    before, untouched = session.state, LocalSession(GAME, session.record)
    session.send(0, FillBox(Box.CHANCE))
    session.take_back()
    assert session.state == before == GAME.replay(device.dice_games.unfinished())
    for each in (session, untouched):
        each.send(0, RollDice())
    assert session.state == untouched.state


def test_a_games_mistakes_become_questions_until_they_are_answered(device):
    session = begin(device, Variant.USUAL)
    play_out(session, Strength.EASY, Strength.HARD)
    other = device.copy()
    for each in (device, other):
        each.review_dice()
    ana, bo = device.take(other).dice.careers.values()
    assert (ana.games, ana.points, ana.best) == (1, *[session.result.scores[0]] * 2)
    assert ana.against["Bo"]["lost"] == bo.against["Ana"]["won"] and ana.against["Bo"].total() == 1
    assert (bo.given_up, bo.questions, len(ana.given_up), len(ana.questions)) == ([0], [], 1, 3)
    first, *rest = ana.questions
    best, _cost = first.judge(first.game.card.choices(first.game.dice)[0])
    assert first.judge(best) == (best, 0)
    drills.note_answer(device.results, "Ana", first, is_right=False)
    assert device.copy().dice.careers["Ana"].questions == [*rest, first]
    drills.note_answer(device.results, "Ana", first, is_right=True)
    assert device.copy().dice.careers["Ana"].questions == rest


def test_the_starter_set_is_of_positions_in_which_a_beginner_goes_wrong():
    questions = finish(drills.starter_set())
    costs = [each.judge(computer.choose(each.game, Strength.EASY))[1] for each in questions]
    assert len(set(questions)) == 10 and min(costs) > 5


def test_a_past_game_whose_moves_were_edited_into_nonsense_counts_but_has_no_review(device):
    game = device.finish_dice({"Ana": 100})
    device.results.log.keep_moves(Record(GAME.key, game.id, 0, game.setup, ("chance", "99")))
    device.review_dice()
    assert (device.dice.careers["Ana"].given_up, device.dice.careers["Ana"].games) == ([], 1)


def test_the_starter_set_is_nobodys_career(device):
    question = drills.Question(" ".join("-" * 13), "12345", 2)
    drills.note_starter_set(device.results, [question])
    assert (device.dice.drills_of(None).questions, device.dice.careers) == ([question], {})
