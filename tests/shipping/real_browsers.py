"""Chromium, WebKit and Firefox in real windows, with the real presses of `xdotool`.

`python -m tests.shipping.real_browsers` says what this machine lacks for them.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from tests.shipping import x11
from tests.shipping.browser import SCREENSHOTS, Tab
from tools import pyodide_files

ENGINES = ("chromium", "webkit", "firefox")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PACKAGES = {"Xvfb": "xvfb", "setxkbmap": "x11-xkb-utils", "ip": "iproute2", "nginx": "nginx-light"}
MIDDLE = (400, 300)  # Of the display. The page is there, in a window or not.
KEYS = {"Space": "space", "Enter": "Return"}
FILE_DIALOG = "Open File|Select File|File Upload|Save File|Select Destination"


def what_is_missing():
    programs = (*x11.PROGRAMS, "ip", "nginx", "chromium")
    packages = [PACKAGES.get(each, each) for each in programs if not shutil.which(each)]
    packages += ["webkit2gtk-driver"] * (not MINI_BROWSER) + ["firefox-esr"] * (not FIREFOX)
    if packages:
        yield f"Debian's packages: apt-get install {' '.join(packages)}"
    if not pyodide_files.READY.exists():
        yield "Pyodide and its numpy: .venv/bin/python -m tools.pyodide_files"
    if not os.environ.get("PYXEL_REPO"):
        yield "Pyxel's web runtime: set PYXEL_REPO to a clone of kitao/pyxel, with its tags"
    if os.geteuid():
        yield "root, to keep the browsers in a network namespace with no route out"


def _command(engine, home):
    profile = home / "profile"
    profile.mkdir(exist_ok=True)
    if engine == "webkit":
        return [MINI_BROWSER, "--geometry=800x560"]
    if engine == "chromium":
        flags = "--no-sandbox --test-type --no-first-run --disable-background-networking"
        flags += " --no-proxy-server --use-gl=angle --use-angle=swiftshader"
        flags += " --enable-unsafe-swiftshader --window-size=800,600"
        return ["chromium", *flags.split(), f"--user-data-dir={profile}"]
    settings = {
        "webgl.force-enabled": True,
        "browser.aboutwelcome.enabled": False,
        "browser.preonboarding.enabled": False,
        "termsofuse.bypassNotification": True,
        "datareporting.policy.dataSubmissionEnabled": False,
        "browser.shell.checkDefaultBrowser": False,
        "browser.download.alwaysOpenPanel": False,
        "network.proxy.type": 0,
        "network.manage-offline-status": False,
        "permissions.default.persistent-storage": 2,
    }
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(on)});" for key, on in settings.items())
    (profile / "user.js").write_text("\n".join(lines))
    return [FIREFOX, "--no-remote", "--profile", profile, "--width", "800", "--height", "600"]


@contextmanager
def opened(engine, url, display, probe, home):
    (home / "Downloads").mkdir(parents=True, exist_ok=True)
    (home / ".config").mkdir(exist_ok=True)
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
    environment = {
        "PATH": os.environ["PATH"],
        "DISPLAY": display.environment["DISPLAY"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "LIBGL_ALWAYS_SOFTWARE": "1",
    }
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(
            [*_command(engine, home), url],
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as browser,
    ):
        try:
            yield RealTab(engine, display, probe, home / "Downloads")
        finally:
            ImageGrab.grab(xdisplay=environment["DISPLAY"]).save(home / "last-seen.png")
            os.killpg(browser.pid, signal.SIGKILL)


class RealTab(Tab):
    """Played with the mouse, unless a test presses a key."""

    def __init__(self, engine, display, probe, downloads):
        self.engine, self.display, self.probe, self.downloads = engine, display, probe, downloads
        self.touch, self.meanwhile, self.mouse = True, lambda: None, MIDDLE
        probe.wait_for_a_page()
        self.wait_for(lambda: self.script("Boolean(window.pyxelContext?.resolveInput)"))
        self.click(*self.script("[innerWidth / 2, innerHeight / 2]"))
        self.wait_for_the_game()

    def reload(self):
        self.display.key("F5")
        self.probe.wait_for_a_page()
        self.wait_for_the_game()

    def script(self, code):
        return self.probe.evaluate(code)

    def click(self, x, y):
        """Click at a place on the page. Where the page is, is found by nudging the mouse."""
        left, top = self.mouse
        self.script("window.mouseAt = null")
        for nudge in (1, 0):
            self.display.run("xdotool", "mousemove", str(left + nudge), str(top))
            time.sleep(0.1)
        self.wait_for(lambda: self.script("mouseAt"))
        from_x, from_y = self.script("mouseAt")
        self.mouse = round(left + x - from_x), round(top + y - from_y)
        self.display.run("xdotool", "mousemove", *map(str, self.mouse), "click", "1")

    def _key(self, key):
        self.display.key(KEYS.get(key, key.removeprefix("Arrow")))

    def file_dialog(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", FILE_DIALOG]
        found = subprocess.run(search, env=self.display.environment, capture_output=True, text=True)
        return found.stdout.split()

    def answer_file_dialog(self, path):
        self.wait_for(self.file_dialog)
        time.sleep(2)
        self.display.key("ctrl+l", "ctrl+a")
        self.display.run("xdotool", "type", "--delay", "20", str(path))
        time.sleep(1)
        self.display.key("alt+o" if self.engine == "chromium" else "Return")  # Its Return cancels.
        self.wait_for(lambda: not self.file_dialog())

    def screenshot(self, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.picture().save(SCREENSHOTS / f"{name}-{self.engine}.png")

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display.environment["DISPLAY"])


if __name__ == "__main__" and (missing := list(what_is_missing())):
    sys.exit("\n  ".join(["make test-browsers installs nothing, and needs", *missing]))
