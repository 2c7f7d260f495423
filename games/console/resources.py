"""The built resource files, and the index that names what is in them."""

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

_HERE = Path(__file__).resolve().parent
# A wheel carries the files in this folder; a clone and a .pyxapp have them at the top.
_FOLDER = _HERE if (_HERE / "resources.pyxres").exists() else _HERE.parents[1]
PYXRES = _FOLDER / "resources.pyxres"


class Index(TypedDict):
    """Places are [x, y, width, height], in the image banks stacked top to bottom."""

    sprites: dict[str, list[int]]
    glyphs: dict[str, list[int]]
    effects: dict[str, int]
    tunes: dict[str, int]
    player_colors: dict[str, list[str]]
    favicon: str


@cache
def index() -> Index:
    names: Index = json.loads(PYXRES.with_suffix(".json").read_text(encoding="utf-8"))
    return names
