"""Cinco Dados: a turn's presses, and the time spent watching the computers."""

import argparse
import itertools
import statistics
import tempfile
from pathlib import Path
from typing import Any

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import Box
from games.core.players import Strength
from games.core.real_time import TICKS_A_SECOND
from tools.bench.common import Figures, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=10)


def _keys_for_a_move(screen: Any, *, shortcuts: bool) -> list[int]:
    """The fewest that make the coach's move, from where the cursor is."""
    import pyxel

    game, cursor = screen.position.game, screen.cursor
    choice = computer.choose(game, Strength.HARD)
    if isinstance(choice, Box):
        keys = [pyxel.KEY_LEFT] if cursor.box is None else []
        here = cursor.richest_box if cursor.box is None else cursor.box
        keys += _arrows(
            cursor.choices.index(here), cursor.choices.index(choice), len(cursor.choices)
        )
        is_zero = not game.card.written(choice, game.dice).boxes[choice]
        return keys + [pyxel.KEY_SPACE] * (2 if is_zero else 1)
    locked = screen.position.locked
    places = sorted(locked ^ coach.places_of(choice, game.dice, locked))
    if shortcuts:
        return [*(pyxel.KEY_1 + place for place in places), pyxel.KEY_R]
    stops = [cursor.place, *places, 5]
    return [
        key for a, b in itertools.pairwise(stops) for key in (*_arrows(a, b, 6), pyxel.KEY_SPACE)
    ]


def _arrows(start: int, end: int, count: int) -> list[int]:
    import pyxel

    down = (end - start) % count
    return [pyxel.KEY_DOWN] * down if down <= count - down else [pyxel.KEY_UP] * (count - down)


def presses_a_turn(home: Path, seed: int, *, shortcuts: bool) -> float:
    from tools.driver import Driver
    from tools.tours.cinco_dados import seat_players

    driver, presses = Driver(home, "cinco-dados", seed), 0
    seat_players(driver, ["Ana"])
    screen = driver.scene
    while not screen.position.game.over:
        keys = _keys_for_a_move(screen, shortcuts=shortcuts)
        driver.press(*keys)
        presses += len(keys)
        driver.wait_until(lambda: not screen.timeline.busy)
    return presses / len(Box)


def seconds_watching(home: Path, seed: int, pace: str) -> float:
    """Return the time that the three computers' turns take in a game, if nobody hurries them."""
    from tools.driver import Driver, button
    from tools.tours.cinco_dados import play_move, seat_players

    driver, frames = Driver(home, "cinco-dados", seed), 0
    seat_players(driver, ["Ana", *Strength])
    driver.press(button("back"))
    driver.choose("pace")
    driver.choose(pace)
    screen, driver.draws = driver.scene, False
    while driver.scene is screen:
        if screen.waits_for_others:
            frames += 1
            driver.wait()
        else:
            play_move(driver, Strength.HARD)
    return frames / TICKS_A_SECOND


def measure(options: argparse.Namespace) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        presses = {
            name: statistics.mean(
                presses_a_turn(home / name, seed, shortcuts=name == "shortcuts")
                for seed in range(options.games)
            )
            for name in ("shortcuts", "arrows")
        }
        watching = {
            pace: statistics.mean(
                seconds_watching(home / pace, seed, pace) for seed in range(options.games)
            )
            for pace in ("slow", "normal", "quick")
        }
        return {"presses_a_turn": presses, "seconds_watching": watching}


def report(figures: Figures) -> str:
    presses = figures["presses_a_turn"]
    return (
        f"A turn takes {presses['shortcuts']:.1f} presses with 1 to 5 and R, "
        f"and {presses['arrows']:.1f} with only the arrows and Space.\n"
        "Three computers' turns take {normal:.0f} s of a game; {slow:.0f} s on Slow, "
        "and {quick:.0f} s on Quick.".format(**figures["seconds_watching"])
    )
