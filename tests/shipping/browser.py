"""Drives the web page in Chromium, and answers its CDN requests from local files."""

import json
import mimetypes
import re
import subprocess

from tools import pyodide_files
from tools.art import ROOT

RUNTIME_TAG = "v2.9.9"
# A clone that leaves out large files lacks the current wheel. This one is small, and loads too.
FALLBACK_TAG = "v2.6.2"
SCREENSHOTS = ROOT / "build" / "web"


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

    def answer(self, route):
        url = route.request.url
        if "/pyodide/" in url:
            body = (pyodide_files.FOLDER / url.rsplit("/", 1)[1]).read_bytes()
        elif "/wasm/" in url:
            path = url.split("/wasm/")[1]
            tag = self.wheel_tag if path.endswith(".whl") else RUNTIME_TAG
            body = self._git("show", f"{tag}:wasm/{path}").stdout
            if path == "pyxel.js":
                body = re.sub(rb'"pyxel-[^"]+\.whl"', f'"{self.wheel_name}"'.encode(), body)
        else:
            route.abort()
            return
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        route.fulfill(body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})


class Tab:
    """The page, played with real input. Its state is read from the running Python."""

    def __init__(self, page, url, touch):
        self.page, self.url, self.touch = page, url, touch
        self.load()

    def load(self):
        self.page.goto(self.url)
        assert "Loading" in self.page.inner_text("#loading")
        self.page.wait_for_selector("#pyxel-prompt", timeout=120_000)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(50, 50)
        self.page.wait_for_selector("#loading", state="detached", timeout=120_000)
        self._check_for_errors()
        self._python(
            "import gc, json\n"
            "console = next(o for o in gc.get_objects() if type(o).__name__ == 'Console')"
        )
        self.wait(5)

    def _python(self, code):
        return self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def _check_for_errors(self):
        assert self.page.locator("#pyxel-error-overlay").all_inner_texts() == []

    def read(self, expression):
        """A value from the running game, in which `scene` is the current scene."""
        return json.loads(self._python(f"scene = console.scene\njson.dumps({expression})"))

    @property
    def scene_name(self):
        return self.read("type(scene).__name__")

    def wait(self, frames=2):
        self.wait_until(f"console.frame >= {self.read('console.frame') + frames}")

    def wait_until(self, expression):
        for _ in range(1500):
            self._check_for_errors()
            if self.read(f"bool({expression})"):
                return
            self.page.wait_for_timeout(20)
        raise TimeoutError(expression)

    def press(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def tap(self, x, y):
        box = self.page.locator("canvas").bounding_box()
        scale = min(box["width"] / 320, box["height"] / 192)
        self.page.touchscreen.tap(
            box["x"] + box["width"] / 2 + (x - 160) * scale,
            box["y"] + box["height"] / 2 + (y - 96) * scale,
        )
        self.wait()

    def push(self):
        self.tap(160, 100) if self.touch else self.press("Space")

    def choose(self, label):
        wanted = self.read("[control.label for control in scene.menu.controls]").index(label)
        centers = self.read("[area.center for area in scene.menu.areas]")
        if self.touch:
            self.tap(*centers[wanted])
            return
        while (selected := self.read("scene.menu.selected")) != wanted:
            self.press("ArrowRight" if centers[selected][1] == centers[wanted][1] else "ArrowDown")
        self.press("Enter")

    def screenshot(self, name):
        self.wait(4)
        self.page.screenshot(path=SCREENSHOTS / f"{name}-{'touch' if self.touch else 'keys'}.png")
