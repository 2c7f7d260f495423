"""Sessions, records and results, over all three games."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cinco_dados import contract as dice
from games.cinco_dados.rules import Box
from games.core import real_time
from games.core.contract import RefusalError
from games.core.players import Player
from games.core.record import Record, Setup
from games.core.replay import Replay
from games.core.session import LocalSession
from games.handlords import arena, sessions
from games.handlords.campaign import LEVELS
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import Lineup, named_arena
from games.progress.local_games import LocalGames
from games.rps_battle import contract as battle
from tests.devices import BATTLE, DICE, Device

BOLTS = (Player("Bolt", "easy"), Player("Bolt 2", "easy"))
TURN_GAMES = [
    (dice.GAME, DICE, Setup(BOLTS)),
    (battle.GAME, BATTLE, battle.setup_for("rpsls-onslaught", 0, BOLTS)),
]


@pytest.fixture
def device():
    return Device()


@pytest.mark.parametrize(("game", "progress", "setup"), TURN_GAMES, ids=["dice", "battle"])
def test_a_finished_game_yields_one_record_that_replays_to_the_same_end(
    device, game, progress, setup
):
    session = LocalGames(device.results, game, progress).open(
        game.new_record(setup, random.Random(1))
    )
    while not session.result:
        session.poll()
    (finished,) = device.totals(progress).games
    record = device.results.log.record_of(finished)
    assert (record, finished.result) == (replace(session.record, seed=0), session.result)
    replay = Replay(game, record)
    assert game.replay(record) == replay.at(len(replay) - 1)[0] == session.state


@pytest.mark.parametrize("kind", ["campaign", "skirmish", "own map"])
def test_a_handlords_record_replays_to_the_same_arena(device, kind):
    rng = random.Random(1)
    if kind == "campaign":
        session = sessions.begin_campaign(device.results, rng, LEVELS, Difficulty.EASY)
    else:
        chosen = (
            named_arena("patchwork") if kind == "skirmish" else arena.built_in("campaign/corners")
        )
        lineup = Lineup(("person", "albert", "person", "nobody"))
        session = sessions.begin_skirmish(device.results, rng, lineup, [chosen], Difficulty.EASY)
    while not session.result:
        session.step([seat for seat in session.record.setup.people if rng.random() < 0.03])
    (finished,) = device.handlords.games
    record = device.results.log.record_of(finished)
    *_, end = real_time.replay(session.rules, record)
    assert record.moves
    assert (end.round.cells, end.result) == (session.state.round.cells, finished.result)


@pytest.mark.parametrize(
    ("seat", "intent", "code"),
    [(1, dice.RollDice(), "out-of-turn"), (0, dice.FillBox(Box.ONES), "not-rolled")],
)
def test_a_refusal_has_a_code_and_changes_nothing(seat, intent, code):
    record = Record("cinco-dados", "g", 1, Setup((Player("Ana"), Player("Bo"))))
    session = LocalSession(dice.GAME, record)
    with pytest.raises(RefusalError) as refusal:
        session.send(seat, intent)
    assert (refusal.value.code, session.record) == (code, record)


INTENTS = [
    dice.RollDice(),
    dice.AskHint(),
    *map(dice.ToggleLock, range(6)),
    *map(dice.FillBox, list(Box)[:3]),
]


@given(st.lists(st.sampled_from(INTENTS), min_size=5, max_size=30))
def test_a_game_of_dice_is_continued_just_as_it_was_left(intents):
    device, setup = Device(), Setup((Player("Ana"), Player("Bo")))
    session = device.dice_games.open(Record("cinco-dados", "g", 1, setup))
    for intent in intents:
        with suppress(RefusalError):
            session.send(session.state.game.seat, intent)
    assert dice.GAME.replay(device.copy().dice_games.unfinished()) == session.state
