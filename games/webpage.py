"""The web page: a .pyxapp inside `page.html`. Needs neither Pyxel nor numpy."""

import base64
import io
import zipfile
from importlib import metadata
from pathlib import Path
from string import Template

from games.console import resources

APP = "mano-a-mano.pyxapp"
OLDEST_PYXEL = "2.9.9"
_GAMES = Path(__file__).resolve().parent
_STRAIGHT_TO_BATTLE = 'from games.app import run\n\nrun("rps-battle")\n'


def around(app_base64: str, runtime: str, *, from_server: bool = False) -> str:
    # Pyxel's stock page lacks numpy, and covers a phone with a gamepad.
    options = f'command: "play", name: "{APP}", packages: "numpy", base64: "{app_base64}"'
    return Template((_GAMES / "page.html").read_text(encoding="utf-8")).substitute(
        runtime=runtime,
        options=options,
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
    shipped = (path for path in _GAMES.rglob("*") if path.suffix in (".py", ".txt", ".bin"))
    files = {f"games/{path.relative_to(_GAMES).as_posix()}": path for path in shipped}
    for suffix in (".pyxres", ".pyxpal", ".json"):
        files[f"resources{suffix}"] = resources.PYXRES.with_suffix(suffix)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mano-a-mano/.pyxapp_startup_script", "main.py")
        archive.writestr("mano-a-mano/main.py", _STRAIGHT_TO_BATTLE)
        for name, path in sorted(files.items()):
            archive.writestr(f"mano-a-mano/{name}", path.read_bytes())
    return packed.getvalue()
