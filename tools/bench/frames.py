"""The cost of a tick, of drawing, of starting and of a frame, each beside a baseline."""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from games.catalog import CATALOG
from games.handlords.arena import EMPTY, HEIGHT, WALL, WIDTH
from games.handlords.campaign import LEVELS
from games.handlords.match import Round
from games.handlords.opponents import Difficulty
from tools import build_dist
from tools.art import ROOT
from tools.bench.common import Figures, percentile, positive, table

# Both scripts stop at their first frame, and print their peak memory in kB.
_FIRST_FRAME = """
import functools, os, pyxel
pyxel.init = functools.partial(pyxel.init, headless=True)
def first_frame(update, draw):
    update(); draw()
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
    os._exit(0)
pyxel.run = first_frame
"""
_BARE = "import numpy; pyxel.init(320, 192, fps=15); pyxel.run(int, lambda: pyxel.cls(0))"
_OURS = "import main"


# Opens one game as soon as a player could, and prints the slowest frame in milliseconds.
_FIRST_OPENING = """
import functools, os, sys, time, pyxel
pyxel.init = functools.partial(pyxel.init, headless=True)
def play(update, draw):
    console, slowest = update.__self__, 0
    keys = [None, pyxel.KEY_RETURN] + [pyxel.KEY_RIGHT] * int(os.environ["GAME"])
    for key in keys + [None] * 8 + ([pyxel.KEY_RETURN] + [None] * 9) * 6:
        if key:
            pyxel.set_btn(key, True); pyxel.set_btn(key, False)
        started = time.perf_counter()
        update(); draw()
        slowest = max(slowest, time.perf_counter() - started)
        pyxel.flip()
    assert console.scene.__module__.count(".screens."), console.scene
    print(slowest * 1e3, flush=True)
    os._exit(0)
pyxel.run = play
import pyxel.cli
pyxel.cli.play_pyxel_app(sys.argv[1])
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--starts", type=positive, default=15, help="launches of each script")


def _plain_tick(match: Round, grid: list[list[int]]) -> None:
    """The baseline: the pair rules as they would first be written."""
    for _ in range(240):
        x, y = random.randrange(WIDTH), random.randrange(HEIGHT)
        dx, dy = random.choice(((1, 0), (0, 1), (-1, 0), (0, -1)))
        if not (0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT):
            continue
        here, there = grid[y][x], grid[y + dy][x + dx]
        if here == there or WALL in (here, there):
            continue
        lost = here == EMPTY or (
            there != EMPTY and match.symbol(there).against(match.symbol(here)) > 0
        )
        grid[y][x] = grid[y + dy][x + dx] = there if lost else here


def _microseconds(work: Callable[[], object], repeats: int = 100) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    return (time.perf_counter() - start) / repeats * 1e6


def _medians(samples: list[tuple[float, float]]) -> Figures:
    ours, baseline = (statistics.median(each) for each in zip(*samples, strict=True))
    return {"ours": ours, "baseline": baseline}


def _crowded_match(seed: int) -> Round:
    match = LEVELS[-1].start(Difficulty.NORMAL, seed)
    for _ in range(100):
        match.step()
    return match


def _tick_costs(seed: int) -> tuple[float, float]:
    match = _crowded_match(seed)
    grid = [list(match.cells[row * WIDTH :][:WIDTH]) for row in range(HEIGHT)]
    return _microseconds(match.step, 30), _microseconds(lambda: _plain_tick(match, grid), 30)


def _arena_costs(seed: int) -> tuple[float, float]:
    import pyxel

    from games.console.drawing import sprites, tiles
    from games.handlords.screens.field import Field

    grid, sheet = Field(_crowded_match(seed)).grid(), sprites.sheet()
    cells = [
        (8 * x, 8 * y, tile % 256 * 8, tile // 256 * 8)
        for y, row in enumerate(grid.tolist())
        for x, tile in enumerate(row)
    ]

    def blt_each_cell() -> None:
        for x, y, u, v in cells:
            pyxel.blt(x, y, sheet, u, v, 8, 8)

    return _microseconds(lambda: tiles.draw(grid, opaque=True)), _microseconds(blt_each_cell)


def _launch(script: str, home: str) -> tuple[float, float]:
    """Milliseconds to the first frame, and peak megabytes."""
    environment = {**os.environ, "SDL_AUDIODRIVER": "dummy", "MANO_A_MANO_HOME": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    command = [sys.executable, "-c", _FIRST_FRAME + script]
    kilobytes = subprocess.check_output(command, cwd=ROOT, env=environment)
    return (time.perf_counter() - start) * 1e3, int(kilobytes) / 1024


def _first_opening(app: Path, game: int) -> float:
    """From a .pyxapp, which has no compiled code, with no saves."""
    with tempfile.TemporaryDirectory() as home:
        environment = {
            **os.environ,
            "SDL_AUDIODRIVER": "dummy",
            "MANO_A_MANO_HOME": home,
            "GAME": str(game),
        }
        command = [sys.executable, "-I", "-c", _FIRST_OPENING, str(app)]
        return float(subprocess.check_output(command, cwd=home, env=environment).split()[-1])


def _frame_milliseconds(home: Path, subject: str) -> list[float]:
    """Every frame of one screenshot tour."""
    from tools.driver import Driver, button
    from tools.screenshots import TOURS

    durations: list[float] = []
    driver = Driver(home / subject)
    driver.after_frame = lambda: durations.append(driver.frame_ms)
    driver.press(button("confirm"))
    list(TOURS[subject](driver))
    return durations


def measure(options: argparse.Namespace) -> Figures:
    from tools.screenshots import TOURS

    with tempfile.TemporaryDirectory() as home:
        launches = [(_launch(_OURS, home), _launch(_BARE, home)) for _ in range(options.starts)]
        build_dist.build(Path(home))
        app = Path(home) / build_dist.APP
        openings = {
            key: max(_first_opening(app, at) for _ in range(3)) for at, key in enumerate(CATALOG)
        }
        tours = {tour: _frame_milliseconds(Path(home), tour) for tour in TOURS}
    frames = [each for durations in tours.values() for each in durations]
    return {
        "tick_us": _medians([_tick_costs(seed) for seed in range(40)]),
        "arena_us": _medians([_arena_costs(seed) for seed in range(20)]),
        "start_ms": _medians([(ours[0], bare[0]) for ours, bare in launches]),
        "memory_mb": _medians([(ours[1], bare[1]) for ours, bare in launches]),
        "first_opening_ms": openings,
        "frame_ms": {
            "count": len(frames),
            "p99": percentile(frames, 0.99),
            "p99.9": percentile(frames, 0.999),
            "max": max(frames),
        },
        "p99_ms_by_tour": {tour: percentile(durations, 0.99) for tour, durations in tours.items()},
    }


def report(figures: Figures) -> str:
    def row(label: str, key: str, verdict: Callable[[float, float], str]) -> list[str]:
        ours, baseline = figures[key]["ours"], figures[key]["baseline"]
        return [label, f"{ours:.0f}", f"{baseline:.0f}", verdict(ours, baseline)]

    frames = figures["frame_ms"]
    by_tour = ", ".join(f"{tour} {ms:.1f}" for tour, ms in figures["p99_ms_by_tour"].items())
    openings = ", ".join(f"{key} {ms:.0f}" for key, ms in figures["first_opening_ms"].items())
    rows = [
        row("Tick (µs)", "tick_us", lambda ours, base: f"{base / ours:.1f}× faster"),
        row("Arena drawn (µs)", "arena_us", lambda ours, base: f"{base / ours:.1f}× faster"),
        row("Start to first frame (ms)", "start_ms", lambda ours, base: f"{ours / base:.2f}×"),
        row("Peak memory (MB)", "memory_mb", lambda ours, base: f"{ours - base:+.0f} MB"),
    ]
    return (
        f"{table(['Measure', 'Ours', 'Baseline', 'Against it'], rows)}\n\n"
        f"Update plus draw over {frames['count']} frames: "
        f"{frames['p99']:.1f} ms at the 99th percentile, {frames['p99.9']:.0f} ms at the 99.9th, "
        f"{frames['max']:.0f} ms at worst.\n"
        f"The 99th percentile of each tour: {by_tour}.\n"
        f"The slowest frame from the title into each game, from a .pyxapp (ms): {openings}."
    )
