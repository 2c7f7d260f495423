"""Cinco Dados, played with presses alone."""

import random
from collections.abc import Generator, Sequence
from unittest.mock import patch

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import card, sidebar, tray
from games.cinco_dados.screens.table import ROLL
from games.robots import Strength
from tools.driver import Driver, button


def seat_players(driver: Driver, players: Sequence[str | Strength]) -> None:
    driver.choose("New game")
    driver.type(str(len(players)))
    driver.choose("OK")
    for player in players:
        if isinstance(player, Strength):
            driver.choose(player.robot, "pointer")
        else:
            driver.type(player)
            driver.press(button("enter"))


def select(driver: Driver, target: Box | int, device: str = "keyboard") -> None:
    """Move the cursor to a box, a die or ROLL, and activate it."""
    table = driver.scene
    if isinstance(target, Box):
        area = card.row_area(target)
    else:
        area = sidebar.ROLL if target == ROLL else tray.SLOTS[target]

    def at_target() -> bool:
        return (table.place if table.box is None else table.box) is target

    if device == "pointer":
        if isinstance(target, Box) and not table.confirming_zero:
            driver.tap(area.center)
        driver.tap(area.center)
        return
    if isinstance(target, Box) == (table.box is None):
        driver.press(button("left", device))
    for _ in Box:
        if not at_target():
            driver.press(button("down", device))
    driver.press(button("confirm", device))


def play_move(driver: Driver, strength: Strength, device: str = "keyboard") -> None:
    """Make one move as a computer of that strength would, or hurry a computer's own turn."""
    table = driver.scene
    if table.busy or table.saved.game.over or table.saved.seat.computer:
        driver.push(device) if table.saved.seat.computer else driver.wait()
        return
    game = table.saved.game
    choice = computer.choose(game, strength)
    if isinstance(choice, Box):
        select(driver, choice, device)
        if table.confirming_zero:
            select(driver, choice, device)
        return
    if game.dice:
        for place in sorted(table.saved.locked ^ coach.places_of(choice, game.dice)):
            select(driver, place, device)
    select(driver, ROLL, device)
    if table.busy:
        driver.push(device)


def play_out(driver: Driver, strength: Strength, device: str = "keyboard") -> None:
    table = driver.scene
    driver.repeat(lambda: play_move(driver, strength, device), lambda: driver.scene is not table)
    driver.wait(20)


class _Loaded(random.Random):
    """Dice that all fall the same way, since a tour cannot wait for luck."""

    def getrandbits(self, bits: int) -> int:
        return 3


def tour(driver: Driver) -> Generator[str, None, None]:
    driver.choose("Cinco Dados")
    driver.wait(10)
    yield "menu"
    yield from driver.read_guide()
    driver.choose("New game")
    driver.wait(5)
    yield "count"
    driver.choose("OK")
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
    driver.choose("Quit to menu")
    driver.choose("New game")
    yield "start-afresh"
    driver.choose("Keep it")
    driver.choose("Continue")
    table = driver.scene
    driver.repeat(
        lambda: play_move(driver, Strength.HARD),
        lambda: table.saved.game.round == 13 and not (table.saved.game.rolls_left or table.busy),
    )
    yield "last-box"
    play_out(driver, Strength.HARD)
    yield "summary-alone"
    driver.push()
    seat_players(driver, ["Muñoz", "WWWWWWWWWW", "Ana María", "Él", Strength.EASY, Strength.HARD])
    table, seen = driver.scene, set()
    while driver.scene is table:
        play_move(driver, Strength.EASY)
        game = table.saved.game
        moments = {
            "computer": game.turns_played == 23 and len(table.saved.locked) > 1,
            "hint": game.turns_played == 48 and game.rolls_left == 1,
        }
        for moment in [name for name, now in moments.items() if now and name not in seen]:
            seen.add(moment)
            if moment == "hint":
                driver.press(button("hint"))
            yield moment
    driver.wait(20)
    yield "summary"
    driver.press(button("hint"))
    driver.wait(6)
    yield "review"
    driver.press(button("back"), button("back"))
    driver.choose("High scores")
    driver.wait(5)
    yield "scores"
    driver.press(button("back"))
    seat_players(driver, ["José"])
    with patch("games.cinco_dados.saves.random.Random", _Loaded):
        select(driver, ROLL)
    driver.wait(22)
    yield "five-alike"
    driver.wait(30)
    select(driver, Box.ONES)
    yield "zero"
