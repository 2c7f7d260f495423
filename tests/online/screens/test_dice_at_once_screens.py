"""Dice that all play at once, through the real screens over a fake network."""

import pytest

from games.cinco_dados.at_once import has_scored
from games.cinco_dados.screens import rail, reveal
from games.cinco_dados.screens.summary import PastSummary
from games.console.drawing.geometry import FPS
from games.core.players import Strength
from games.online.protocol import Join, Play
from tests.devices import Device
from tests.online.parties import only_match
from tools.driver import button
from tools.tours import cinco_dados
from tools.tours.online import choose_game, open_room, ticking

LONGEST = ("WWWWWWWWWW", "MMMMMMMMMM", "WWWWWWWWWM", "MMMMMMMMMW", "WMWMWMWMWM")
REVEAL = "what everyone scored"


@pytest.fixture
def begin(start, network):
    def begin(*names, locale="en"):
        driver, guests = start(locale=locale), [network.guest(name) for name in names]
        driver.push()
        code = open_room(driver)
        for guest in guests:
            guest.ask(Join(code))
        driver.wait(5)
        choose_game(driver, "cinco-dados")
        driver.choose("turns")
        driver.choose("start")
        driver.wait(15)
        return driver, *guests

    return begin


def play(guest, *moves):
    for move in moves:
        guest.poll()
        guest.ask(Play(move, guest.session.match.stage))


def score(driver):
    while not has_scored(driver.scene.position):
        cinco_dados.play_move(driver, Strength.HARD)


@pytest.mark.parametrize(
    ("names", "device", "locale"),
    [(LONGEST, "keyboard", "en"), (LONGEST[:1], "pointer", "es"), (LONGEST[:2], "pad", "en")],
)
def test_a_whole_game_ends_in_the_results_and_opens_again(begin, network, names, device, locale):
    driver, *guests = begin(*names, locale=locale)
    with ticking(driver, network, *guests):
        while driver.scene_name == "AtOnceDice":
            if driver.scene.waits_for_others:
                driver.push(device)
            else:
                cinco_dados.play_move(driver, Strength.HARD, device)
    game, saves = only_match(network).state.game, Device.at(driver.home)
    assert driver.scene.page.game == game
    (career,) = saves.dice.careers.values()
    record = saves.results.log.record_of(career.past[0])
    driver.console.push(PastSummary(driver.console, record, "", 0))
    assert (driver.scene.game, career.points) == (game, game.cards[0].total)
    driver.choose("review", device)
    driver.wait_until(lambda: driver.scene.review)
    assert driver.scene.review.decisions == 0


def test_the_line_says_who_is_still_playing_and_then_all_is_revealed(begin):
    driver, bo, cy, di = begin("Bo", "Cy", "Di")
    assert "Everyone plays at once" in driver.text
    score(driver)
    lines = ("Waiting for 3 players", "Waiting for Cy and Di", "Waiting for Di")
    for guest, line in zip((bo, cy, di), lines, strict=True):
        driver.wait(2 * FPS)
        assert line in driver.text and REVEAL not in driver.text
        assert [card.total for card in driver.scene.position.game.cards[1:]] == [0, 0, 0]
        play(guest, "roll", "fill chance")
    driver.wait(5)
    assert REVEAL in driver.text and driver.text.count("Chance") >= 3
    driver.wait(reveal.frames_for(4))
    assert "Round 2/13" in driver.text and driver.scene.is_ready


@pytest.mark.parametrize("by_tap", [False, True])
def test_a_press_skips_the_reveal_but_a_double_press_neither_misses_it_nor_rolls(begin, by_tap):
    def double_press():
        for _ in range(2):
            driver.press_together(button("confirm"))

    driver, bo, cy = begin("Bo", "Cy")
    for guest in (bo, cy):
        play(guest, "roll", "fill chance")
    score(driver)
    double_press()
    driver.wait(FPS)
    assert REVEAL in driver.text
    driver.click(rail.AREA.center) if by_tap else double_press()
    driver.wait(5)
    assert "Round 2/13" in driver.text and not driver.scene.remote.latest.game.dice


def test_the_others_moves_leave_your_cursor_and_locks_alone_on_a_slow_line(begin, network):
    driver, bo = begin("Bo")
    network.delay = lambda: 0.3
    network.line.close()
    with ticking(driver, network):
        driver.wait(4 * FPS)
        driver.push()
        driver.wait(3 * FPS)
        driver.press(button("right"))
        play(bo, "roll", "lock 3", "fill chance")
        driver.push()
        for _ in range(FPS):
            assert (driver.scene.position.locked, driver.scene.cursor.place) == ({1}, 1)
            driver.wait()
    assert only_match(network).state.turns[0].position.locked == {1}


def test_whoever_runs_out_of_time_sees_the_reveal_and_can_play_the_next_round(begin, network):
    driver, bo = begin("Bo")
    play(bo, "roll", "fill chance")
    network.pass_time(60)
    with ticking(driver, network):
        driver.wait(3 * FPS)
        assert REVEAL in driver.text and "take over" in driver.text
        driver.push()
        driver.wait(8 * FPS)
    assert "Round 2/13" in driver.text and driver.scene.is_ready
