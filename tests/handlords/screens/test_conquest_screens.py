import numpy as np
import pytest

from games.console.drawing import motion, tiles
from games.console.drawing.colors import PALE, PLAYERS
from games.console.drawing.geometry import TILE
from games.console.input.presses import DIRECTIONS, Press
from games.core import language
from games.core.language import _
from games.handlords import arena, arena_code, draft
from games.handlords.conquest.stage import stages
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.screens import armies
from games.handlords.screens.colors import RAMPS, ramps_for
from games.online.protocol import Join
from games.storage.backends import Folder
from games.storage.store import Store
from tools.driver import button
from tools.handlords_players import idle
from tools.tours.conquest import drag, open_every_stage, play
from tools.tours.online import open_room


def at_the_map(start, **options):
    driver = start("handlords", **options)
    driver.choose("conquest")
    return driver


def in_stage(start, key):
    driver = at_the_map(start)
    open_every_stage(driver, but=key)
    driver.choose(key, "pointer")
    driver.push()
    return driver


def test_the_first_region_is_won_by_following_the_cursor_and_is_saved(start):
    driver = at_the_map(start)
    for _stage in range(5):
        driver.push()
        driver.push()
        play(driver)
        driver.choose("map")
    assert driver.scene.stage.key == "wind-up"
    assert at_the_map(start).scene.conquered.total >= 5


def test_a_closed_stage_says_what_opens_it(start):
    driver = at_the_map(start)
    driver.choose("mirror", "pointer")
    assert driver.scene_name == "WorldMap" and 'Win "Thrift" or "The Hill"' in driver.text


def test_the_arrows_reach_every_stage_and_no_two_overlap(start):
    menu, found, frontier = at_the_map(start).scene.menu, set(), ["first-turn"]
    while frontier:
        found.add(key := frontier.pop())
        for way in DIRECTIONS:
            menu.selected = key
            menu.on(Press(way))
            frontier += {menu.selected} - found
    assert found == set(stages())
    assert all(sum(area.holds(each.center) for area in menu.areas) == 1 for each in menu.areas)


@pytest.mark.parametrize("locale", language.LANGUAGES)
def test_every_stages_words_fit_before_and_after_a_defeat(start, locale):
    driver = at_the_map(start, locale=locale)
    open_every_stage(driver, but="")
    for key, stage in stages().items():
        driver.choose(key, "pointer")
        assert _(stage.name) in driver.text and len({*ramps_for(stage.rivals)}) == len(stage.rivals)
        assert ramps_for(stage.rivals) == [RAMPS[rival] for rival in stage.rivals]
        driver.push()
        driver.scene.timeline.cancel()
        driver.scene.round.cells[:] = driver.scene.round.cells.replace(b"\0", b"\1")
        driver.wait_until(lambda: driver.scene_name == "StageResult")
        driver.choose("map", "pointer")


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_lost_stage_is_tried_again_in_one_press_but_not_by_mashing(start, device):
    driver = in_stage(start, "tempo")
    while driver.scene_name == "ConquestFight":
        driver.wait()
    for _press in range(20):
        driver.press_together(button("confirm", device))
        driver.wait(2)
    assert "Wiped out" in driver.text and "Hands off" in driver.text
    driver.push(device)
    assert driver.scene_name == "ConquestFight"


def test_the_first_stage_says_what_to_press_and_a_budget_counts_down(start):
    driver = in_stage(start, "first-turn")
    play(driver, idle, frames=2)
    assert "Press!" in driver.text
    driver.push()
    assert "Press!" not in driver.text
    driver = in_stage(start, "breakout")
    play(driver, idle, frames=2)
    for left in (1, 0, 0):
        driver.push()
        assert f"×{left}" in driver.text
    assert "NO PRESSES LEFT" in driver.text


def test_the_large_symbols_stay_near_the_front_and_off_it(start):
    driver, hidden, distances = in_stage(start, "mirror"), [], []

    def look():
        if driver.scene_name == "ConquestFight" and not driver.scene.ended:
            front = np.argwhere(driver.scene.field.armies.front) * TILE + TILE // 2
            for seat, (x, y) in driver.scene.badges.places.items():
                distances.append(np.hypot(*(front - (y, x)).T).min())
                hidden.append(distances[-1] < driver.scene.badges.radius(seat) / 2)

    driver.after_frame = look
    play(driver)
    assert sum(hidden) < 0.02 * len(hidden) and np.median(distances) < 60


@pytest.mark.parametrize("reduced", [False, True])
def test_a_turn_sweeps_and_a_fall_shakes_unless_motion_is_reduced(start, monkeypatch, reduced):
    driver, seen = in_stage(start, "first-turn"), set()
    monkeypatch.setattr(motion, "reduced", reduced)
    fight = driver.scene
    hop = tiles.block("army-paper", PLAYERS[0])[0][armies.SWEPT]

    def look():
        hopping = (fight.field.grid() == hop).sum()
        assert hopping < fight.round.cells.count(0) / 2  # A whole army would flash.
        seen.update(["sweep"] * bool(hopping), ["shake"] * bool(fight.impacts._shake))

    driver.after_frame = look
    play(driver)
    assert seen == (set() if reduced else {"sweep", "shake"})


def test_a_rival_keeps_their_colour_and_no_two_seats_share_one():
    ramps = ramps_for([CHLOE, None, CHLOE, None])
    assert ramps == [RAMPS[CHLOE], PLAYERS[0], PLAYERS[3], PLAYERS[1]]
    assert ramps_for([None, ALBERT, None, BEATRIX])[1::2] == [RAMPS[ALBERT], RAMPS[BEATRIX]]


def editing(start):
    driver = start("handlords")
    for control in ("skirmish", "arenas", "new"):
        driver.choose(control)
    return driver


def saved(driver):
    (only,) = Store(Folder(driver.home), pytest.fail).load(OWN_ARENAS).arenas.values()
    return only.arena.cells


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_painting_with_the_pen_undoing_and_trying_it(start, device):
    driver = editing(start)
    driver.press(
        *(button(name, device) for name in ("confirm", "up", "up", "up", "confirm", "left"))
    )
    painted = saved(driver)
    assert painted.count(arena.WALL) - draft.blank().count(arena.WALL) == 2 * 2 * 6
    driver.press(button("hint", device))
    driver.choose("try", device)
    assert driver.scene.skirmish.arena.cells == painted
    driver.press(button("back", device))
    for control in ("back", "undo"):
        driver.choose(control, device)
    assert saved(driver) == draft.blank()


def test_a_fault_shows_as_it_is_painted_and_keeps_the_arena_from_play(start):
    driver = editing(start)
    drag(driver, (19, 1), (19, 12))
    assert "is sealed off" in driver.text and "Not playable" in driver.text
    driver.choose("try", "pointer")
    assert "cannot be played yet" in driver.text
    again = start("handlords")
    again.choose("skirmish")
    again.move_to(again.scene.menu, "arena", "keyboard")
    again.press(button("left"))
    assert "Trenches" in again.text


def test_two_windows_that_paint_one_arena_both_keep_their_work(start):
    first = editing(start)
    drag(first, (5, 1), (5, 2))
    second = start("handlords")
    for control in ("skirmish", "arenas", "edit"):
        second.choose(control)
    drag(first, (9, 1), (9, 7))
    drag(second, (14, 1), (14, 4))
    kept = Store(Folder(first.home), pytest.fail).load(OWN_ARENAS).arenas.values()
    assert [each.arena.cells for each in kept] == [
        first.scene.draft.cells,
        second.scene.draft.cells,
    ]
    assert "is now Arena 2" in second.text


def test_a_code_is_copied_and_pasted_and_a_bad_one_is_explained(start, monkeypatch):
    clipboard = ["H1AAAAAAAAAA"]
    monkeypatch.setattr("games.console.platform.clipboard.read", lambda: clipboard[-1])
    monkeypatch.setattr("games.console.platform.clipboard.write", lambda s: not clipboard.append(s))
    driver = editing(start)
    drag(driver, (9, 1), (9, 7))
    painted = saved(driver)
    for control in ("done", "paste"):
        driver.choose(control, "pointer")
    assert "cut short or mistyped" in driver.text
    for control in ("copy", "delete", "delete", "paste"):
        driver.choose(control)
    assert saved(driver) == painted == arena_code.read(clipboard[-1]).cells


def test_a_dropped_map_is_kept_and_then_offered_in_a_room(start, network):
    driver = start("handlords")
    driver.drop(arena.MAPS / "campaign" / "halves.txt")
    driver.choose("keep", "pointer")
    assert saved(driver) == arena.built_in("campaign/halves").cells and "Halves" in driver.text
    driver = start("handlords")
    bo = network.guest()
    bo.ask(Join(open_room(driver)))
    driver.move_to(driver.scene.menu, "arena", "keyboard")
    driver.press(button("left"))
    assert "Halves" in driver.text
    driver.choose("start")
    driver.wait(2)
    assert driver.scene.skirmish.arena.cells == saved(driver)


def test_the_line_up_shows_and_changes_the_difficulty(start):
    driver = start("handlords")
    driver.choose("skirmish")
    driver.move_to(driver.scene.menu, "difficulty", "keyboard")
    driver.press(button("left"))
    assert "Fair" in driver.text
    driver.choose("start")
    assert driver.scene.skirmish.difficulty == "fair"


def test_a_win_leads_straight_to_the_next_stage(start):
    driver = start("handlords")
    driver.choose("conquest")
    driver.push()
    driver.push()
    play(driver)
    driver.wait(3)
    driver.press_together(button("confirm"))
    assert (driver.scene_name, driver.scene.stage.key) == ("Briefing", "two-taps")


def test_a_result_lights_only_the_stars_of_its_own_try(start, saves):
    saves.earn_stars("first-turn", "0 1 2")
    driver = in_stage(start, "first-turn")
    driver.press(button("back"))
    driver.choose("restart")
    driver.wait_until(lambda: not driver.scene.counting_down)
    for _press in range(3):
        driver.push()
    play(driver)
    assert driver.color_of("Press only once") == PALE and "from before" in driver.text


def test_a_new_arena_is_saved_only_once_it_is_painted(start):
    driver = editing(start)
    driver.press(button("back"))
    assert Store(Folder(driver.home), pytest.fail).load(OWN_ARENAS).arenas == {}


def test_a_cancelled_paste_is_no_error(start, monkeypatch):
    monkeypatch.setattr("games.console.platform.clipboard.read", lambda: None)
    driver = editing(start)
    driver.press(button("back"))
    driver.choose("paste")
    assert "One that a friend has sent you" in driver.text


def test_a_stages_trick_is_told_only_after_it_has_been_lost(start):
    driver = start("handlords")
    driver.choose("conquest")
    open_every_stage(driver, but="finale")
    stage = stages()["mirror"]
    driver.choose("mirror", "pointer")
    driver.wait(5)
    assert stage.story in driver.text and "steady beat" not in driver.text
    driver.push()
    driver.press(button("back"))
    assert "steady beat" not in driver.text
    driver.choose("resume")
    play(driver, idle)
    driver.wait(20)
    driver.choose("map")
    driver.choose("mirror", "pointer")
    driver.wait(5)
    assert "steady beat" in driver.text
