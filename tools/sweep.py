"""Tries slips on a screen: double clicks, held keys and late skips.

Each trial runs in a fork of this process, on a copy of the saves in memory. Nothing lasting may
come of it that does not come of the same press made once. No screen is asked what is final.
"""

import gc
import json
import os
import pickle
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar
from unittest.mock import patch

import pyxel

from games.cinco_dados.rules import BOXES
from games.cinco_dados.screens import card
from games.cinco_dados.screens.local import LocalDice
from games.console.drawing import paint
from games.console.drawing.geometry import FPS, SCREEN, Point
from games.console.scene import Scene
from games.console.widgets.menu import Menu, ScatteredMenu
from games.storage.backends import Folder
from tools.driver import Driver, button

T = TypeVar("T")

# In frames. Anything slower is as quick as a practised player, who means it.
DOUBLE_CLICKS, LATE_SKIPS = (1, 2), (1, 2, 3)
ANIMATION_PATIENCE = 600
GRID = [(x, y) for x in range(12, SCREEN.w, 25) for y in range(12, SCREEN.h, 21)]
# What a player can change back again.
REVERSIBLE_FILES = (
    "settings.json",
    "handlords-skirmish.json",
    "arenas.json",
    "choices.json",
)
RANDOM_FIELDS = ("id", "token", "when", "issued", "version")
# What is closed cannot be had back: a secret is shown, a result is gone, or a fight is given up.
PRECIOUS = ("Curtain", "ResultScreen", "PuzzleResult", "Fight")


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
        _die_if_audio_is_locked()
        try:
            os.write(writer, pickle.dumps((work(), None)))
        except BaseException:
            os.write(writer, pickle.dumps((None, traceback.format_exc())))
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        written = pipe.read()
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGALRM:
        return forked(work)
    answer: T
    answer, failure = pickle.loads(written)
    if failure:
        raise RuntimeError(failure)
    return answer


def _die_if_audio_is_locked() -> None:
    """If Pyxel's audio thread held its lock at the fork, nothing here would ever release it."""
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(2)
    pyxel.channels[0].play_pos()
    signal.alarm(0)


def faults(driver: Driver, devices: Sequence[str], *, thorough: bool) -> tuple[int, list[str]]:
    """The number of trials made on the screen that is up, and each one that went wrong.

    The pointer is tried as well as `devices`. Unless `thorough`, only the longest delays are.
    """
    return forked(lambda: _Sweep(driver, devices).run(thorough=thorough))


class _Sweep:
    def __init__(self, driver: Driver, devices: Sequence[str]) -> None:
        self.driver, self.devices = driver, devices
        self.saves = {
            path.relative_to(driver.home).as_posix(): path.read_bytes()
            for path in driver.home.rglob("*.json")
            if path.parent.name != "Downloads"
        }
        self.first_scene = driver.scene
        patch.object(Folder, "read", lambda _, name, limit: self.saves.get(name)).start()
        patch.object(Folder, "write", lambda _, *file: self.saves.update([file])).start()
        # A fork has no sound thread, and may have caught it holding its lock.
        for call in ("play", "stop", "play_pos"):
            patch.object(pyxel, call, lambda *_, **__: None).start()
        driver.draws = False
        self.seen: list[Scene] = []
        earlier = driver.after_frame

        def after_frame() -> None:
            earlier()
            if driver.scene not in self.seen:
                self.seen.append(driver.scene)

        driver.after_frame = after_frame
        patch.object(pyxel, "quit", lambda: self.saves.update({"quit": b"true"})).start()
        if not driver.scene.animating:
            driver.wait(FPS)

    def run(self, *, thorough: bool) -> tuple[int, list[str]]:
        trials, found = 0, []
        for aim in self._aims():
            for trial, harm in forked(partial(self._try, aim, thorough=thorough)):
                trials += 1
                if harm:
                    found.append(f"{aim}, {trial}: {sorted(harm)[:3]}")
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

    def _try(self, aim: Aim, *, thorough: bool) -> list[tuple[str, set[str]]]:
        """Return each trial's name, and what came of it that does not come of one press."""
        self.driver.press(*aim.arrows)
        self.driver.wait(0 if self.driver.scene.animating else FPS // 3)
        outcomes = {"held": forked(partial(self._hold, aim))}
        self._hit(aim)
        first = 0 if thorough else -1
        # Two taps are the way to fill a box, which here can be taken back. Pausing twice plays on.
        fills = isinstance(self.first_scene, LocalDice) and card.box_at(aim.at) is not None
        if not (fills or (self.driver.scene_name.endswith("Pause") and self._leaves(aim))):
            for delay in DOUBLE_CLICKS[first:]:
                outcomes[f"again after {delay}"] = forked(partial(self._repeat, aim, delay))
        if self.driver.scene.animating:
            for delay in LATE_SKIPS[first:]:
                outcomes[f"skipped {delay} late"] = forked(partial(self._skip_late, aim, delay))
        expected = self._outcome()
        return [(trial, outcome - expected) for trial, outcome in outcomes.items()]

    def _leaves(self, aim: Aim) -> bool:
        corner, keys = self.first_scene.corner, (button("back"), button("back", "pad"))
        return aim.code in keys or bool(corner and corner.holds(aim.at))

    def _hit(self, aim: Aim) -> None:
        if aim.at:
            pyxel.set_mouse_pos(*aim.at)
        self.driver.press_together(aim.code)

    def _repeat(self, aim: Aim, delay: int) -> set[str]:
        self.driver.wait(delay - 1)
        self._hit(aim)
        return self._outcome()

    def _skip_late(self, aim: Aim, delay: int) -> set[str]:
        self._wait_out_animation()
        return self._repeat(aim, delay)

    def _hold(self, aim: Aim) -> set[str]:
        if aim.at:
            pyxel.set_mouse_pos(*aim.at)
        with self.driver.holding(aim.code):
            for frame in range(15):
                if aim.code == pyxel.KEY_SPACE and frame > 5:  # The system repeats its text.
                    pyxel.set_input_text(" ")
                self.driver.wait()
        return self._outcome()

    def _wait_out_animation(self) -> None:
        for _ in range(ANIMATION_PATIENCE):
            if not self.driver.scene.animating:
                return
            self.driver.wait()

    def _outcome(self) -> set[str]:
        """Return all that cannot be undone: what is saved, what was sent, and what was closed."""
        for _ in range(3):  # One animation may lead to another.
            self._wait_out_animation()
            self.driver.wait()
        facts = set()
        for name, content in self.saves.items():
            if name not in REVERSIBLE_FILES and not name.startswith("moves/"):  # Its keys are ids.
                facts |= set(_lasting(json.loads(content), name))
        for scene in self.seen:
            kinds = {kind.__name__ for kind in type(scene).__mro__}
            is_news = getattr(scene, "is_news", True)
            if kinds & {*PRECIOUS} and is_news and not self.driver.console.holds(type(scene)):
                facts.add(f"closed {type(scene).__name__}")
        if remote := getattr(self.first_scene, "remote", None):
            facts.add(f"stage {remote.match.stage}")
        return facts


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


def _lasting(data: Any, where: str) -> Iterator[str]:
    """Yield each value with its path. A game with no move yet, or of real dice, has none."""
    if isinstance(data, dict):
        is_real = data.get("setup", {}).get("options", {}).get("variant") == "real"
        is_review = data.get("kind") == "review"  # It comes by itself, given time.
        if data.get("moves") != [] and not (is_real and "moves" in data) and not is_review:
            for key in data.keys() - {*RANDOM_FIELDS}:
                yield from _lasting(data[key], f"{where} {key}")
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from _lasting(item, f"{where} {at}")
    elif data is not None and not _can_be_taken_back(data):
        yield f"{where}: {data}"


def _can_be_taken_back(move: object) -> bool:
    """A die can be unlocked, and a box emptied."""
    return move in BOXES or str(move).startswith("lock")
