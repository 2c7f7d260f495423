"""Queues, clocks and limits, met by bare RPS Battle clients. A clock is turned by hand."""

import gc
import json
import logging
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core import codec
from games.online import protocol as p
from games.online.protocol import Phrase, Presence
from games.online.server.limits import Allowance, Limits
from games.online.server.match import Match
from games.online.server.member import Member
from games.online.server.room import Room
from games.rps_battle import moves
from games.rps_battle.events import GameEnded, Reason
from tests.online.nonsense import JSON, mutated
from tools.fake_network import Line, Network, Rival

ARMY = "arrange RRRRPPPPSSSSKO"


@pytest.fixture
def net():
    return Network()


def pair(net, mode="classic", *, arranged=True):
    """Two players, the one to move first."""
    players = [Rival(net.lobby, name) for name in ("Ana", "Bo")]
    for player in players:
        player.ask(p.Find(mode))
    for player in players if arranged else ():
        player.move_if_awaited()
    for player in players:
        player.listen()
    return sorted(players, key=lambda player: not player.view.must_act)


def create(mode):
    return p.Create(p.RoomSettings("rps-battle", {"mode": mode}))


def fault(reply):
    return reply.fault if isinstance(reply, p.Error) else None


def test_a_queue_is_first_come_and_can_be_left(net):
    ana, bo, cy = (Rival(net.lobby, name) for name in ("Ana", "Bo", "Cy"))
    assert ana.ask(p.Find("rpsls")) == p.Waiting("rpsls")
    assert fault(ana.ask(p.Find("classic"))) is fault(ana.ask(create("rpsls"))) is not None
    assert bo.ask(p.Status()).queues == {
        **dict.fromkeys(net.lobby.queues(), 0),
        "rpsls": 1,
    }
    assert ana.ask(p.Leave()) == p.Idle(p.IdleReason.LEFT)
    bo.ask(p.Find("rpsls"))
    assert [each.name for each in cy.ask(p.Find("rpsls")).match.players] == ["Bo", "Cy"]


def test_a_room_is_private_and_expires(net):
    ana, bo, cy = (Rival(net.lobby, name) for name in ("Ana", "Bo", "Cy"))
    code = ana.ask(create("rpsls")).code
    assert sum(net.lobby.queues().values()) == 0
    assert cy.ask(p.Find("rpsls")) == p.Waiting("rpsls")
    assert bo.ask(p.Join(f" {code.lower()}")).code == code
    cy.ask(p.Leave())
    code = cy.ask(create("classic")).code
    net.pass_time(600)
    assert cy.listen() == p.Idle(p.IdleReason.ROOM_EXPIRED)
    assert fault(Rival(net.lobby).ask(p.Join(code))) is p.Fault.NO_ROOM


def test_wrong_codes_are_limited_across_connections(net):
    code = Rival(net.lobby).ask(create("rpsls")).code
    faults = [fault(Rival(net.lobby).ask(p.Join(guess))) for guess in ["AAAA"] * 10 + [code]]
    assert faults == [p.Fault.NO_ROOM] * 10 + [p.Fault.TOO_MANY]
    net.pass_time(60)
    assert isinstance(Rival(net.lobby).ask(p.Join(code)), p.RoomState)


def test_rooms_and_matches_are_limited():
    net = Network(Limits(waiting_rooms=Allowance(1, 1), places=Allowance(3, 3)))
    replies = [Rival(net.lobby).ask(create("rpsls")) for _ in range(2)]
    pair(net)
    replies.append(Rival(net.lobby).ask(p.Find("rpsls")))
    assert list(map(fault, replies)) == [None, p.Fault.FULL, p.Fault.FULL]


def test_nobody_is_matched_with_a_connection_that_is_closing(net):
    queued = Rival(net.lobby)
    queued.ask(p.Find("rpsls"))
    queued.line.is_open = False
    assert isinstance(Rival(net.lobby).ask(p.Find("rpsls")), p.Waiting)


def test_running_out_of_time_loses_and_neither_offers_nor_drops_stop_the_clock(net):
    mover, other = pair(net)
    net.pass_time(70)
    mover.play("offer-draw")
    other.play("decline-draw")
    mover.line.close()
    net.pass_time(49)
    assert Rival(net.lobby, token=mover.token).match.seconds_left == 1
    net.pass_time(1)
    assert other.result == GameEnded(other.view.seat, Reason.OUT_OF_TIME)


@pytest.mark.parametrize("punctual", [0, 1])
def test_a_set_up_has_a_clock_and_both_running_out_is_a_draw(net, punctual):
    ana, _ = pair(net, arranged=False)
    net.pass_time(100)
    if punctual:
        ana.play(ARMY)
    net.pass_time(20)
    assert ana.result == GameEnded(0 if punctual else None, Reason.OUT_OF_TIME)


def test_absence_costs_nothing_until_the_players_own_clock_runs_out(net):
    mover, other = pair(net)
    other.line.close()
    net.pass_time(110)
    mover.move_if_awaited()
    assert (mover.opponent.presence, mover.opponent.seconds_to_return) == (Presence.AWAY, 120)
    net.pass_time(119)
    assert mover.result is None
    net.pass_time(1)
    assert mover.result == GameEnded(mover.view.seat, Reason.OUT_OF_TIME)
    net.pass_time(1)
    assert Rival(net.lobby, token=other.token).listen() == p.Idle(p.IdleReason.FORFEITED)
    assert Rival(Network().lobby, token=other.token).listen() == p.Idle(p.IdleReason.RESTARTED)


@pytest.mark.parametrize("returns", [False, True])
def test_when_both_leave_it_is_a_draw_unless_one_returns_in_time(net, returns):
    first, second = pair(net)
    (room,) = net.lobby.rooms
    (match,) = room.matches
    first.line.close()
    net.pass_time(30)
    second.line.close()
    net.pass_time(40)
    if returns:
        Rival(net.lobby, token=second.token)
    net.pass_time(50)
    winner = second.view.seat if returns else None
    assert match.state.result == GameEnded(winner, Reason.OUT_OF_TIME)


def test_a_token_takes_over_from_a_connection_that_still_looks_alive(net):
    mover, other = pair(net)
    again = Rival(net.lobby, token=mover.token)
    assert (fault(mover.listen()), again.view) == (p.Fault.REPLACED, mover.view)
    mover.line.close()
    assert other.opponent.presence is Presence.HERE


def test_a_rematch_needs_both_and_has_a_clock_of_its_own(net):
    mover, other = pair(net)
    assert fault(mover.ask(p.Rematch())) is p.Fault.OUT_OF_PLACE
    net.pass_time(110)
    mover.play("resign")
    assert other.ask(p.Rematch()).match.number == 1
    assert fault(other.ask(p.Rematch())) is p.Fault.OUT_OF_PLACE
    assert (mover.ask(p.Rematch()).match.number, mover.view.events) == (2, ())
    net.pass_time(119)
    assert mover.result is None


def test_an_old_acceptance_does_not_take_a_new_offer(net):
    mover, other = pair(net)
    old = p.Play("accept-draw", other.match.stage)
    mover.move_if_awaited()
    mover.play("offer-draw")
    assert fault(other.ask(old)) is p.Fault.ILLEGAL


def test_offers_emotes_and_the_length_of_a_game_are_limited(net, monkeypatch):
    monkeypatch.setattr(net.lobby.games["rps-battle"], "most_moves", 5)
    mover, other = pair(net)
    assert mover.ask(p.Emote(Phrase.OOPS)) == other.listen()
    assert fault(mover.ask(p.Emote(Phrase.OOPS))) is p.Fault.TOO_MANY
    mover.play("offer-draw")
    other.play("decline-draw")
    assert fault(mover.play("offer-draw")) is p.Fault.TOO_MANY
    mover.play(moves.words(mover.view.steps[0]))
    assert mover.result == GameEnded(None, Reason.TOO_LONG)


@pytest.mark.parametrize("name", ["", "x" * 11, "<b>", "a\nb", "\x1b[2J", "%s{}"])
def test_a_bad_name_is_refused(net, name):
    assert fault(Rival(net.lobby, name).listen()) is p.Fault.MALFORMED


def test_each_event_is_one_line_of_the_log_and_no_secret_is(net, caplog):
    caplog.set_level(logging.INFO)
    player = Rival(net.lobby, "José")
    code = player.ask(create("rpsls")).code
    assert caplog.messages == [
        r"'Jos\xe9' arrived from 127.0.0.1",
        r"'Jos\xe9' opened a room for rps-battle",
    ]
    assert code not in caplog.text


@pytest.mark.parametrize("fields", [{"version": 1, "name": "Al"}, {"version": 99, "name": {}}])
def test_another_version_is_told_what_to_do_and_closed(net, fields):
    line = Line(net.lobby)
    line.send(json.dumps({"type": "hello", **fields}))
    error = json.loads(line.receive())
    assert (error["fault"], line.is_open, net.lobby.members) == ("version", False, {})
    assert "version 2" in error["message"] and "docs/protocol.md" in error["message"]


def test_nothing_is_kept_of_a_finished_match():
    def kept():
        gc.collect()
        return sum(isinstance(each, Member | Match | Room) for each in gc.get_objects())

    before, net = kept(), Network()
    leaver, _ = pair(net)
    idler, dropper = pair(net)
    leaver.ask(p.Leave())
    idler.play("resign")
    dropper.line.close()
    net.pass_time(300)
    assert (net.lobby.rooms, idler.listen()) == (set(), p.Idle(p.IdleReason.GAME_EXPIRED))
    for line in list(net.lobby.members):
        line.close()
    assert kept() == before


REQUESTS = [
    p.Hello(2, "Cy", "token"),
    p.Find("classic"),
    create("classic"),
    p.Join("BCDF"),
    *(p.Play(move, 2) for move in (ARMY, "step 28 21", "step 13 20", "pick R", "accept-draw")),
    p.Emote(Phrase.HELLO),
    p.Rematch(),
]


@settings(max_examples=300)
@given(st.one_of(st.text(), st.binary(), JSON.map(json.dumps), st.randoms(use_true_random=False)))
def test_a_refused_message_changes_nothing_and_no_message_disturbs_another_match(seed):
    net = Network()
    bystander, (sender, _) = pair(net)[0], pair(net)
    text = seed
    if isinstance(seed, random.Random):
        text = json.dumps(mutated(json.loads(codec.dumps(seed.choice(REQUESTS))), seed))
    match = max(net.lobby.rooms, key=lambda room: room.number).matches[0]
    before = match.state, match.stage, net.lobby.queues()
    if not net.lobby.receive(sender.line, text):
        assert isinstance(sender.listen(), p.Error)
        assert (match.state, match.stage, net.lobby.queues()) == before
    assert not bystander.line.inbox


def test_a_room_survives_the_wire(net):
    mover, _ = pair(net)
    room = mover.play("resign")
    assert room.match.result and p.read_reply(json.loads(codec.dumps(room))) == room
