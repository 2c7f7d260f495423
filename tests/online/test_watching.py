"""Those with no seat watch, and are sent only what every player knows."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core import codec
from games.core.contract import NO_SEAT
from games.core.thinking import finish
from games.online.contract import Change
from games.online.protocol import Join, Play, PressButton, Start, Watch
from games.rps_battle import rules
from games.rps_battle.ai.player import think
from games.rps_battle.moves import Pick
from games.rps_battle.online.game import ONLINE
from games.rps_battle.pieces import MODES
from games.rps_battle.view import view_of
from tests.online.parties import cut, only_match, party, play_out, play_until, playing, wait
from tools.fake_network import Line

GAMES = ["handlords", "cinco-dados", "rps-battle"]


def arrive(network, guests, name="Late"):
    guest = network.guest(name)
    guest.ask(Join(guests[0].room.code))
    return guest


def shown(remote):
    if hasattr(remote, "latest"):
        return getattr(remote.latest, "game", None) or remote.latest.events
    while remote.played < remote.heard:
        remote.is_running = True
        remote.step()
    return remote.state.round.cells


@pytest.mark.parametrize("game", GAMES)
def test_a_latecomer_sees_the_game_to_its_end_through_a_drop_and_saves_nothing(network, game):
    guests, saved = playing(network, game), []
    play_until(network, guests, lambda: len(only_match(network).moves) > 5, step=0.2)
    late = arrive(network, guests)
    late.on_finish = lambda *result: saved.append(result)
    assert late.room.match is None and late.room.watching.seat is None
    for request in (PressButton(), Play("roll", only_match(network).stage)):
        late.ask(request)
    assert late.refusals == 2
    cut(network, late)
    play_until(network, [*guests, late], lambda: late.watched.result, step=0.2)
    wait(network, guests, 0)
    assert late.watched.result == only_match(network).result and not (saved or late.trouble)
    assert shown(late.watched) == shown(guests[0].session)


def swapped_secrets(game, rng):
    """Return a game that differs only in what one player or the other cannot know."""
    board = list(game.board)
    for owner in (0, 1):
        hidden = [
            at
            for at, each in enumerate(board)
            if each and each.owner == owner and not each.revealed
        ]
        kinds = rng.sample([board[at].kind for at in hidden], len(hidden))
        for at, kind in zip(hidden, kinds, strict=True):
            board[at] = replace(board[at], kind=kind)
    picks = tuple(each and rng.choice(game.mode.elements) for each in game.picks)
    return replace(
        game, board=tuple(board), picks=picks, log=((0, Pick(rng.choice(game.mode.elements))),)
    )


@given(st.sampled_from([*MODES]), st.integers(0, 10**6))
def test_a_watchers_news_is_the_same_whatever_is_hidden(mode, seed):
    def news(game):
        return codec.dumps(ONLINE.news(Change(None, game, (), 0, (), True), NO_SEAT))

    rng, game = random.Random(seed), rules.Game.new(MODES[mode], 0)
    for _move in range(50):
        if game.result is None:
            assert news(swapped_secrets(game, rng)) == news(game)
            seat = rng.choice([each for each in (0, 1) if game.awaits(each)])
            game = game.after(seat, finish(think(view_of(game, seat), "easy", rng)))


def test_a_room_takes_twenty_watchers_and_an_older_client_is_shown_six_people(network):
    guests = party(network, "cinco-dados", 6)
    watchers = [arrive(network, guests, f"W{number}") for number in range(19)]
    old = Line(network.lobby)
    for message in ({"type": "hello", "version": 2}, {"type": "join", "code": guests[0].room.code}):
        old.send(json.dumps(message))
    assert "full" in arrive(network, guests).refusal
    guests[0].ask(Start())
    wait(network, [*guests, *watchers], 0)
    assert all(each.session for each in guests) and all(each.watched for each in watchers)
    assert len(guests[0].room.people) == 26
    room = json.loads(old.inbox[-1])
    assert len(room["people"]) == 6 and room["watching"]["seat"] is None
    assert [room["people"][room[each]]["name"] for each in ("you", "owner")] == ["Guest", "Ana"]


def test_an_owner_who_only_watches_starts_games_and_is_never_seated(network):
    host, *players = party(network, "rps-battle", 3)
    host.ask(Watch(True))
    for _game in range(2):
        host.ask(Start())
        wait(network, players, 0)
        assert host.session is None and host.watched and all(each.session for each in players)
        play_out(network, players)
