"""Wires the console, storage, the shelf and the games together."""

import importlib
import os
import random
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from games.catalog import CATALOG, Game
from games.storage.backends import Backend, Folder, LocalStorage
from games.storage.store import Store

if TYPE_CHECKING:
    from games.console.console import Console

NAME = "mano-a-mano"


def run(game: str | None = None, seed: int | None = None, file: Path | None = None) -> None:
    """Open the cartridge at its title, or at one game. Exits with a message if it cannot."""
    for package in ("pyxel", "numpy"):
        if package not in sys.modules and find_spec(package) is None:
            sys.exit(f"{NAME}: {package} is missing. Install it with: pip install {package}")
    from games.console import window

    # Opening the window changes the working directory, so resolve this first.
    home = os.environ.get("MANO_A_MANO_HOME")
    folder = Path(home).expanduser().resolve() if home else None
    try:
        window.open_window("Mano a Mano")
    except window.WindowError as error:
        sys.exit(f"{NAME}: {error}")
    backend = LocalStorage() if window.IN_BROWSER else Folder(folder or window.data_folder(NAME))
    console = _assemble(backend, game, random.Random(seed))
    if file:
        console.scene.open_file(file)
    window.run(console.update, console.draw)


def _assemble(backend: Backend, first_game: str | None, rng: random.Random) -> "Console":
    from games.console import window
    from games.console.console import Console
    from games.console.input import Device
    from games.console.scene import Scene
    from games.shelf import settings
    from games.shelf.picker import Shelf
    from games.shelf.title import Title

    console = Console(Device.POINTER if window.is_touch_screen() else Device.KEYBOARD)
    store = Store(backend, console.notify)
    live_settings = settings.LiveSettings(console, store)
    console.each_second += [store.retry, live_settings.refresh]

    def open_game(game: Game) -> None:
        # Imported on demand, so that more games do not make a slower start.
        front = importlib.import_module(f"{game.screens}.front")
        console.push(front.Front(console, store, rng))

    def demo(game: Game) -> Scene:
        # With a generator of its own, so that waiting at the title does not change a seeded game.
        scene: Scene = importlib.import_module(f"{game.screens}.demo").demo(console, demo_rng)
        return scene

    demo_rng = random.Random(str(rng.getstate()))
    shelf = Shelf(console, store, live_settings, list(CATALOG.values()), open_game)
    console.push(Title(console, shelf, demo))
    if first_game:
        console.push(shelf)
        open_game(CATALOG[first_game])
    return console
