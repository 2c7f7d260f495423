"""Carries all progress between devices in one file. Settings and online tokens stay behind."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from games.core import codec
from games.core.language import _, reason_for
from games.progress.daily import DIARY
from games.progress.history import HISTORY
from games.progress.merging import Carried, Origins
from games.progress.trophies import CABINET
from games.storage.document import MAX_BYTES, NewerVersionError, TooLargeError
from games.storage.store import Document, Store

KIND, VERSION = "mano-a-mano progress", 1
FILE_NAME = "mano-a-mano-progress.json"
MAX_FILE_BYTES = 16 * MAX_BYTES
SHARED = tuple(
    Carried(document, lambda ours, theirs, origins: ours.joined(theirs))
    for document in (HISTORY, CABINET, DIARY)
)


class TransferError(Exception):
    """The message is for the player, in their language."""


@dataclass(frozen=True)
class Device:
    id: str = ""  # Random. It tells this device's games from those that were imported.


DEVICE = Document("device.json", Device)


@dataclass(frozen=True)
class _Export:
    kind: str
    version: int
    origin: str
    documents: dict[str, Any]


def export(store: Store, carried: Sequence[Carried]) -> bytes:
    new_id = os.urandom(6).hex()
    origin = store.update(DEVICE, lambda device: Device(device.id or new_id)).id
    if not store.is_written(DEVICE):
        raise TransferError(_("Nothing was exported: the saves cannot be written just now."))
    documents = {}
    for document, _merge in (*SHARED, *carried):
        documents[document.name] = json.loads(document.to_bytes(store.load(document)))
        if not store.is_readable(document):
            raise TransferError(
                _("Nothing was exported: {file} cannot be read.", file=document.name)
            )
    return (
        json.dumps({"kind": KIND, "version": VERSION, "origin": origin, "documents": documents})
        + "\n"
    ).encode()


def read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # A pipe would never answer.
            raise OSError(_("it is not a file"))
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise TransferError(
            _("That file cannot be read ({reason}).", reason=reason_for(error))
        ) from None


def is_export(content: bytes) -> bool:
    try:
        _parsed(content)
    except TransferError:
        return False
    return True


def import_into(store: Store, carried: Sequence[Carried], content: bytes) -> None:
    """The whole file is checked, and each merge tried, before anything is changed."""
    exported = _parsed(content)
    origins, changes = Origins(store.load(DEVICE).id, exported.origin), []
    for document, merge in (*SHARED, *carried):
        if document.name in exported.documents:
            change = partial(_merged, merge, _decoded(document, exported), origins)
            ours = store.load(document)
            if not store.is_readable(document):
                raise TransferError(
                    _("Nothing was imported: {file} cannot be read.", file=document.name)
                )
            try:
                is_too_large = len(document.to_bytes(change(ours))) > MAX_BYTES
            except ValueError:
                is_too_large = True
            if is_too_large:
                raise TransferError(
                    _("Nothing was imported: {file} would grow too large.", file=document.name)
                )
            changes.append((document, change))
    for document, change in changes:
        store.update(document, change)
    if not all(store.is_written(document) for document, _change in changes):
        raise TransferError(_("It could not all be saved. Importing it again is safe."))


def _merged(
    merge: Callable[[Any, Any, Origins], Any], theirs: Any, origins: Origins, ours: Any
) -> Any:
    return merge(ours, theirs, origins)


def _parsed(content: bytes) -> _Export:
    wrong = TransferError(_("That is not a file of Mano a Mano's progress."))
    try:
        fields = (
            codec.parse(content.decode(json.detect_encoding(content)))
            if len(content) <= MAX_FILE_BYTES
            else None
        )
        if not isinstance(fields, dict) or fields.get("kind") != KIND:
            raise wrong
        if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
            raise TransferError(_("That file is from a newer version. Nothing was imported."))
        exported = codec.decode(_Export, fields)
    except ValueError:
        raise wrong from None
    if not exported.origin:
        raise wrong
    return exported


def _decoded(document: Document[Any], exported: _Export) -> Any:
    try:
        content = json.dumps(exported.documents[document.name], ensure_ascii=False)
        return document.decode(document.fields_in(content.encode()))
    except NewerVersionError:
        raise TransferError(_("That file is from a newer version. Nothing was imported.")) from None
    except (ValueError, TooLargeError):
        raise TransferError(
            _("That file is damaged, in {file}. Nothing was imported.", file=document.name)
        ) from None
