"""`python -m tools.screenshots` renders every screen from scripted play, into build/screens.

It also makes a sheet of them all, and the pictures and the GIF in the docs.
"""

import shutil
import tempfile
from collections.abc import Callable, Generator
from pathlib import Path

import numpy as np
import pyxel
from PIL import Image

from games.console.drawing import paint
from games.console.drawing.geometry import FPS, HEIGHT, WIDTH
from games.core.language import LANGUAGES
from tools.art import ROOT
from tools.driver import Driver, button
from tools.tours import (
    cinco_dados,
    conquest,
    cup,
    gauntlet,
    handlords,
    high_stakes,
    online,
    rps_battle,
    shelf,
)

TOURS: dict[str, Callable[[Driver], Generator[str, None, None]]] = {
    "shelf": shelf.tour,
    "coming-back": shelf.coming_back_tour,
    "handlords": handlords.tour,
    "skirmish": handlords.skirmish_tour,
    "conquest": conquest.tour,
    "gauntlet": gauntlet.tour,
    "surges": gauntlet.skirmish_tour,
    "editor": conquest.editor_tour,
    "dice": cinco_dados.tour,
    "dice-more": cinco_dados.more_tour,
    "high-stakes": high_stakes.tour,
    "battle": rps_battle.tour,
    "online": online.tour,
    "room": online.room_tour,
    "cup": cup.tour,
    "stage": cup.stage_tour,
}
IN_THE_DOCS = (
    "handlords-level-5",
    "gauntlet-landing",
    "gauntlet-second-routes",
    "dice-choosing",
    "high-stakes-count",
    "battle-turn",
    "room-owner",
    "cup-choosing",
    "conquest-map",
)
# For the title and then each demo, the frames to skip and the frames to keep.
REEL = ((0, 30), (100, 45), (20, 50), (70, 60))
SHEET_COLUMNS = 6
PICTURES = ROOT / "docs" / "pictures"


def _screen() -> Image.Image:
    picture = Image.fromarray(np.array(paint.screen()))
    picture.putpalette(b"".join(rgb.to_bytes(3) for rgb in pyxel.colors))
    return picture.resize((2 * WIDTH, 2 * HEIGHT), Image.Resampling.NEAREST)


def _every_screen(home: Path, code: str) -> dict[str, Image.Image]:
    screens: dict[str, Image.Image] = {}
    for subject, tour in TOURS.items():
        driver = Driver(home / code / subject, locale=code)
        driver.press(button("confirm"))
        screens |= {f"{subject}-{name}": _screen() for name in tour(driver)}
    return screens


def _reel(driver: Driver) -> list[Image.Image]:
    frames = []
    for part, (skipped, kept) in enumerate(REEL):
        if part:
            driver.wait_until(lambda: driver.scene_name == "Title")
            driver.wait_until(lambda: driver.scene_name == "Attract")
        driver.wait(skipped)
        for _ in range(kept):
            driver.wait()
            frames.append(_screen())
    return frames


def _sheet(screens: list[Image.Image]) -> Image.Image:
    w, h = WIDTH + 4, HEIGHT + 4
    sheet = Image.new("RGB", (w * SHEET_COLUMNS, h * -(-len(screens) // SHEET_COLUMNS)), "white")
    for at, screen in enumerate(screens):
        row, column = divmod(at, SHEET_COLUMNS)
        sheet.paste(screen.resize((WIDTH, HEIGHT)), (w * column + 2, h * row + 2))
    return sheet


def main() -> None:
    folder = ROOT / "build" / "screens"
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as home:
        for code in LANGUAGES:
            (folder / code).mkdir(parents=True)
            screens = _every_screen(Path(home), code)
            for name, screen in screens.items():
                screen.save(folder / code / f"{name}.png", optimize=True)
            _sheet(list(screens.values())).save(folder / code / "sheet.png")
        first, *rest = _reel(Driver(Path(home)))
    for name in IN_THE_DOCS:
        shutil.copy(folder / "en" / f"{name}.png", PICTURES)
    first.save(
        PICTURES / "reel.gif", save_all=True, append_images=rest, duration=1000 / FPS, loop=0
    )
    print(f"{len(screens)} screens and a sheet for each language are in {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
