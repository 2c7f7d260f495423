"""Sessions, records and the history, over all three games."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cinco_dados import contract as dice
from games.cinco_dados import saves as dice_saves
from games.cinco_dados.rules import Box
from games.core import real_time
from games.core.contract import RefusalError
from games.core.players import Player
from games.core.record import Record, Result, Setup
from games.core.replay import Replay
from games.core.session import LocalSession
from games.handlords import arena, sessions
from games.handlords.campaign import LEVELS
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import Lineup, named_arena
from games.progress import history
from games.progress.local_games import LocalGames
from games.rps_battle import contract as battle
from games.storage.backends import Memory
from games.storage.store import Store

BOLTS = (Player("Bolt", "easy"), Player("Bolt 2", "easy"))
TURN_GAMES = [
    (dice.GAME, Setup(BOLTS)),
    (battle.GAME, battle.setup_for("rpsls-onslaught", 0, BOLTS)),
]


@pytest.fixture
def store():
    return Store(Memory(), pytest.fail)


@pytest.mark.parametrize(("game", "setup"), TURN_GAMES, ids=["dice", "battle"])
def test_a_finished_game_yields_one_record_that_replays_to_the_same_end(store, game, setup):
    session = LocalGames(store, game).open(Record.new(game.key, setup, random.Random(1)))
    while not session.result:
        session.poll()
    (finished,) = history.finished_games(store, game.key)
    assert (finished.record, finished.result) == (session.record, session.result)
    replay = Replay(game, finished.record)
    assert game.replay(finished.record) == replay.at(len(replay) - 1)[0] == session.state


@pytest.mark.parametrize("kind", ["campaign", "skirmish", "own map"])
def test_a_handlords_record_replays_to_the_same_arena(store, kind):
    rng = random.Random(1)
    if kind == "campaign":
        session = sessions.begin_campaign(store, rng, LEVELS, Difficulty.EASY)
    else:
        chosen = (
            named_arena("patchwork") if kind == "skirmish" else arena.built_in("campaign/corners")
        )
        lineup = Lineup(("person", "albert", "person", "nobody"))
        session = sessions.begin_skirmish(store, rng, lineup, [chosen], Difficulty.EASY)
    while not session.result:
        session.step([seat for seat in session.record.setup.people if rng.random() < 0.03])
    (finished,) = history.finished_games(store, "handlords")
    *_, end = real_time.replay(session.rules, finished.record)
    assert finished.record.moves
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


@settings(max_examples=100)
@given(st.lists(st.sampled_from(INTENTS), min_size=5, max_size=30))
def test_the_dice_file_holds_everything_that_a_record_does(intents):
    session = LocalSession(
        dice.GAME, Record("cinco-dados", "g", 1, Setup((Player("Ana"), Player("Bo"))))
    )
    for intent in intents:
        with suppress(RefusalError):
            session.send(session.state.game.seat, intent)
    saved = dice_saves.FORMAT.pack(session.record)
    assert dice.GAME.replay(dice_saves.FORMAT.unpack(saved)) == session.state
    assert dice_saves.FORMAT.pack(dice_saves.FORMAT.unpack(saved)) == saved


@pytest.mark.parametrize(("moves", "kept"), [(10, history.MAX_GAMES), (2000, 30)])
def test_the_history_keeps_the_latest_games_within_its_bounds(store, moves, kept):
    record = Record("g", "", 1, Setup(BOLTS), ("move",) * moves)
    for number in [*range(110), 109]:
        history.remember(store, replace(record, id=str(number)), Result(()))
    ids = [int(each.record.id) for each in history.finished_games(store, "g")]
    assert ids == list(range(109, 109 - kept, -1))
