"""RPS Battle, played with presses alone."""

import random
from collections.abc import Generator

from games.core.thinking import finish
from games.rps_battle.choice import Choice
from games.rps_battle.moves import Move, Pick, Step
from games.rps_battle.screens.curtain import LIFT_BUTTON
from games.rps_battle.view import View
from tools.battle_players import Player, greedy
from tools.driver import Driver, button


def start_game(driver: Driver, choice: Choice, device: str = "keyboard") -> None:
    driver.choose("new-game", device)
    for part, option in enumerate(("rules", "variant", "opponent")):
        while driver.scene.choice.parts[part] != choice.parts[part]:
            driver.choose(option, device)
    driver.choose("start", device)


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


def play_move(
    driver: Driver, rng: random.Random, device: str = "keyboard", player: Player = greedy
) -> None:
    """Move as the player would; or lift the curtain, skip an animation or wait."""
    screen = driver.scene
    if driver.scene_name == "Curtain":
        lift_curtain(driver, device)
        return
    if screen.control is None:
        driver.push(device)
        return
    move = player(screen.view, rng)
    if isinstance(move, Step):
        _step(driver, move, device)
    else:
        entry = move.kind if isinstance(move, Pick) else "confirm"
        picker = screen.control
        driver.choose_from(picker.menu, entry, device)
        if isinstance(move, Pick) and picker.shared and device == "pointer":
            driver.tap(picker.DONE.center)


def lift_curtain(driver: Driver, device: str = "keyboard") -> None:
    if device == "pointer":
        driver.tap(driver.scene.button.center)
        driver.tap(LIFT_BUTTON.center)
    else:
        driver.press(button(driver.scene.towards.name, device), button("confirm", device))


def play_out(driver: Driver, device: str = "keyboard") -> None:
    rng = random.Random(1)
    driver.repeat(lambda: play_move(driver, rng, device), lambda: "Result" in driver.scene_name)


def play_until(
    driver: Driver, rng: random.Random, control: str, lost: int = 0, player: Player = greedy
) -> None:
    def is_there() -> bool:
        found = getattr(driver.scene, "control", None)
        return type(found).__name__ == control and len(driver.scene.view.lost) >= lost

    driver.repeat(lambda: play_move(driver, rng, player=player), is_there)


def solve_puzzle(driver: Driver, device: str = "keyboard") -> None:
    screen = driver.scene

    def prover(_view: View, _rng: random.Random) -> Move:
        step: Step = finish(screen.attempt.hint())
        return step

    driver.repeat(
        lambda: play_move(driver, random.Random(), device, prover),
        lambda: driver.scene is not screen,
    )


def fail_puzzle(driver: Driver) -> None:
    screen = driver.scene
    driver.repeat(
        lambda: play_move(driver, random.Random(), player=lambda view, _rng: view.steps[0]),
        lambda: driver.scene is not screen,
    )


def win(driver: Driver) -> None:
    """The rival resigns, since a tour cannot count on beating it."""
    driver.scene.local.play("1 resign")
    driver.wait_until(lambda: driver.scene_name == "ResultPage" and not driver.scene.animating)


def _cases(driver: Driver) -> Generator[str, None, None]:
    driver.choose("puzzles")
    driver.choose("cases")
    driver.wait(5)
    yield "cases"
    driver.choose("3")
    driver.wait(8)
    yield "case-story"
    driver.wait_until(lambda: driver.scene.control)
    yield "case-lesson"
    driver.press(button("back"))
    driver.choose("28")
    driver.wait_until(lambda: driver.scene.control)
    yield "case"
    fail_puzzle(driver)
    driver.wait_until(lambda: driver.scene.slip)
    driver.wait(5)
    yield "case-slip"
    driver.choose("again")
    solve_puzzle(driver)
    driver.wait(45)
    yield "case-solved"
    driver.press(button("back"), button("back"), button("back"))


def _top_of_the_ladder(driver: Driver) -> Generator[str, None, None]:
    driver.choose("ladder")
    driver.choose("easy")
    win(driver)
    yield "rival-beaten"
    while driver.scene.menu.selected == "next":
        driver.push()
        win(driver)
    driver.choose("ending")
    driver.wait_until(lambda: not driver.scene.animating)
    driver.wait(20)
    yield "ending"
    driver.press(button("back"), button("back"))


def _seeking_a_tie(view: View, rng: random.Random) -> Move:
    """In Clear Day: attack an equal piece if there is one, and otherwise keep the peace."""
    if not view.steps:
        return greedy(view, rng)
    kinds = [piece.kind if piece else None for piece in view.board]
    ties = [step for step in view.steps if kinds[step.origin] is kinds[step.target]]
    return rng.choice(ties or [step for step in view.steps if kinds[step.target] is None])


def tour(driver: Driver) -> Generator[str, None, None]:
    rng = random.Random(2)
    driver.choose("rps-battle")
    driver.wait(5)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("new-game")
    driver.wait(5)
    yield "new-game"
    driver.press(button("back"))
    start_game(driver, Choice("classic", "normal"))
    driver.wait(5)
    driver.press(button("down"), button("confirm"), button("left"))
    yield "set-up"
    driver.press(button("back"))
    driver.choose_from(driver.scene.control.menu, "formations", "keyboard")
    driver.choose("save-1")
    yield "formations"
    driver.press(button("back"))
    play_until(driver, rng, "Picker")
    yield "pick"
    play_move(driver, rng)
    driver.wait(15)
    yield "fight"
    play_until(driver, rng, "Stepper", lost=4)
    driver.wait(15)
    hidden = [at for at, piece in enumerate(driver.scene.view.board) if piece and not piece.kind]
    for square in (hidden[-1], hidden[-2], hidden[-2]):
        driver.tap(driver.scene.control.board.place(square).center)
    driver.press(button("hint"))
    yield "take-help"
    driver.choose("yes")
    driver.wait_until(lambda: driver.scene.tools.advice)
    yield "turn"
    driver.press(button("back"))
    yield "pause"
    driver.choose("resign")
    yield "resign"
    driver.choose("no")
    play_out(driver)
    driver.wait(10)
    yield "result"
    driver.wait(30)
    yield "result-menu"
    driver.choose("review")
    review = driver.scene.review
    driver.wait_until(lambda: review.turns and len(review.judgements) == len(review.turns))
    driver.choose("turning-point")
    yield "review"
    driver.choose("replay")
    driver.press(*[button("right")] * 9)
    driver.wait(40)
    yield "replay"
    driver.press(button("back"))
    driver.press(button("back"), button("back"))
    driver.choose("past-games")
    driver.wait(5)
    yield "past-games"
    driver.press(button("back"))
    driver.choose("ladder")
    driver.wait(5)
    yield "ladder"
    driver.press(button("back"))
    driver.choose("puzzles")
    driver.choose("1")
    solve_puzzle(driver)
    yield "solved"
    driver.choose("puzzles")
    driver.wait(5)
    yield "puzzles"
    driver.choose("5")
    driver.wait(5)
    yield "puzzle"
    fail_puzzle(driver)
    yield "failed"
    driver.wait_until(lambda: driver.scene.slip)
    driver.wait(5)
    yield "slip"
    driver.press(button("back"), button("back"))
    yield from _cases(driver)
    yield from _top_of_the_ladder(driver)
    start_game(driver, Choice("rpsls-onslaught", "friend"))
    driver.wait(5)
    yield "curtain"
    driver.press(button("left"))
    yield "lift"
    play_until(driver, rng, "Stepper", lost=2)
    driver.wait(15)
    yield "onslaught"
    driver.press(button("back"))
    driver.choose("offer-a-draw")
    lift_curtain(driver)
    driver.repeat(driver.push, lambda: driver.scene_name == "Dialog")
    driver.wait(15)
    yield "draw-offer"
    driver.choose("accept")
    driver.wait(60)
    driver.press(button("back"))
    start_game(driver, Choice("classic-clearday", "friend"))
    play_until(driver, rng, "Picker", player=_seeking_a_tie)
    driver.tap(driver.scene.control.menu.areas[0].center)
    yield "secret-pick"
    driver.tap(driver.scene.control.DONE.center)
    play_until(driver, rng, "Picker")
    play_move(driver, rng)
    yield "both-look"
