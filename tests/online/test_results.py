"""Every player gets the result of every game that they were in, once, however they lose touch."""

import pytest

from games.core import codec
from games.online.cup import ROUNDS
from games.online.protocol import CupPhase, Find, GiveSeat, Join, Missed, Play, Start
from tests.online.parties import cut, play_to, playing, wait
from tools.fake_network import Network, Rival


@pytest.fixture
def network(tmp_path):
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        yield network


def results_of(guest):
    saved = []
    guest.on_finish = lambda record, result: saved.append((record, result))
    return saved


def go_silent(network, guest):
    """Its line dies, and the server does not know."""
    network.lines[guest.url].hang_up()


def resign(guest):
    guest.ask(Play("resign", guest.session.match.stage))


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("lose_touch", [cut, go_silent])
def test_the_last_rounds_and_the_cup_reach_someone_who_missed_them(network, lose_touch, restarts):
    *others, away = guests = playing(network, "cup", 3)
    seen, missed = results_of(others[0]), results_of(away)
    play_to(network, guests, CupPhase.PLAYING, ROUNDS - 2)
    lose_touch(network, away)
    play_to(network, others, CupPhase.OVER)
    others[0].ask(Start())
    if restarts:
        network.crash()
    wait(network, guests, 6)
    assert [record.game for record, _ in missed] == [record.game for record, _ in seen]
    assert len(missed) == ROUNDS + 1 and missed[-1][1] == seen[-1][1]
    assert away.room.cup.rounds_played == 0 and not away.trouble


def test_a_missed_game_is_kept_whole_and_once_though_the_room_still_shows_it(network):
    ana, bo = playing(network, "rps-battle")
    saved = results_of(bo)
    cut(network, bo)
    resign(ana)
    wait(network, [ana, bo], 4)
    assert saved == [
        (bo.session.record(f"{bo.connection.token} {bo.room.code}"), ana.session.result)
    ]


def test_a_result_that_was_confirmed_is_not_sent_again(network):
    ana, bo = playing(network, "rps-battle")
    resign(ana)
    assert [len(each.unconfirmed) for each in network.lobby.members.values()] == [0, 1]
    bo.poll()
    assert not any(each.unconfirmed for each in network.lobby.members.values())


def test_it_reaches_someone_who_has_lost_their_place_meanwhile(network):
    ana, bo = network.guest("Ana"), network.guest("Bo")
    for guest in (ana, bo):
        guest.ask(Find("classic"))
    saved = results_of(bo)
    cut(network, bo)
    wait(network, [ana], 0)
    resign(ana)
    wait(network, [ana], 70)
    wait(network, [bo], 4)
    assert bo.room is None and [result for _, result in saved] == [ana.session.result]


def test_it_goes_to_a_new_device_with_the_seat(network):
    ana, bo = playing(network, "rps-battle")
    phone = network.guest("New")
    saved = results_of(phone)
    cut(network, bo)
    resign(ana)
    phone.ask(Join(ana.room.code))
    ana.ask(GiveSeat(*(each.room.people[each.room.you].id for each in (bo, phone))))
    phone.poll()
    assert [result for _, result in saved] == [ana.session.result]


def test_a_client_that_does_not_know_of_it_is_never_sent_one(network):
    ana, bo = Rival(network.lobby, "Ana"), Rival(network.lobby, "Bo")
    for rival in (ana, bo):
        rival.ask(Find("classic"))
    bo.line.close()
    ana.play("resign")
    back = Rival(network.lobby, token=bo.token)
    assert back.result and not any(isinstance(each, Missed) for each in back.heard)


def test_a_client_confirms_nothing_to_a_server_that_would_not_understand(network, monkeypatch):
    monkeypatch.setattr("games.online.protocol.FEATURES", ())
    ana, _bo = playing(network, "rps-battle")
    sent, line = [], network.lines[ana.url]
    line.send(codec.dumps(Play("resign", ana.session.match.stage)))
    line.send = sent.append
    ana.poll()
    assert ana.session.is_saved and sent == []


def test_a_client_that_never_confirms_fills_no_more_than_its_share(network):
    ana, _bo = playing(network, "rps-battle")
    for _ in range(12):
        resign(ana)
        ana.ask(Start())
    kept = max(len(each.unconfirmed) for each in network.lobby.members.values())
    assert kept == network.lobby.limits.results_a_member
