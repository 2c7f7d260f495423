"""The commands that work on the saves' folder. None of them needs Pyxel."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from games.app import NAME, saves_folder
from games.catalog import CATALOG
from games.core.language import reason_for
from games.core.thinking import finish
from games.progress import transfer
from games.progress.results import Results
from games.progress.transfer import TransferError
from games.shipping import download, runtime, webpage
from games.storage.backends import Folder
from games.storage.store import Store


def _fail(reason: object) -> NoReturn:
    sys.exit(f"{NAME}: {reason}")


def _results() -> Results:
    return Results(Store(Folder(saves_folder()), lambda news: print(news, file=sys.stderr)))


def _games() -> transfer.Games:
    try:
        return [listing.load_progress() for listing in CATALOG.values()]
    except ModuleNotFoundError as missing:
        _fail(f"{missing.name} is missing. Install it with: pip install {missing.name}")


def export(file: Path) -> None:
    try:
        finish(transfer.exporting_to(file, _results(), _games()))
    except TransferError as error:
        _fail(f"nothing was exported to {str(file)!r}. {error}")
    if file.is_file():  # In a pipe, this would follow the JSON.
        print(f"Your progress is in {str(file)!r}.")


def import_file(file: Path) -> None:
    results = _results()
    try:
        finish(transfer.importing(results, _games(), transfer.read(file)))
    except TransferError as error:
        _fail(f"nothing was imported from {str(file)!r}. {error}")
    if not results.store.all_written:
        _fail("it could not all be saved. Importing it again is safe")
    print("Imported. It has been added to what was here.")


def stats(*, as_json: bool) -> None:
    report = _results().report(_games())
    print(json.dumps(report, indent=2) if as_json else "\n".join(_outline(report)))


def _outline(figures: dict[str, Any], indent: str = "") -> Iterator[str]:
    """Yield a line for each figure. A table of plain numbers fits on one line."""
    for name, value in figures.items():
        label = f"{indent}{name.replace('_', ' ')}:"
        if isinstance(value, list):
            yield f"{label} {', '.join(value) or 'none'}"
        elif not isinstance(value, dict):
            yield f"{label} {value}"
        elif all(isinstance(each, int) for each in value.values()):
            parts = (f"{key.replace('_', ' ')} {number}" for key, number in value.items())
            yield f"{label} {', '.join(parts) or 'none'}"
        else:
            yield label
            yield from _outline(value, indent + "  ")


def fetch_runtime(mirror: str | None, site: Path | None) -> None:
    folder = runtime.folder_in(saves_folder())
    try:
        runtime.install(folder, partial(download.fetch, mirror or runtime.CDN))
        print("The runtime is on this machine. A server started from now on hands it out.")
        if site:
            runtime.write_site(folder, site, webpage.for_any_host(runtime.SCRIPT))
            print(f"Any web host can serve {str(site)!r}.")
    except download.DownloadError as error:
        _fail(error)
    except OSError as error:
        _fail(f"cannot write {error.filename or 'the runtime'}: {reason_for(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
