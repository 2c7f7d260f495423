"""Plays the real cartridge on headless Pyxel, a frame at a time, for tests and screenshots."""

import gc
import os
import random
import runpy
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pyxel

from games import app
from games.catalog import CATALOG
from games.console.console import Console
from games.console.drawing.geometry import HEIGHT, WIDTH, Point, Rect
from games.console.input.presses import Action, Device, Press
from games.console.widgets.menu import Menu
from games.shelf import transfer_dialog
from tools.art import ROOT

PATIENCE = 20_000
_INIT = pyxel.init


@cache
def start_pyxel() -> None:
    """Pyxel starts once in a process. A high frame rate stops `flip` from waiting.

    It must not be higher still: `flip` hangs once a frame is too short to add to its clock.
    """
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    folder = Path.cwd()
    # At this rate the ten seconds that Pyxel keeps for screen recordings would take gigabytes.
    _INIT(WIDTH, HEIGHT, fps=10_000, quit_key=pyxel.KEY_NONE, headless=True, capture_sec=0)
    os.chdir(folder)
    # Or the number of frames that a game takes to open would differ between runs.
    for entry in CATALOG.values():
        list(entry.load())
    patch("games.shelf.loader.SECONDS_PER_FRAME", 1).start()
    patch("games.console.widgets.loading.SECONDS_PER_FRAME", 1).start()
    # The loader would do this in each run, and so keep every earlier run in memory.
    gc.freeze()
    patch("games.shelf.loader.gc").start()
    patch("games.progress.entries.gc").start()
    # Frames are run by hand, so a gap between two is not the player's absence.
    patch("games.console.console.monotonic", float).start()


class Driver:
    """One run of the cartridge, started through `main.py` unless it goes straight to a game."""

    console: Console

    def __init__(
        self, home: Path, game: str | None = None, seed: int = 1, locale: str = "en"
    ) -> None:
        self.after_frame: Callable[[], None] = lambda: None
        self.home, self.draws = home, True
        self._pressed, self._down = True, set[int]()
        start_pyxel()
        pyxel.set_btn(pyxel.KEY_SPACE, False)  # An earlier run may have stopped in a charge.
        os.environ["LANGUAGE"] = locale
        transfer_dialog.folders = self._folders_for_exports
        with (
            patch.dict(os.environ, MANO_A_MANO_HOME=str(home)),
            chdir(os.curdir),  # Opening the window moves the working directory.
            patch("pyxel.init"),
            patch("pyxel.run", self._take_over),
            patch("games.app.random", Random=lambda _: random.Random(seed)),
        ):
            if game:
                app.run(game)
            else:
                runpy.run_path(str(ROOT / "main.py"), run_name="__main__")
        self.wait()

    def _folders_for_exports(self) -> list[Path]:
        """Never the real Downloads."""
        (self.home / "Downloads").mkdir(parents=True, exist_ok=True)
        return [self.home / "Downloads"]

    def _take_over(self, update: Any, draw: Callable[[], None]) -> None:
        self.console, self._update, self._draw = update.__self__, update, draw

    @property
    def scene(self) -> Any:
        return self.console.scene

    @property
    def scene_name(self) -> str:
        return type(self.scene).__name__

    def wait(self, frames: int = 1) -> None:
        for _ in range(frames):
            started, cpu_before = time.perf_counter(), time.thread_time()
            self._update()
            if self.draws:
                self._draw()
            self.frame_ms = (time.perf_counter() - started) * 1e3
            self.frame_cpu_ms = (time.thread_time() - cpu_before) * 1e3
            self.after_frame()
            # Only `flip` clears the frame's input, and it sleeps for a millisecond.
            if self._pressed or self._down or pyxel.input_text or pyxel.dropped_files:
                pyxel.flip()
            self._pressed = False

    def wait_until(self, done: Callable[[], object]) -> None:
        self.repeat(self.wait, done)

    def repeat(self, step: Callable[[], object], done: Callable[[], object]) -> None:
        for _ in range(PATIENCE):
            if done():
                return
            step()
        raise TimeoutError(f"stuck on {self.scene_name}")

    def press(self, *buttons: int) -> None:
        """Tap each key or button in turn, a frame apiece, as one who means it."""
        for button in buttons:
            name = chr(button).upper() if pyxel.KEY_SPACE < button < pyxel.KEY_DELETE else ""
            self.wait_to_press(Press(_GUARDED.get(button, Action.OTHER), button=name))
            self.press_together(button)

    def wait_to_press(self, press: Press) -> None:
        def is_taken() -> bool:
            is_final = self.scene.is_final(self.scene.meaning_of(press))
            return not (is_final and self.console.guard.ignores(press))

        self.wait_until(is_taken)

    def press_together(self, *buttons: int) -> None:
        """Tap keys or buttons inside one frame, whether or not they will be taken."""
        for button in buttons:
            pyxel.set_btn(button, True)
            pyxel.set_btn(button, False)
        self._pressed = True
        self.wait()

    @contextmanager
    def holding(self, button: int) -> Iterator[None]:
        self.set_button(button, True)
        yield
        self.set_button(button, False)

    def set_button(self, button: int, is_down: bool) -> None:
        if is_down != (button in self._down):
            self._down ^= {button}
            self._pressed = True
            pyxel.set_btn(button, is_down)

    def type(self, words: str) -> None:
        for character in words:
            pyxel.set_input_text(character)
            self.press_together(ord(character.lower()))

    def drop(self, path: Path) -> None:
        pyxel.set_dropped_files([str(path)])
        self.wait()

    def tap(self, at: Point) -> None:
        self.wait_to_press(Press(Action.TAP, Device.POINTER, at))
        self.click(at)

    def click(self, at: Point) -> None:
        """Tap at once, whether or not it will be taken."""
        pyxel.set_mouse_pos(*at)
        self.press_together(pyxel.MOUSE_BUTTON_LEFT)

    def choose(self, control_id: str, device: str = "keyboard") -> None:
        """Select a menu's control by "keyboard", "pad" or "pointer"."""
        self.choose_from(self.scene.menu, control_id, device)

    def choose_from(self, menu: Menu, control_id: str, device: str) -> None:
        if device == "pointer":
            self.tap(menu.area(control_id).center)
        else:
            self.move_to(menu, control_id, device)
            self.push(device)

    def move_to(self, menu: Menu, control_id: str, device: str) -> None:
        self.repeat(
            lambda: self.nudge(menu.area(menu.selected), menu.area(control_id), device),
            lambda: menu.selected == control_id,
        )

    def nudge(self, here: Rect, there: Rect, device: str) -> None:
        """Press the arrow that leads from one place towards another."""
        across, along = (
            "right" if here.x < there.x else "left",
            "down" if here.y < there.y else "up",
        )
        self.press(button(across if here.y == there.y else along, device))

    def push(self, device: str = "keyboard") -> None:
        """Confirm, or tap where there is no control."""
        if device == "pointer":
            self.tap((1, 1))
        else:
            self.press(button("confirm", device))

    def give_name_if_asked(self) -> None:
        """Accept the name that is offered for the device's owner."""
        if self.scene_name == "AskName":
            self.press(button("enter"))

    def read_guide(self) -> Iterator[str]:
        self.choose("how-to-play")
        for page in range(len(self.scene.pages)):
            self.wait(20)
            yield f"guide-{page + 1}"
            self.push()


def button(name: str, device: str = "keyboard") -> int:
    """The key, or for "pad" the button, that gives an action."""
    named = {"confirm": ("SPACE", "A"), "back": ("ESCAPE", "B"), "hint": ("H", "Y")}
    named |= {"enter": ("RETURN", "A"), "erase": ("BACKSPACE", "X")}
    key, pad = named.get(name, (name.upper(), f"DPAD_{name.upper()}"))
    code: int = getattr(pyxel, f"GAMEPAD1_BUTTON_{pad}" if device == "pad" else f"KEY_{key}")
    return code


_GUARDED = {
    button(name, device): action
    for name, action in (
        ("confirm", Action.CONFIRM),
        ("enter", Action.CONFIRM),
        ("back", Action.BACK),
        ("hint", Action.HINT),
        ("erase", Action.ERASE),
        ("up", Action.UP),
        ("down", Action.DOWN),
        ("left", Action.LEFT),
        ("right", Action.RIGHT),
    )
    for device in ("keyboard", "pad")
}
