"""Handlords, played with presses alone."""

from collections.abc import Generator

import pyxel

from tools.driver import Driver, button
from tools.fake_network import Line, Network
from tools.handlords_players import Reactor, Script, idle


def play(driver: Driver, script: Script, device: str = "keyboard", frames: int = 9000) -> None:
    """Follow a script until the level's screen is left, or for so many frames."""
    for _ in range(frames):
        if driver.scene_name != "CampaignFight":
            return
        if not driver.scene.counting_down and script(driver.scene.round):
            driver.push(device)
        else:
            driver.wait()


def tour(driver: Driver) -> Generator[str, None, None]:
    """From the shelf through every screen, naming each one as it is reached."""
    driver.choose("handlords")
    driver.wait(20)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("campaign")
    driver.wait(5)
    yield "campaign"
    driver.choose("start")
    for level in range(1, 6):
        driver.wait(15)
        yield f"ready-{level}"
        driver.push()
        script = Reactor(0.2)
        play(driver, script, frames=125 if level == 5 else 40)
        if level in (1, 5):
            yield f"level-{level}"
        if level == 2:
            driver.press(button("back"))
            yield "pause"
            driver.choose("quit-to-menu")
            yield "give-up"
            driver.choose("no")
            driver.wait(5)
            yield "resuming"
        play(driver, script)
    driver.wait(40)
    yield "won"
    driver.choose("play-again")
    while driver.scene_name == "Ready":
        driver.push()
        play(driver, idle)
    driver.wait(20)
    yield "lost"
    driver.choose("menu")
    driver.move_to(driver.scene.menu, "level-3", "keyboard")
    driver.wait(5)
    yield "practice"


def set_up(driver: Driver, choices: dict[str, str], device: str = "keyboard") -> None:
    """On the skirmish page, step each of these options until it has that value."""

    def value(option: str) -> str:
        lineup = driver.scene.lineup
        seats = {f"seat-{number}": who for number, who in enumerate(lineup.seats, 1)}
        return str({"arena": lineup.arena, "best-of": lineup.best_of, **seats}[option])

    for option, wanted in choices.items():
        while value(option) != wanted:
            driver.choose(option, device)


def skirmish_tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("handlords")
    driver.choose("skirmish")
    set_up(driver, {"seat-2": "person", "seat-3": "chloe"})
    driver.wait(5)
    yield "seat"
    set_up(driver, {"arena": "rooms"})
    yield "line-up"
    driver.choose("buttons")
    driver.press(pyxel.KEY_A)
    driver.wait(5)
    yield "buttons"
    driver.press(pyxel.GAMEPAD1_BUTTON_A)
    with Network().in_place_of_the_real_one():
        driver.choose("phones")
        driver.choose("open")
        driver.wait_until(lambda: driver.scene_name == "PhonesPage")
    phones = driver.scene.buttons.phones
    phones.receive(Line(phones), '{"type": "hello", "phone": "a"}')
    driver.wait(5)
    yield "phones"
    driver.choose("done")
    driver.choose("start", "pointer")
    driver.wait(5)
    yield "countdown"
    driver.wait(170)
    yield "round"
    driver.wait_until(lambda: driver.scene.ended)
    driver.wait(5)
    yield "round-won"
    driver.wait_until(lambda: driver.scene_name == "Standings")
    driver.wait(30)
    yield "champion"
