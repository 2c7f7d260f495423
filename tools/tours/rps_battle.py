"""RPS Battle, played with presses alone."""

import random
from collections.abc import Generator

from games.rps_battle.moves import Pick, Step
from games.rps_battle.saves import Choice
from tools.battle_players import greedy
from tools.driver import Driver, button


def start_game(driver: Driver, choice: Choice, device: str = "keyboard") -> None:
    driver.choose("New game", device)
    for label in ("Rules", "Variant", "Opponent") * 12:
        now, at = driver.scene.parts, ("Rules", "Variant", "Opponent").index(label)
        if now[at] != choice.parts[at]:
            driver.choose(label, device)
    driver.choose("Start", device)


def _step(driver: Driver, step: Step, device: str) -> None:
    stepper = driver.scene.control
    origin, target = (stepper.board.place(square) for square in (step.origin, step.target))
    if device == "pointer":
        driver.tap(origin.center)
        driver.tap(target.center)
        return
    while stepper.cursor != step.origin:
        driver.nudge(stepper.board.place(stepper.cursor), origin, device)
    driver.push(device)
    driver.nudge(origin, target, device)


def play_move(driver: Driver, rng: random.Random, device: str = "keyboard") -> None:
    """Move as `greedy` would; or lift the curtain, skip an animation or wait."""
    match = driver.scene
    if match.control is None:
        driver.push(device)
        return
    move = greedy(match.view, rng)
    if isinstance(move, Step):
        _step(driver, move, device)
    else:
        entry = match.control.kinds.index(move.kind) if isinstance(move, Pick) else -1
        driver.choose_from(match.control.menu, entry, device)


def play_out(driver: Driver, device: str = "keyboard") -> None:
    match, rng = driver.scene, random.Random(1)
    driver.repeat(lambda: play_move(driver, rng, device), lambda: driver.scene is not match)


def play_until(driver: Driver, rng: random.Random, control: str, lost: int = 0) -> None:
    match = driver.scene
    driver.repeat(
        lambda: play_move(driver, rng),
        lambda: type(match.control).__name__ == control and len(match.view.lost) >= lost,
    )


def tour(driver: Driver) -> Generator[str, None, None]:
    rng = random.Random(2)
    driver.choose("RPS Battle")
    driver.wait(5)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("New game")
    driver.wait(5)
    yield "new-game"
    driver.press(button("back"))
    start_game(driver, Choice("classic", "normal"))
    driver.wait(5)
    driver.press(button("down"), button("confirm"), button("left"))
    yield "set-up"
    driver.press(button("back"))
    play_until(driver, rng, "Picker")
    yield "pick"
    play_move(driver, rng)
    driver.wait(15)
    yield "fight"
    play_until(driver, rng, "Stepper", lost=4)
    driver.wait(15)
    driver.push()
    yield "turn"
    driver.push()
    play_out(driver)
    driver.wait(10)
    yield "result"
    driver.wait(30)
    driver.choose("Replay")
    driver.press(*[button("right")] * 9)
    driver.wait(40)
    yield "replay"
    driver.press(button("back"), button("back"))
    start_game(driver, Choice("rpsls-onslaught", "friend"))
    driver.wait(5)
    yield "curtain"
    play_until(driver, rng, "Stepper", lost=2)
    driver.wait(15)
    yield "onslaught"
