"""The web page: a .pyxapp inside `page.html`. Needs neither Pyxel nor numpy."""

import base64
import io
import json
import zipfile
from importlib import metadata
from pathlib import Path
from string import Template

from games.console import resources
from games.core import language
from games.core.language import N_
from games.shipping import files

APP = "mano-a-mano.pyxapp"
OLDEST_PYXEL = "2.9.9"
_TEMPLATE = Path(__file__).resolve().with_name("page.html")
_STRAIGHT_ONLINE = """from games.app import run
from games.online.page import opened_link

run(link=opened_link())
"""
_WORDS = {
    "loading": N_("Loading… The first visit takes a little while."),
    "ready": N_("Ready. Click, tap or press a key to start."),
    "starting": N_("Starting…"),
    "failed": N_("Pyxel could not be loaded. Check your internet connection, then reload."),
}
_NO_SCRIPT = N_("This game needs JavaScript.")


def around(app_base64: str, runtime: str, *, from_server: bool = False) -> str:
    # Pyxel's stock page lacks numpy, and covers a phone with a gamepad.
    options = f'command: "play", name: "{APP}", packages: "numpy", base64: "{app_base64}"'
    translate = {code: language.translations(code).gettext for code in language.LANGUAGES}
    words = {
        code: {key: each(message) for key, message in _WORDS.items()}
        for code, each in translate.items()
    }
    return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        runtime=runtime,
        options=options,
        words=json.dumps(words),
        no_script=" ".join(each(_NO_SCRIPT) for each in translate.values()),
        icon=resources.index()["favicon"],
        from_server=str(from_server).lower(),
    )


def served() -> str:
    """The page that a server hands out, made from the code that is running."""
    try:
        version = metadata.version("pyxel")
    except metadata.PackageNotFoundError:
        version = OLDEST_PYXEL
    runtime = f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/wasm/pyxel.js"
    return around(base64.b64encode(_packed()).decode(), runtime, from_server=True)


def _packed() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mano-a-mano/.pyxapp_startup_script", "main.py")
        archive.writestr("mano-a-mano/main.py", _STRAIGHT_ONLINE)
        for name, path in files.shipped().items():
            archive.writestr(f"mano-a-mano/{name}", path.read_bytes())
    return packed.getvalue()
