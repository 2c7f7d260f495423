"""Cinco Dados on a server, with all playing each round together."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cinco_dados import review
from games.cinco_dados.at_once import AT_ONCE_GAME, LUCK, has_scored
from games.cinco_dados.contract import GAME, Revealed, rolls_and_boxes
from games.cinco_dados.game import Game, Variant
from games.cinco_dados.online import ONLINE
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.rules import Box
from games.core import codec
from games.core.contract import NO_SEAT
from games.core.players import Player
from games.core.record import Setup
from games.online.protocol import Fault, Join, Play, Ready, RequestError, RoomSettings, Start
from games.online.server.limits import Limits
from games.online.server.saved import SavedMatch
from games.online.server.turn_match import TurnMatch
from tests.devices import Device
from tests.online.nonsense import mutated
from tests.online.parties import cut, only_match, party, play_out, play_until, playing, wait
from tools.fake_network import Network, Rival

OPTIONS = {"turns": "at-once", "hints": "on"}
AT_ONCE = ONLINE.played_with(OPTIONS)


def at_once(network, people=2, **settings):
    return playing(network, "cinco-dados", people, options=OPTIONS, **settings)


def do(guest, *moves):
    for move in moves:
        guest.poll()
        guest.ask(Play(move, guest.session.match.stage))


def round_of(guest):
    return guest.session.latest.game.round


def test_all_get_the_luck_of_a_duplicate_game_and_see_each_other_when_the_last_has_scored(network):
    guests = ana, bo, cy = at_once(network, 3)
    do(ana, "roll", "lock 0", "roll", "fill chance")
    do(bo, "roll", "roll", "fill ones")
    do(cy, "roll")
    wait(network, guests, 0)
    luck, game = only_match(network).saved.setup.options[LUCK], Game.new(1, Variant.DUPLICATE)
    first = game.duplicate_throw(luck)
    second = game.after(first).duplicate_throw(luck)
    assert (cy.session.latest.game.dice, cy.session.follower.playing) == (first.dice, (2,))
    assert [card.total for card in cy.session.latest.game.cards] == [0, 0, 0]
    assert [guest.session.match.your_turn for guest in guests] == [False, False, True]
    do(cy, "fill twos")
    wait(network, guests, 0)
    for guest in guests:
        (revealed,) = guest.session.updates[-1].events
        assert revealed.dice == ((first.dice[0], *second.dice[1:]), second.dice, first.dice)
        assert [each.box for each in revealed.scored] == [Box.CHANCE, Box.ONES, Box.TWOS]
        assert (round_of(guest), guest.session.match.your_turn) == (2, True)


def test_only_your_own_moves_make_your_play_stale(network):
    ana, bo = at_once(network)
    stage = bo.session.match.stage
    do(ana, "roll", "roll", "fill chance", "roll")
    for _ in range(2):
        bo.ask(Play("roll", stage))
    assert (ana.refusals, bo.refusals, bo.session.latest.game.rolls_left) == (1, 1, 2)


def test_locking_for_ever_uses_up_nobody_elses_locks(network):
    ana, bo = at_once(network)
    do(bo, "roll")
    do(ana, "roll", *["lock 0"] * 62)
    do(bo, "lock 1")
    assert (ana.refusals, bo.refusals, bo.session.latest.locked) == (2, 0, {1})


def test_a_round_has_one_clock_which_no_move_or_return_restarts(network):
    guests = ana, bo = at_once(network)
    wait(network, guests, 40)
    do(ana, "roll", "fill chance")
    do(bo, "roll")
    assert bo.session.match.seconds_left == 20
    network.time += 20
    network.lobby.scheduler.check_time()
    bo.ask(Ready())  # Before the stand-in has moved.
    wait(network, guests, 0)
    assert (round_of(ana), ana.session.match.seconds_left) == (2, 60)
    wait(network, guests, 30)
    assert not (bo.session.latest.game.dice or has_scored(bo.session.latest))


def test_a_stand_in_leaves_time_to_take_over_and_that_does_not_restart_the_clock(network):
    guests = ana, bo = at_once(network)
    do(ana, "roll", "fill chance")
    wait(network, guests, 60)
    assert (round_of(bo), bo.session.match.players[1].stood_in) == (2, True)
    wait(network, guests, 7)
    assert has_scored(bo.session.latest)
    do(ana, "roll", "fill ones")
    wait(network, guests, 5)
    bo.ask(Ready())
    wait(network, guests, 5)
    do(bo, "roll")
    assert (round_of(bo), bo.session.match.seconds_left, bo.refusals) == (3, 50, 0)


def test_computers_and_the_stand_in_of_a_leaver_hold_nobody_up(network):
    ana, bo = at_once(network, computers=4)
    bo.leave()
    for _round in Box:
        network.pass_time(0)
        do(ana, "roll")
        assert ana.session.follower.playing == (0,)
        do(ana, f"fill {ana.session.latest.game.card.choices(ana.session.latest.game.dice)[0].key}")
    assert (ana.session.match.ending, len(ana.session.result.scores)) == (None, 6)


def test_someone_who_drops_comes_back_to_their_own_dice_and_locks(network):
    guests = ana, bo = at_once(network)
    do(ana, "roll", "lock 2")
    before = ana.session.latest
    cut(network, ana)
    do(bo, "roll", "fill chance")
    wait(network, guests, 3)
    assert (ana.session.latest, ana.session.follower.playing) == (before, (0,))
    cut(network, ana)
    play_until(network, [bo], lambda: round_of(bo) == 4, 1)
    play_out(network, guests)
    assert ana.session.record().moves == bo.session.record().moves


def test_the_game_and_its_luck_outlast_crashes(tmp_path):
    def seen():
        return [(each.session.latest, each.session.match.stage) for each in guests]

    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        guests = at_once(network, computers=1)
        setup = only_match(network).saved.setup
        while not guests[0].session.result:
            for guest in guests * 4:
                guest.move_if_awaited()
            wait(network, guests, 1)
            before = seen()
            network.crash(5000)
            wait(network, guests, 3)
            assert (seen(), only_match(network).saved.setup) == (before, setup)
        assert guests[0].session.match.ending is None
        assert not any(guest.refusals for guest in guests)


def test_the_record_is_a_usual_game_which_the_totals_and_the_review_read(network, tmp_path):
    guests = _, bo = at_once(network, computers=1)
    do(bo, "roll", "hint")
    play_out(network, guests)
    record, result = bo.session.record(), bo.session.result
    assert LUCK not in record.setup.options and "hint 1" in record.moves
    assert GAME.replay(record).game == only_match(network).state.game
    found = review.review(3, rolls_and_boxes(record), 1)
    assert found.par + found.luck + found.decisions == 10 * result.scores[1]
    Device.at(tmp_path).results.finish(PROGRESS, record, result)
    careers = Device.at(tmp_path).dice.careers
    assert {name: each.points for name, each in careers.items()} == {"Bo": result.scores[1]}


def test_a_rematch_has_new_luck_and_takes_no_play_from_the_game_before(network):
    guests = ana, _ = at_once(network)
    play_out(network, guests)
    setup, last = only_match(network).saved.setup, max(g.session.match.stage for g in guests)
    ana.ask(Start())
    assert only_match(network).saved.setup != setup and ana.session.match.stage > last


def test_an_older_client_can_play_one_by_one_but_not_at_once(network):
    (ana,) = party(network, "cinco-dados", 1, options=OPTIONS)
    Rival(network.lobby).ask(Join(ana.room.code))
    with pytest.raises(RequestError) as refusal:
        next(iter(network.lobby.rooms)).begin()
    assert refusal.value.fault is Fault.TOO_OLD
    assert ONLINE.features_for(ONLINE.completed({})) == set()


def test_the_duel_is_known_on_a_server_that_is_older_than_the_option():
    assert ONLINE.mode_for({"hints": "off"}) == "dice-duel"
    assert ONLINE.mode_for(OPTIONS | {"hints": "off"}) is None


PLAYERS = tuple(map(Player, ("Ana", "Bo", "Cy")))
SEATS = (NO_SEAT, 0, 1, 2)


class Table:
    """A match with no room, and a follower for each seat and for a watcher."""

    def __init__(self, luck, **options):
        setup = Setup(PLAYERS, OPTIONS | options | {LUCK: luck})
        saved = SavedMatch(1, RoomSettings("cinco-dados", OPTIONS), setup, ("a", "b", "c"), 1)
        self.match = TurnMatch(ONLINE, saved, [], Limits(), lambda: 0)
        self.followers = {seat: AT_ONCE.follower(PLAYERS, seat) for seat in SEATS}
        self.updates = {seat: [] for seat in SEATS}
        self._tell()

    def message(self, seat, *, from_scratch=True):
        return self.match.state_for(seat, (), from_scratch=from_scratch)

    def play(self, seat, *moves):
        for move in moves:
            with suppress(RequestError):
                self.match.act(seat, Play(move, self.message(seat).stage))
            self._tell()

    def score(self, seat):
        self.play(seat, "roll")
        game = AT_ONCE_GAME.rules.view(self.match.state, seat).game
        if game.dice:
            self.play(seat, f"fill {game.card.choices(game.dice)[0].key}")

    def _tell(self):
        for seat, follower in self.followers.items():
            news = self.message(seat, from_scratch=False).news
            self.updates[seat] += follower.take(codec.encode(news))
        self.match.note_told()


MOVES = st.sampled_from(["roll", "roll", "roll", "hint", "lock 0", "lock 3", "fill chance"])
SCRIPTS = st.lists(st.tuples(st.integers(0, 2), MOVES), max_size=20)


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 2), SCRIPTS, st.sampled_from(SEATS), st.integers(0, 2))
def test_nothing_that_a_seat_is_sent_depends_on_the_others_turns_or_on_dice_to_come(
    rounds, script, seat, slowest
):
    """In a second game the others only roll once and score, and all luck to come is different."""
    one, other = Table("secret"), Table("secret")
    for table in (one, other):
        for each in (0, 1, 2) * rounds:
            table.score(each)
    for mover, move in script:
        if mover == slowest and move.startswith("fill"):
            continue  # The round must not end.
        one.play(mover, move)
        if mover == seat:
            other.play(mover, move)
    for each in {0, 1, 2} - {seat, *one.match.awaited()}:
        other.score(each)
    other.match.state = replace(other.match.state, luck="another")
    other.match.saved = replace(other.match.saved, setup=Setup(PLAYERS, OPTIONS | {LUCK: "new"}))
    for table in (one, other):
        table.match.started = {0, 1, 2}  # That someone has begun is no secret.
    for from_scratch in (True, False):
        sent = [codec.dumps(each.message(seat, from_scratch=from_scratch)) for each in (one, other)]
        assert sent[0] == sent[1] and "secret" not in sent[0]
    assert one.updates[seat] == other.updates[seat]
    assert one.updates[seat][-1].view == AT_ONCE_GAME.rules.view(one.match.state, seat)
    watched = one.updates[NO_SEAT]
    assert not any(each.view.game.dice or each.view.locked or each.view.luck for each in watched)
    assert [type(event) for each in watched for event in each.events] == [Revealed] * rounds


def test_a_set_up_may_end_the_game_after_four_rounds():
    table = Table("luck", rounds="4")
    for seat in (2, 0, 1) * 4:
        assert not table.match.result
        table.score(seat)
    setup, moves = AT_ONCE.so_far(table.followers[0], None, PLAYERS)
    record = GAME.new_record(setup, random.Random(0)).plus(*moves)
    assert table.match.result and GAME.rules.result(GAME.replay(record)) == table.match.result


@pytest.mark.parametrize("rounds", ["0", "14", "four"])
def test_other_lengths_are_refused(rounds):
    with pytest.raises(ValueError, match=r"rounds|literal"):
        Table("luck", rounds=rounds)


def test_a_follower_starts_again_if_the_server_has_lost_moves():
    table = Table("luck")
    table.play(0, "roll")
    earlier, view = codec.encode(table.message(0).news), table.updates[0][-1].view
    for seat in (0, 1, 2):
        table.score(seat)
    (update,) = table.followers[0].take(earlier)
    assert (update.view, update.events) == (view, ())


@pytest.mark.parametrize("seat", [NO_SEAT, 1])
def test_a_follower_takes_nonsense_or_raises_value_error(seat):
    table, rng = Table("luck"), random.Random(1)
    for each in (0, 1, 2, 1):
        table.score(each)
    for _ in range(300):
        with suppress(ValueError):
            news = mutated(codec.encode(table.message(seat).news), rng)
            AT_ONCE.follower(PLAYERS, seat).take(news)
