from dataclasses import replace
from itertools import product

import pytest

from games.rps_battle.events import Began, DrawDeclined, GameEnded, Reason, Skipped
from games.rps_battle.moves import Arrange, IllegalMoveError, Pick, Say, parse
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tests.rps_battle.diagrams import after, position, shows, step

WINS = {"RS", "RL", "PR", "PV", "SP", "SL", "LP", "LV", "VR", "VS"}
OPEN_FIELD = """
    r . . k
    . . . .
    R . . K
"""


@pytest.mark.parametrize(
    ("key", "size", "army"),
    [
        ("classic", (6, 7), "KOPPPPRRRRSSSS"),
        ("classic-clearday", (6, 7), "KOPPPPRRRRSSSS"),
        ("rpsls", (6, 6), "KLLOPPRRSSVV"),
        ("rpsls-clearday", (6, 6), "KLLOPPRRSSVV"),
        ("classic-onslaught", (5, 3), "PPRRSS"),
        ("rpsls-onslaught", (5, 5), "LLPPRRSSVV"),
    ],
)
def test_a_mode_and_its_set_up(key, size, army):
    mode, kinds = MODES[key], tuple(map(Kind, army))
    assert (mode.rows, mode.columns) == size
    game = Game.new(mode, first=1).after(1, Arrange(kinds))
    assert [piece.kind for piece in view_of(game, 0).board if piece] == [None] * len(army)
    game = game.after(0, Arrange(kinds))
    assert game.squares_of(1) == list(mode.squares[: 2 * mode.columns])
    assert game.squares_of(0) == list(mode.squares[-2 * mode.columns :])
    assert (game.events, game.awaits(1), game.awaits(0)) == ((Began(1),), True, False)
    assert len(view_of(game, 0).unseen) == (0 if "clearday" in key else len(army))


@pytest.mark.parametrize("army", ["RRPPS", "RRPPSSS", "RRRPSS", "RRPPSK"])
def test_a_wrong_army_is_refused(army):
    with pytest.raises(IllegalMoveError, match="army"):
        Game.new(MODES["classic-onslaught"], 0).after(0, Arrange(tuple(map(Kind, army))))


@pytest.mark.parametrize(("attacker", "defender"), list(product("RPSLV", "RPSLVOK")))
def test_every_pairing(attacker, defender):
    game = after(position("rpsls", f"{defender.lower()} . r / {attacker} . R"), "a2-a1")
    if defender == "K":
        assert game.result == GameEnded(0, Reason.KING_TAKEN)
    elif attacker == defender:
        assert game.phase is Phase.TIE_BREAKER
        assert game.awaits(0) and game.awaits(1)
    else:
        survivor = attacker if attacker + defender in WINS else defender.lower()
        assert shows(game, f"{survivor}! . r / . . R")
        assert game.turn == 1


@pytest.mark.parametrize(("mine", "theirs"), list(product("RPSLV", repeat=2)))
def test_every_pair_of_picks(mine, theirs):
    game = after(position("rpsls", "r . p / R . P"), f"a2-a1 {mine}{theirs}")
    if mine == theirs:
        assert shows(game, "r! . p / R! . P")
    else:
        assert shows(game, f"{mine if mine + theirs in WINS else theirs.lower()}! . p / . . P")
        assert ([piece.kind for piece in game.lost], game.turn) == ([Kind.ROCK], 1)


@pytest.mark.parametrize(
    "text", ["a2-b1", "b2-b2", "a2-b2", "a2-a4", "c2-c1", "d2-d1", "a1-b1", "a3-a4", "a2-g1"]
)
def test_steps_that_are_refused(text):
    game = position("classic", "r . . . / R P K O")
    with pytest.raises(IllegalMoveError):
        game.after(0, step(game, text))


def test_a_step_out_of_turn_is_refused():
    game = position("classic", OPEN_FIELD)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        game.after(1, step(game, "a1-a2"))


def test_a_tie_breaker_that_takes_the_last_movable_piece_does_not_stick():
    game = after(position("classic", "r . k / R . K"), "a2-a1 PR")
    assert (game.events[-1], game.turn, game.awaits(0)) == (Skipped(1), 0, True)


def test_blocked_pieces_do_not_count_as_able_to_move():
    boxed_in = """
        r k . .
        o . . R
    """
    game = after(position("classic", boxed_in), "d2-d1")
    assert (game.events[-1], game.turn, game.quiet_moves) == (Skipped(1), 0, 1)


def test_a_draw_when_neither_side_can_move():
    game = after(position("classic", "r k . o / o . . R / . . . K"), "d2-d1")
    assert game.result == GameEnded(None, Reason.NO_MOVES)


def test_sixty_quiet_moves_are_a_draw_and_a_fight_starts_the_count_again():
    shuffle = "a3-b3 a1-b1 b3-a3 b1-a1 "
    game = after(position("classic", OPEN_FIELD), shuffle * 14 + "a3-b3 a1-a2 b3-a3")
    assert (game.result, game.quiet_moves) == (None, 59)
    assert after(game, "a2-a1").result == GameEnded(None, Reason.NO_FIGHTS)
    assert after(game, "a2-a3").quiet_moves == 0


@pytest.mark.parametrize(("last", "winner"), [("s", 0), ("p", 1)])
def test_the_last_two_in_onslaught_meet_wherever_they_stand(last, winner):
    game = after(position("classic-onslaught", f"s . {last} / R . ."), "a2-a1")
    assert game.result == GameEnded(winner, Reason.SHOWDOWN)


def test_a_tie_breaker_that_leaves_two_equal_pieces_starts_the_final_one():
    game = after(position("classic-onslaught", "r . p / R . ."), "a2-a1 PR")
    assert game.phase is Phase.TIE_BREAKER and game.tie.showdown
    assert after(game, "SS SR").result == GameEnded(1, Reason.SHOWDOWN)


def test_no_pieces_loses_onslaught_however_many_the_other_has():
    game = after(position("classic-onslaught", "p . s / R . ."), "a2-a1")
    assert game.result == GameEnded(1, Reason.NO_PIECES)


def test_ties_in_a_row_leave_both_free_to_pick_in_either_order():
    game = after(position("classic", "r . p / R . P"), "a2-a1 RR SS")
    one_way = game.after(0, Pick(Kind.PAPER)).after(1, Pick(Kind.SCISSORS))
    other_way = game.after(1, Pick(Kind.SCISSORS)).after(0, Pick(Kind.PAPER))
    assert shows(one_way, "s! . p / . . P")
    assert replace(one_way, log=()) == replace(other_way, log=())


def test_a_pick_cannot_be_changed():
    game = after(position("classic", "r / R"), "a2-a1").after(0, Pick(Kind.ROCK))
    with pytest.raises(IllegalMoveError):
        game.after(0, Pick(Kind.PAPER))


@pytest.mark.parametrize("kind", [Kind.PIT, Kind.KING, Kind.LIZARD, Kind.SPOCK])
def test_only_the_rule_sets_elements_can_be_picked(kind):
    with pytest.raises(IllegalMoveError, match="cannot be picked"):
        after(position("classic", "r / R"), "a2-a1").after(0, Pick(kind))


def test_a_draw_offer_is_accepted_or_declined():
    offered = position("classic", OPEN_FIELD).after(0, Say.OFFER_DRAW)
    assert offered.after(1, Say.ACCEPT_DRAW).result == GameEnded(None, Reason.AGREED)
    declined = offered.after(1, Say.DECLINE_DRAW)
    assert (declined.draw_offered_by, declined.events) == (None, (DrawDeclined(1),))


def test_a_draw_offer_is_not_accepted_by_its_maker_nor_after_a_move_nor_after_the_end():
    offered = position("classic", OPEN_FIELD).after(0, Say.OFFER_DRAW)
    resigned = offered.after(0, Say.RESIGN)
    assert resigned.result == GameEnded(1, Reason.RESIGNED)
    for game, seat in ((offered, 0), (after(offered, "a3-a2"), 1), (resigned, 1)):
        with pytest.raises(IllegalMoveError):
            game.after(seat, Say.ACCEPT_DRAW)


@pytest.mark.parametrize("text", ["", "2 resign", "0 step 1", "0 pick X", "0 step a b", "0 pass"])
def test_nonsense_is_not_a_move(text):
    with pytest.raises(ValueError):
        parse(text)
