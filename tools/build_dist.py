"""`python -m tools.build_dist [--check]` builds the .pyxapp and the web page into dist/."""

import argparse
import base64
import io
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from games.app import NAME
from games.shipping import files, webpage
from tools.art import ROOT

APP, PAGE = webpage.APP, "index.html"
MAX_APP_BYTES = 1_300_000
_STOCK_PAGE = re.compile(r'src="(?P<runtime>[^"]+)".*base64: "(?P<app>[^"]+)"', re.DOTALL)
_EMBEDDED_APP = re.compile(r'(?<=base64: ")([^"]+)')


def build(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # `pyxel package` takes everything in a folder, so give it one with only what runs.
        staged = Path(scratch) / NAME
        for name, path in {"main.py": ROOT / "main.py", **files.shipped()}.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, staged / name)
        for step in (["package", NAME, f"{NAME}/main.py"], ["app2html", APP]):
            command = [sys.executable, "-m", "pyxel", *step]
            subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        folder.mkdir(exist_ok=True)
        shutil.copy(Path(scratch) / APP, folder)
        stock = staged.with_suffix(".html").read_text(encoding="utf-8")
    (folder / PAGE).write_text(_dressed(stock), encoding="utf-8", newline="\n")


def _dressed(stock_page: str) -> str:
    """Pyxel's export, in our page."""
    found = _STOCK_PAGE.search(stock_page)
    if found is None:
        raise ValueError("`pyxel app2html` wrote a page of an unknown shape")
    return webpage.around(found["app"], found["runtime"])


def contents(folder: Path) -> dict[str, bytes]:
    """What was built, without the time stamps that differ between builds."""
    before, embedded, after = _EMBEDDED_APP.split((folder / PAGE).read_text(encoding="utf-8"))
    # The runtime's version follows whichever Pyxel did the build.
    found = {PAGE: re.sub(r"pyxel@[\d.]+", "pyxel", before + after).encode()}
    for place, app in ((APP, (folder / APP).read_bytes()), (PAGE, base64.b64decode(embedded))):
        with zipfile.ZipFile(io.BytesIO(app)) as archive:
            found |= {f"{place}: {name}": archive.read(name) for name in archive.namelist()}
    return found


def differences(folder: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch))
        fresh, built = contents(Path(scratch)), contents(folder)
    return sorted(name for name in fresh | built if fresh.get(name) != built.get(name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build_dist")
    parser.add_argument("--check", action="store_true", help="only compare dist/ with the source")
    dist = ROOT / "dist"
    if not parser.parse_args().check:
        build(dist)
    elif stale := differences(dist):
        sys.exit("\n  ".join(["dist/ differs from the source; run `make dist`", *stale]))
    size = (dist / APP).stat().st_size
    if size >= MAX_APP_BYTES:
        sys.exit(f"{APP} has {size:,} bytes, and must stay under {MAX_APP_BYTES:,}")
    print(f"dist/ matches the source; {APP} has {size:,} bytes")


if __name__ == "__main__":
    main()
