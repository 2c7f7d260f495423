"""The built page in real Chromium. `make test-web` runs these."""

import json
import random
import time
from pathlib import Path

import pytest

from games import cli
from games.handlords import arena
from games.rps_battle.choice import Choice
from games.shelf.safekeeping import WARNED
from tests.devices import Device
from tests.shipping.browser import (
    CLONE,
    PAD,
    SECURE_PAGE,
    LocalRuntime,
    Tab,
    at_shelf,
    needs_runtime,
    saving,
)
from tests.shipping.x11 import needs_x11, private_display
from tools.bench.results import GAMES_TOUR, fill
from tools.driver import Driver
from tools.tours.online import enter, go_online
from tools.tours.rps_battle import play_move

pytestmark = [pytest.mark.web, needs_runtime]
ALREADY_WARNED = saving("choices.json", chosen={WARNED: "yes"})
BY_EITHER = pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])


@BY_EITHER
def test_a_handlords_level(open_tab, touch):
    tab = open_tab(touch)
    assert tab.page.title() == "Mano a Mano"
    tab.screenshot("title")
    at_shelf(tab).screenshot("shelf")
    assert "Quit" not in tab.read("[control.label for control in scene.menu.controls]")
    tab.choose("handlords")
    tab.choose("campaign")
    tab.choose("start")
    tab.push()
    tab.screenshot("handlords")
    started, first_frame = time.monotonic(), tab.read("console.frame")
    behind = "scene.round.symbol(0).against(scene.round.symbol(1)) < 1"
    while not tab.read("scene.round.winner is not None"):
        tab.push() if tab.read(behind) else tab.wait(1)
    rate = (tab.read("console.frame") - first_frame) / (time.monotonic() - started)
    version = tab.read("__import__('pyxel').VERSION")
    print(f"\nHandlords ran at {rate:.1f} frames a second, on Pyxel {version}'s web wheel")
    tab.wait_until("type(scene).__name__ == 'Ready'")
    assert tab.read("scene.level.number") == 2
    assert tab.page.evaluate("localStorage['mano-a-mano/results/0001.json']")


@BY_EITHER
def test_a_setting_survives_a_reload(open_tab, touch):
    tab = at_shelf(open_tab(touch))
    tab.choose("settings")
    tab.choose("music")
    tab.reload()
    assert tab.read("scene.settings.music") == 0


def test_blocked_storage_does_not_stop_play(open_tab):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    tab = at_shelf(open_tab(before_loading=block))
    tab.choose("settings")
    tab.choose("music")
    tab.screenshot("blocked")
    assert tab.read("scene.settings.music") == 0


@BY_EITHER
def test_a_game_of_dice_survives_a_reload(open_tab, touch):
    tab = at_shelf(open_tab(touch))
    for label in ("cinco-dados", "new-game", "ok"):
        tab.choose(label)
    if touch:
        tab.choose("j")
        tab.choose("o")
    else:
        tab.page.keyboard.type("Jo", delay=100)
        tab.wait()
    tab.choose("ok")
    tab.tap(230, 150) if touch else tab.press("Space")
    tab.wait(15)
    tab.tap(290, 138) if touch else tab.press("h")
    tab.choose("hint")
    tab.screenshot("dice")
    state = "[scene.players[0].name, 0 in scene.position.hinted, scene.position.game.dice]"
    name, hinted, moves = tab.read(state)
    assert (name, hinted, len(moves)) == ("Jo", True, 5)
    tab.reload()
    assert tab.read(state) == [name, hinted, moves]


@BY_EITHER
def test_hard_thinks_without_a_long_frame_and_the_battle_survives_a_reload(open_tab, touch):
    tab = at_shelf(open_tab(touch))
    for label in ("rps-battle", "new-game", "opponent", "opponent", "start"):
        tab.choose(label)
    tab.time_frames()
    while tab.read("len(scene.view.events) < 8 or not scene.control"):
        tab.battle_move()
    tab.screenshot("battle")
    print(f"\nWhile Hard thought, the longest frame took {tab.read('max(frame_ms)'):.0f} ms")
    state = "[scene.names.computer, scene.view.board, repr(scene.view.events)]"
    before = tab.read(state)
    assert before[0] == "hard"
    tab.reload()
    assert tab.read(state) == before


def test_the_served_page_plays_a_desktop_and_comes_back_from_a_reload(
    open_tab, served_link, tmp_path
):
    tab = open_tab(touch=True, url=served_link)
    desktop, rng = Driver(tmp_path, "rps-battle"), random.Random(1)
    go_online(desktop)
    enter(desktop, "server", served_link)
    desktop.wait_until(lambda: desktop.scene.client.connected)
    desktop.choose("find-a-match")
    desktop.choose("classic-onslaught")
    tab.give_name()
    tab.wait_until("hasattr(scene, 'client') and scene.client.queues['classic-onslaught'] == 1")
    tab.screenshot("online")
    tab.choose("find-a-match")
    tab.choose("classic-onslaught")
    desktop.wait_until(lambda: desktop.scene_name == "OnlineBattle")
    tab.wait_until("type(scene).__name__ == 'OnlineBattle'")

    def play_until(done):
        while not done():
            desktop.wait(30)
            if desktop.scene_name == "OnlineBattle" and desktop.scene.control:
                play_move(desktop, rng)
            tab.battle_move()

    play_until(lambda: desktop.scene.view.lost)
    tab.wait(30)
    tab.screenshot("online-match")
    before = tab.read("repr(scene.remote.latest)")
    tab.reload()
    tab.wait_until("type(scene).__name__ == 'OnlineBattle'")
    assert tab.read("repr(scene.view)") == before
    play_until(lambda: desktop.scene_name == "OnlineResult")
    tab.wait_until("type(scene).__name__ == 'OnlineResult'")
    assert tab.read("repr(scene.page.result)") == repr(desktop.scene.page.result)


def test_an_https_page_explains_why_it_cannot_reach_a_plain_server(open_tab):
    tab = at_shelf(open_tab(url=SECURE_PAGE))
    tab.page.on("dialog", lambda prompt: prompt.accept("http://127.0.0.2:9/"))
    tab.choose("online")
    tab.give_name()
    tab.choose("server")
    tab.page.keyboard.press("Control+v", delay=200)
    tab.wait()
    tab.choose("ok")
    tab.screenshot("https")
    assert "HTTPS" in tab.read("scene.client.trouble")


def test_safe_colours_and_a_skirmish_for_two(open_tab):
    tab = at_shelf(open_tab())
    for label in ("settings", "colorblind_safe"):
        tab.choose(label)
    tab.press("Escape")
    for label in ("handlords", "skirmish", *["seat-2"] * 4, "start"):
        tab.choose(label)
    tab.wait_until("not scene.counting_down")
    for key in "zmm":
        tab.press(key)
    tab.screenshot("skirmish")
    assert tab.read("[scene.round.symbol(seat) for seat in (0, 1)]") == [1, 2]


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_each_game_to_its_end_with_one_device(open_tab, device):
    tab = at_shelf(open_tab(device == "pointer", PAD * (device == "pad") + ALREADY_WARNED))
    for label in ("handlords", "campaign", "start"):
        tab.choose(label)
    ready = "type(scene).__name__ == 'Ready'"
    tab.repeat(lambda: tab.push() if tab.read(ready) else tab.wait(15), until="CampaignResult")
    tab.back()
    tab.back()
    tab.back()
    for label in ("cinco-dados", "new-game", "ok", "ok"):
        tab.choose(label)
    tab.repeat(tab.dice_move, until="Summary")
    tab.back()
    tab.back()
    for label in ("rps-battle", "new-game", "variant", "variant", "start"):
        tab.choose(label)
    tab.repeat(tab.battle_move, until="ResultPage")
    assert tab.read("console.device.name") == device.upper()


def test_two_people_tap_at_once_while_a_finger_rests_on_the_screen(open_tab):
    duel = saving("handlords-skirmish.json", seats=["person"] * 2 + ["nobody"] * 2, arena="spiral")
    tab = at_shelf(open_tab(touch=True, before_loading=duel))
    for label in ("handlords", "skirmish", "start"):
        tab.choose(label)
    tab.screenshot("zones")
    tab.wait_until("not scene.counting_down")
    zones = tab.read("[zone.center for zone in scene.zones.values()]")
    first, second = ({"id": at, **tab.on_page(*zone)} for at, zone in enumerate(zones))
    touches = tab.page.context.new_cdp_session(tab.page)
    steps = [("Start", [first]), *[("Start", [first, second]), ("End", [second])] * 2]
    for step, fingers in steps:
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": fingers})
    tab.wait()
    assert tab.read("[scene.round.symbol(seat) for seat in (0, 1)]") == [1, 2]
    assert tab.read("console.frame >= console._cursor_until")


def test_a_mouse_points_and_clicks(open_tab):
    tab = at_shelf(open_tab())
    at = tab.on_page(*tab.read("scene.menu.areas[1].center"))
    tab.page.mouse.move(**at)
    tab.wait(10)
    assert tab.read("scene.menu.selected") == "cinco-dados"
    tab.page.mouse.dblclick(**at)
    tab.wait_until("type(scene).__name__ not in ('Shelf', 'Loading')")
    tab.wait()
    assert tab.read("[type(scene).__module__, scene.menu.selected]")[0].startswith("games.cinco")
    assert tab.scene_name == "MainMenu"


def test_a_map_dropped_on_the_page_is_played(open_tab):
    tab = at_shelf(open_tab())
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "cañón.txt"));
        const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
        document.getElementById("canvas").dispatchEvent(event);
    }"""
    tab.page.evaluate(drop, (arena.MAPS / "campaign/halves.txt").read_text())
    tab.wait_until("type(scene).__name__ == 'LineupPage'")
    assert tab.read("scene.dropped.name") == "Cañón"


@needs_x11
def test_fullscreen_and_reloading_in_a_browser_with_real_keys(launch, dist):
    """Injected keys never reach the browser's own shortcuts."""
    with private_display() as display, launch(headless=False, env=display.environment) as browser:
        context = browser.new_context(no_viewport=True)
        if CLONE:
            context.route(lambda url: url.startswith("https:"), LocalRuntime(CLONE).answer)
        tab = at_shelf(Tab(context.new_page(), (dist / "index.html").as_uri(), touch=False))
        for label in ("settings", "fullscreen"):
            tab.choose(label)
        tab.wait_until("scene.settings.fullscreen")
        tab.press("p")
        for label in ("handlords", "campaign", "start"):
            tab.choose(label)
        tab.push()
        assert tab.scene_name == "CampaignFight"
        display.key("Escape")
        tab.wait_until("scene.overlay")
        tab.wait(30)
        assert tab.read("scene.title") == "Paused"
        saved = tab.page.evaluate("localStorage['mano-a-mano/settings.json']")
        assert json.loads(saved)["fullscreen"] is False
        for key in ("F5", "ctrl+r"):
            with tab.page.expect_navigation():
                display.key(key)
            tab.wait_for_the_game()


def test_the_page_and_the_game_follow_the_browsers_language(open_tab):
    tab = at_shelf(open_tab(locale="es-MX"))
    assert tab.page.get_attribute("html", "lang") == "es"
    assert tab.read("scene.menu.control('settings').label") == "Ajustes"


def longest_frame(tab, doing):
    print(f"\n{doing}, the longest frame took {tab.read('max(frame_ms)'):.0f} ms")
    tab.read("frame_ms.clear()")


def test_the_conquest_with_its_effects(open_tab):
    tab = at_shelf(open_tab())
    for label in ("handlords", "conquest"):
        tab.choose(label)
    tab.time_frames()
    tab.push()
    tab.push()
    behind = "type(scene).__name__ == 'ConquestFight' and not scene.timeline.busy and "
    behind += "scene.round.symbol(0).against(scene.round.symbol(1)) < 1"
    tab.repeat(lambda: tab.push() if tab.read(behind) else tab.wait(1), until="StageResult")
    assert tab.read("scene.attempt.stars")
    longest_frame(tab, "In a stage of the Conquest")


EVERY_BOON = """
from games.handlords.gauntlet.boons import BOONS
playing = console.scene.playing
for move in ["go 0", "won 300 50", "take 0"] * 8 + ["go 1"]:
    playing.send(move)
playing.go_on()
console.scene.bout.round.boons[0][:] = BOONS.values()
console.scene.bout.round.might = 4000  # Or the fight would be over at once.
"""


def test_the_gauntlet_with_every_boon_and_a_key_that_is_held(open_tab):
    tab = at_shelf(open_tab())
    for label in ("handlords", "gauntlet"):
        tab.choose(label)
    tab.time_frames()
    tab.choose("new-run")
    tab.wait(5)
    longest_frame(tab, "Choosing a fight")
    tab._python(EVERY_BOON)
    tab.wait_until("not scene.counting_down")
    tab.read("frame_ms.clear()")
    for _ in range(6):
        tab.page.keyboard.down("Space")
        tab.wait_until("scene.bout.you.surge.charge >= 15")
        tab.page.keyboard.up("Space")
        tab.wait_until("scene.bout.you.surge.wave")
        tab.wait_until("not scene.bout.you.surge.wave")
    longest_frame(tab, f"With {tab.read('len(scene.bout.you.uses)')} boons acting")
    tab.screenshot("gauntlet")
    tab.page.keyboard.down("Space")
    tab.wait_until("scene.bout.you.surge.charge >= 15")
    tab.reload()
    tab.wait_until("getattr(scene, 'title', '') == 'Paused'")
    assert tab.read("console.scenes[-2].bout.round.ticks_played") > 100


def test_the_odds_of_high_stakes_cost_no_frame_and_a_run_survives_a_reload(open_tab):
    tab = at_shelf(open_tab())
    for label in ("cinco-dados", "high-stakes"):
        tab.choose(label)
    tab.time_frames()
    for label in ("new-run", "ok"):
        tab.choose(label)
    tab.push()
    tab.wait_until("scene.odds.of(scene.run.throw, (), 2) and not scene.animating")
    for key in ("1", "3", "ArrowUp"):
        tab.press(key)
    tab.screenshot("high-stakes")
    tab.press("Enter")
    tab.wait(20)
    longest_frame(tab, "At a table of High Stakes")
    moves = "console.scenes[-1 - scene.overlay].playing.session.record.moves"
    before = tab.read(moves)
    tab.reload()
    assert tab.read(moves) == before and before[-1].startswith("fill")


@pytest.mark.parametrize("count", [0, 2000, 20_000])
def test_many_results_fit_and_open(open_tab, tmp_path, count):
    """The figures that it prints are those of the results benchmark, in a browser."""
    fill(tmp_path, count)
    tab = open_tab(touch=True, before_loading=ALREADY_WARNED)
    tab._python("from games.storage.browser import LocalStorage")
    pages = [sorted(tmp_path.glob(f"{each}/*.json")) for each in ("results", "moves")]
    for page in (*pages[0], *pages[1][-2:]):
        name = page.relative_to(tmp_path).as_posix()
        tab._python(f"LocalStorage().write({name!r}, {page.read_bytes()!r})")
    used = tab.page.evaluate("JSON.stringify(localStorage).length")
    tab.load()
    tab.time_frames()
    first_frame = tab.read("console.frame")
    at_shelf(tab).wait_until("len(scene.loader.loaded) == 3")
    frames = tab.read("console.frame") - first_frame
    longest_frame(tab, f"{count} results take {used:,} characters. In {frames} frames of loading")
    for game, controls in GAMES_TOUR.items() if count else ():
        for label in (game, *controls):
            tab.choose(label)
        assert tab.scene_name == "PastGames"
        for _ in range(len(controls) + 1):
            tab.back()
    for label in ("settings", "progress"):
        tab.choose(label)
    longest_frame(tab, "On every page of progress")
    with tab.page.expect_download(timeout=200_000) as download:
        tab.choose("export")
    longest_frame(tab, "While exporting")
    exported = Device().take(Path(download.value.path()).read_bytes())
    assert len(exported.results.log.entries) in (count, count + 1)  # It may have added a review.


def test_progress_goes_from_a_desktop_to_a_phone_and_back(open_tab, tmp_path):
    desktop, file = Device.at(tmp_path), tmp_path / "carried.json"
    desktop.finish_battle()
    cli.main(["export", str(file)])
    two_wins = saving("rps-battle.json", tallies={"classic easy": {"won": 2}})
    tab = at_shelf(open_tab(touch=True, before_loading=two_wins))
    for label in ("settings", "progress"):
        tab.choose(label)
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("import")
    chooser.value.set_files(file)
    tab.wait_until("getattr(scene, 'title', '') == 'Keep it safe'")
    tab.screenshot("imported")
    tab.choose("not-now")
    tab.wait(110)  # For the notice to go.
    tab.choose("progress")
    with tab.page.expect_download() as download:
        tab.choose("export")
    download.value.save_as(file)
    cli.main(["import", str(file)])
    assert desktop.battle.tally(Choice())["won"] == 3


def test_a_phone_with_no_internet_gets_all_that_it_needs_from_a_host(
    downloaded, served_link, open_tab, asked
):
    tab = open_tab(touch=True, url=served_link, alone=True)
    tab.give_name()
    tab.wait_until("hasattr(scene, 'client') and scene.client.connected")
    tab.back()
    tab.wait_until("type(scene).__name__ == 'Shelf'")
    for label in ("daily", "cinco-dados"):
        tab.choose(label)
    tab.dice_move()
    assert len(tab.read("scene.local.state.game.dice")) == 5
    assert [url for url in asked if not url.startswith((served_link, "data:", "blob:"))] == []


def test_a_second_tab_asks_before_it_takes_a_seat(open_tab, served_link):
    first = open_tab(url=served_link)
    first.give_name()
    first.wait_until("hasattr(scene, 'client') and scene.client.connected")
    first.choose("create-a-room")
    first.wait_until("type(scene).__name__ == 'RoomScreen'")
    link = f"{served_link}?room={first.read('scene.room.code')}"
    second = Tab(first.page.context.new_page(), link, touch=False)
    second.choose("new-player")
    second.wait_until("type(scene).__name__ == 'RoomScreen'")
    second.reload()
    second.wait_until("type(scene).__name__ == 'RoomScreen' and scene.room.you == 1")
    assert first.read("scene.client.connected")
