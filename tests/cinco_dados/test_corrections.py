import random

from hypothesis import assume, given
from hypothesis import strategies as st

from games.cinco_dados import corrections
from games.cinco_dados.contract import GAME, EnterRoll, FillBox
from games.cinco_dados.rules import Box, five_alike, points
from games.core.players import Player
from games.core.record import Record, Setup
from games.core.session import LocalSession

rolls = st.tuples(*[st.integers(1, 6)] * 5)


def played(turns, seed):
    rng, setup = random.Random(seed), Setup((Player("A"), Player("B")), {"variant": "real"})
    session = LocalSession(GAME, Record.new(GAME.key, setup, rng))
    for _ in range(turns):
        seat = session.state.game.seat
        for _ in range(rng.randint(1, 3)):
            session.send(seat, EnterRoll((1, *rng.choices(range(2, 7), k=4))))
        session.send(seat, FillBox(rng.choice(session.state.game.card.open_boxes)))
    return session.record


@given(st.integers(1, 26), st.integers(), rolls, st.sampled_from(Box), st.data())
def test_a_correction_changes_its_own_turn_and_at_most_swaps_with_one(count, seed, dice, box, data):
    assume(not five_alike(dice))
    record = played(count, seed)
    turns = corrections.turns_of(record)
    turn = data.draw(st.sampled_from(list(turns.values())))
    expected = {key: each.dice for key, each in turns.items() if each != turn}
    if (turn.seat, box) in expected:
        expected[turn.seat, turn.box] = expected[turn.seat, box]
    expected[turn.seat, box] = dice

    game = GAME.replay(corrections.corrected(record, turn, dice, box)).game
    assert game.turns_played == count
    for (seat, each), thrown in expected.items():
        assert game.cards[seat].boxes[each] == points(each, thrown)
