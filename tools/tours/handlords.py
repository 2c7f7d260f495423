"""Handlords, played with presses alone."""

from collections.abc import Generator

import pyxel

from tools.driver import Driver, button
from tools.handlords_players import Reactor, Script, idle


def begin(driver: Driver, device: str = "keyboard") -> None:
    driver.wait_until(lambda: driver.scene.listening)
    driver.push(device)


def play(driver: Driver, script: Script, device: str = "keyboard", frames: int = 9000) -> None:
    """Follow a script until the level's screen is left, or for so many frames."""
    for _ in range(frames):
        if driver.scene_name != "Play":
            return
        if not driver.scene.resuming and script(driver.scene.match):
            driver.push(device)
        else:
            driver.wait()


def tour(driver: Driver) -> Generator[str, None, None]:
    """From the shelf through every screen, naming each one as it is reached."""
    driver.choose("Handlords")
    driver.wait(20)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("Campaign")
    for level in range(1, 6):
        driver.wait(15)
        yield f"ready-{level}"
        begin(driver)
        script = Reactor(0.2)
        play(driver, script, frames=125 if level == 5 else 40)
        if level in (1, 5):
            yield f"level-{level}"
        if level == 2:
            driver.press(button("back"))
            yield "pause"
            driver.choose("Quit to menu")
            yield "give-up"
            driver.choose("Play on")
            driver.wait(5)
            yield "resuming"
        play(driver, script)
    driver.wait(40)
    yield "won"
    driver.push("keyboard")
    while driver.scene_name == "Ready":
        begin(driver)
        play(driver, idle)
    driver.wait(20)
    yield "lost"
    driver.press(button("back"))
    driver.choose("Practice")
    driver.wait(5)
    yield "practice"


def set_up(driver: Driver, choices: dict[str, str], device: str = "keyboard") -> None:
    """On the skirmish page, step each of these options until it shows that value."""
    for option in driver.scene.menu.controls:
        while option.label in choices and option.value() != choices[option.label]:
            driver.choose(option.label, device)


def skirmish_tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("Handlords")
    driver.choose("Skirmish")
    set_up(driver, {"Seat 2": "Person", "Seat 3": "Chloe"})
    driver.wait(5)
    yield "seat"
    set_up(driver, {"Arena": "Rooms"})
    yield "line-up"
    driver.choose("Buttons")
    driver.press(pyxel.KEY_A)
    driver.wait(5)
    yield "buttons"
    driver.press(pyxel.GAMEPAD1_BUTTON_A)
    driver.choose("Start", "pointer")
    driver.wait(5)
    yield "countdown"
    driver.wait(170)
    yield "round"
    driver.wait_until(lambda: driver.scene.aftermath > 5)
    yield "round-won"
    driver.wait_until(lambda: driver.scene_name == "Standings")
    driver.wait(30)
    yield "champion"
