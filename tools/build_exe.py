"""`python -m tools.build_exe` builds, in build/exe, a program that needs no Python."""

import os
import shutil
import tempfile
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__

from games.app import NAME
from games.shipping import files
from tools.art import ROOT

FOLDER = ROOT / "build" / "exe"


def _pyxels_sdl() -> list[Path]:
    """On Linux it is a file of its own, which PyInstaller does not find."""
    return list(Path(str(metadata.distribution("pyxel").locate_file("pyxel/libs"))).glob("*.so*"))


def main() -> None:
    shipped = files.shipped()
    modules = [
        name.removesuffix(".py").removesuffix("/__init__")
        for name in shipped
        if name.endswith(".py")
    ]
    with tempfile.TemporaryDirectory() as scratch:
        # The source goes in as data too, since a host hands it to browsers.
        for name, path in shipped.items():
            (Path(scratch, "data") / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, Path(scratch, "data") / name)
        PyInstaller.__main__.run(
            [
                str(ROOT / "tools" / "exe_main.py"),
                *("--name", NAME, "--log-level", "WARN", "--paths", str(ROOT)),
                *(
                    "--distpath",
                    scratch,
                    "--workpath",
                    str(Path(scratch, "work")),
                    "--specpath",
                    scratch,
                ),
                *("--add-data", f"{Path(scratch, 'data')}{os.pathsep}."),
                # Pyxel loads its SDL by path, and websockets imports its parts by name.
                *(f"--add-binary={sdl}{os.pathsep}pyxel/libs" for sdl in _pyxels_sdl()),
                *("--copy-metadata", "pyxel"),
                *("--collect-submodules", "websockets"),
                *(
                    f"--hidden-import={each.replace('/', '.')}"
                    for each in modules
                    if "__main__" not in each
                ),
            ]
        )
        shutil.rmtree(FOLDER, ignore_errors=True)
        shutil.copytree(Path(scratch, NAME), FOLDER, symlinks=True)
    print(f"The program is {NAME} in {FOLDER.relative_to(ROOT)}. It needs the folder beside it")


if __name__ == "__main__":
    main()
