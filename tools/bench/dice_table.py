"""Cinco Dados: a turn's presses, the time spent watching, and frames after a thousand games."""

import argparse
import itertools
import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from games.cinco_dados import coach, computer, review
from games.cinco_dados.game import parse_move
from games.cinco_dados.memory import MEMORY, Memory
from games.cinco_dados.rules import Box
from games.core.players import Strength
from games.core.real_time import TICKS_A_SECOND
from games.storage.backends import Folder
from games.storage.store import Store
from tools.bench.common import Figures, positive, table

REMEMBERED_GAMES, GUESTS = 1000, 200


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


def remember_a_thousand_games(store: Store) -> Memory:
    """Copies of the one game that is there, between Ana and ever different guests."""
    game, remembered, rng = store.load(MEMORY).games[-1], Memory(), random.Random(1)
    moves = list(map(parse_move, game.moves.split()))
    seats = range(len(game.names))
    reviews = {seat: review.review(len(seats), moves, seat, game.variant) for seat in seats}
    for number in range(REMEMBERED_GAMES):
        guests = (f"Guest {n}" for n in rng.sample(range(GUESTS), len(seats) - 1))
        copy = replace(game, id=str(number), names=("Ana", *guests), to_review=tuple(seats))
        remembered = remembered.after(copy)
        found = {seat: reviews[rng.choice(seats)] for seat in seats}
        remembered = remembered.reviewed(remembered.games[-1], found)
    return store.update(MEMORY, lambda saved: remembered)


def _slowest_frame(home: Path, *, is_full: bool) -> Figures:
    """From the menu through every page of what is remembered, and the end of one more game."""
    from tools.driver import Driver, button
    from tools.tours.cinco_dados import play_out, seat_players

    def play_a_game(driver: Driver) -> None:
        seat_players(driver, ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"])
        play_out(driver, Strength.EASY)
        driver.wait(60)

    play_a_game(Driver(home, "cinco-dados"))
    if is_full:
        remember_a_thousand_games(Store(Folder(home), print))
    driver, frames = Driver(home, "cinco-dados", seed=2), list[float]()
    frames.append(driver.frame_ms)
    driver.after_frame = lambda: frames.append(driver.frame_ms)
    for control in ("high-scores", "players", "games", "game-0", "review"):
        driver.choose(control)
    driver.press(*[button("back")] * 5)
    play_a_game(driver)
    return {"slowest_ms": max(frames), "bytes": (home / MEMORY.name).stat().st_size}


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
        return {
            "presses_a_turn": presses,
            "seconds_watching": watching,
            "one_game": _slowest_frame(home / "one", is_full=False),
            "thousand_games": _slowest_frame(home / "full", is_full=True),
        }


def report(figures: Figures) -> str:
    presses = figures["presses_a_turn"]
    rows = (
        [label, f"{figures[key]['slowest_ms']:.0f}", f"{figures[key]['bytes']:,}"]
        for label, key in (("One game", "one_game"), ("1,000 games", "thousand_games"))
    )
    return (
        f"A turn takes {presses['shortcuts']:.1f} presses with 1 to 5 and R, "
        f"and {presses['arrows']:.1f} with only the arrows and Space.\n"
        "Three computers' turns take {normal:.0f} s of a game; {slow:.0f} s on Slow, "
        "and {quick:.0f} s on Quick.\n\n".format(**figures["seconds_watching"])
        + table(["Remembered", "Slowest frame (ms)", "Bytes"], rows)
    )
