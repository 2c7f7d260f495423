"""A private X display with a window manager, and real key presses on it."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap")
needs_x11 = pytest.mark.skipif(
    not all(map(shutil.which, PROGRAMS)), reason=f"needs {', '.join(PROGRAMS)}"
)


class Display:
    def __init__(self, number):
        self.environment = {**os.environ, "DISPLAY": f":{number}"}

    def run(self, *command):
        return subprocess.check_output(command, env=self.environment, text=True, timeout=20).strip()

    def key(self, *keys):
        """A number is a place on the keyboard, whatever the layout prints there."""
        for key in keys:
            self.run("xdotool", "key", str(key))
            time.sleep(0.15)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def private_display():
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with running(server, stdout=subprocess.PIPE, text=True) as xvfb:
        display = Display(xvfb.stdout.readline().strip())
        with running(["openbox"], env=display.environment):
            time.sleep(1)
            yield display
        xvfb.terminate()
        xvfb.wait()
