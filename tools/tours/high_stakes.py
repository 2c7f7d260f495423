"""High Stakes, played with presses alone."""

import random
from collections.abc import Generator

from games.cinco_dados.high_stakes.run import Phase
from games.cinco_dados.rules import BOXES
from games.cinco_dados.screens import buttons, tray
from games.cinco_dados.screens.cursor import ROLL
from games.cinco_dados.screens.high_stakes import card
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.cinco_dados.screens.high_stakes.table import TableScreen
from games.runs import seeds
from tools.driver import Driver, button
from tools.high_stakes_players import Sensible, intents

SEED = 3  # One on which the sensible player gets past the first bosses.


def begin(driver: Driver, seed: int = SEED) -> Playing:
    """Start a run from the menu of High Stakes, and return its `Playing`."""
    driver.choose("seed")
    driver.type(seeds.code_of(seed))
    driver.press(button("enter"))
    playing = next(each for each in driver.console.scenes if isinstance(each, TableScreen)).playing
    driver.wait(5)
    return playing


def settle(driver: Driver, device: str = "keyboard") -> None:
    """Wait for the dice or the count, and close whatever the table then says."""
    driver.wait(2)
    while driver.scene.animating or driver.scene_name == "Dialog":
        if driver.scene_name == "Dialog":
            driver.choose(driver.scene.menu.selected, device)
        driver.wait(2)


def act(driver: Driver, intent: str, device: str = "keyboard") -> None:
    """Make the presses that send an intent."""
    match intent.split():
        case ["roll"]:
            _at_the_dice(driver, ROLL, device)
        case ["lock", place]:
            _at_the_dice(driver, int(place), device)
        case ["fill", box]:
            _fill(driver, box, device)
        case ["buy", at, *where]:
            driver.choose(f"offer-{at}", device)
            if where:
                driver.choose(" ".join(where), device)
        case ["sell", at]:
            driver.choose("charms", device)
            driver.choose(f"sell-{at}", device)
            driver.choose("sell", device)
        case ["move", at, to]:
            for control in ("charms", f"charm-{at}", f"charm-{to}", "back"):
                driver.choose(control, device)
        case _:
            driver.choose(intent, device)


def _at_the_dice(driver: Driver, place: int, device: str) -> None:
    if device == "pointer":
        driver.tap((*tray.SLOTS, buttons.ROLL)[place].center)
        return
    screen = driver.scene
    driver.repeat(
        lambda: driver.press(button("right", device)),
        lambda: screen.box is None and screen.place == place,
    )
    driver.push(device)


def _fill(driver: Driver, key: str, device: str) -> None:
    screen, box = driver.scene, BOXES[key]
    if device != "pointer":
        driver.repeat(lambda: driver.press(button("down", device)), lambda: screen.box is box)
    driver.repeat(
        lambda: driver.tap(card.ROWS[box].center) if device == "pointer" else driver.push(device),
        lambda: screen.counted,
    )


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("cinco-dados")
    driver.choose("high-stakes")
    driver.wait(5)
    yield "menu"
    yield from driver.read_guide()
    playing, seen = begin(driver), set[str]()
    yield "lesson"

    def first(name: str, is_now: object = True) -> list[str]:
        names = [name] if is_now and name not in seen else []
        seen.update(names)
        return names

    for intent in intents(Sensible(random.Random(0)), lambda: playing.run):
        run = playing.run
        if run.phase is Phase.CLEARED:
            driver.wait_until(lambda: driver.scene_name == "Dialog")
            yield from first("pay")
        else:
            settle(driver)
        yield from first("odds", intent == "roll" and run.locked and run.table == 3)
        yield from first("boss", intent == "roll" and run.throw and run.table == 5)
        yield from first("shop", run.phase is Phase.SHOP and run.table == 4)
        if intent.startswith("buy") and (kind := {3: "stamp", 4: "paint"}.get(len(intent.split()))):
            for name in first(kind):
                driver.choose(f"offer-{intent.split()[1]}")
                yield name
                driver.press(button("back"))
        for name in first("charms", run.phase is Phase.SHOP and len(run.charms) == 5):
            driver.press(button("hint"))
            yield name
            driver.press(button("back"))
        act(driver, intent)
        for name in first("count", intent.startswith("fill") and run.table == 6):
            driver.wait(13)
            yield name
        if playing.run.table == 7:
            break
    settle(driver)
    driver.press(button("back"))
    driver.choose("give-up")
    driver.choose("give-up")
    driver.wait(10)
    yield "result"
    driver.choose("menu")
    for page in ("collection", "past-runs"):
        driver.choose(page)
        driver.wait(5)
        yield page
        driver.press(button("back"))
