"""Every player gets the result of every game that they were in, once, however they lose touch."""

import pytest

from games.core import codec
from games.online.cup import ROUNDS
from games.online.protocol import RESULTS, CupPhase, Find, GiveSeat, Join, Missed, Play, Start
from games.online.server.limits import Limits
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


def miss_a_duel(network, lose_touch, seconds):
    """Bo loses touch and Ana resigns. Return Bo, what he goes on to save, and the result."""
    ana, bo = network.guest("Ana"), network.guest("Bo")
    for guest in (ana, bo):
        guest.ask(Find("classic"))
    saved = results_of(bo)
    lose_touch(network, bo)
    wait(network, [ana], 0)
    resign(ana)
    result = ana.session.result
    wait(network, [ana], seconds)
    return bo, saved, result


@pytest.mark.parametrize("restarts", [0, 1, 2])
@pytest.mark.parametrize(("lose_touch", "seconds"), [(cut, 70), (go_silent, 310)])
def test_it_reaches_someone_who_has_lost_their_place(network, lose_touch, seconds, restarts):
    bo, saved, result = miss_a_duel(network, lose_touch, seconds)
    for _ in range(restarts):
        network.crash()
    wait(network, [bo], 4)
    assert bo.room is None and [each for _, each in saved] == [result]
    network.crash()
    assert network.lobby.journal.unclaimed == {}


def test_it_waits_under_both_tokens_until_it_is_confirmed(network):
    bo, _saved, _result = miss_a_duel(network, cut, 70)
    tokens = [bo.connection.token]
    tokens.append(Rival(network.lobby, token=tokens[0], knows=(RESULTS,)).token)
    network.crash()
    for token in tokens:
        back = Rival(network.lobby, token=token, knows=(RESULTS,))
        assert sum(isinstance(each, Missed) for each in back.heard) == 1


def test_it_is_written_when_the_journal_can_be_kept_again(network):
    network.lobby.journal._database.execute("PRAGMA query_only = TRUE")
    bo, saved, result = miss_a_duel(network, cut, 70)
    network.lobby.journal._database.execute("PRAGMA query_only = FALSE")
    network.lobby.journal.retry()
    network.crash()
    wait(network, [bo], 4)
    assert [each for _, each in saved] == [result]


def test_only_the_latest_absent_people_are_remembered(tmp_path):
    limits = Limits(absent_members_remembered=2)
    with Network(limits=limits, folder=tmp_path).in_place_of_the_real_one() as network:
        tokens = []
        for _ in range(3):
            tokens.append(miss_a_duel(network, cut, 70)[0].connection.token)
            network.crash()
        assert list(network.lobby.journal.unclaimed) == tokens[1:]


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
