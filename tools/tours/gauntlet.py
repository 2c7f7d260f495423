"""The Gauntlet, played with one key that is tapped and held."""

import random
from collections.abc import Callable, Generator

from games.handlords.gauntlet.contract import new_record
from games.handlords.gauntlet.run import Step
from tools.driver import Driver, button
from tools.gauntlet_players import EVERY_FEAT, Thinker
from tools.human_timing import Player

SEED = 7


def play(
    driver: Driver,
    player: Player,
    until: Callable[[], object] = bool,
    key: int = button("confirm"),
) -> None:
    """Do what a scripted player's thumb does, until something is so or the fight is over."""
    fight = driver.scene
    driver.wait_until(lambda: not fight.counting_down)
    while not (fight.ended or until()):
        player()
        driver.set_button(key, player.thumb.is_down)
        driver.wait()
    if fight.ended:
        driver.set_button(key, False)


def thinker(driver: Driver, seed: int = 1) -> Thinker:
    return Thinker(driver.scene.bout, random.Random(seed))


def leave_fight(driver: Driver) -> None:
    driver.wait_until(lambda: driver.scene_name != "GauntletFight")
    driver.wait(12)


def begin(driver: Driver, seed: int = SEED, level: int = 1) -> None:
    """From the Gauntlet's menu, begin a run in which every boon is open."""
    menu = driver.scene
    driver.console.push(menu.screen_for(new_record(seed, level, EVERY_FEAT)))
    driver.wait(5)


def skip_to(driver: Driver, wins: int, boons: tuple[str, ...] = ()) -> None:
    """Write won fights into the run, with these boons and then whichever are offered."""
    playing, wanted = driver.scene.playing, list(boons)
    while playing.run.wins < wins:
        playing.send("go 0")
        playing.send(f"won 300 {60 + 9 * playing.run.wins}")
        wanted = [key for key in wanted if key not in playing.run.boons]
        if playing.run.step is Step.BOON and wanted:
            playing.session.play(f"take {wanted.pop(0)}")
        elif playing.run.step is Step.BOON:
            playing.send("take 0")
    playing.go_on()
    driver.wait(5)


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("handlords")
    driver.choose("gauntlet")
    driver.wait(5)
    yield "menu"
    yield from driver.read_guide()
    begin(driver)
    yield "routes"
    driver.choose("route-0")
    driver.wait(8)
    yield "opening"
    yield from _first_fight(driver)
    leave_fight(driver)
    yield "boons"
    driver.choose("boon-1")
    skip_to(driver, 4, ("spyglass", "rampart", "riposte"))
    driver.choose("route-1")
    play(driver, Player(driver.scene.bout, random.Random(1)))
    leave_fight(driver)
    yield "life-lost"
    driver.choose("go-on")
    driver.wait(5)
    yield "second-routes"
    skip_to(driver, 8, ("ram", "aftershock"))
    yield "last-routes"
    driver.press(button("hint"))
    driver.wait(2)
    yield "held"
    driver.choose("back")
    yield from _last_boss(driver)
    driver.choose("menu")
    for page in ("collection", "past-runs"):
        driver.choose(page)
        driver.wait(5)
        yield page
        driver.press(button("back"))


def _first_fight(driver: Driver) -> Generator[str, None, None]:
    bout, player = driver.scene.bout, thinker(driver)
    surge = bout.you.surge
    moments: dict[str, Callable[[], object]] = {
        "coached": lambda: bout.round.ticks_played > 2,
        "charging": lambda: surge.charge >= 11,
        "wave": lambda: surge.wave and surge.wave.age >= 3,
        "landing": lambda: surge.wave and surge.wave.age >= 10,
        "tell": lambda: bout.other.coming is not None,
    }
    for name, has_come in moments.items():
        play(driver, player, has_come)
        yield name
    play(driver, player)
    driver.wait(8)
    yield "victory"


def _last_boss(driver: Driver) -> Generator[str, None, None]:
    driver.choose("route-1")
    bout, player = driver.scene.bout, thinker(driver)
    play(driver, player, lambda: bout.other.surge.charge > 9 and bout.round.ticks_played > 80)
    yield "boss"
    play(driver, player, lambda: bout.phase)
    play(driver, player, lambda: not driver.scene.is_shocked)
    yield "rally"
    play(driver, player)
    leave_fight(driver)
    if driver.scene_name == "LifeLost":
        driver.choose("go-on")
        skip_to(driver, 9)
    driver.wait(10)
    yield "result"


def skirmish_tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("handlords")
    driver.choose("skirmish")
    driver.choose("surges")
    driver.wait(2)
    yield "lineup"
    driver.choose("start")
    driver.wait_until(lambda: driver.scene.round.ticks_played > 30)
    with driver.holding(button("confirm")):
        driver.wait(16)
        yield "charging"
    driver.wait(10)
    yield "landing"
