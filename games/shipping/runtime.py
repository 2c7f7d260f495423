"""Pyxel's web runtime, Pyodide and numpy, kept on this machine so that the page needs no CDN."""

import gzip
import hashlib
import io
import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from games.shipping.files import PACKAGE

PYXEL, PYODIDE = "2.9.9", "314.0.4"
CDN = "https://cdn.jsdelivr.net"
# For each of the two parts: where the CDN has it, and where we do. Pyxel's script looks for a
# version in Pyodide's path.
_ON_THE_CDN = {"pyxel": f"gh/kitao/pyxel@{PYXEL}/wasm", "pyodide": f"pyodide/v{PYODIDE}/full"}
_HERE = {"pyxel": f"runtime/pyxel-{PYXEL}", "pyodide": f"runtime/pyodide-v{PYODIDE}"}
SCRIPT = f"{_HERE['pyxel']}/pyxel.js"
WHEEL = f"pyxel/pyxel-{PYXEL}-cp311-abi3-emscripten_5_0_3_wasm32.whl"
LOCK = "pyodide/pyodide-lock.json"
# From Pyxel's repository at its tag, and from Pyodide's npm package. The lock file has numpy's.
HASHES = PACKAGE / "shipping" / "runtime.sha256"
_LIST = f"files-{PYXEL}-{PYODIDE}.txt"  # Written last, so that half a runtime is never served.
_WORTH_PACKING = (".css", ".html", ".js", ".json", ".mjs", ".py", ".wasm")
_MODULE = "pyodide.asm.mjs"

# Is given a path on the CDN and a check, and gives content that has passed it.
Fetch = Callable[[str, Callable[[bytes], object]], bytes]


def folder_in(saves: Path) -> Path:
    return saves / "web"


def files_in(folder: Path) -> dict[str, Path]:
    """Return the runtime's files by their paths from the page, or none if any is missing."""
    try:
        names = (folder / _LIST).read_text(encoding="utf-8").split()
    except (OSError, ValueError):
        return {}
    files = {name: folder / name for name in names}
    return files if all(path.is_file() for path in files.values()) else {}


def install(folder: Path, fetch: Fetch) -> None:
    """Fetches what is missing or damaged. Raises OSError or ValueError if it cannot."""
    lines = (line.split() for line in HASHES.read_text(encoding="utf-8").splitlines())
    checks: dict[str, Callable[[bytes], object]] = {
        name: partial(_check_hash, digest) for digest, name in lines
    }
    checks |= {WHEEL: _check_wheel, LOCK: _numpy_in}
    kept = {name: _keep(folder, name, check, fetch) for name, check in checks.items()}
    wheel, digest = _numpy_in((folder / kept[LOCK]).read_bytes())
    kept[wheel] = _keep(folder, wheel, partial(_check_hash, digest), fetch)
    _write(folder / _LIST, "\n".join(kept.values()).encode())


def _keep(folder: Path, name: str, check: Callable[[bytes], object], fetch: Fetch) -> str:
    """Download a file unless a sound copy is here, and return its path from the page."""
    part, _slash, file = name.partition("/")
    path = folder / _HERE[part] / file
    # Pyxel's script names Pyodide's place on the CDN. Our copy names ours.
    theirs = f"{CDN}/{_ON_THE_CDN['pyodide']}/".encode()
    ours = f"./{_HERE['pyodide']}/".encode()
    is_script = path == folder / SCRIPT
    try:
        content = path.read_bytes()
        check(content.replace(ours, theirs) if is_script else content)
    except (OSError, ValueError):
        content = fetch(f"{_ON_THE_CDN[part]}/{file}", check)
        _write_with_gzip(path, content.replace(theirs, ours) if is_script else content)
    return f"{_HERE[part]}/{file}"


def _write_with_gzip(path: Path, content: bytes) -> None:
    if path.suffix in _WORTH_PACKING:
        _write(path.with_name(f"{path.name}.gz"), gzip.compress(content, 6))
    _write(path, content)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def _check_hash(digest: str, content: bytes) -> None:
    if hashlib.sha256(content).hexdigest() != digest:
        raise ValueError("it does not match its known hash")


def _check_wheel(content: bytes) -> None:
    """No hash of it is known, but a zip file has checksums of its own."""
    try:
        is_whole = zipfile.ZipFile(io.BytesIO(content)).testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        is_whole = False
    if not is_whole:
        raise ValueError("it is not a whole wheel")


def _numpy_in(lock: bytes) -> tuple[str, str]:
    """Its wheel's name, and that wheel's hash."""
    try:
        numpy = json.loads(lock)["packages"]["numpy"]
        if re.fullmatch(r"numpy-[\w.+-]+\.whl", numpy["file_name"]):
            return f"pyodide/{numpy['file_name']}", numpy["sha256"]
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise ValueError("it does not list numpy")


def write_site(folder: Path, site: Path, own: Mapping[str, bytes]) -> None:
    """Write the runtime, and then our `own` files, so that a page never precedes what it loads."""
    # A browser refuses a module of an unknown type, and nginx has no type for `.mjs`.
    as_js = _MODULE.replace(".mjs", ".js")
    for name, path in files_in(folder).items():
        content = path.read_bytes()
        if path.name == "pyodide.js":
            content = content.replace(_MODULE.encode(), as_js.encode())
        _write_with_gzip(site / name.replace(_MODULE, as_js), content)
    for name, content in own.items():
        _write_with_gzip(site / name, content)
