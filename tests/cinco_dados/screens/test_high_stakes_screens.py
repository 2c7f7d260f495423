import random
from dataclasses import replace

import pytest
import pyxel

from games.cinco_dados.contract import GAME, setup_for
from games.cinco_dados.game import Variant
from games.cinco_dados.high_stakes import shop
from games.cinco_dados.high_stakes.bosses import BOSSES
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import HARDSHIPS, Held, Phase
from games.cinco_dados.screens.high_stakes import look
from games.core.language import LANGUAGES, _
from games.core.players import Player, Strength
from games.core.session import LocalSession
from tests.cinco_dados.high_stakes.runs import run_with
from tools.art import pictures
from tools.driver import button
from tools.high_stakes_players import Careless, intents
from tools.monkey import mash
from tools.tours.high_stakes import act, begin, settle


def at_the_menu(start, **options):
    driver = start("cinco-dados", **options)
    driver.choose("high-stakes")
    return driver


def showing(driver, playing, run):
    playing.session._saver = None  # Its moves would not replay from the start of the run.
    playing.session.state = run
    playing.go_on()
    settle(driver)


def in_a_run(start, **options):
    driver = at_the_menu(start, **options)
    playing = begin(driver)
    settle(driver)
    return driver, playing


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_a_run_to_its_end_and_another_with_one_press(start, device):
    driver, playing = in_a_run(start)
    for intent in intents(Careless(random.Random(1)), lambda: playing.run):
        if playing.run.phase is Phase.CLEARED:
            driver.wait_until(lambda: driver.scene_name == "Dialog")
        else:
            settle(driver, device)
        act(driver, intent, device)
        assert playing.session.record.moves[-1].startswith(intent)
    driver.wait_until(lambda: driver.scene_name == "RunResult")
    assert "Seed FBBBBBB" in driver.text and "Best turn" in driver.text
    driver.choose("again", device)
    assert (driver.scene_name, driver.scene.run.turn) == ("TableScreen", 0)


def test_a_restart_rerolls_nothing(start):
    driver, playing = in_a_run(start)
    driver.press(pyxel.KEY_R, pyxel.KEY_2)
    driver = at_the_menu(start)
    driver.choose("continue")
    assert driver.scene.run == playing.run and playing.run.locked == {1}


def test_a_run_that_was_left_with_all_five_locked_goes_on(start):
    driver, _playing = in_a_run(start)
    driver.press(pyxel.KEY_R, *range(pyxel.KEY_1, pyxel.KEY_6))
    driver = at_the_menu(start)
    driver.choose("continue")
    assert driver.scene.run.locked == {0, 1, 2, 3, 4}


def test_the_odds_follow_the_locks(start):
    driver, playing = in_a_run(start)
    showing(driver, playing, run_with("", "23451"))
    driver.press(pyxel.KEY_1, pyxel.KEY_2, pyxel.KEY_3, pyxel.KEY_4)
    driver.wait_until(lambda: "%" in driver.text)
    assert "Sm. straight 100% 30 Lg. straight 33% 40" in driver.text


def test_each_charm_that_acts_is_counted_in_turn_on_a_rising_note(start, monkeypatch):
    driver, playing = in_a_run(start)
    showing(driver, playing, run_with("tower ant magnet hive", "66665", table=9))
    sounds, tags = [], []
    monkeypatch.setattr(driver.console.audio, "effect", sounds.append)
    act(driver, "fill chance")
    while driver.scene.animating:
        tags += [words for words, _, _ in driver.shown if words[0] in "+×" and len(words) > 1]
        driver.wait()
    assert list(dict.fromkeys(tags)) == ["+56", "+4 mult", "×4", "+1700"]
    assert [each for each in sounds if "count" in each] == [f"count-{n}" for n in range(4)]


def test_everything_has_a_picture_of_its_own():
    art = pictures.sprites()
    names = [f"charm-{key}" for key in CHARMS] + [f"boss-{key}" for key in BOSSES]
    assert len({art[name].tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_sentence_fits_wherever_it_is_shown(start, locale):
    driver, playing = in_a_run(start, locale=locale)
    for key, good in shop.GOODS.items():
        run = run_with(phase=Phase.SHOP, offers=(key, "", ""))
        showing(driver, playing, replace(run, charms=(Held(key, 99),) * 5 * (key in CHARMS)))
        assert look.sentence_of(good) in driver.text
        driver.press(button("hint"))
        assert key not in CHARMS or look.sentence_of(good) in driver.text
        driver.press(button("back"))
    for key, boss in BOSSES.items():
        for phase in (Phase.SHOP, Phase.TABLE):
            showing(driver, playing, run_with(boss=key, phase=phase, offers=("", "", "")))
            assert _(boss.sentence) in driver.text
    driver.console.pop()
    menu = driver.scene
    for level, dice_set in enumerate(SETS.values(), 1):
        menu.dice_set, menu.level = dice_set, level
        menu.refresh = lambda: None
        driver.wait()
        assert _(dice_set.sentence) in driver.text and _(HARDSHIPS[level - 1]) in driver.text
    driver.choose("collection")
    for key, thing in driver.scene.things.items():
        driver.scene.menu.selected = key
        driver.wait()
        assert _(thing.sentence) in driver.text


@pytest.mark.parametrize("gains", [9, 99, 9999, 10**6])
def test_huge_scores_fit(start, gains):
    driver, playing = in_a_run(start)
    charms = tuple(Held(key, gains) for key in ("snowball", "mirror", "phoenix", "acorn", "comet"))
    showing(driver, playing, replace(run_with("", "66666", table=11, coins=999), charms=charms))
    act(driver, "fill five_kind")
    driver.wait_until(lambda: driver.scene_name == "RunResult")
    assert look.figure(playing.run.best.score) in driver.text


def test_random_presses_in_a_run_and_its_shop(start):
    driver, playing = in_a_run(start)
    offers = ("hive", "mirror", "wild")
    showing(driver, playing, run_with("ant cat", phase=Phase.SHOP, offers=offers, coins=30))
    assert len(mash(driver, random.Random(2), frames=1500)) >= 3


def test_the_daily_dice_show_oracles_score_on_them_as_par(start):
    driver = start()
    driver.push()
    driver.choose("daily")
    driver.wait_until(lambda: driver.scene_name == "DailyPage")
    driver.choose("cinco-dados")
    driver.give_name_if_asked()
    driver.wait_until(lambda: driver.scene.par)
    luck = driver.scene.local.record.setup.options["luck"]
    setup = setup_for([Player("Oracle", Strength.HARD)], Variant.DUPLICATE, luck)
    oracle = LocalSession(GAME, GAME.new_record(setup, random.Random(9)))
    while not oracle.result:
        oracle.poll()
    assert f"Par {oracle.result.scores[0]} Oracle" in driver.text
