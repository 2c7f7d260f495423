"""The .pyxapp's logic and browser storage, under the Python that browsers run."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.shipping import seeded_games
from tools import build_dist, pyodide_files

pytestmark = pytest.mark.skipif(
    not pyodide_files.READY.exists(), reason="`make test-pyodide` installs Pyodide and runs this"
)

STORAGE_STORY = """
import json, js
from dataclasses import dataclass
from games.storage.browser import LocalStorage
from games.storage.store import Document, Store

@dataclass(frozen=True)
class Reached:
    level: int = 1

REACHED = Document("levels/1.json", Reached)

def reach(level):
    told = []
    store = Store(LocalStorage(), told.append)
    before = store.load(REACHED).level
    for _ in range(2):
        store.update(REACHED, lambda _: Reached(level))
    return [before, store.load(REACHED).level, len(told)]

story = {"first": reach(2), "reloaded": reach(3)}
for js.storageFault in ("full", "blocked", ""):
    story[js.storageFault or "working again"] = reach(4)
js.localStorage.setItem("mano-a-mano/levels/1.json", "{é")
story["damaged"] = reach(5)
story["kept"] = js.localStorage.getItem("mano-a-mano/levels/1.json.damaged-1")
print(json.dumps(story))
"""


def in_pyodide(dist, script):
    runner = Path(__file__).with_name("in_pyodide.mjs")
    command = ["node", runner, pyodide_files.FOLDER, dist / build_dist.APP]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def test_seeded_games_end_as_on_the_desktop(dist):
    script = Path(seeded_games.__file__).read_text() + "\nprint(endings())"
    assert in_pyodide(dist, script) == json.loads(seeded_games.endings())


def test_browser_storage(dist):
    # Each is the level found, the level held after playing, and the number of messages.
    assert in_pyodide(dist, STORAGE_STORY) == {
        "first": [1, 2, 0],
        "reloaded": [2, 3, 0],
        "full": [3, 4, 1],
        "blocked": [1, 4, 1],
        "working again": [3, 4, 0],
        "damaged": [1, 5, 1],
        "kept": "{é",
    }
