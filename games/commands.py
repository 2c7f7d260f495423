"""The commands that work on the saves' folder. None of them needs Pyxel."""

import sys
from functools import partial
from pathlib import Path
from typing import NoReturn

from games.app import NAME, saves_folder
from games.catalog import CATALOG
from games.core.language import reason_for
from games.progress import transfer
from games.progress.merging import Carried
from games.progress.transfer import TransferError
from games.shipping import download, runtime, webpage
from games.storage.backends import Folder
from games.storage.store import Store


def _fail(reason: object) -> NoReturn:
    sys.exit(f"{NAME}: {reason}")


def _store() -> Store:
    return Store(Folder(saves_folder()), lambda news: print(news, file=sys.stderr))


def _carried() -> list[Carried]:
    try:
        return [each for entry in CATALOG.values() for each in entry.carried()]
    except ModuleNotFoundError as missing:
        _fail(f"{missing.name} is missing. Install it with: pip install {missing.name}")


def export(file: Path) -> None:
    """It replaces an earlier export, but no other file."""
    try:
        if file.is_file() and file.stat().st_size and not transfer.is_export(transfer.read(file)):
            _fail(f"{str(file)!r} is there already, and is not an export. It was left alone")
        content = transfer.export(_store(), _carried())
        draft = file.with_name(f".{file.name}.draft") if file.is_file() else file
        draft.write_bytes(content)
        draft.replace(file)
    except TransferError as error:
        _fail(error)
    except OSError as error:
        _fail(f"cannot write {str(file)!r}: {reason_for(error)}")
    print(f"All progress is in {str(file)!r}.")


def import_file(file: Path) -> None:
    try:
        transfer.import_into(_store(), _carried(), transfer.read(file))
    except TransferError as error:
        _fail(f"{str(file)!r}: {error}")
    print("Imported. It has been added to what was here.")


def fetch_runtime(mirror: str | None, site: Path | None) -> None:
    folder = runtime.folder_in(saves_folder())
    try:
        runtime.install(folder, partial(download.fetch, mirror or runtime.CDN))
        print("The runtime is on this machine. A server started from now on hands it out.")
        if site:
            runtime.write_site(folder, site, webpage.standing_alone(runtime.SCRIPT))
            print(f"Any web host can serve {str(site)!r}.")
    except download.DownloadError as error:
        _fail(error)
    except OSError as error:
        _fail(f"cannot write {error.filename or 'the runtime'}: {reason_for(error)}")
    except KeyboardInterrupt:
        sys.exit(130)
