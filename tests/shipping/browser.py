"""Drives the web page in Chromium, and answers its CDN requests from local files."""

import json
import mimetypes
import os
import subprocess
import time

import pytest

from tests.shipping.guard import GUARD_IS_QUIET
from tools import pyodide_files
from tools.art import ROOT

CLONE, USE_CDN = os.environ.get("PYXEL_REPO"), os.environ.get("PYXEL_USE_CDN") == "1"
needs_runtime = pytest.mark.skipif(
    not (CLONE or USE_CDN),
    reason="no web runtime: set PYXEL_REPO to a clone of kitao/pyxel, or PYXEL_USE_CDN=1",
)
SECURE_PAGE = "https://localhost/game"  # Answered from the built file; nothing listens there.
SIDEWAYS, UPRIGHT, DESKTOP = (844, 390), (390, 664), (640, 384)
RUNTIME_TAG = "v2.9.9"
# A clone that leaves out large files lacks the current wheel. This one is small, and loads too.
FALLBACK_TAG = "v2.6.2"
SCREENSHOTS = ROOT / "build" / "web"
# A gamepad, as the browser's Gamepad API would report one.
PAD = """
window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
    axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];
window.hold = (at, pressed) => { pad.buttons[at] = {pressed, value: +pressed}; pad.timestamp++ };
"""
PAD_BUTTONS = {"Space": 0, "Enter": 0, "Escape": 1, "ArrowUp": 12, "ArrowDown": 13}
PAD_BUTTONS |= {"ArrowLeft": 14, "ArrowRight": 15}
HAS_LOADED = "Boolean(window.hasFailed || window.pyxelContext && !element('loading'))"
FIND_THE_CONSOLE = """
import gc, json
gc.unfreeze()
console = next(each for each in gc.get_objects() if type(each).__name__ == "Console")
gc.freeze()
"""
FRAME_TIMER = """
import time
frame_ms, started = [], [0]
poll, draw_wipe = console._devices.poll, console._wipe.draw
def first_thing(**options):
    started[0] = time.perf_counter()
    return poll(**options)
def last_thing():
    draw_wipe()
    frame_ms.append((time.perf_counter() - started[0]) * 1000)
console._devices.poll, console._wipe.draw = first_thing, last_thing
"""


class LocalRuntime:
    def __init__(self, clone):
        self.clone = clone
        self.wheel_tag = RUNTIME_TAG
        self.wheel_name = self._wheel_at(RUNTIME_TAG)
        if self._git("cat-file", "-e", f"{RUNTIME_TAG}:wasm/{self.wheel_name}").returncode:
            self.wheel_tag, self.wheel_name = FALLBACK_TAG, self._wheel_at(FALLBACK_TAG)

    def _git(self, *arguments):
        return subprocess.run(["git", "-C", self.clone, *arguments], capture_output=True)

    def _wheel_at(self, tag):
        names = self._git("ls-tree", "--name-only", f"{tag}:wasm").stdout.decode().split()
        assert names, f"{self.clone} is not a clone of Pyxel with the tag {tag}"
        return next(name for name in names if name.endswith(".whl"))

    def content_at(self, url):
        """What the CDN would give, or None. A stand-in wheel goes by the real one's name."""
        if "/pyodide/" in url:
            return (pyodide_files.FOLDER / url.rsplit("/", 1)[1]).read_bytes()
        if "/wasm/" not in url:
            return None
        tag, path = RUNTIME_TAG, url.split("/wasm/")[1]
        if path.endswith(".whl"):
            tag, path = self.wheel_tag, self.wheel_name
        return self._git("show", f"{tag}:wasm/{path}").stdout

    def answer(self, route):
        url = route.request.url
        if (body := self.content_at(url)) is None:
            route.abort()
            return
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        route.fulfill(body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})


class Tab:
    """The page, played with real input. Its state is read from the running Python."""

    def __init__(self, page, url, touch, meanwhile=lambda: None):
        self.page, self.url, self.touch, self.meanwhile = page, url, touch, meanwhile
        self.load()

    def load(self):
        self.page.goto(self.url)
        assert self.page.inner_text("#status")
        self.page.wait_for_selector("#loading >> text=/Ready|Listo/", timeout=120_000)
        self.page.touchscreen.tap(50, 300) if self.touch else self.page.keyboard.press("Enter")
        self.wait_for_the_game()

    def reload(self):
        """Reload, and press nothing."""
        self.page.reload()
        self.wait_for_the_game()

    def wait_for_the_game(self):
        self.wait_for(lambda: self.script(HAS_LOADED), seconds=120)
        assert self.script("document.getElementById('status')?.textContent") is None
        self._python(FIND_THE_CONSOLE)
        self.wait(5)

    def script(self, code):
        return self.page.evaluate(code)

    def click(self, x, y):
        self.page.touchscreen.tap(x, y)

    def _key(self, key):
        self.page.keyboard.press(key)

    def _python(self, code):
        return self.script(f"pyxelContext.pyodide.runPython({json.dumps(code)})")

    def _check_for_errors(self):
        assert self.script("element('pyxel-error-overlay')?.textContent") is None

    def read(self, expression):
        """A value from the running game, in which `scene` is the current scene."""
        return json.loads(self._python(f"scene = console.scene\njson.dumps({expression})"))

    @property
    def scene_name(self):
        return self.read("type(scene).__name__")

    def wait(self, frames=2):
        self.wait_until(f"console.frame >= {self.read('console.frame') + frames}")

    def wait_until(self, expression):
        def is_so():
            self._check_for_errors()
            self.meanwhile()
            return self.read(f"bool({expression})")

        self.wait_for(is_so, expression)

    def wait_for(self, is_so, what="", seconds=45):
        deadline = time.monotonic() + seconds
        while not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError(what)
            time.sleep(0.02)

    def wait_for_guard(self):
        self.wait_until(GUARD_IS_QUIET)

    def press(self, key):
        if not key.startswith("Arrow"):
            self.wait_for_guard()
        if self.script("'pad' in window"):
            for pressed in (True, False):
                self.page.evaluate(
                    "([b, pressed]) => hold(b, pressed)", [PAD_BUTTONS[key], pressed]
                )
                self.wait(1)
        else:
            self._key(key)
            self.wait()

    def on_page(self, x, y):
        box = self.script("element('canvas').getBoundingClientRect().toJSON()")
        scale = min(box["width"] / 320, box["height"] / 192)
        return {
            "x": box["x"] + box["width"] / 2 + (x - 160) * scale,
            "y": box["y"] + box["height"] / 2 + (y - 96) * scale,
        }

    def tap(self, x, y):
        self.wait_for_guard()
        self.click(**self.on_page(x, y))
        self.wait()

    def push(self):
        self.tap(160, 100) if self.touch else self.press("Space")

    def choose(self, wanted):
        centers = self.read("{control.id: area.center for control, area in scene.menu}")
        if self.touch:
            self.tap(*centers[wanted])
        else:
            for _ in range(2 * len(centers)):
                if (selected := self.read("scene.menu.selected")) == wanted:
                    break
                (x, y), (to_x, to_y) = centers[selected], centers[wanted]
                across = "ArrowRight" if x < to_x else "ArrowLeft"
                self.press(across if y == to_y else "ArrowDown")
            assert selected == wanted
            self.press("Enter")
        # A game that is chosen before it has loaded opens a few frames later.
        self.wait_until("type(scene).__name__ != 'Loading'")

    def give_name(self):
        self.wait_until("type(scene).__name__ == 'AskName'")
        self.choose("ok")

    def back(self):
        self.tap(308, 182) if self.touch else self.press("Escape")

    def repeat(self, act, *, until):
        for _ in range(2000):
            if self.scene_name == until:
                self.wait(40)
                return
            act()
        raise TimeoutError(until)

    def dice_move(self):
        """Roll, and take the first open box."""
        if self.read("not hasattr(scene, 'cursor') or scene.animating"):
            self.wait()
        elif self.touch and self.read("bool(scene.cursor.choices)"):
            row = "__import__('sys').modules['games.cinco_dados.screens.card'].row_area"
            self.tap(*self.read(f"{row}(scene.cursor.choices[0]).center"))
        elif self.read("bool(scene.cursor.choices) and scene.cursor.box is None"):
            self.press("ArrowUp")
        else:
            self.tap(230, 150) if self.touch else self.push()

    def time_frames(self):
        """From now on, `frame_ms` lists how long each frame's update and draw take."""
        self._python(FRAME_TIMER)

    def battle_move(self):
        """Make some move in RPS Battle, or wait a little if there is none to make."""
        control = self.read("type(getattr(scene, 'control', None)).__name__")
        if control == "Stepper":
            self._battle_step()
        elif control == "NoneType":
            self.wait()
        elif self.touch:
            self.tap(*self.read("scene.control.menu.areas[-1].center"))
        else:
            self.push()

    def _battle_step(self):
        steps = "[[scene.control.board.place(at).center for at in (s.origin, s.target)]"
        steps += " for s in scene.view.steps if s.origin == scene.control.cursor]"
        origin, target = min(self.read(steps), key=lambda step: step[1][::-1])
        if self.touch:
            self.tap(*origin)
            self.tap(*target)
            return
        self.push()
        across, down = target[0] - origin[0], target[1] - origin[1]
        arrows = {"Left": -across, "Right": across, "Up": -down, "Down": down}
        self.press(f"Arrow{max(arrows, key=arrows.get)}")

    def screenshot(self, name):
        self.wait(4)
        self.page.screenshot(path=SCREENSHOTS / f"{name}-{'touch' if self.touch else 'keys'}.png")


def at_shelf(tab):
    tab.push()
    assert tab.scene_name == "Shelf"
    return tab


def saving(name, **fields):
    content = json.dumps({"version": 1, **fields})
    return f"localStorage.setItem('mano-a-mano/{name}', {json.dumps(content)});"
