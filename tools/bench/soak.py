"""Random input from every screen, and kills in the middle of saving (Linux only)."""

import argparse
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from games.core.thinking import finish
from games.progress.entries import EntryLog
from games.storage.backends import Folder
from games.storage.store import Store
from tools.art import ROOT
from tools.bench.common import Figures, positive, resident_kilobytes

PARTS = 4
_SAVING_FOR_EVER = """
import sys
from pathlib import Path
from games.progress.results import Results
from games.storage.backends import Folder
from games.storage.store import Store
results = Results(Store(Folder(Path(sys.argv[1])), sys.exit))
while True:
    results.note("handlords", "test", {})
    print(len(results.log.entries), flush=True)
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--frames", type=positive, default=200_000, help="in each of two parts")
    parser.add_argument("--kills", type=positive, default=200)
    parser.add_argument("--seed", default="soak", help="another word gives other presses")


def _random_input(frames: int, seed: str) -> Figures:
    from tools.driver import Driver, button
    from tools.fake_network import Network
    from tools.monkey import mash
    from tools.screenshots import TOURS

    rng, seen, sizes = random.Random(seed), Counter[str](), []
    slowest: dict[str, float] = {}
    most_cpu: dict[str, float] = {}  # On a busy machine, the clock counts other programs too.

    @contextmanager
    def at_the_shelf() -> Iterator[Driver]:
        with tempfile.TemporaryDirectory() as home, Network().in_place_of_the_real_one():
            driver = Driver(Path(home))
            driver.press(button("confirm"))
            yield driver

    def mash_and_watch(driver: Driver, count: int) -> None:
        before = driver.after_frame

        def note() -> None:
            before()
            seen[driver.scene_name] += 1
            for worst, ms in ((slowest, driver.frame_ms), (most_cpu, driver.frame_cpu_ms)):
                worst[driver.scene_name] = max(worst.get(driver.scene_name, 0), ms)

        driver.after_frame = note
        mash(driver, rng, count)
        driver.after_frame = before

    screens = []
    for tour in TOURS.values():
        with at_the_shelf() as driver:
            screens += [(tour, stop) for stop, _ in enumerate(tour(driver), 1)]
    # A monkey seldom finds the deeper screens, so it is taken to each one.
    for tour, stop in screens:
        with at_the_shelf() as driver, closing(tour(driver)) as touring:
            list(islice(touring, stop))
            mash_and_watch(driver, frames // len(screens) + 1)
    # Growth would show only within one run of the cartridge.
    with at_the_shelf() as driver:
        for _ in range(PARTS):
            mash_and_watch(driver, frames // PARTS)
            gc.collect()
            sizes.append(resident_kilobytes(os.getpid()) / 1024)
    return {
        "frames": seen.total(),
        "slowest_ms": slowest,
        "most_cpu_ms": most_cpu,
        "megabytes": sizes,
    }


def _kills(kills: int) -> Figures:
    rng, losses, mid_write = random.Random(0), 0, 0
    with tempfile.TemporaryDirectory() as home:
        for _ in range(kills):
            command = [sys.executable, "-c", _SAVING_FOR_EVER, home]
            with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as saver:
                assert saver.stdout
                first = saver.stdout.readline()
                time.sleep(rng.uniform(0, 0.01))
                saver.kill()
                confirmed = int((first + saver.stdout.read()).split()[-1])
            mid_write += any(Path(home).rglob(".*.draft"))
            told: list[str] = []
            log = EntryLog(Store(Folder(Path(home)), told.append))
            finish(log.reading())
            losses += bool(told) or len(log.entries) < confirmed
    return {"kills": kills, "mid_write": mid_write, "losses": losses}


def measure(options: argparse.Namespace) -> Figures:
    return {"input": _random_input(options.frames, options.seed), "saving": _kills(options.kills)}


def report(figures: Figures) -> str:
    slowest, saving = figures["input"]["slowest_ms"], figures["saving"]
    most_cpu = figures["input"]["most_cpu_ms"]
    sizes = ", ".join(f"{size:.1f}" for size in figures["input"]["megabytes"])
    return (
        f"{figures['input']['frames']:,} frames on {len(slowest)} kinds of screen raised nothing. "
        f"The slowest took {max(slowest.values()):.0f} ms, on {max(slowest, key=slowest.get)}.\n"
        f"The most CPU was {max(most_cpu.values()):.0f} ms, on {max(most_cpu, key=most_cpu.get)}.\n"
        f"Megabytes in use after each quarter of one unbroken run: {sizes}.\n"
        f"Of {saving['kills']} kills, {saving['mid_write']} left a half-made draft, "
        f"and {saving['losses']} lost anything."
    )
