"""Tries stray presses on a screen: double clicks, mashing, held keys and late skips.

Each trial runs in a fork of this process, on a copy of the saves in memory. It must end as the
same press made once does. Nothing here asks a screen which of its presses are safe.
"""

import gc
import json
import os
import pickle
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Any, TypeVar
from unittest.mock import patch

import pyxel

from games.console.drawing import paint
from games.console.drawing.geometry import SCREEN, Point
from games.console.widgets.menu import Menu, ScatteredMenu
from games.storage.backends import Folder
from tools.driver import Driver, button

T = TypeVar("T")

DELAYS = range(1, 7)
MASH_FRAMES = 48
ANIMATION_PATIENCE = 600
GRID = [(x, y) for x in range(12, SCREEN.w, 25) for y in range(12, SCREEN.h, 21)]
# What a player can change back again, or what follows by itself from the other files.
REVERSIBLE_FILES = (
    "settings.json",
    "handlords-skirmish.json",
    "handlords-arenas.json",
    "trophies.json",
)
REVERSIBLE_FIELDS = ("locked", "choice", "difficulty")
RANDOM_FIELDS = ("id", "token", "finished", "issued")


@dataclass(frozen=True)
class Aim:
    """A press, and the arrows that lead to its control."""

    code: int
    at: Point | None = None
    arrows: tuple[int, ...] = ()


def forked(work: Callable[[], T]) -> T:
    """Do the work in a child process, so that the game here is left as it is."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        gc.disable()  # Collecting would copy every page of the parent.
        try:
            os.write(writer, pickle.dumps((work(), None)))
        except BaseException:
            os.write(writer, pickle.dumps((None, traceback.format_exc())))
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer: T
        answer, failure = pickle.load(pipe)
    os.waitpid(child, 0)
    if failure:
        raise RuntimeError(failure)
    return answer


def faults(driver: Driver, devices: Sequence[str], *, thorough: bool) -> tuple[int, list[str]]:
    """The number of trials made on the screen that is up, and each one that went wrong.

    The pointer is tried as well as `devices`. Unless `thorough`, the controls take turns at the
    shorter delays.
    """
    return forked(lambda: _Sweep(driver, devices).run(thorough=thorough))


class _Sweep:
    def __init__(self, driver: Driver, devices: Sequence[str]) -> None:
        self.driver, self.devices = driver, devices
        self.saves = {path.name: path.read_bytes() for path in driver.home.glob("*.json")}
        self.first_scene = driver.scene
        patch.object(Folder, "read", lambda _, name, limit: self.saves.get(name)).start()
        patch.object(Folder, "write", lambda _, *file: self.saves.update([file])).start()
        # A fork has no sound thread, and may have caught it holding its lock.
        for call in ("quit", "play", "stop", "play_pos"):
            patch.object(pyxel, call, lambda *_, **__: None).start()
        driver.draws = False
        driver.wait_until(lambda: driver.console.guard.is_quiet or driver.scene.animating)

    def run(self, *, thorough: bool) -> tuple[int, list[str]]:
        trials, found = 0, []
        for aim, short in zip(self._aims(), cycle(DELAYS[:-1])):
            delays = DELAYS if thorough else (short, DELAYS[-1])
            for trial, expected, got in forked(partial(self._try, aim, delays)):
                trials += 1
                if got != expected:
                    found.append(f"{aim}, {trial}: {got} in place of {expected}")
        return trials, found

    def _aims(self) -> Iterator[Aim]:
        scene = self.driver.scene
        menu = getattr(getattr(scene, "control", None) or scene, "menu", None)
        for device in self.devices:
            yield Aim(button("back", device))
            for arrows in self._routes(menu, device):
                if arrows is None:  # It has a key of its own.
                    yield Aim(button("hint", device))
                else:
                    yield Aim(button("confirm", device), arrows=arrows)
        yield Aim(button("enter"))
        places = (
            [menu.area(each).center for each in _entries(menu)]
            if menu
            else self._places_that_differ()
        )
        for at in places + ([scene.corner.center] if scene.corner else []):
            yield Aim(pyxel.MOUSE_BUTTON_LEFT, at)

    def _routes(self, menu: Menu | None, device: str) -> list[tuple[int, ...] | None]:
        """The arrows that lead to each control, or None for one that has a key of its own."""
        if menu is None:
            return [(), *((button(way, device),) for way in ("up", "down", "left", "right"))]

        def route(entry: str) -> tuple[int, ...] | None:
            with patch.object(
                self.driver, "press_together", wraps=self.driver.press_together
            ) as spy:
                if (start := menu.selected) != entry:
                    self.driver.nudge(menu.area(start), menu.area(entry), device)
                    if menu.selected == start:
                        return None
                self.driver.move_to(menu, entry, device)
            return tuple(call.args[0] for call in spy.call_args_list)

        return [forked(partial(route, entry)) for entry in _entries(menu)]

    def _places_that_differ(self) -> list[Point]:
        """One place for each different thing that a tap does."""

        def picture_after(at: Point) -> int:
            self._hit(Aim(pyxel.MOUSE_BUTTON_LEFT, at))
            self.driver.scene.draw()
            return hash(paint.screen().tobytes())

        return list({forked(partial(picture_after, at)): at for at in GRID}.values())

    def _try(self, aim: Aim, delays: Sequence[int]) -> list[tuple[str, object, object]]:
        self.driver.press(*aim.arrows)
        held = forked(partial(self._hold, aim))
        # On a pad of dice, a second press is a second die.
        if getattr(self.driver.scene, "is_entering", False) and not self._leaves(aim):
            delays = ()
        self._hit(aim)
        trials: dict[str, Callable[[], None]] = {}
        for delay in delays:
            trials[f"again after {delay}"] = partial(self._repeat, aim, delay, times=1)
        if not self.driver.scene.live:  # There, mashing is play.
            for delay in delays[1::4]:
                trials[f"mashed every {delay}"] = partial(
                    self._repeat, aim, delay, MASH_FRAMES // delay
                )
        if self.driver.scene.animating and not self._leaves(aim):
            for delay in delays:
                trials[f"skipped {delay} late"] = partial(self._skip_late, aim, delay)
        expected = forked(partial(self._outcome, lambda: None))
        results = [
            (name, expected, forked(partial(self._outcome, trial)))
            for name, trial in trials.items()
        ]
        return [*results, ("held", expected, held)]

    def _leaves(self, aim: Aim) -> bool:
        corner = self.first_scene.corner
        return aim.code in (button("back"), button("back", "pad")) or bool(
            corner and corner.holds(aim.at)
        )

    def _hit(self, aim: Aim) -> None:
        if aim.at:
            pyxel.set_mouse_pos(*aim.at)
        self.driver.press_together(aim.code)

    def _repeat(self, aim: Aim, delay: int, times: int) -> None:
        for _ in range(times):
            if self._leaves(aim) and (self.driver.scene.safe_to_leave or self.driver.scene.live):
                return  # Backing out of menus loses nothing, and nor does pausing.
            self.driver.wait(delay - 1)
            self._hit(aim)

    def _skip_late(self, aim: Aim, delay: int) -> None:
        self._wait_out_animation()
        self._repeat(aim, delay, times=1)

    def _hold(self, aim: Aim) -> object:
        def hold() -> None:
            if aim.at:
                pyxel.set_mouse_pos(*aim.at)
            with self.driver.holding(aim.code):
                for frame in range(15):
                    if aim.code == pyxel.KEY_SPACE and frame > 5:  # The system repeats its text.
                        pyxel.set_input_text(" ")
                    self.driver.wait()

        return self._outcome(hold)

    def _wait_out_animation(self) -> None:
        for _ in range(ANIMATION_PATIENCE):
            if not self.driver.scene.animating:
                return
            self.driver.wait()

    def _outcome(self, trial: Callable[[], None]) -> object:
        """All that cannot be undone: where the player is, what is saved, and what was sent."""
        trial()
        for _ in range(3):  # One animation may lead to another.
            self._wait_out_animation()
            self.driver.wait()
        scene = self.driver.scene
        typed = getattr(scene, "value", None) if scene is not self.first_scene else None
        seats = getattr(scene, "seated", None)
        view = getattr(scene, "view", None)
        saves = {
            name: _lasting(json.loads(content))
            for name, content in self.saves.items()
            if name not in REVERSIBLE_FILES
        }
        played = {name: fields for name, fields in saves.items() if fields}
        title = getattr(scene, "title", None)
        return self.driver.scene_name, title, typed, seats, view and len(view.events), played


def _entries(menu: Menu) -> list[str]:
    """Every control, but of letters, numbers or an army's pieces only the first six.

    On a map, every place acts alike.
    """
    if isinstance(menu, ScatteredMenu):
        return [menu.selected]
    alike = [
        control.id
        for control in menu.controls
        if len(control.label) <= 1 or control.label.isdecimal()
    ]
    return [control.id for control in menu.controls if control.id not in alike[6:]]


def _lasting(data: Any) -> Any:
    if isinstance(data, dict):
        skipped = (*REVERSIBLE_FIELDS, *RANDOM_FIELDS, "version")
        return {key: _lasting(item) for key, item in data.items() if key not in skipped}
    if isinstance(data, list):
        return [_lasting(item) for item in data]
    return data
