from dataclasses import replace

import pytest

from games.core.players import Player
from games.core.record import Record, Result, Setup
from games.handlords.conquest.stage import stages
from games.rps_battle.choice import HELPED
from games.rps_battle.contract import setup_for
from tests.devices import BATTLE, DICE, HANDLORDS, Device, perfect_game


def awarded(progress, record, result):
    device = Device()
    device.results.finish(progress, record, result)
    device.review_dice()
    names = set(device.copy().totals(progress).trophies)
    assert names <= {trophy.name for trophy in progress.totals.TROPHIES}
    return names


@pytest.mark.parametrize(
    ("difficulty", "cleared", "names"),
    [("hard", 4, ""), ("easy", 5, "beaten"), ("hard", 5, "beaten lightning")],
)
def test_what_a_campaign_proves(difficulty, cleared, names):
    device, facts = Device(), {"ticks": "1 2 3 4 5", "cleared": str(cleared)}
    device.results.note("handlords", "level", facts, Setup((), {"difficulty": difficulty}))
    assert set(device.handlords.trophies) == set(names.split())


@pytest.mark.parametrize(("stars", "more"), [("0", []), ("0 1 2", ["every-star"])])
def test_what_stars_prove(stars, more):
    device = Device()
    for stage in stages():
        device.earn_stars(stage, stars)
    assert set(device.handlords.trophies) == {"first-boss", "mastered", *more}


@pytest.mark.parametrize(
    ("opponent", "modes", "options", "names"),
    [
        ("easy", "rpsls", {}, ""),
        ("normal", "rpsls", {}, "beaten"),
        ("hard", "rpsls classic rpsls-clearday", {}, "beaten oracle"),
        ("hard", "rpsls classic-onslaught rpsls-clearday", {}, "beaten oracle mastered"),
        ("hard", "rpsls classic-onslaught rpsls-clearday", {HELPED: "yes"}, ""),
    ],
)
def test_what_battles_prove(opponent, modes, options, names):
    device = Device()
    for mode in modes.split():
        device.finish_battle(mode, opponent, **options)
        device.finish_battle(mode, "hard", winners=(1,))
    assert set(device.battle.trophies) == set(names.split())


@pytest.mark.parametrize(("solved", "names"), [(47, set()), (48, {"puzzles"})])
def test_what_puzzles_prove(solved, names):
    device = Device()
    for number in range(1, solved + 1):
        device.results.note("rps-battle", "puzzle", {"solved": str(number)})
    assert set(device.battle.trophies) == names


@pytest.mark.parametrize(
    ("options", "scores", "names"),
    [
        ({"difficulty": "normal"}, (3, 0, 0, 0), "sweep last-hand"),
        ({"difficulty": "hard"}, (3, 1), ""),
        ({"difficulty": "easy", "map": "…"}, (3, 0, 0, 0), "architect"),
    ],
)
def test_what_a_skirmish_proves(options, scores, names):
    players = (Player(), *[Player(computer="albert")] * (len(scores) - 1))
    record = Record("handlords", "a", 0, Setup(players, {"kind": "skirmish", **options}))
    assert awarded(HANDLORDS, record, Result((0,), scores)) == set(names.split())


def test_a_perfect_game_of_dice_is_mastery_unless_it_had_a_hint():
    record, result = perfect_game(), Result((0,), (400,))
    assert {"mastered", "great", "beaten"} <= awarded(DICE, record, result)
    assert not {"mastered", "great"} & awarded(DICE, record.plus("hint 0"), result)


def test_what_a_lucky_game_of_dice_proves_unless_the_dice_were_real():
    boxes = "five_kind sixes ones twos threes fours fives three_kind four_kind full_house chance"
    rolls = [
        "66666",
        "66666",
        "11234",
        "22134",
        "33124",
        "44123",
        "55123",
        "66612",
        "66661",
        "66655",
        "12346",
    ]
    moves = [each for pair in zip(rolls, boxes.split(), strict=True) for each in pair]
    moves += ["12346", "small_straight", "12345", "large_straight"]
    record = Record("cinco-dados", "a", 0, Setup((Player("Ana"),)), tuple(moves))
    result = Result((0,), (420,))
    assert awarded(DICE, record, result) >= {"five-alike", "twice", "no-zero", "served"}
    assert not awarded(DICE, replace(record, setup=record.setup.having("variant", "real")), result)


def test_a_raid_counts_only_without_help():
    setup = setup_for("classic", 0, (Player(), Player(computer="easy")))
    moves = ("0 arrange RRRRPPPPSSSSKO", "1 arrange RRRRPPKPPSSSSO", "0 step 28 21", "1 step 13 20")
    moves += ("0 step 21 14", "1 step 20 13", "0 step 14 7")

    def of(setup, moves):
        return awarded(BATTLE, Record("rps-battle", "a", 0, setup, moves), Result((0,)))

    assert of(setup, moves) == {"raid", "untouched"}
    assert of(setup.having(HELPED, "yes"), moves) == set()
