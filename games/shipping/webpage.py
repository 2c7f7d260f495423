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
_TO_THE_TITLE = "from games.app import run\n\nrun()\n"
_WORDS = {
    "turn": N_("Turn your phone sideways for a larger picture."),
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


def served(runtime: str | None = None) -> str:
    """The page that a server hands out. With no `runtime` script of its own, it uses the CDN's."""
    return around(_packed(_STRAIGHT_ONLINE), runtime or _on_the_cdn(), from_server=True)


def standing_alone(runtime: str) -> str:
    """The page for any web host."""
    return around(_packed(_TO_THE_TITLE), runtime)


def _on_the_cdn() -> str:
    try:
        version = metadata.version("pyxel")
    except metadata.PackageNotFoundError:
        version = OLDEST_PYXEL
    return f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/wasm/pyxel.js"


def _packed(main: str) -> str:
    """A .pyxapp of the code that is running, in base64."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mano-a-mano/.pyxapp_startup_script", "main.py")
        archive.writestr("mano-a-mano/main.py", main)
        for name, path in files.shipped().items():
            archive.writestr(f"mano-a-mano/{name}", path.read_bytes())
    return base64.b64encode(packed.getvalue()).decode()
