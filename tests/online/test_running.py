"""What a room's owner can do, and what the others can do about them."""

import pytest

from games.core.record import Result
from games.online.protocol import (
    Create,
    Ending,
    GiveSeat,
    HandOver,
    Join,
    Remove,
    Rename,
    RoomSettings,
    Start,
    Stop,
    TakeOver,
)
from games.online.server.limits import Limits
from tests.online.parties import cut, only_match, party, play_out, play_until, playing, wait
from tools.fake_network import Network

GAMES = ["handlords", "cinco-dados", "rps-battle"]


def id_of(guest):
    return guest.room.people[guest.room.you].id


def test_only_the_owner_removes_hands_over_and_stops(network):
    ana, bo, cy = guests = playing(network, "cinco-dados", 3)
    for request in (Remove(id_of(cy)), HandOver(id_of(bo)), Stop(), TakeOver()):
        bo.ask(request)
    assert bo.refusals == 4
    ana.ask(Remove(id_of(cy)))
    ana.ask(HandOver(id_of(bo)))
    bo.ask(Stop())
    wait(network, guests, 0)
    assert cy.room is None and "taken you out" in cy.ending
    assert bo.room.you == bo.room.owner and ana.session.match.ending is Ending.CALLED_OFF
    assert not ana.room.playing and not ana.session.counts


def test_an_idle_owner_can_be_replaced_but_not_one_who_has_just_played(network):
    ana, bo = guests = playing(network, "rps-battle")
    play_out(network, guests, step=5)
    wait(network, guests, 110)
    bo.ask(TakeOver())
    assert bo.refusals == 1 and not bo.may_take_over
    wait(network, guests, 11)
    assert bo.may_take_over
    bo.ask(TakeOver())
    ana.ask(TakeOver())
    assert bo.room.you == bo.room.owner and ana.refusals == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_lost_seat_goes_to_a_new_device_with_its_name_and_outlasts_a_crash(tmp_path, game):
    with Network(folder=tmp_path).in_place_of_the_real_one() as network:
        ana, bo = guests = playing(network, game)
        play_until(network, guests, lambda: len(only_match(network).moves) > 5, step=0.2)
        lost, seat, phone = id_of(bo), bo.session.seat, network.guest("Bo")
        phone.ask(Join(ana.room.code))
        ana.ask(GiveSeat(lost, id_of(phone)))
        assert ana.refusals == 1
        cut(network, bo)
        ana.ask(GiveSeat(lost, id_of(phone)))
        phone.poll()
        assert phone.session.seat == seat and phone.watched is None
        assert sorted(each.name for each in phone.room.people) == ["Ana", "Bo"]
        network.crash()
        play_out(network, [ana, phone], step=0.2)
        assert phone.session.match.ending is None and not phone.trouble


def test_someone_who_has_left_is_not_crowned(network):
    *_, cy = playing(network, "handlords", 3)
    match, seat = only_match(network), cy.session.seat
    cy.leave()
    assert seat == 2
    match.finish(Result((2,), (0, 1, 2)))
    assert match.result.winners == (1,)


@pytest.mark.parametrize("is_right", [True, False])
def test_a_link_to_another_room_moves_you_only_if_that_room_is_there(network, is_right):
    (ana, bo), cy = party(network, "cinco-dados"), network.guest("Cy")
    cy.ask(Create(RoomSettings("handlords")))
    bo.invitation = cy.room.code if is_right else "ZZZZ"
    bo.ask(Rename("Bo"))
    wait(network, [ana, bo], 0)
    assert bo.room.code == (cy if is_right else ana).room.code and bo.refusals == (not is_right)
    assert len(ana.room.people) == 2 - is_right


def test_a_full_server_refuses_new_games_until_one_has_ended():
    with Network(Limits(load=10)).in_place_of_the_real_one() as network:
        first, second = playing(network, "handlords"), playing(network, "handlords")
        assert first[0].room.playing and "full" in second[0].refusal
        assert playing(network, "cinco-dados")[0].room.playing
        first[0].ask(Stop())
        second[0].ask(Start())
        assert second[0].room.playing
