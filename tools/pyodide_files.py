"""`python -m tools.pyodide_files` gets Pyodide and its numpy from the package registries."""

import hashlib
import json
import subprocess
import sys

from tools.art import ROOT

VERSION = "314.0.4"  # The one that Pyxel 2.9.9's web runtime asks for.
CACHE = ROOT / ".cache" / f"pyodide-{VERSION}"
FOLDER = CACHE / "node_modules" / "pyodide"
READY = CACHE / "ready"


def install() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    npm = ["npm", "install", "--silent", "--no-package-lock", "--prefix", str(CACHE)]
    subprocess.run([*npm, f"pyodide@{VERSION}"], check=True)
    download = "pip download -q --pre --no-deps --only-binary :all: --python-version 3.14"
    download += " --platform pyemscripten_2026_0_wasm32 numpy"
    subprocess.run([sys.executable, "-m", *download.split(), "--dest", FOLDER], check=True)

    # Pyodide checks each package against its lock file, which names another build of numpy.
    wheel, lock_file = max(FOLDER.glob("numpy-*.whl")), FOLDER / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    lock["packages"]["numpy"].update(file_name=wheel.name, sha256=digest)
    lock_file.write_text(json.dumps(lock))
    READY.touch()


if __name__ == "__main__" and not READY.exists():
    install()
