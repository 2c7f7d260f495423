"""`python -m tools.sounds [FOLDER]` renders every tune and effect to WAV, into build/sounds."""

import os
import sys
from pathlib import Path

import pyxel

from games.console import resources
from tools.art import ROOT, score

TICKS_A_SECOND = 120


def seconds(sound: score.Sound) -> float:
    return len(sound.notes.split()) * sound.speed / TICKS_A_SECOND


def render(folder: Path) -> None:
    """A tune is played twice through, so that its loop point can be heard and checked."""
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pyxel.init(8, 8, headless=True)
    pyxel.load(str(resources.PYXRES))
    index = resources.index()
    for name, parts in score.tunes().items():
        pyxel.musics[index["tunes"][name]].save(str(folder / f"tune-{name}"), 2 * seconds(parts[0]))
    for name, effect in score.effects().items():
        pyxel.sounds[index["effects"][name]].save(str(folder / f"effect-{name}"), seconds(effect))


if __name__ == "__main__":
    render(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "build" / "sounds")
