"""Each charm, boss and ware does what its sentence says."""

import re
from dataclasses import replace

import pytest

from games.cinco_dados.high_stakes import scoring, shop
from games.cinco_dados.high_stakes.bosses import BOSSES
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.run import TARGETS, Held, Phase
from games.cinco_dados.rules import BOXES, points
from games.core.contract import RefusalError
from tests.cinco_dados.high_stakes.runs import after, run_with, scored

STAMPED_ONES = (1,) + (0,) * 12
# By charm: the dice and box where it acts, the score, and then dice and a box where it does not.
# A dictionary is what else must be so for it to act.
EXAMPLES = {
    "ant": ("11234 chance", 11 + 2 * 16, "22334 chance"),
    "duckling": ("22134 chance", 12 * (1 + 2 * 2), "11334 chance"),
    "clover": ("33124 chance", (13 + 2 * 10) * (1 + 2), "11224 chance"),
    "mouse": ("33124 threes", 6 + 2 * 20, "33124 fours"),
    "feather": ("12334 chance", 13 * 3, "12344 chance"),
    "acorn": ("12334 ones", 1 * (1 + 1), "12334 fours"),
    "chair": ("44123 chance", (14 + 2 * 9) * (1 + 2), "11235 chance"),
    "starfish": ("55123 chance", 16 * (1 + 2 * 2), "11234 chance"),
    "tower": ("66123 chance", 18 + 2 * 14, "11234 chance"),
    "whale": ("66542 chance", int(23 * 2.5), "66541 chance"),
    "cat": ("13524 chance", 15 * (1 + 3), "22446 chance"),
    "brick": ("24613 chance", 16 + 3 * 7, "11335 chance"),
    "owl": ("11355 chance", 15 * 4, "11354 chance"),
    "scales": ("22466 chance", 20 * 4, "22465 chance"),
    "ladder": ("34566 sixes", 12 * (1 + 6), "12356 sixes"),
    "compass": ("11233 chance", 10 + 3 * 7, "11233 sixes"),
    "rainbow": ("12456 chance", 18 * 4, "12455 chance"),
    "snake": ("23455 fives", 10 + 6, "13455 fives"),
    "boomerang": ("12346 small_straight", 30 * (1 + 2), "12345 large_straight"),
    "cherries": ("22255 chance", 16 * (1 + 2 * 2), "12345 chance"),
    "socks": ("22551 chance", 15 * 3, "22221 chance"),
    "nest": ("22551 chance", 15 * (1 + 1), "22251 chance"),
    "key": ("22255 full_house", 25 * 3, "22255 three_kind"),
    "trident": ("22215 chance", 12 + 40, "22115 chance"),
    "magnet": ("22215 chance", 12 * (1 + 3), "22215 sixes"),
    "hive": ("22225 chance", 13 * 4, "22255 chance"),
    "snowball": ("22215 chance", 12 + 6, "22115 chance"),
    "comet": ("22222 five_kind", 50 * 10, "22221 chance"),
    "spring": ("12346 chance", 16 * 4, {"follows_zero": True}),
    "skull": ("12346 chance", 16 * (1 + 2 * 4), {"zeroes": 2}),
    "hare": ("12346 chance", 16 * (1 + 2), "12346 fives"),
    "tortoise": ("12346 chance", 16 + 25, {"rolls_made": 3}),
    "lightning": ("12346 chance", 16 * 3, {"rolls_made": 1}),
    "rooster": ("12346 chance", 16 + 5, {"rolls_made": 1}),
    "piggy": ("12346 chance", 16 * (1 + 8 // 3), {"coins": 8}),
    "purse": ("12346 chance", 16 + 8 * 2, {"coins": 8}),
    "dragon": ("12346 chance", 40, {"coins": 15}),
    "seal": ("12346 ones", (1 + 1) * (1 + 2) * 2.5, {"stamps": STAMPED_ONES}),
    "kite": ("12346 sixes", 15, "12346 chance"),
    "sword": ("12346 chance", 16 * 2, {"boss": "giant"}),
    "bell": ("12346 chance", 16 * 4, {"turn": 3}),
}
TESTED_BELOW = {"cup", "goose", "phoenix", "hourglass", "palette", "mirror"}


def test_no_charm_is_left_out():
    assert EXAMPLES.keys() | TESTED_BELOW == CHARMS.keys()
    assert len(CHARMS) >= 40 and len(BOSSES) >= 10
    assert 0.4 < sum(charm.feat is None for charm in CHARMS.values()) / len(CHARMS) < 0.6


@pytest.mark.parametrize("key", EXAMPLES)
def test_a_charm_acts_when_it_says_and_not_otherwise(key):
    acting, score, otherwise = EXAMPLES[key]
    fields, idle = (otherwise, acting) if isinstance(otherwise, dict) else ({}, otherwise)
    dice, box = acting.split()
    assert scored(run_with(key, dice, **fields), box) == score
    dice, box = idle.split()
    assert scored(run_with(key, dice), box) == points(BOXES[box], tuple(map(int, dice)))


@pytest.mark.parametrize("key", EXAMPLES)
def test_a_sentence_has_the_figure_that_is_counted(key):
    acting, _score, otherwise = EXAMPLES[key]
    dice, box = acting.split()
    run = run_with(key, dice, **(otherwise if isinstance(otherwise, dict) else {}))
    added, raised, factor, _coins = scoring.on_the_table(run).tally(BOXES[box]).steps[-1].effect
    for pattern, counted in ((r"\+(\d+) points", added), (r"\+(\d+) mult", raised)):
        said = re.search(pattern, CHARMS[key].sentence)
        assert counted / int(said[1]) in (1, 2, 3, 8) if said else not counted
    said = re.search(r"×([\d.]+) mult", CHARMS[key].sentence)
    assert factor == (float(said[1]) if said else 1)


@pytest.mark.parametrize("key", ["acorn", "snake", "nest", "snowball"])
def test_a_charm_keeps_what_it_gains(key):
    acting, _score, idle = EXAMPLES[key]
    for (dice, box), gains in ((acting.split(), 4), (idle.split(), 3)):
        run = replace(run_with(shown=dice), charms=(Held(key, 3),))
        assert after(run, f"fill {box}").charms == (Held(key, gains),)
        assert scored(run, box) > scored(run_with(key, dice), box)


def test_the_charms_that_like_a_zero():
    zeroed = after(run_with("cup phoenix tower", "12346", table=9), "fill fives")
    assert (zeroed.score, zeroed.coins, zeroed.zeroes, zeroed.follows_zero) == (0, 4, 1, True)
    assert after(zeroed, "roll 00000", "fill chance").coins == 4
    assert scored(after(zeroed, "roll 00000"), "chance") == 16 * 1.5 + 14 * 1.5
    assert scored(run_with("phoenix", "12346"), "chance") == 16


def test_the_goose_pays_for_a_lower_box_that_scores():
    run = run_with("goose", "12346")
    paid = [after(run, f"fill {box}").coins for box in ("chance", "ones", "full_house")]
    assert paid == [2, 0, 0]


def test_the_hourglass_gives_two_rolls():
    assert (run_with().rolls_left, run_with("hourglass").rolls_left) == (3, 5)


@pytest.mark.parametrize(("key", "dice"), [("boomerang", "12346"), ("key", "22255")])
def test_a_box_stays_open_only_if_it_scores(key, dice):
    box = CHARMS[key].keeps_open
    assert box in after(run_with(key, dice), f"fill {box.key}").open_boxes
    assert box not in after(run_with(key, "11226"), f"fill {box.key}").open_boxes


def test_order_matters_and_the_mirror_copies_its_neighbour():
    assert scored(run_with("magnet hive", "22225"), "chance") == 13 * (1 + 4) * 4
    assert scored(run_with("hive magnet", "22225"), "chance") == 13 * (4 + 4)
    assert scored(run_with("mirror hive", "22225"), "chance") == 13 * 4 * 4
    assert scored(run_with("hive mirror", "22225"), "chance") == 13 * 4


def bought(ware, where, charms=""):
    run = run_with(charms, phase=Phase.SHOP, offers=(ware, "", ""), coins=9)
    run = after(run, f"buy 0 {where}", "leave", "roll 01235")
    assert run.coins == 9 - shop.WARES[ware].price
    return run


def test_paints_and_stamps():
    assert scored(bought("stamp", "sixes"), "sixes") == (6 + 6) * (1 + 2)
    assert scored(bought("stamp", "fives"), "fives") == 0
    assert scored(bought("gilt", "0 0"), "chance") == 16 * (1 + 3)
    assert scored(bought("gilt", "0 1"), "chance") == 16
    assert scored(bought("paint-5", "4 5"), "large_straight") == 40
    assert scored(bought("paint-5", "4 5", "palette"), "chance") == 15 + 25
    wild = bought("wild", "4 5")
    assert [scored(wild, box) for box in ("large_straight", "twos", "chance")] == [40, 4, 16]
    with pytest.raises(RefusalError, match="change nothing"):
        bought("paint-1", "0 0")


def test_a_wild_face_is_whichever_number_scores_most_with_the_charms_and_the_boss():
    assert scored(run_with("owl", "30001"), "chance") == (3 + 5 + 5 + 5 + 1) * 4
    assert scored(run_with("", "44440", "hex"), "chance") == 21


def test_the_bosses_that_change_a_score():
    def scores(boss, dice, *boxes, charms=""):
        return [scored(run_with(charms, dice, boss), box) for box in boxes]

    assert scores("hex", "44446", "fours") + scores("hex", "44445", "fours") == [8, 16]
    assert scores("mole", "44446", "fours", "chance") == [8, 22]
    assert scores("crow", "44446", "fours", "chance") == [16, 11]
    assert scores("sandman", "66611", "sixes", charms="tower ant") == [18 + 2 * 16]
    assert TARGETS[2] / 4 == 18
    assert scores("snob", "44441", "chance") + scores("snob", "44442", "chance") == [0, 18]


def test_the_bosses_that_change_the_turn():
    assert run_with(boss="haste").rolls_left == 2
    assert run_with(boss="clock").turns_left == 3
    assert run_with(boss="giant").target == round(TARGETS[2] * 4 / 3)
    taxed = [after(run_with("", "12346", "taxman", coins=held), "fill ones") for held in (5, 1)]
    assert [run.coins for run in taxed] == [3, 0]
    with pytest.raises(RefusalError, match="only two"):
        after(run_with("", "12346", "butter"), "lock 0", "lock 1", "lock 2")
    stuck = after(run_with(boss="glue"), "roll 33333", "roll 11111")
    assert stuck.throw == (3, 1, 1, 1, 1)
    with pytest.raises(RefusalError, match="first die"):
        after(stuck, "lock 0")
