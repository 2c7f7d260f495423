import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cinco_dados.high_stakes import shop
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.contract import HIGH_STAKES, new_record
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import TARGETS, Held, Phase
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.rules import Box
from games.core.contract import RefusalError
from games.core.session import LocalSession
from games.progress.local_games import LocalGames
from games.runs import seeds
from tests.cinco_dados.high_stakes.runs import after, run_with
from tests.devices import Device
from tools import high_stakes_players
from tools.high_stakes_players import EVERY_FEAT, purchases


def test_a_table_ends_at_its_target_and_pays_for_unused_turns_and_savings():
    won = after(run_with("", "66666", coins=11), "fill five_kind")
    assert (won.phase, won.coins) == (Phase.CLEARED, 11 + 3 + 3 + 2)
    assert (
        after(run_with("", "66666", coins=11, level=4, score=9), "fill five_kind").coins
        == 11 + 3 + 3
    )


def test_missing_the_target_ends_the_run():
    assert after(run_with("", "12346", turn=3), "fill chance").phase is Phase.LOST


@pytest.mark.parametrize(("table", "is_open"), [(0, False), (1, False), (2, True)])
def test_a_box_stays_filled_until_the_next_card(table, is_open):
    run = run_with("", "12346", table=table, score=9999, bosses=("giant",) * 4)
    run = after(run, "fill ones", "shop ant cat stamp")
    assert (Box.ONES in run.open_boxes, run.table) == (is_open, table + 1)


def test_the_upper_bonus_pays_once():
    run = after(run_with("", "66661", table=9, upper_points=20), "fill sixes")
    assert (run.coins, after(run, "roll 00000", "fill ones").coins) == (5, 5)


def test_each_level_adds_one_hardship():
    runs = [run_with(boss="haste", level=level) for level in range(1, 6)]
    assert list(map(shop.restock_price, runs)) == [1, 3, 3, 3, 3]
    assert [run.target_at(9) / TARGETS[9] for run in runs] == [1, 1, 1.25, 1.25, 2.5]
    assert runs[4].target == runs[3].target


def test_the_shop_refuses_what_cannot_be_had_and_buys_back():
    run = run_with("ant cat owl key cup", phase=Phase.SHOP, offers=("hive", "", "stamp"), coins=5)
    for move, why in (("buy 0", "five charms"), ("buy 1", "sold")):
        with pytest.raises(RefusalError, match=why):
            after(run, move)
    assert after(run, "sell 0", "buy 0").coins == 5 + 2 - 6
    with pytest.raises(RefusalError, match="too few"):
        after(replace(run, coins=2), "buy 2 ones")


def test_a_charm_that_adds_is_put_before_those_that_multiply():
    run = run_with("ant mirror owl", phase=Phase.SHOP, offers=("cat", "hive", ""), coins=20)
    held = [each.key for each in after(run, "buy 0", "buy 1").charms]
    assert held == ["ant", "cat", "mirror", "owl", "hive"]


def test_only_what_is_open_and_not_held_is_offered():
    run = run_with("ant cat")
    offered = {key for seed in range(200) for key in shop.stock(run, random.Random(seed))[:2]}
    assert offered == {key for key, each in CHARMS.items() if not each.feat} - {"ant", "cat"}


def some_intents(run, rng):
    charms = range(len(run.charms))
    intents = ["roll"] * 3 + ["shop", "restock", "leave", f"lock {rng.randrange(5)}"]
    intents += [f"fill {box.key}" for box in rng.sample(run.open_boxes, 1)]
    intents += [rng.choice(purchases(run, at)) for at, offer in enumerate(run.offers) if offer]
    intents += [f"move {at} {rng.choice(charms)}" for at in charms[:1]]
    intents += [f"sell {at}" for at in charms[-1:] if rng.random() < 0.2]
    return rng.sample(intents, len(intents))


def play_something(session, rng):
    for intent in some_intents(session.state, rng):
        with suppress(RefusalError):
            return session.send(0, intent)
    pytest.fail("a dead end")


@given(st.integers(0, 10**6), st.integers(1, 5), st.sampled_from(list(SETS)))
def test_a_random_run_ends_and_replays_to_the_same_state(seed, level, dice_set):
    session = LocalSession(HIGH_STAKES, new_record(seed, level, dice_set, EVERY_FEAT))
    rng = random.Random(seed)
    while not session.result:
        play_something(session, rng)
    assert HIGH_STAKES.replay(session.record) == session.state


@given(st.integers(0, 10**6), st.lists(st.sampled_from(list(CHARMS)), max_size=5, unique=True))
def test_any_charms_get_through_every_table_and_boss(seed, keys):
    session, rng = (
        LocalSession(HIGH_STAKES, new_record(seed, 1, "jesters", EVERY_FEAT)),
        random.Random(seed),
    )
    session.state = replace(session.state, charms=tuple(map(Held, keys)), coins=40)
    while not session.result:
        if session.state.phase is Phase.TABLE and session.state.turns_left == 1:
            session.state = replace(session.state, score=10**6)
        play_something(session, rng)
        assert session.state.coins >= 0 and len(session.state.charms) <= 5
    assert session.result.winners


@given(
    st.sampled_from(list(Phase)),
    st.lists(
        st.sampled_from(
            [
                "roll",
                "lock",
                "fill",
                "buy",
                "sell",
                "move",
                "shop",
                "0",
                "7",
                "ones",
                "ant",
                "99999",
                "-1",
            ]
        ),
        min_size=1,
        max_size=4,
    ),
)
def test_an_edited_move_is_played_or_refused(phase, words):
    run = run_with("ant", "12346", phase=phase, offers=("cat", "wild", "stamp"), coins=9)
    with suppress(ValueError):
        assert after(run, " ".join(words)).coins >= 0


def test_a_seed_gives_the_same_dice_whatever_was_locked():
    throws = []
    for locks in ((), ("lock 0", "lock 3")):
        session = LocalSession(HIGH_STAKES, new_record(5, 1, "plain", ()))
        for intent in ("roll", *locks, "roll", "fill chance", "roll"):
            session.send(0, intent)
        throws.append(session.state.throw)
    assert throws[0] == throws[1]


@given(st.integers(0, 20**7 - 1))
def test_a_seed_is_found_in_a_message(seed):
    assert seeds.from_code(seeds.code_in(f"Try {seeds.code_of(seed).lower()}, it is good!")) == seed


def test_a_win_opens_a_level_and_charms_travels_in_an_export_and_is_no_high_score():
    played = next(
        each
        for seed in range(9)
        if (each := high_stakes_players.play("planner", seed)).result.winners
    )
    device = Device()
    LocalGames(device.results, HIGH_STAKES, PROGRESS).finish(played.record, played.result)
    for each in (device, Device().take(device.export())):
        totals = each.totals(PROGRESS)
        career = totals.high_stakes
        assert (career.wins, career.level_open, career.best) == (1, 2, played.state.best.score)
        assert {"win", "second-boss"} <= career.feats and "bank" in totals.trophies
        assert (totals.top_ten, totals.careers, totals.games) == ([], {}, [])
