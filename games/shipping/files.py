"""The one list of shipped files, for the .pyxapp, the wheel and the page that a server hands out.

The wheel's build runs this file by itself, so it imports nothing of ours.
"""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
RESOURCES = ("resources.pyxres", "resources.pyxpal", "resources.json")
# A wheel has no top level to put the resources in.
RESOURCES_IN_A_WHEEL = "games/console"
_NOT_SHIPPED = (".pyc", ".po")  # Compiled code, and the source of the compiled translations.


def shipped() -> dict[str, Path]:
    """Each file, under its place beside `main.py`."""
    top = PACKAGE.parent
    in_a_wheel = (top / RESOURCES_IN_A_WHEEL / RESOURCES[0]).exists()
    files = {name: (top / RESOURCES_IN_A_WHEEL if in_a_wheel else top) / name for name in RESOURCES}
    for path in sorted(PACKAGE.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(PACKAGE).parts)
        if path.is_file() and not (hidden or path.suffix in _NOT_SHIPPED or path.name in RESOURCES):
            files[path.relative_to(top).as_posix()] = path
    return files
