"""Cinco Dados on a server."""

import random

import pytest

from games.cinco_dados.contract import AskHint, Locked, RollDice, ToggleLock
from games.core.contract import RefusalError
from games.online.protocol import Play, Ready
from games.online.server.match import CHANCE
from tests.online.parties import cut, only_match, play_out, play_until, playing, wait


def test_six_watch_each_die_and_lock_and_end_with_the_same_cards(network):
    guests = ana, *_, flo = playing(network, "cinco-dados", 6)
    ana.session.send(0, RollDice())
    ana.poll()
    ana.session.send(0, ToggleLock(3))
    wait(network, guests, 0)
    assert flo.session.updates[-1].events == [Locked(3, True)]
    assert len(flo.session.latest.game.dice) == 5
    play_out(network, guests)
    assert {guest.session.latest for guest in guests} == {only_match(network).state}


@pytest.mark.parametrize("move", ["66666", "roll 66666", "[6]6666", "chance", "hint 1", "lock 9"])
def test_no_client_can_choose_its_dice_or_write_a_move(network, move):
    ana, _ = playing(network, "cinco-dados")
    ana.ask(Play("roll", 1))
    ana.ask(Play(move, 2))
    assert (ana.refusals, len(only_match(network).moves)) == (1, 1)


def test_nobody_plays_out_of_turn_or_rolls_twice_with_one_message(network):
    ana, bo = playing(network, "cinco-dados")
    for guest in (bo, ana, ana):
        guest.ask(Play("roll", 1))
    assert (ana.refusals, bo.refusals, ana.session.latest.game.rolls_left) == (1, 1, 2)


def test_the_servers_dice_come_from_no_seed():
    assert isinstance(CHANCE, random.SystemRandom)


@pytest.mark.parametrize("hints", ["off", "on"])
def test_hints_are_for_rooms_that_allow_them(network, hints):
    ana, _ = playing(network, "cinco-dados", options={"hints": hints})
    ana.ask(Play("roll", 1))
    ana.ask(Play("hint", 2))
    assert ana.session.latest.hinted == ({0} if hints == "on" else set())
    if hints == "off":
        with pytest.raises(RefusalError, match="Hints are off"):
            ana.session.send(0, AskHint())


def test_locking_for_ever_buys_no_time_and_fills_nothing(network):
    ana, _ = playing(network, "cinco-dados")
    ana.ask(Play("roll", 1))
    network.pass_time(30)
    for _ in range(70):
        ana.ask(Play("lock 0", 2))
    assert (ana.refusals, ana.session.match.seconds_left) == (10, 30)
    ana.ask(Play("fill chance", 2))
    assert not ana.session.match.your_turn


def turns_played(guest):
    return guest.session.latest.game.turns_played


def test_the_computer_stands_in_for_someone_who_drops_until_they_return(network):
    ana, bo = playing(network, "cinco-dados")
    cut(network, ana)
    wait(network, [bo], 9)
    assert not bo.session.latest.game.dice
    play_until(network, [bo], lambda: turns_played(bo) == 7, 1)
    wait(network, [ana], 3)
    play_until(network, [bo], lambda: turns_played(bo) == 8)
    wait(network, [ana, bo], 30)
    assert (turns_played(ana), ana.session.latest.game.dice) == (8, ())


def test_the_computer_stands_in_for_someone_out_of_time_until_they_say_so(network):
    guests = ana, bo = playing(network, "cinco-dados")
    wait(network, guests, 61)
    assert ana.session.match.players[0].stood_in and ana.session.latest.game.dice
    ana.ask(Ready())
    position = ana.session.latest
    wait(network, guests, 59)
    assert (bo.session.latest, bo.session.match.players[0].stood_in) == (position, False)


def test_the_game_waits_while_nobody_is_there_and_is_finished_for_one_who_leaves(network):
    guests = ana, bo = playing(network, "cinco-dados")
    for guest in guests:
        cut(network, guest)
    wait(network, [], 200)
    assert only_match(network).moves == []
    wait(network, guests, 3)
    ana.leave()
    play_out(network, [bo])
    assert (bo.session.match.ending, len(bo.session.result.scores)) == (None, 2)
