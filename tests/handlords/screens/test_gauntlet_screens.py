"""The Gauntlet and surges, by keys, pad and mouse."""

from dataclasses import replace

import pytest
import pyxel

from games.console.drawing.colors import PLAYERS
from games.console.input.holds import Hold
from games.console.input.presses import Action, Device, Press
from games.core import language
from games.core.language import LANGUAGES
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.screens.field import Field
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.loss import LifeLost
from games.handlords.screens.holding import SURGE_BUTTON
from games.handlords.surge import ARMED, FULL, HELD_AFTER
from games.shelf.settings import SETTINGS, Settings
from tools.driver import button
from tools.tours import gauntlet as tour

SPACE = button("confirm")
BUTTONS = [SPACE, button("enter"), button("confirm", "pad"), pyxel.MOUSE_BUTTON_LEFT]


@pytest.fixture
def in_a_fight(start):
    def begin():
        driver = start("handlords")
        driver.choose("gauntlet")
        tour.begin(driver)
        driver.choose("route-1")
        driver.wait_until(lambda: not driver.scene.counting_down)
        pyxel.set_mouse_pos(160, 100)
        return driver, driver.scene.bout

    return begin


def hold(driver, key, frames):
    with driver.holding(key):
        driver.wait(frames)
    driver.wait()


@pytest.mark.parametrize("key", BUTTONS)
def test_a_held_button_turns_at_once_then_charges_and_surges_when_let_go(in_a_fight, key):
    driver, bout = in_a_fight()
    with driver.holding(key):
        driver.wait()
        assert bout.you.symbol == 1
        driver.wait(HELD_AFTER + FULL)
        assert bout.you.surge.charge == FULL and "Let go!" in driver.text
    driver.wait(12)
    assert bout.you.best_surge > 20 and f"+{bout.you.best_surge}" in driver.text


def test_no_tap_of_under_two_thirds_of_a_second_is_a_surge_and_each_turns(in_a_fight):
    driver, bout = in_a_fight()
    for frames in range(1, HELD_AFTER + ARMED):
        hold(driver, SPACE, frames)
        assert bout.you.symbol == frames % 3
    assert not bout.has_surged


def test_keys_that_overlap_both_turn_and_one_held_from_the_countdown_does_not_charge(in_a_fight):
    driver, bout = in_a_fight()
    with driver.holding(SPACE):
        driver.wait(2)
        driver.press_together(button("enter"))
        driver.wait(FULL)
    assert bout.you.symbol == 2 and not bout.you.surge.is_held
    driver.press(button("back"), button("back"))
    hold(driver, SPACE, 70)
    assert bout.you.symbol == 2 and not bout.has_surged


def test_letting_go_and_tapping_twice_within_one_frame_is_a_bluff(in_a_fight):
    driver, bout = in_a_fight()
    with driver.holding(SPACE):
        driver.wait(HELD_AFTER + FULL)
    driver.press_together(SPACE, SPACE)
    assert bout.you.symbol == 0 and bout.you.surge.wave.thirds == 1


@pytest.mark.parametrize("how", ["esc", "focus", "finger"])
def test_a_pause_a_lost_focus_or_a_cancelled_finger_fires_nothing(in_a_fight, monkeypatch, how):
    driver, bout = in_a_fight()
    console, losses = driver.console, []
    monkeypatch.setattr(
        "games.console.platform.desktop.Desktop.lost_player", lambda _: losses and losses.pop()
    )
    console.holds_down.report("finger", Hold.DOWN)
    console.deliver(Press(Action.TAP, Device.POINTER, (160, 100), source="finger"))
    driver.wait(HELD_AFTER + FULL + 1)
    assert bout.you.surge.charge == FULL
    console.holds_down.report("finger", Hold.LOST if how == "finger" else Hold.UP)
    losses.append(how == "focus")
    driver.press_together(*[button("back")] * (how == "esc"))
    if how != "finger":
        driver.wait(10)
        driver.choose("resume")
    driver.wait(60)
    assert not (bout.has_surged or bout.you.surge.is_held)


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_with_the_surge_button_nothing_need_be_held(in_a_fight, saves, device):
    saves.store.update(SETTINGS, lambda _: Settings(surge_button=True))
    driver, bout = in_a_fight()
    hold(driver, SPACE, 2 * FULL)
    assert not bout.has_surged
    for _ in range(2):
        if device == "pointer":
            driver.click(SURGE_BUTTON.center)
        else:
            driver.press_together(button("up", device))
        driver.wait(HELD_AFTER + ARMED)
    assert bout.you.surge.wave.thirds == 3 and bout.you.symbol == 2


def test_a_fight_left_in_a_charge_goes_on_from_there_paused_and_fires_nothing(in_a_fight, start):
    driver, bout = in_a_fight()
    with driver.holding(SPACE):
        driver.wait(HELD_AFTER + FULL + 1)
        driver.press(button("back"))
    again = start("handlords", seed=2)
    again.choose("gauntlet")
    again.choose("continue")
    again.wait_until(lambda: again.scene.overlay)
    fight = again.console.scenes[-2]
    assert "Paused" in again.text and fight.bout.round.cells == bout.round.cells
    again.choose("resume")
    again.wait(60)
    assert not (fight.bout.has_surged or fight.bout.you.surge.is_held)


def test_a_habit_is_named_only_once_it_is_beaten_and_mashing_takes_no_boon(in_a_fight):
    driver, bout = in_a_fight()
    said, check = set(), driver.after_frame
    driver.after_frame = lambda: (check(), said.add(driver.text))
    tour.play(driver, tour.thinker(driver))
    assert not bout.defeat and not any(bout.habit.name in words for words in said)
    for _ in range(20):
        driver.press_together(SPACE)
        driver.wait(2)
    assert driver.scene_name == "BoonChoice" and bout.habit.name in driver.text
    driver.wait(10)
    offered = driver.scene.offers[2].key
    driver.choose("boon-2", "pointer")
    assert driver.scene.run.boons == (offered,)


def test_giving_up_leads_to_another_run_and_the_collection_keeps_its_secrets(in_a_fight, saves):
    driver, _bout = in_a_fight()
    driver.press(button("back"))
    for control in ("give-up", "give-up"):
        driver.choose(control)
    assert "The run ends here" in driver.text and len(saves.handlords.gauntlet.runs) == 1
    driver.choose("again")
    assert driver.scene_name == "RouteChoice" and driver.scene.run.seed != tour.SEED
    driver.press(button("back"))
    driver.choose("quit-to-menu")
    driver.choose("collection")
    driver.choose("clock", "pointer")
    assert "Beat a rival" in driver.text and HABITS["clock"].name not in driver.text


def test_two_people_on_one_keyboard_each_hold_their_own_key(start):
    driver = start("handlords")
    driver.choose("skirmish")
    driver.move_to(driver.scene.menu, "seat-2", "keyboard")
    driver.press(button("left"))
    driver.choose("surges")
    driver.choose("start")
    driver.wait_until(lambda: driver.scene.round.ticks_played)
    with driver.holding(pyxel.KEY_M):
        hold(driver, pyxel.KEY_Z, HELD_AFTER + ARMED)
        first, second, *_ = driver.scene.round.surges
        assert first.wave and second.charge > ARMED and not second.wave


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_boon_habit_and_boss_fits_its_places(start, locale):
    driver = start("handlords", locale=locale)
    driver.choose("gauntlet")
    tour.begin(driver)
    playing = driver.scene.playing
    playing.career.feats |= {habit.feat.key for habit in HABITS.values()}
    for move in ("go 0", "won 300 9"):
        playing.send(move)
    playing.go_on()
    page, boons = driver.scene, [*BOONS.values()]
    for at, habit in enumerate(HABITS):
        page.offers = (boons * 2)[3 * at : 3 * at + 3]
        won = page.run.fought[0]
        page.run = replace(page.run, fought=(won._replace(route=won.route._replace(habit=habit)),))
        driver.wait()
        assert language._(page.offers[2].name) in driver.text
    for boss in BOSSES:
        route = won.route._replace(rival=boss)
        bout = replace(playing.run, route=route).bout()
        bout.phase = 1
        driver.console.replace(LifeLost(playing, bout, Field(bout.round, ramps=PLAYERS[:2])))
        driver.wait()
    driver.console.pop()
    driver.choose("collection")
    for thing in look.THINGS:
        driver.scene.menu.selected = thing.key
        driver.wait()
