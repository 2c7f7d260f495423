"""Duplicate and real dice, taking a box back, and what is remembered."""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cinco_dados import computer, drills, memory, review
from games.cinco_dados.contract import GAME, EnterRoll, FillBox, RollDice, ToggleLock, next_intent
from games.cinco_dados.game import Game, Variant, parse_move
from games.cinco_dados.memory import MEMORY, Career, Memory, PastGame
from games.cinco_dados.rules import Box
from games.cinco_dados.saves import FORMAT, HIGH_SCORES, SavedPlayer, setup_for
from games.core.contract import RefusalError
from games.core.players import Strength
from games.core.record import Record
from games.core.session import LocalSession
from games.core.thinking import finish
from games.progress.local_games import LocalGames
from games.storage import backends
from games.storage.store import Store

DICE = st.tuples(*[st.integers(1, 6)] * 5)


@pytest.fixture
def store():
    return Store(backends.Memory(), pytest.fail)


def begin(store, variant, names=("Ana", "Bo"), luck=""):
    setup = setup_for(list(map(SavedPlayer, names)), variant, luck)
    return LocalGames(store, GAME, FORMAT).open(Record.new(GAME.key, setup, random.Random(1)))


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


def test_in_duplicate_everyone_meets_the_same_die_whatever_they_lock(store):
    session = begin(store, Variant.DUPLICATE, luck="7")
    play_out(session, Strength.EASY, Strength.HARD)
    game, seen, seats = Game.new(2, Variant.DUPLICATE), defaultdict(list), []
    for move in map(parse_move, FORMAT.pack(session.record).moves):
        for place in () if isinstance(move, Box) else set(range(5)) - move.locked:
            seen[game.round, game.rolls_left, place].append(move.dice[place])
        seats.append(game.seat)
        game = game.after(move)
    assert all(len(set(faces)) == 1 for faces in seen.values())
    assert sum(len(faces) == 2 for faces in seen.values()) > 70 and seats == sorted(seats)


def test_a_duplicate_game_is_continued_with_the_same_luck(store):
    session = begin(store, Variant.DUPLICATE, luck="7")
    session.send(0, RollDice())
    assert GAME.replay(LocalGames(store, GAME, FORMAT).unfinished()) == session.state


@given(DICE, DICE, DICE)
def test_real_rolls_are_taken_in_any_order_and_a_fourth_is_refused(first, second, third):
    session = begin(Store(backends.Memory(), pytest.fail), Variant.REAL)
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
def test_dice_are_either_rolled_or_entered(store, variant, intent):
    with pytest.raises(RefusalError):
        begin(store, variant).send(0, intent)


def test_real_dice_earn_bonuses_are_reviewed_fairly_and_stay_out_of_the_top_ten(store):
    session = begin(store, Variant.REAL, ["Ana"])
    for box in sorted(Box, key=lambda box: box is not Box.FIVE_KIND):
        session.send(0, EnterRoll((min(box + 1, 6),) * 5))
        session.send(0, FillBox(box))
    assert (session.result.scores, store.load(HIGH_SCORES).entries) == ((1575,), ())
    assert store.load(MEMORY).careers["Ana"].best == 1575
    moves = list(
        map(parse_move, ["12356", "ones", *(m for b in list(Box)[1:] for m in ("12356", b.key))])
    )
    only_boxes = review.review(1, moves, 0, Variant.REAL)
    assert only_boxes.decisions > review.review(1, moves, 0).decisions
    assert all(isinstance(each.better, Box) for each in only_boxes.costliest)


def test_taking_a_box_back_restores_the_position_and_buys_no_luck(store):
    session = begin(store, Variant.USUAL)
    for intent in (RollDice(), ToggleLock(2)):
        session.send(0, intent)
    before, untouched = session.state, LocalSession(GAME, session.record)
    session.send(0, FillBox(Box.CHANCE))
    session.take_back()
    assert session.state == before == GAME.replay(LocalGames(store, GAME, FORMAT).unfinished())
    for each in (session, untouched):
        each.send(0, RollDice())
    assert session.state == untouched.state


def test_a_game_counts_once_and_its_mistakes_become_questions_until_answered(store):
    session = begin(store, Variant.USUAL)
    play_out(session, Strength.EASY, Strength.HARD)
    for _ in range(2):
        finish(memory.catching_up(store))
    remembered = store.update(MEMORY, lambda saved: saved.after(saved.games[0]))
    ana, bo = remembered.careers["Ana"], remembered.careers["Bo"]
    assert (ana.games, ana.points, ana.best) == (1, *[session.result.scores[0]] * 2)
    assert ana.against["Bo"] == (*bo.against["Ana"][1::-1], 0) and sum(ana.against["Bo"]) == 1
    assert (bo.chart, bo.questions, len(ana.chart), len(ana.questions)) == ([0], (), 1, 3)
    first, *rest = ana.questions
    best, _cost = first.judge(first.game.card.choices(first.game.dice)[0])
    assert first.judge(best) == (best, 0)
    assert ana.answered(first, is_right=False).questions == (*rest, first)
    assert ana.answered(first, is_right=True).questions == tuple(rest)


def test_the_starter_set_is_of_positions_in_which_a_beginner_goes_wrong():
    questions = finish(drills.starter_set())
    costs = [each.judge(computer.choose(each.game, Strength.EASY))[1] for each in questions]
    assert len(set(questions)) == 10 and min(costs) > 5


def test_a_thousand_games_stay_small_and_keep_their_totals(store):
    session = begin(store, Variant.USUAL, [f"P{n}" for n in range(6)])
    play_out(session, *[Strength.EASY] * 6)
    game = store.load(MEMORY).games[0]
    found = review.review(6, map(parse_move, game.moves.split()), 0)
    remembered, rng = Memory(), random.Random(1)
    for number in range(1000):
        names = ("Ana" if number % 2 else "ANA", *(f"Guest {n}" for n in rng.sample(range(200), 5)))
        remembered = remembered.after(replace(game, id=str(number), names=names))
        remembered = remembered.reviewed(remembered.games[-1], dict.fromkeys(range(6), found))
    ana = remembered.careers["ANA"]
    assert (ana.games, ana.points, remembered.games[-1].id) == (1000, 1000 * game.totals[0], "999")
    assert len(MEMORY.to_bytes(remembered)) < 200_000


def test_a_past_game_that_was_edited_into_nonsense_is_passed_over(store):
    broken = PastGame("g", "2026-01-01", ("Ana",), (100,), "chance 99", to_review=(0,))
    store.update(MEMORY, lambda saved: saved.after(broken))
    finish(memory.catching_up(store))
    assert (store.load(MEMORY).games[0].to_review, store.load(MEMORY).careers["Ana"].games) == (
        (),
        1,
    )


PAST = PastGame("g", "2026-01-01", ("Ana",), (100,), "", to_review=(0,))


@pytest.mark.parametrize(
    ("good", "change"),
    [
        (PAST, {"names": (), "totals": (), "to_review": ()}),
        (PAST, {"totals": (100, 90)}),
        (PAST, {"to_review": (1,)}),
        (PAST, {"date": "yesterday"}),
        (Career(), {"points": -1}),
        (Career(), {"given_up": "12 x"}),
    ],
)
def test_memories_that_cannot_be_are_refused(good, change):
    with pytest.raises(ValueError, match=r"seat|numbers|zero"):
        replace(good, **change)


def test_what_two_windows_both_do_is_done_once():
    found = review.Review(0, 0, -25, ())
    once = Memory().after(PAST).reviewed(PAST, {0: found})
    assert once.careers["Ana"].chart == [2.5]
    assert once.after(PAST).reviewed(PAST, {0: found}) == once
    settled = drills.Question(" ".join("-" * 13), "12345", 2)
    assert Career().answered(settled, is_right=False) == Career()


def test_the_starter_set_is_nobodys_career():
    question = drills.Question(" ".join("-" * 13), "12345", 2)
    changed = Memory().with_career(None, lambda career: replace(career, questions=(question,)))
    assert (changed.career_of(None).questions, changed.careers) == ((question,), {})
