"""Launch, frames, export and import with many results, beside an empty store."""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from games.catalog import CATALOG
from games.cinco_dados import contract as dice
from games.cinco_dados.progress import PROGRESS as DICE
from games.core.players import Player
from games.core.record import Record, Setup, new_id
from games.core.session import LocalSession
from games.core.thinking import finish
from games.handlords import sessions
from games.handlords.campaign import LEVELS
from games.handlords.conquest.stage import stages
from games.handlords.opponents import Difficulty
from games.progress import transfer
from games.progress.entries import Entry
from games.progress.results import Results
from games.rps_battle import contract as battle
from games.rps_battle.progress import PROGRESS as BATTLE
from games.storage.backends import Folder, MemoryBackend
from games.storage.store import Store
from tools.art import ROOT
from tools.bench.common import Figures, positive, table

COUNTS = (0, 2000, 20_000)
# By game, the controls that lead to its list of past games.
GAMES_TOUR = {
    "handlords": ["past-games"],
    "cinco-dados": ["high-scores", "players", "games"],
    "rps-battle": ["past-games"],
}
_UNTIL_THE_FIRST_FRAME = """
import functools, os, sys, pyxel
os.environ.update(SDL_AUDIODRIVER="dummy", MANO_A_MANO_HOME=sys.argv[1])
pyxel.init = functools.partial(pyxel.init, headless=True)
pyxel.run = lambda update, draw: (update(), draw(), os._exit(0))
from games import app
app.run()
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--launches", type=positive, default=15, help="of each store")


@cache
def _games_played() -> list[tuple[Entry, Record | None]]:
    """Return the entries of some real games, each with its moves if those are kept."""
    results, rng = Results(Store(MemoryBackend(), sys.exit)), random.Random(1)
    robots = (Player("Bolt", "easy"), Player("Gizmo", "easy"))
    for number in range(20):
        plays: list[Any] = [
            (dice.GAME, DICE, Setup(robots), Player(f"Guest {number % 8}")),
            (battle.GAME, BATTLE, battle.setup_for("classic", 0, robots), Player()),
        ]
        for game, progress, setup, person in plays:
            session = LocalSession(game, game.new_record(setup, rng))
            while not session.result:
                session.poll()
            record = replace(session.record, setup=replace(setup, players=(person, robots[0])))
            results.finish(progress, record, session.result)
        results.add(*finish(results.totals(DICE).notes_to_add(results.log.record_of)))
        fight: Any = sessions.begin_stage(results, rng, list(stages().values())[number])
        if number % 4 == 0:
            fight = sessions.begin_campaign(results, rng, LEVELS, Difficulty.NORMAL)
        while not fight.result:
            fight.step([0] if rng.random() < 0.03 else [])
    return [(entry, results.log.record_of(entry)) for entry in results.log.entries.values()]


def fill(home: Path, count: int) -> None:
    """Save so many entries: those of the real games over and over, under new ids and times."""
    made, ids = Results(Store(MemoryBackend(), sys.exit)), dict[str, str]()
    played, rng = _games_played(), random.Random(1)
    entries, records = [], []
    for number in range(count):
        entry, record = played[number % len(played)]
        if entry.id == entry.game_id:
            ids[entry.id] = new_id()
        when = datetime(2020, 1, 1) + timedelta(hours=number + rng.random())
        entry_id = ids.get(entry.game_id, new_id()) + entry.id.removeprefix(entry.game_id)
        entries.append(replace(entry, id=entry_id, when=when.isoformat(timespec="microseconds")))
        records += [replace(record, id=entry_id)] if record else []
    finish(made.log.adding(entries))
    for each in records:
        made.log.keep_moves(each)
    home.mkdir(exist_ok=True)
    for document in made.log.documents():
        Folder(home).write(document.name, made.store.backend.read(document.name, 10**7) or b"")


def _seconds_to_launch(home: Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", _UNTIL_THE_FIRST_FRAME, home], cwd=ROOT, check=True)
    return time.perf_counter() - started


def _frames(home: Path) -> Figures:
    """From the title through each page of progress, a deletion, a game, an export and an import."""
    from games.core.players import Strength
    from tools.driver import Driver, button, start_pyxel
    from tools.tours import cinco_dados, shelf

    start_pyxel()
    patch.stopall()  # The driver would load everything in one frame.
    driver, frames = Driver(home), list[float]()
    driver.after_frame = lambda: frames.append(driver.frame_cpu_ms)
    driver.push()
    driver.wait_until(lambda: len(driver.scene.loader.loaded) == len(CATALOG))
    figures: Figures = {"frames_loading": len(frames)}

    def choose(*controls: str) -> None:
        for control in controls:
            driver.choose(control)
            driver.wait_until(lambda: driver.scene_name != "Loading")

    def back_to_the_shelf() -> None:
        driver.repeat(lambda: driver.press(button("back")), lambda: driver.scene_name == "Shelf")

    choose("cinco-dados")
    cinco_dados.seat_players(driver, ["Guest 1"])
    cinco_dados.play_out(driver, Strength.EASY)
    driver.wait(60)
    for game, controls in GAMES_TOUR.items():
        back_to_the_shelf()
        choose(game)
        if all(control.id != controls[0] for control in driver.scene.menu.controls):
            continue
        choose(*controls)
        if driver.scene.shown:
            choose("game-0", "delete", "delete")
    for page in ("daily", "trophies"):
        back_to_the_shelf()
        shelf.open_from_shelf(driver, page)
    back_to_the_shelf()
    figures["slowest_ms"] = max(frames)
    frames.clear()
    choose("settings", "progress", "export", "progress", "import", "file-0")
    return figures | {"slowest_transfer_ms": max(frames)}


def _seconds_to_import(home: Path) -> float:
    games = [listing.load_progress() for listing in CATALOG.values()]
    content = (home / "Downloads" / transfer.FILE_NAME).read_bytes()
    started = time.perf_counter()
    finish(transfer.importing(Results(Store(Folder(home / "other"), sys.exit)), games, content))
    return time.perf_counter() - started


def measure(options: argparse.Namespace) -> Figures:
    figures: Figures = {}
    with tempfile.TemporaryDirectory() as folder:
        homes = {str(count): Path(folder, str(count)) for count in COUNTS}
        for count, home in homes.items():
            fill(home, int(count))
        launches = [list(map(_seconds_to_launch, homes.values())) for _ in range(options.launches)]
        for (count, home), seconds in zip(homes.items(), zip(*launches, strict=True), strict=True):
            with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_process:
                figures[count] = fresh_process.submit(_frames, home).result()
                figures[count]["import_s"] = fresh_process.submit(_seconds_to_import, home).result()
            figures[count]["launch_ms"] = 1000 * statistics.median(seconds)
            figures[count]["export_bytes"] = (
                (home / "Downloads" / transfer.FILE_NAME).stat().st_size
            )
    return figures


def report(figures: Figures) -> str:
    columns = {
        "Launch (ms)": "{launch_ms:.0f}",
        "Frames of loading": "{frames_loading}",
        "Slowest frame (ms)": "{slowest_ms:.0f}",
        "In export or import (ms)": "{slowest_transfer_ms:.0f}",
        "Import (s)": "{import_s:.2f}",
        "Export (bytes)": "{export_bytes:,}",
    }
    rows = (
        [f"{int(count):,}", *(cell.format(**row) for cell in columns.values())]
        for count, row in figures.items()
    )
    return table(["Results", *columns], rows)
