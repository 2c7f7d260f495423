"""`python -m tools.build_resources [FOLDER]` builds the resource files from `art/`."""

import json
import os
import sys
from pathlib import Path

import numpy as np
import pyxel

from games.console.drawing.sprites import BANK_SIZE, BANKS, pixels
from tools.art import ROOT, page, pictures, score


def build(folder: Path) -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pyxel.init(8, 8, headless=True)
    sprites, glyphs = pictures.sprites(), pictures.glyphs()
    banks, places = pictures.pack(sprites | glyphs)
    pyxel.images[:] = [pyxel.Image(BANK_SIZE, BANK_SIZE) for _ in range(BANKS)]
    for image, bank in zip(pyxel.images, np.vsplit(banks, BANKS), strict=True):
        pixels(image)[:] = bank

    effects, tunes = score.effects(), score.tunes()
    sounds = [*effects.values(), *(part for parts in tunes.values() for part in parts)]
    pyxel.sounds[:] = [pyxel.Sound() for _ in sounds]
    for stored, sound in zip(pyxel.sounds, sounds, strict=True):
        stored.set(*sound)
    pyxel.musics[:] = [pyxel.Music() for _ in tunes]
    for music, parts in zip(pyxel.musics, tunes.values(), strict=True):
        music.set(*([sounds.index(part)] for part in parts))

    pyxel.save(str(folder / "resources.pyxres"))
    colors = "".join(f"{rgb}\n" for _, rgb, _ in pictures.palette())
    (folder / "resources.pyxpal").write_text(colors, newline="\n")
    pyxel.load_pal(str(folder / "resources.pyxpal"))
    page.write(folder / "games" / "shipping" / "page")
    index = {
        "sprites": {name: places[name] for name in sprites},
        "glyphs": {name: places[name] for name in glyphs},
        "effects": {name: number for number, name in enumerate(effects)},
        "tunes": {name: number for number, name in enumerate(tunes)},
        "player_colors": pictures.player_colors(),
        "favicon": page.svg_url(sprites["icon"]),
    }
    sections = ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in index.items())
    (folder / "resources.json").write_text(f"{{\n{sections}\n}}\n", newline="\n")


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT)
