import subprocess
import sys
import zipfile

import numpy as np
import pyxel
from PIL import Image

from games.console import resources
from games.console.drawing import colors, loader, paint, sprites, tiles
from tools.art import ROOT, pictures


def test_the_resources_match_the_art(tmp_path):
    def contents(folder):
        with zipfile.ZipFile(folder / "resources.pyxres") as archive:
            packed = [archive.read(name) for name in archive.namelist()]
        page = folder / "games" / "shipping" / "page"
        packed += [Image.open(page / f"icon-{size}.png").tobytes() for size in (192, 512)]
        packed.append((page / "pictures.css").read_text())
        return packed + [(folder / f"resources.{kind}").read_text() for kind in ("pyxpal", "json")]

    subprocess.run([sys.executable, "-m", "tools.build_resources", tmp_path], cwd=ROOT, check=True)
    up_to_date = contents(tmp_path) == contents(ROOT)
    assert up_to_date, "run `make resources`"


def test_the_fast_loader_agrees_with_pyxels_own(start, monkeypatch):
    def written(sound):
        return [*map(list, (sound.notes, sound.tones, sound.volumes, sound.effects)), sound.speed]

    def loaded():
        return (
            sprites.pixels(sprites.sheet()).tobytes(),
            [written(loader.sound(each)) for each in resources.index()["effects"].values()],
            [[*map(written, loader.parts(each))] for each in resources.index()["tunes"].values()],
            list(pyxel.colors),
        )

    start()
    with monkeypatch.context() as patched:
        patched.setattr(loader, "KNOWN_FORMAT", -1)
        sprites.sheet().cls(3)
        loader.load()
    expected = loaded()
    sprites.sheet().cls(3)
    loader.load()
    same = loaded() == expected
    assert same


def test_colour_names_match_the_palette():
    names = [name for _, _, name in pictures.palette()]
    for number, name in enumerate(names[: colors.PLAYERS[0].shadow]):
        assert getattr(colors, name.upper()) == number
    assert names[colors.NEUTRAL.shadow :] == [f"neutral-{shade}" for shade in colors.Ramp._fields]


def test_the_font_has_ascii_arrows_and_latin_1_letters():
    wanted = {*map(chr, range(32, 127)), *filter(str.isalpha, map(chr, range(0xC0, 256))), *"←↑→↓"}
    assert wanted <= resources.index()["glyphs"].keys()
    glyphs = pictures.glyphs()
    assert len({(glyphs[each].shape, glyphs[each].tobytes()) for each in wanted}) == len(wanted)


def test_the_renderer_draws_the_art_in_each_palette(start):
    start()
    art = pictures.sprites()["big-paper"]
    for ramp in colors.TINTS:
        expected = np.select([art == shade for shade in colors.NEUTRAL], ramp, art.astype(int))
        pyxel.cls(0)
        tiles.draw(tiles.block("big-paper", ramp), 5, 7)
        sprites.draw("big-paper", 105, 7, ramp)
        assert (paint.screen()[7:55, 5:53] == expected).all()
        assert (paint.screen()[7:55, 105:153] == expected).all()
