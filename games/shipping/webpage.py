"""The web page: a .pyxapp inside the files of `page/`. Needs neither Pyxel nor numpy."""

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
PARTS = Path(__file__).resolve().with_name("page")
_STYLES = ("pictures.css", "page.css")
_SCRIPTS = ("presses", "handheld", "keyboard", "staying", "installing", "loading")
_FOR_INSTALLING = ("manifest.json", "service-worker.js", "icon-192.png", "icon-512.png")
_INSTALL_LINKS = """<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">"""
_STRAIGHT_ONLINE = """from games.app import run
from games.online.page import opened_link

run(link=opened_link())
"""
_TO_THE_TITLE = "from games.app import run\n\nrun()\n"
_WORDS = {
    "loading": N_("Loading… The first visit takes a little while."),
    "ready": N_("Ready. Click, tap or press a key to start."),
    "starting": N_("Starting…"),
    "tooOld": N_(
        "This browser is too old for the game, or has WebAssembly switched off. "
        "It needs iOS or Safari 16.4, Chrome 112 or Firefox 112, or later."
    ),
    "noWebGL": N_("The game needs WebGL, which is switched off or missing in this browser."),
    "failed": N_("{file} could not be downloaded. Check your connection."),
    "refused": N_("{file} could not be downloaded: the server answered with error {status}."),
    "cutOff": N_("The download of {file} was cut off. Check your connection."),
    "stalled": N_("Nothing has arrived for a while. Check your connection, or go on waiting."),
    "broken": N_("The game could not start. A download may be damaged, or this browser too old."),
    "tryAgain": N_("Try again"),
    "oneMorePress": N_("Tap the screen or press a key to allow it."),
    "copyThis": N_("Copy this:"),
}
_NO_SCRIPT = N_("This game needs JavaScript.")


def around(
    app_base64: str, runtime: str, *, installable: bool = False, from_server: bool = False
) -> str:
    """Return the page. Unless it is `installable`, it needs no other file of ours."""
    translate = {code: language.translations(code).gettext for code in language.LANGUAGES}
    words = {
        code: {key: each(message) for key, message in _WORDS.items()}
        for code, each in translate.items()
    }
    return Template(_part("page.html")).substitute(
        icon=resources.index()["favicon"],
        install_links=_INSTALL_LINKS if installable else "",
        styles="".join(map(_part, _STYLES)),
        no_script=" ".join(each(_NO_SCRIPT) for each in translate.values()),
        words=json.dumps(words),
        from_server=json.dumps(from_server),
        first_script=_part("messages.js"),
        scripts="\n".join(_part(f"{name}.js") for name in _SCRIPTS),
        runtime=runtime,
        app_base64=app_base64,
    )


def for_a_server(runtime: str | None) -> dict[str, bytes]:
    """Return a server's own files, by name. With no `runtime` script, the page uses the CDN's."""
    app, script = _packed(_STRAIGHT_ONLINE), runtime or _on_the_cdn()
    return _with_files_for_installing(around(app, script, installable=True, from_server=True))


def for_any_host(runtime: str) -> dict[str, bytes]:
    """Return the files of a static site, by name."""
    return _with_files_for_installing(around(_packed(_TO_THE_TITLE), runtime, installable=True))


def _with_files_for_installing(page: str) -> dict[str, bytes]:
    others = {name: (PARTS / name).read_bytes() for name in _FOR_INSTALLING}
    return {**others, "index.html": page.encode()}


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")


def _on_the_cdn() -> str:
    try:
        version = metadata.version("pyxel")
    except metadata.PackageNotFoundError:
        version = OLDEST_PYXEL
    return f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/wasm/pyxel.js"


def _packed(main: str) -> str:
    """Return a .pyxapp of the code that is running, in base64."""
    contents = {".pyxapp_startup_script": b"main.py", "main.py": main.encode()}
    contents |= {name: path.read_bytes() for name, path in files.shipped().items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in contents.items():
            # A bare ZipInfo has a fixed date, so browsers' copies outlast a server's restart.
            archive.writestr(zipfile.ZipInfo(f"mano-a-mano/{name}"), content, zipfile.ZIP_DEFLATED)
    return base64.b64encode(packed.getvalue()).decode()
