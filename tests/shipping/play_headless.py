"""Runs a shipped copy, and presses keys until its game is being played.

Usage: python -I play_headless.py GAME_NUMBER MODULE ARGUMENTS...
It imports nothing from the checkout.
"""

import functools
import runpy
import sys

import pyxel


def play(update, draw):
    keys = [pyxel.KEY_RETURN] + [pyxel.KEY_RIGHT] * game_number + [pyxel.KEY_RETURN] * 12
    for key in keys:
        pyxel.set_btn(key, True)
        pyxel.set_btn(key, False)
        for _ in range(15):
            update()
            draw()
            pyxel.flip()
        print("scene", type(update.__self__.scene).__module__, type(update.__self__.scene).__name__)
    print("code", sys.modules["games"].__file__)


game_number, sys.argv = int(sys.argv[1]), sys.argv[2:]
pyxel.init = functools.partial(
    lambda init, *size, **options: init(*size, **options | {"headless": True, "fps": 10_000}),
    pyxel.init,
)
pyxel.run = play
run = runpy.run_module if sys.argv[0] == "pyxel" else runpy.run_path
run(sys.argv[0], run_name="__main__")
