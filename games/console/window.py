"""Opening, running and closing Pyxel."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyxel

from games.console.drawing.geometry import FPS, HEIGHT, WIDTH
from games.console.platform import desktop
from games.console.platform.current import IN_BROWSER, platform


class WindowError(Exception):
    """There is nowhere to show the game. The message is one line."""


def open_window(title: str) -> None:
    try:
        with _stderr_silenced():
            # Without `quit_key` Esc would quit outright.
            pyxel.init(WIDTH, HEIGHT, title=title, fps=FPS, quit_key=pyxel.KEY_NONE)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A failed start is a Rust panic, which is no Exception.
        reason = " ".join(str(error).split())
        raise WindowError(f"cannot open a window; is there a display? ({reason})") from None
    if _is_invisible():
        raise WindowError("cannot open a window: no display was found")
    platform.cache_clear()
    # Pyxel has moved to this file's folder, where `platform` could hide Python's own module.
    os.chdir(Path(__file__).parents[1])
    # Not sooner: `pyxel.init` looks through every loaded module, and numpy has a hundred.
    from games.console.drawing import loader

    loader.load()
    loader.set_icon()


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    pyxel.run(update, draw)


def close() -> None:
    pyxel.quit()


def data_folder(name: str) -> Path:
    try:
        return Path(pyxel.user_data_dir(name, "saves"))
    except Exception:  # Pyxel could not create it. Storage will find out why, and say so.
        return Path.home() / ".pyxel" / name / "saves"


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Keep a panic's backtrace and the sound system's chatter off the terminal."""
    if IN_BROWSER or sys.stderr is None:
        yield
        return
    original = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


def _is_invisible() -> bool:
    """With no display SDL falls back to a driver that shows nothing, and the game looks hung."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    return not chosen and desktop.video_driver() in ("offscreen", "dummy")
