"""`python -m tools.screenshots` renders every screen from scripted play, into build/screens."""

import shutil
import tempfile
from pathlib import Path

from tools.art import ROOT
from tools.driver import Driver, button
from tools.tours import cinco_dados, handlords, online, rps_battle, shelf

TOURS = {
    "shelf": shelf.tour,
    "handlords": handlords.tour,
    "dice": cinco_dados.tour,
    "battle": rps_battle.tour,
    "online": online.tour,
}
IN_THE_DOCS = ("shelf-title", "handlords-level-5", "dice-hint", "battle-turn")


def main() -> None:
    folder = ROOT / "build" / "screens"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for subject, tour in TOURS.items():
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home))
            driver.press(button("confirm"))
            for screen in tour(driver):
                driver.screenshot(folder / f"{subject}-{screen}.png", scale=2)
    for name in IN_THE_DOCS:
        shutil.copy(folder / f"{name}.png", ROOT / "docs" / "pictures")
    print(f"{len(list(folder.iterdir()))} screens are in {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
