"""Cinco Dados, played with presses alone."""

import random
from collections.abc import Generator, Sequence
from unittest.mock import patch

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import buttons, card, tray
from games.cinco_dados.screens.cursor import ROLL
from games.core.players import Strength
from tools.driver import Driver, button


def seat_players(driver: Driver, players: Sequence[str | Strength], variant: str = "usual") -> None:
    driver.choose("new-game")
    if driver.scene_name == "Dialog" and variant != "usual":
        driver.choose("new-game")
    while driver.scene.variant != variant:
        driver.choose("variant")
    driver.type(str(len(players)))
    driver.choose("ok")
    for player in players:
        if isinstance(player, Strength):
            driver.choose(player, "pointer")
        else:
            driver.type(player)
            driver.press(button("enter"))


def select(driver: Driver, target: Box | int, device: str = "keyboard") -> None:
    """Move the cursor to a box, a die or ROLL, and activate it."""
    screen = driver.scene
    if isinstance(target, Box):
        area = card.row_area(target)
    else:
        area = buttons.ROLL if target == ROLL else tray.SLOTS[target]

    def at_target() -> bool:
        return (screen.cursor.place if screen.cursor.box is None else screen.cursor.box) is target

    if device == "pointer":
        if isinstance(target, Box) and not screen.cursor.confirming_zero:
            driver.tap(area.center)
        driver.tap(area.center)
        return
    if isinstance(target, Box) == (screen.cursor.box is None):
        driver.press(button("up" if isinstance(target, Box) else "left", device))
    for _ in Box:
        if not at_target():
            driver.press(button("down" if isinstance(target, Box) else "right", device))
    driver.press(button("confirm", device))


def play_move(driver: Driver, strength: Strength, device: str = "keyboard") -> None:
    """Make one move as a computer of that strength would, or hurry a computer's own turn."""
    screen = driver.scene
    if screen.animating:
        is_computers_turn = screen.players[screen.position.game.seat].computer
        driver.push(device) if is_computers_turn else driver.wait()
        return
    game = screen.position.game
    choice = computer.choose(game, strength)
    if isinstance(choice, Box):
        select(driver, choice, device)
        if screen.cursor.confirming_zero:
            select(driver, choice, device)
        return
    if game.dice:
        for place in sorted(screen.position.locked ^ coach.places_of(choice, game.dice)):
            select(driver, place, device)
    select(driver, ROLL, device)
    if screen.timeline.busy:
        driver.push(device)


def play_out(driver: Driver, strength: Strength, device: str = "keyboard") -> None:
    screen = driver.scene
    driver.repeat(lambda: play_move(driver, strength, device), lambda: driver.scene is not screen)
    driver.wait(20)


class _Loaded(random.Random):
    """Dice that all fall the same way, since a tour cannot wait for luck."""

    def getrandbits(self, bits: int) -> int:
        return 3


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("cinco-dados")
    driver.wait(10)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("new-game")
    driver.wait(5)
    yield "count"
    driver.choose("ok")
    driver.type("José")
    yield "name"
    driver.press(button("enter"))
    driver.wait(5)
    yield "first-roll"
    select(driver, ROLL)
    yield "rolling"
    driver.wait(20)
    yield "rolled"
    driver.press(button("back"))
    yield "pause"
    driver.choose("quit-to-menu")
    driver.choose("new-game")
    driver.wait(5)
    yield "start-afresh"
    driver.choose("no")
    driver.choose("continue")
    screen = driver.scene

    def play_to_the_last_roll_of(round_: int) -> None:
        driver.repeat(
            lambda: play_move(driver, Strength.HARD),
            lambda: (
                screen.position.game.round >= round_
                and not (screen.position.game.rolls_left or screen.timeline.busy)
            ),
        )

    play_to_the_last_roll_of(7)
    yield "choosing"
    play_to_the_last_roll_of(13)
    yield "last-box"
    play_out(driver, Strength.HARD)
    yield "summary-alone"
    driver.push()
    seat_players(driver, ["Muñoz", "WWWWWWWWWW", "Ana María", "Él", Strength.EASY, Strength.HARD])
    screen, seen = driver.scene, set()
    while driver.scene is screen:
        play_move(driver, Strength.EASY)
        game = screen.position.game
        moments = {
            "computer": game.turns_played == 23 and len(screen.position.locked) > 1,
            "hint": game.turns_played == 48 and game.rolls_left == 1,
        }
        for moment in [name for name, now in moments.items() if now and name not in seen]:
            seen.add(moment)
            if moment == "hint":
                driver.press(button("hint"))
                yield "first-hint"
                driver.choose("hint")
            yield moment
            if moment == "hint":
                driver.press(ord("s"))
                yield "sheet"
                driver.press(ord("s"))
    driver.wait(20)
    yield "summary"
    driver.press(button("hint"))
    driver.wait(6)
    yield "review"
    driver.press(button("back"), button("back"))
    driver.choose("high-scores")
    driver.wait(5)
    yield "scores"
    driver.press(button("back"))
    seat_players(driver, ["José"])
    with patch("games.core.session.random.Random", _Loaded):
        select(driver, ROLL)
    driver.wait(22)
    yield "five-alike"
    driver.wait(30)
    select(driver, Box.ONES)
    yield "zero"


def enter_roll(driver: Driver, faces: str) -> None:
    driver.press(*map(ord, faces))


def more_tour(driver: Driver) -> Generator[str, None, None]:
    """The other ways to play, the drills, and what is remembered."""
    driver.choose("cinco-dados")
    seat_players(driver, ["Maximilian", "Maxime"], "duplicate")
    for number in range(2):
        driver.wait(15)
        if number:
            yield "curtain"
        driver.choose("begin")
        driver.repeat(
            lambda: play_move(driver, Strength.EASY), lambda: driver.scene_name != "DuplicateDice"
        )
    driver.wait(30)
    driver.choose("main-menu")
    driver.choose("high-scores")
    driver.choose("players")
    driver.wait(5)
    yield "players"
    driver.choose("games")
    driver.wait(5)
    yield "past-games"
    driver.push()
    driver.wait(5)
    yield "past-game"
    driver.press(button("back"), button("back"))
    driver.choose("drills")
    driver.wait(5)
    yield "drill"
    select(driver, driver.scene.cursor.richest_box)
    yield "verdict"
    driver.choose("stop")
    driver.press(button("back"), button("back"))
    seat_players(driver, ["Maximilian", "Maxime", "Ana"], "real")
    enter_roll(driver, "356")
    driver.wait(5)
    yield "entering"
    enter_roll(driver, "42")
    yield "entered"
    select(driver, Box.LARGE_STRAIGHT)
    enter_roll(driver, "11256")
    select(driver, Box.ONES)
    driver.choose_from(driver.scene.pad.menu, "correct", "keyboard")
    driver.wait(5)
    yield "which-box"
    driver.push()
    enter_roll(driver, "22")
    yield "right-dice"
    enter_roll(driver, "256")
    driver.press(button("down"))
    yield "right-box"
    driver.push()
    while driver.scene_name == "RealDice":
        enter_roll(driver, "66653")
        select(driver, driver.scene.cursor.richest_box)
        if driver.scene.cursor.confirming_zero:
            driver.push()
        driver.wait_until(lambda: not driver.scene.animating)
    driver.wait(20)
    yield "real-summary"
