"""Conquest and the arena editor, played with presses alone."""

import random
from collections.abc import Generator

import pyxel

from games.core.record import Setup
from games.handlords.conquest.stage import stages
from games.handlords.screens.editor import CANVAS, SCALE
from tools.conquest_players import Thinker
from tools.driver import Driver, button
from tools.handlords_players import Script, idle


def play(driver: Driver, script: Script | None = None, frames: int = 9000) -> None:
    """As the thinker would, unless there is a script; until the result, or for so many frames."""
    driver.wait_until(lambda: not driver.scene.counting_down)
    thinker = Thinker(driver.scene.attempt, random.Random(driver.console.frame))
    script = script or (lambda _round: bool(thinker()))
    for _ in range(frames):
        if driver.scene_name != "ConquestFight":
            return
        if not driver.scene.ended and script(driver.scene.round):
            driver.push()
        else:
            driver.wait()


def open_every_stage(driver: Driver, but: str) -> None:
    for at, key in enumerate(stages()):
        if key != but:
            stars = {"stars": ("0", "0 1", "0 1 2")[at % 3]}
            driver.scene.services.results.note(
                "handlords", "stage", stars, Setup((), {"stage": key})
            )
    driver.wait(15)


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("handlords")
    driver.choose("conquest")
    driver.wait(5)
    yield "new-map"
    driver.push()
    driver.wait(5)
    yield "first-briefing"
    driver.push()
    play(driver, idle, frames=8)
    yield "coached"
    play(driver)
    driver.wait(20)
    yield "won"
    driver.choose("map")
    open_every_stage(driver, but="finale")
    yield "map"
    for key in ("floodgate", "the-pass", "the-pier", "finale"):
        driver.choose(key, "pointer")
        driver.wait(5)
        yield f"{key}-briefing"
        driver.push()
        play(driver, frames=140 if key == "the-pier" else 52)
        yield key
        if key == "finale":
            play(driver, idle)
            driver.wait(20)
            yield "lost"
            yield from _ending(driver)
        else:
            driver.press(button("back"))
        driver.choose("map")


def _ending(driver: Driver) -> Generator[str, None, None]:
    while driver.scene.attempt.defeat:
        driver.choose("again")
        play(driver)
    driver.wait(20)
    yield "last-won"
    driver.choose("ending")
    driver.wait(180)
    yield "last-words"
    driver.wait_until(lambda: not driver.scene.animating)
    driver.wait(20)
    yield "ending"


def drag(driver: Driver, *cells: tuple[int, int]) -> None:
    first, *rest = ((CANVAS.x + x * SCALE + 2, CANVAS.y + y * SCALE + 2) for x, y in cells)
    pyxel.set_mouse_pos(*first)
    with driver.holding(pyxel.MOUSE_BUTTON_LEFT):
        driver.wait()
        for at in rest:
            pyxel.set_mouse_pos(*at)
            driver.wait()


def editor_tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("handlords")
    driver.choose("skirmish")
    driver.choose("arenas")
    driver.wait(5)
    yield "none"
    driver.choose("new")
    drag(driver, (9, 1), (9, 7), (15, 7))
    yield "painting"
    drag(driver, (1, 7), (9, 7))
    yield "fault"
    driver.choose("undo", "pointer")
    driver.choose("done", "pointer")
    driver.wait(5)
    yield "list"
