"""The cartridge in a real window, with real keyboard layouts. `make test-window` runs these."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.shipping.guard import GUARD_IS_QUIET
from tests.shipping.x11 import needs_x11, private_display, running
from tools.art import ROOT

pytestmark = [pytest.mark.window, needs_x11]

# X numbers a key by its place. These are named after what a US keyboard prints there.
Z, M, Q, O, H, P, E, BRACKET, KEYPAD_DOT = 52, 58, 24, 32, 43, 33, 26, 34, 91  # noqa: E741
# Runs the game, and between frames answers each line of input as a Python expression.
ANSWERING = """
import ctypes, json, select, sys, pyxel
from games import app
sdl = ctypes.CDLL(None)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
def run(update, draw, run=pyxel.run):
    console = update.__self__
    complaints, complain = [], console.complain
    console.complain = lambda message: (complaints.append(message), complain(message))
    def answer():
        update()
        if select.select([sys.stdin], [], [], 0)[0]:
            names = {"console": console, "scene": console.scene, "complaints": complaints}
            names |= {"sdl": sdl, "ctypes": ctypes}
            print("answer", json.dumps(eval(sys.stdin.readline(), names)), flush=True)
    run(answer, draw)
pyxel.run = run
app.run(sys.argv[1], 1)
"""
SYMBOLS = "[player.player_symbol for player in scene.round.players]"


class Window:
    def __init__(self, display, process):
        self.display, self.process = display, process
        self.wait_until("console.frame > 15")

    def read(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(
            next(line for line in self.process.stdout if line.startswith("answer "))[7:]
        )

    def wait_until(self, expression):
        for _ in range(150):
            if self.read(f"bool({expression})"):
                return
        raise TimeoutError(expression)

    def press(self, *keys):
        for key in keys:
            self.wait_until(GUARD_IS_QUIET)
            self.display.key(key)

    def start_skirmish(self):
        self.press("Down", "Down")
        assert self.read("scene.menu.selected") == "skirmish"
        self.press("Return", "Return")
        self.wait_until("not scene.counting_down")


@pytest.fixture
def open_window(tmp_path):
    @contextmanager
    def open_window(game, layout="us", people=4):
        seats = ["person"] * people + ["nobody"] * (4 - people)
        setup = {"version": 1, "seats": seats, "arena": "spiral"}
        (tmp_path / "handlords-skirmish.json").write_text(json.dumps(setup))
        with private_display() as display:
            display.key("shift")  # The keyboard that xdotool types on exists from its first key.
            display.run("setxkbmap", layout)
            environment = display.environment | {
                "MANO_A_MANO_HOME": str(tmp_path),
                "SDL_AUDIODRIVER": "dummy",
                "LC_ALL": "C.UTF-8",
            }
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            command = [sys.executable, "-c", ANSWERING, game]
            with running(command, cwd=ROOT, env=environment, **pipes) as process:
                yield Window(display, process)

    return open_window


@pytest.mark.parametrize(
    ("layout", "names"), [("us", "ZMQO"), ("ru", "ZMQO"), ("fr", "W,AO"), ("de", "YMQO")]
)
def test_the_corner_keys_and_pause_work_on_any_layout(open_window, layout, names):
    with open_window("handlords", layout) as window:
        window.start_skirmish()
        assert window.read("scene.buttons.names") == list(names)
        window.press(Z, M, M, Q, O, O)
        assert window.read(SYMBOLS) == [1, 2, 1, 2]
        window.press(P)
        assert window.read("scene.title") == "Paused"


def test_the_hint_key_works_on_a_russian_layout(open_window):
    with open_window("cinco-dados", "ru") as window:
        window.press("Return", "Return", "Return", "Return")
        window.wait_until("not scene.animating")
        window.press(H, "Down", "Return")  # The first hint asks first.
        assert window.read("scene.hint is not None")


def test_a_dead_key_and_the_keypads_dot_type_without_complaint(open_window):
    with open_window("cinco-dados", "latam") as window:
        window.press("Return", "Return", E, BRACKET, E)
        assert window.read("[scene.value, complaints]") == ["eé", []]
        window.display.run("setxkbmap", "us")
        window.press("Num_Lock", KEYPAD_DOT)
        assert window.read("[scene.value, complaints]") == ["eé.", []]


def test_a_fight_pauses_when_another_window_takes_the_focus_or_it_is_minimised(open_window):
    with open_window("handlords") as window:
        window.start_skirmish()
        ours = window.display.run("xdotool", "getactivewindow")
        other = "import pyxel; pyxel.init(8, 8); pyxel.run(int, int)"
        with running([sys.executable, "-c", other], env=window.display.environment):
            window.wait_until("scene.overlay")
        time.sleep(0.5)
        window.press("Return")
        window.wait_until("scene.live and not scene.counting_down")
        window.display.run("xdotool", "windowminimize", "--sync", ours)
        time.sleep(1.5)
        window.display.run("xdotool", "windowactivate", "--sync", ours)
        assert window.read("scene.title") == "Paused"


def test_alt_enter_is_saved_as_the_fullscreen_setting(open_window, tmp_path):
    with open_window("handlords") as window:
        window.display.run(
            "xdotool", "keydown", "alt", "key", "Return", "sleep", "0.3", "keyup", "alt"
        )
        time.sleep(1.5)
        assert json.loads((tmp_path / "settings.json").read_text())["fullscreen"]


def test_pads_that_are_plugged_in_late_play_and_unplugging_one_pauses(open_window):
    with open_window("handlords", people=2) as window:
        window.start_skirmish()
        for pad, symbols in enumerate(([1, 0], [1, 1])):
            assert window.read("sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)") == pad
            stick = f"ctypes.c_void_p(sdl.SDL_JoystickOpen({pad}))"
            for down in (1, 0):
                window.read(f"sdl.SDL_JoystickSetVirtualButton({stick}, 0, {down})")
            assert window.read(SYMBOLS) == symbols
        window.read("sdl.SDL_JoystickDetachVirtual(1)")
        window.wait_until("scene.overlay")
